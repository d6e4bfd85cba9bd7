"""Lay sheets out one after the other, with only a few in memory at a time."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from actum.document import Document, Page
from actum.errors import InputError
from actum.read.layout.columns import reading_order
from actum.read.layout.draft import Draft, Layer, draft
from actum.read.layout.grid import Grid
from actum.read.layout.lines import Line
from actum.read.layout.margins import Edges, split_margins
from actum.read.layout.sheet import Sheet
from actum.read.layout.unruled import find_tables
from actum.read.layout.writer import Writer
from actum.read.words import Spelling

# Pages on each side of one that are searched for its header and footer.
_REACH = 4
# In heights of the type: the widest line spacing of running text, and the added space that parts paragraphs.
_DOUBLE_SPACING, _PARAGRAPH_SPACE = 2.1, 0.3


def lay_out(sheets: Iterable[Sheet], id: str) -> Document:
    """Raises `InputError` if no page has any text."""
    spelling = Spelling()
    writer = Writer(spelling)
    for page, edges, neighbours in _with_neighbours(sheets, spelling):
        header, body, footer = split_margins(page, edges, neighbours)
        sheet, margins = page.sheet, (*header, *footer, *page.stamps)
        writer.start_page(Page(number=sheet.number, start=0, end=0, ocr=sheet.ocr, margins=margins, error=sheet.error))
        for layer in (replace(page.main, lines=body), *page.turned):
            _write(layer, writer)
    document = writer.document(id)
    if not document.text and not any(page.margins for page in document.pages):
        if error := next((page.error for page in document.pages if page.error), None):
            raise InputError(id, f"no page could be read ({error})", "Download, export or scan it again")
        raise InputError(id, "the pages are empty: no text was found on them", "Export or scan it again")
    return document


def _with_neighbours(sheets: Iterable[Sheet], spelling: Spelling) -> Iterator[tuple[Draft, Edges, list[Edges]]]:
    waiting: deque[tuple[Draft, Edges]] = deque()
    done: deque[Edges] = deque(maxlen=_REACH)

    def release() -> tuple[Draft, Edges, list[Edges]]:
        page, edges = waiting.popleft()
        neighbours = [*done, *(later for _, later in waiting)]
        done.append(edges)
        return page, edges, neighbours

    for page in map(draft, sheets):
        spelling.learn(" ".join([line.text for line in page.main.lines]))
        waiting.append((page, Edges.of(page)))
        if len(waiting) > _REACH:
            yield release()
    while waiting:
        yield release()


def _write(layer: Layer, writer: Writer) -> None:
    spacing = _line_spacing(layer.lines)
    last: Line | None = None
    for stretch in reading_order(layer.lines):
        for block in find_tables(stretch, layer.rules, writer.open_columns):
            if isinstance(block, Grid):
                writer.table(block, layer.back)
                last = None
            else:
                writer.line(block, layer.back, apart=_is_apart(last, block, spacing) if last else None)
                last = block


def _line_spacing(lines: list[Line]) -> float:
    steps = [(below.bottom - above.bottom) / below.size for above, below in pairwise(lines) if not below.grid]
    usual = sorted(step for step in steps if 0.95 < step < _DOUBLE_SPACING)
    return usual[len(usual) // 3] if usual else 1.2


def _is_apart(above: Line, below: Line, spacing: float) -> bool | None:
    size = max(above.size, below.size)
    step = (below.bottom - above.bottom) / size
    if step < -0.5:  # The next column goes on with a sentence, but a block beside a short one does not.
        return None if below.text[0].islower() or step < -8 else True
    if step < _DOUBLE_SPACING + _PARAGRAPH_SPACE and below.phrases[0].text[0].islower():
        last = above.phrases[-1].text[-1]
        if last.isalnum() or last in ",-’'":
            return False
    return step > spacing + _PARAGRAPH_SPACE or size > 1.3 * min(above.size, below.size)
