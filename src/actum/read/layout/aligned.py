"""The columns in which the phrases of several lines stand. Printed and typed tables share this."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from actum.read.layout.figures import is_bullet, is_figure, is_marker, is_unit
from actum.read.layout.grid import Extent
from actum.read.layout.lines import Phrase


def as_cells(phrases: Sequence[Phrase]) -> list[Phrase]:
    """A bullet goes with its item, a colon with its label and a unit with its figure, however far off they stand."""
    cells = [phrases[0]]
    for phrase in phrases[1:]:
        last = cells[-1].text
        if (
            (len(cells) == 1 and is_bullet(last) and any(map(str.isalpha, phrase.text)))
            or phrase.text == ":"
            or (is_unit(phrase.text) and last[-1].isdigit() and is_figure(last))
            or (last == "€" and is_figure(phrase.text))
        ):
            cells[-1] = cells[-1].plus(phrase)
        else:
            cells.append(phrase)
    return cells


def is_row(cells: Sequence[Phrase]) -> bool:
    """A numbered paragraph has two parts as well, but is no row."""
    if len(cells) == 2 and is_marker(cells[0].text):
        return is_figure(cells[1].text) and cells[0].text.isdigit()
    return len(cells) > 1


def gutters_of(cells: Sequence[Phrase]) -> list[Extent]:
    return [(before.right, after.left) for before, after in pairwise(cells)]


def narrow(gutters: list[Extent], cells: Sequence[Phrase], least: float) -> list[Extent]:
    """What these cells leave free of the gutters."""
    free = [(float("-inf"), cells[0].left), *gutters_of(cells), (cells[-1].right, float("inf"))]
    ends = [end for _, end in free]
    left = []
    for start, end in gutters:
        for index in range(bisect_left(ends, start), len(free)):
            if free[index][0] > end:
                break
            left.append((max(start, free[index][0]), min(end, free[index][1])))
    return [(start, end) for start, end in left if end - start >= least]


def find_columns(lines: Sequence[Sequence[Phrase]]) -> list[Extent]:
    """Narrow cells come first, so that one that spans several columns does not merge them."""
    columns: list[Extent] = []
    for cell in sorted((cell for cells in lines if len(cells) > 1 for cell in cells), key=lambda cell: cell.width):
        first, after = _touched(cell, columns)
        if after == first:
            columns.insert(first, (cell.left, cell.right))
        elif after == first + 1:
            columns[first] = min(columns[first][0], cell.left), max(columns[first][1], cell.right)
    used: list[set[int]] = [set() for _ in columns]
    spanned: Counter[int] = Counter()
    for number, cells in enumerate(lines):
        for cell in cells if len(cells) > 1 else ():
            first, after = _touched(cell, columns)
            used[min(first, len(columns) - 1)].add(number)
            spanned.update(range(first, after - 1))
    # No column of its own: a heading centred over figures set flush right, an indented label, a justified word.
    for index in reversed(range(len(columns) - 1)):
        before, after_it = used[index], used[index + 1]
        both = len(before & after_it)
        if spanned[index] > both + (both > 1) or (not both and min(len(before), len(after_it)) == 1):
            columns[index : index + 2] = [(columns[index][0], columns[index + 1][1])]
            used[index : index + 2] = [before | after_it]
    return columns


def place(cells: Sequence[Phrase], columns: Sequence[Extent]) -> dict[int, Phrase]:
    """Each cell under the first column that it touches, or else the nearest."""
    placed: dict[int, Phrase] = {}
    for cell in cells:
        column, after = _touched(cell, columns)
        if column == after:
            near = range(max(column - 1, 0), min(column + 1, len(columns)))
            column = min(near, key=lambda index: max(columns[index][0] - cell.right, cell.left - columns[index][1]))
        column = max([column, *placed])
        placed[column] = placed[column].plus(cell) if column in placed else cell
    return placed


def column_span(cell: Phrase, column: int, row: dict[int, Phrase], columns: Sequence[Extent]) -> int:
    following = min((other for other in row if other > column), default=len(columns))
    return max(min(_touched(cell, columns)[1], following) - column, 1)


def lines_up(above: Phrase, below: Phrase) -> bool:
    offsets = (above.left - below.left, above.right - below.right, above.centre - below.centre)
    return min(map(abs, offsets)) < 0.4 * above.size


def _touched(cell: Phrase, columns: Sequence[Extent]) -> tuple[int, int]:
    first = bisect_right(columns, cell.left, key=lambda column: column[1])
    return first, max(first, bisect_left(columns, cell.right, key=lambda column: column[0]))
