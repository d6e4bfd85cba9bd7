"""A table on one page, before it has a place in the text."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from actum.read.layout.figures import is_money
from actum.read.layout.sheet import Word

Extent = tuple[float, float]


class GridCell(NamedTuple):
    row: int
    column: int
    words: list[Word]
    row_span: int = 1
    column_span: int = 1


@dataclass(frozen=True, slots=True)
class Grid:
    """`cells` go row by row and all have words. `columns` give the left and right edge of each column."""

    cells: list[GridCell]
    columns: list[Extent]

    @classmethod
    def compact(cls, cells: Iterable[GridCell], columns: Sequence[Extent]) -> Self:
        """Without the rows and columns in which no cell starts, such as the space inside a double rule."""
        filled = sorted((cell for cell in cells if cell.words), key=lambda cell: cell[:2])
        rows, used = sorted({cell.row for cell in filled}), sorted({cell.column for cell in filled})
        placed = []
        for cell in filled:
            row, column = bisect_left(rows, cell.row), bisect_left(used, cell.column)
            row_span = bisect_left(rows, cell.row + cell.row_span) - row
            column_span = bisect_left(used, cell.column + cell.column_span) - column
            placed.append(GridCell(row, column, cell.words, row_span, column_span))
        return cls(placed, [columns[column] for column in used])

    def row_texts(self, row: int) -> list[str]:
        return [" ".join(word.text for word in cell.words) for cell in self.cells if cell.row == row]

    def has_other_heading(self, heading: list[str]) -> bool:
        """Whether its first row heads columns of money, and is not this heading said again."""
        first = self.row_texts(0)
        is_heading = not any(map(is_money, first)) and any(map(is_money, self.row_texts(1)))
        return is_heading and len(first) >= len(heading) and first != heading

    def under(self, columns: Sequence[Extent]) -> "Grid | None":
        """This grid as the rest of a table that has these columns, or None if it is another table."""
        places = [_best_match(column, columns) for column in self.columns]
        if None not in places and len(set(places)) == len(places) and 2 * len(places) > len(columns):
            known = [place for place in places if place is not None]
            cells = [
                cell._replace(
                    column=known[cell.column],
                    column_span=known[cell.column + cell.column_span - 1] - known[cell.column] + 1,
                )
                for cell in self.cells
            ]
            return Grid(cells, list(columns))
        return None


def _best_match(column: Extent, columns: Sequence[Extent]) -> int | None:
    shared = [min(column[1], right) - max(column[0], left) for left, right in columns]
    best = shared.index(max(shared))
    narrower = min(column[1] - column[0], columns[best][1] - columns[best][0])
    alone = sum(length > 0.25 * narrower for length in shared) == 1
    return best if shared[best] > 0.4 * narrower and alone else None
