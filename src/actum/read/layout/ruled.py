"""Tables whose cells are drawn."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from actum.read.layout.figures import is_figure
from actum.read.layout.grid import Extent, Grid, GridCell
from actum.read.layout.lines import Line, Phrase, in_reading_order, lines_of
from actum.read.layout.rows import split_band
from actum.read.layout.rules import SLACK, Stroke, meshes
from actum.read.layout.sheet import Word
from actum.read.layout.upright import Turn

_MOST_PLACES = 50_000
# A frame of few rows with a cell this long lays out a page, and holds no data.
_LONGEST_CELL, _FEW_ROWS = 150, 3
# A cell across the whole table with this many lines is running text in a frame.
_FRAMED_LINES = 3


def take_tables(words: list[Word], level: list[Stroke], plumb: list[Stroke]) -> tuple[list[Line], list[Word]]:
    """The ruled tables, and the words outside them."""
    tables: list[Line] = []
    found = [_Mesh(*strokes) for strokes in meshes(level, plumb)]
    # A table inside a frame comes before the frame.
    for mesh in sorted(found, key=lambda mesh: (mesh.xs[-1] - mesh.xs[0]) * (mesh.ys[-1] - mesh.ys[0])):
        if len(mesh.xs) < 3 or len(mesh.ys) < 2 or len(mesh.xs) * len(mesh.ys) > _MOST_PLACES:
            continue
        taken: set[int] = set()
        for cells in _stretches(mesh.fill(words), len(mesh.xs) - 1):
            grid = Grid.compact(_split_bands(cells, mesh.columns), mesh.columns)
            if _holds_data(grid):
                top, bottom = mesh.ys[cells[0].row], mesh.ys[max(cell.row + cell.row_span for cell in cells)]
                inside = Phrase.of([word for cell in grid.cells for word in cell.words])
                inside.left, inside.top, inside.right, inside.bottom = mesh.xs[0], top, mesh.xs[-1], bottom
                tables.append(Line([inside], top, bottom, inside.size, grid))
                taken.update(id(word) for cell in cells for word in cell.words)
        if taken:
            words = [word for word in words if id(word) not in taken]
    return tables, words


class _Mesh:
    def __init__(self, level: list[Stroke], plumb: list[Stroke]) -> None:
        self.xs, self.ys = _edges(plumb, level), _edges(level, plumb)
        self.columns: list[Extent] = list(pairwise(self.xs))
        self._level, self._plumb = level, plumb

    def fill(self, words: list[Word]) -> list[GridCell]:
        """The cells that have words, row by row."""
        cells, owners = self._cells()
        xs, ys = self.xs, self.ys
        for word in words:
            y = (word.top + word.bottom) / 2
            if ys[0] <= y < ys[-1] and xs[0] <= (x := (word.left + word.right) / 2) < xs[-1] and not word.stamp:
                owners[bisect_right(ys, y) - 1, bisect_right(xs, x) - 1].words.append(word)
        parts = (part for cell in cells if cell.words for part in self._unmerged(cell))
        return sorted(parts, key=lambda cell: cell[:2])

    def _unmerged(self, cell: GridCell) -> list[GridCell]:
        """Where a rule is left out or too faint, a cell seems merged, but has a text of its own in each row."""
        if cell.row_span == 1 or len(lines := lines_of(cell.words)) == 1 or cell.words[0].turns:
            return [cell]
        by_row = groupby(lines, lambda line: bisect_right(self.ys, (line.top + line.bottom) / 2) - 1)
        parts = {row: list(part) for row, part in by_row}
        if len(parts) < cell.row_span or not all(
            below[0].top - above[-1].bottom > 0.45 * below[0].size or all(is_figure(x.text) for x in above + below)
            for above, below in pairwise(parts.values())
        ):
            return [cell]
        return [
            GridCell(row, cell.column, [word for line in part for word in line.words], 1, cell.column_span)
            for row, part in parts.items()
        ]

    def _cells(self) -> tuple[list[GridCell], dict[tuple[int, int], GridCell]]:
        walls, floors = _drawn(self._plumb, self.xs, self.ys), _drawn(self._level, self.ys, self.xs)
        height, width = len(self.ys) - 1, len(self.xs) - 1
        cells: list[GridCell] = []
        owners: dict[tuple[int, int], GridCell] = {}
        for row in range(height):
            for column in range(width):
                if (row, column) in owners:
                    continue
                right, bottom = column + 1, row + 1
                while right < width and (right, row) not in walls and (row, right) not in owners:
                    right += 1
                while bottom < height and not any(
                    (bottom, inner) in floors or (inner > column and (inner, bottom) in walls)
                    for inner in range(column, right)
                ):
                    bottom += 1
                cells.append(GridCell(row, column, [], bottom - row, right - column))
                owners.update({(y, x): cells[-1] for y in range(row, bottom) for x in range(column, right)})
        return cells, owners


def _edges(strokes: list[Stroke], crossing: list[Stroke]) -> list[float]:
    """Where the strokes lie, and where the crossing ones end if a side of the table is open."""
    edges = sorted({stroke.at for stroke in strokes})
    starts, ends = sorted(stroke.start for stroke in crossing), sorted(stroke.end for stroke in crossing)
    start, end = starts[len(starts) // 2], ends[(len(ends) - 1) // 2]
    return [start] * (start < edges[0] - 3 * SLACK) + edges + [end] * (end > edges[-1] + 3 * SLACK)


def _drawn(strokes: list[Stroke], edges: list[float], crossing: list[float]) -> set[tuple[int, int]]:
    """Each edge, with each step between two crossing edges whose middle is drawn."""
    middles = [(before + after) / 2 for before, after in pairwise(crossing)]
    return {
        (bisect_left(edges, stroke.at), step)
        for stroke in strokes
        for step in range(bisect_left(middles, stroke.start), bisect_right(middles, stroke.end))
    }


def _stretches(cells: list[GridCell], width: int) -> Iterator[list[GridCell]]:
    """The parts of a mesh between its framed texts."""

    def is_framed(cell: GridCell) -> bool:
        return cell.column_span == width and len(lines_of(cell.words)) >= _FRAMED_LINES

    return (list(stretch) for framed, stretch in groupby(cells, is_framed) if not framed)


def _split_bands(cells: list[GridCell], columns: list[Extent]) -> Iterator[GridCell]:
    """Many tables draw their columns, but no line between their rows."""
    bands: defaultdict[int, list[GridCell]] = defaultdict(list)
    for cell in cells:
        if cell.row_span == 1:
            bands[cell.row].append(cell)
    split = {row: rows for row, band in bands.items() if (rows := split_band(band, columns))}
    last = max(cell.row + cell.row_span for cell in cells)
    starts = list(accumulate((len(split[row]) if row in split else 1 for row in range(last)), initial=0))
    for cell in cells:
        start = starts[cell.row]
        if cell.row in split and cell.row_span == 1:
            for number, row in enumerate(split[cell.row]):
                if cell.column in row:
                    yield cell._replace(row=start + number, words=row[cell.column].words)
        else:
            yield cell._replace(row=start, row_span=starts[cell.row + cell.row_span] - start, words=_read(cell.words))


def _read(words: list[Word]) -> list[Word]:
    """A cell's words in reading order. Those of a narrow heading are often turned."""
    turn = Turn(0, 0, -words[0].turns % 4 if words[0].turns == words[-1].turns else 0)
    return list(turn.back().words(in_reading_order(list(turn.words(words)))))


def _holds_data(grid: Grid) -> bool:
    rows = grid.cells[-1].row + 1
    side_by_side = any(before.row == after.row for before, after in pairwise(grid.cells))
    return side_by_side and (rows > _FEW_ROWS or max(len(cell.words) for cell in grid.cells) <= _LONGEST_CELL)
