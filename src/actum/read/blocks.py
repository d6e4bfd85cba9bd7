"""The common shape of HTML, laws and word processors' files, and how it becomes a document."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from actum.document import Document, Table
from actum.errors import InputError
from actum.read.builder import CellText, TextBuilder
from actum.read.layout import find_text_tables
from actum.read.words import clean

PAGE_BREAK = "\f"

# HTML's own bounds on spans.
_MAX_COLUMN_SPAN, _MAX_ROW_SPAN = 1_000, 65_534
# Longer than any cell of data: this is a page laid out with a table.
_MAX_CELL_LENGTH = 3_000


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`level` is a heading's, from 1. A `tight` paragraph, such as a list item, has no blank line before it."""

    text: str
    level: int = 0
    tight: bool = False


@dataclass(slots=True)
class GridCell:
    blocks: "list[Block]"
    row_span: int = 1
    column_span: int = 1


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[list[GridCell]]


@dataclass(frozen=True, slots=True)
class Group:
    """Blocks that are recorded as one section."""

    kind: str
    blocks: "list[Block]"
    number: str | None = None
    title: str | None = None


Block = Paragraph | Grid | Group


def whole_number(written: str | None, default: int) -> int:
    """An attribute's value. As in a browser, nonsense counts as absent."""
    try:
        return int(written or "")
    except ValueError:
        return default


def texts(blocks: Iterable[Block]) -> Iterator[str]:
    """The text of every paragraph, however deep."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block.text
        elif isinstance(block, Group):
            yield from texts(block.blocks)
        else:
            yield from texts(_contents(block))


def one_line(blocks: Iterable[Block]) -> str:
    return " ".join(" ".join(clean(text.replace(PAGE_BREAK, "")) for text in texts(blocks)).split())


def with_label(label: str, blocks: list[Block]) -> list[Block]:
    """A list item or a note: its label opens its first line."""
    if blocks and isinstance(first := blocks[0], Paragraph):
        words = first.text.lstrip(PAGE_BREAK)
        text = f"{first.text.removesuffix(words)}{label} {words}" if label else first.text
        return [replace(first, text=text, tight=True), *blocks[1:]]
    return [Paragraph(label, tight=True), *blocks]


def to_document(blocks: Iterable[Block], id: str, margins: Iterable[Block] = (), *, paged: bool = False) -> Document:
    """`margins` are the headers and footers. To hold them, a source without pages gets a single one."""
    builder = TextBuilder()
    _write(blocks, builder)
    document = builder.document(id)
    if not document.text:
        raise InputError(id, "the document holds no text", "If it is made of pictures or by scripts, print it to PDF")
    margin_lines = (one_line([Paragraph(line)]) for text in texts(margins) for line in text.split("\n"))
    distinct = tuple(dict.fromkeys(filter(None, margin_lines)))
    # People also lay tables out with tabs or spaces.
    typed = [table for table in find_text_tables(document.text) if not _overlaps(table, document.tables)]
    tables = tuple(sorted([*document.tables, *typed], key=lambda table: table.start))
    return replace(document, tables=tables, pages=builder.pages(distinct) if paged or distinct else ())


def _overlaps(table: Table, others: Sequence[Table]) -> bool:
    following = bisect_right(others, table.start, key=lambda other: other.end)
    return following < len(others) and others[following].start < table.end


def _write(blocks: Iterable[Block], builder: TextBuilder) -> None:
    for block in blocks:
        if isinstance(block, Paragraph):
            _write_paragraph(block, builder)
        elif isinstance(block, Group):
            with builder.section(block.kind, block.number, block.title):
                _write(block.blocks, builder)
        elif _is_one_column(block):
            _write(_contents(block), builder)
        else:
            for is_layout, rows in groupby(block.rows, _is_layout):
                if is_layout:
                    _write(_contents(Grid(list(rows))), builder)
                else:
                    _write_table(Grid(list(rows)), builder)


def _write_paragraph(paragraph: Paragraph, builder: TextBuilder) -> None:
    cleaned = clean(paragraph.text.replace(PAGE_BREAK, ""))
    text = "\n".join(line.rstrip() for line in cleaned.split("\n")).strip()
    if paragraph.level:
        builder.heading(text, paragraph.level)
    elif text:
        (builder.end_line if paragraph.tight else builder.end_paragraph)()
        builder.write(text)
    offset = len(cleaned.lstrip()) - len(cleaned)
    for piece in paragraph.text.split(PAGE_BREAK)[:-1]:
        offset += len(clean(piece))
        builder.page_break(builder.length - len(text) + max(0, min(offset, len(text))))


def _is_one_column(grid: Grid) -> bool:
    return all(len(row) < 2 for row in grid.rows)


def _is_layout(row: list[GridCell]) -> bool:
    """Such a row is written as running text, and the rows around it stay a table."""
    return any(_has_table(cell.blocks) or sum(map(len, texts(cell.blocks))) > _MAX_CELL_LENGTH for cell in row)


def _has_table(blocks: list[Block]) -> bool:
    grids = (block for block in blocks if isinstance(block, Grid))
    return any(not _is_one_column(grid) or _has_table(_contents(grid)) for grid in grids)


def _contents(grid: Grid) -> list[Block]:
    return [block for row in grid.rows for cell in row for block in cell.blocks]


def _write_table(grid: Grid, builder: TextBuilder) -> None:
    table = builder.table(
        [
            CellText(
                one_line(cell.blocks),
                row_span=max(1, min(cell.row_span, _MAX_ROW_SPAN, len(grid.rows) - number)),
                column_span=max(1, min(cell.column_span, _MAX_COLUMN_SPAN)),
            )
            for cell in row
        ]
        for number, row in enumerate(grid.rows)
    )
    row_starts = {cell.row: cell.start for cell in reversed(table.cells)} if table else {}
    for number, row in enumerate(grid.rows):
        # A row that runs over a page's end has the break in each of its cells.
        for _ in range(max(("".join(texts(cell.blocks)).count(PAGE_BREAK) for cell in row), default=0)):
            builder.page_break(row_starts.get(number, table.start if table else None))
