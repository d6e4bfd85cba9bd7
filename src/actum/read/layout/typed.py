"""Tables typed into plain text, with spaces, tabs, bars or dots between their cells. The text stays as it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from actum.document import Cell, Table
from actum.read.layout.aligned import as_cells, find_columns, gutters_of, is_row, lines_up, narrow, place
from actum.read.layout.figures import is_figure, is_money
from actum.read.layout.lines import Phrase
from actum.read.layout.sheet import Word

_LINE = re.compile(r"^.*", re.MULTILINE)
_GAP = re.compile(r"(?:[ \t|│]|(?:[.…_] ?){4,}+)++")
_ANY_GAP = re.compile(r"  |[\t|│…]|\.\. ?\.|\. \. \.|__")
_RULE = re.compile(r"[-=_+|:─━│┼├┤┬┴┌┐└┘ \t]*")
_LAST_FIGURE = re.compile(r"(?<=[^\W\d]|[):.]) (?=(?:€ ?)?\d[\d .,]*+\D{0,10}\Z)")
# Longer lines are paragraphs.
_LONGEST_ROW = 400
_MOST_BLANK_LINES, _MOST_LONE_LINES = 2, 2


@dataclass(frozen=True, slots=True)
class _TypedLine:
    """The cells' left and right edges are offsets into the line, which starts at `start`."""

    start: int
    text: str
    cells: list[Phrase]


def find_text_tables(text: str) -> tuple[Table, ...]:
    """Each line is a row. The cells need not line up, as they do not in text that was copied from a page."""
    return tuple(table for run in _runs(text) if (table := _table(run)))


def _runs(text: str) -> Iterator[list[_TypedLine]]:
    run: list[_TypedLine] = []
    waiting: list[_TypedLine] = []
    blanks = 0
    for found in _LINE.finditer(text):
        written = found[0]
        if _RULE.fullmatch(written):
            blanks += not written.strip()
            continue
        is_spaced = _ANY_GAP.search(written.strip()) is not None
        line = _typed(found.start(), written) if is_spaced or run else None
        if line and not is_spaced and not blanks and is_figure(run[-1].cells[-1].text):
            line = _with_figure_apart(line)
        has_cells = line is not None and is_row(line.cells)
        if run and (
            blanks > (_MOST_BLANK_LINES if has_cells and not waiting else 0) or not _may_join(line, run, waiting)
        ):
            yield run
            run, waiting = [], []
        if line and has_cells:
            run += (*waiting, line)
            waiting = []
        elif line and run:
            waiting.append(line)
        blanks = 0
    if run:
        yield run


def _may_join(line: _TypedLine | None, run: list[_TypedLine], waiting: list[_TypedLine]) -> bool:
    if line is None or is_row(line.cells):
        return line is not None
    return len(waiting) < _MOST_LONE_LINES and line.cells[0].right <= max(row.cells[-1].right for row in run[-5:])


def _typed(start: int, text: str) -> _TypedLine | None:
    if len(text) > _LONGEST_ROW:
        return None
    gaps = [gap.span() for gap in _GAP.finditer(text) if gap[0] != " " or not 0 < gap.start() < len(text) - 1]
    # Text that was justified with spaces has many short gaps before small letters.
    if sum(start > 0 and text[start:end] in ("  ", "   ") and text[end : end + 1].islower() for start, end in gaps) > 1:
        return None
    ranges = [(left, right) for (_, left), (right, _) in pairwise([(0, 0), *gaps, (len(text), 0)]) if left < right]
    return _TypedLine(start, text, as_cells([_cell(text, *span) for span in ranges])) if ranges else None


def _with_figure_apart(line: _TypedLine) -> _TypedLine:
    """A long label leaves a single space before its figure."""
    left, right = int(line.cells[0].left), int(line.cells[0].right)
    gap = _LAST_FIGURE.search(line.text, left, right)
    if not gap or not is_money(line.text[gap.end() : right]):
        return line
    return replace(line, cells=[_cell(line.text, left, gap.start()), _cell(line.text, gap.end(), right)])


def _cell(text: str, left: int, right: int) -> Phrase:
    return Phrase.of([Word(text[left:right], left, 0, right, 2)])


def _table(run: list[_TypedLine]) -> Table | None:
    rows = [line for line in run if len(line.cells) > 1]
    with_figures = sum(any(is_figure(cell.text) for cell in line.cells[1:]) for line in rows)
    in_line = sum(lines_up(above.cells[1], below.cells[1]) for above, below in pairwise(rows))
    with_bars = sum("\t" in line.text.strip() or "|" in line.text for line in rows)
    if with_figures < 2 and (len(rows) < 3 or max(in_line + 1, with_bars) < 0.8 * len(rows)):
        return None
    cells = [
        Cell(row=number, column=column, start=line.start + int(cell.left), end=line.start + int(cell.right))
        for number, (line, row) in enumerate(zip(run, _placed(run, rows), strict=True))
        for column, cell in row.items()
    ]
    return Table(start=cells[0].start, end=cells[-1].end, cells=tuple(cells))


def _placed(run: list[_TypedLine], rows: list[_TypedLine]) -> list[dict[int, Phrase]]:
    """By the separators if they are even, by position if the cells line up, and else in their order."""
    widest = max(len(line.cells) for line in rows)
    for separator in "|\t":
        if len({line.text.count(separator) for line in rows}) == 1 and separator in rows[0].text:
            outer = min(line.text.count(separator, 0, int(line.cells[0].left)) for line in run)
            placed = [{x.text.count(separator, 0, int(cell.left)) - outer: cell for cell in x.cells} for x in run]
            if _keeps_cells(placed, run):
                return placed
    gutters = gutters_of(max(rows, key=lambda line: len(line.cells)).cells)
    for line in rows:
        gutters = narrow(gutters, line.cells, 1)
    if len(gutters) >= widest - 1:
        columns = find_columns([line.cells for line in rows])
        placed = [place(line.cells, columns) for line in run]
        if _keeps_cells(placed, run) and (len(columns) == widest or len(rows) > 2 * len(columns)):
            return placed
    return [dict(enumerate(line.cells)) for line in run]


def _keeps_cells(placed: list[dict[int, Phrase]], run: list[_TypedLine]) -> bool:
    return all(len(row) == len(line.cells) for row, line in zip(placed, run, strict=True))
