"""The shape of a text: tables, sections, the items of minutes, the fields of a notice."""

from dataclasses import dataclass
from itertools import groupby


@dataclass(frozen=True, slots=True, kw_only=True)
class Cell:
    """Rows and columns count from 0. A merged cell appears once, at its top left corner."""

    row: int
    column: int
    start: int
    end: int
    row_span: int = 1
    column_span: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """`cells` go row by row and leave out the empty ones."""

    start: int
    end: int
    cells: tuple[Cell, ...]

    def rows(self) -> list[tuple[Cell, ...]]:
        """The cells of each row that has any."""
        return [tuple(cells) for _, cells in groupby(self.cells, key=lambda cell: cell.row)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Section:
    """A heading with the text under it, or a unit of a law. Sections nest by their offsets.

    `kind` is `heading`, or in a law `division`, `section`, `annex`, `paragraph`, `item` or `footnote`.
    """

    kind: str
    start: int
    end: int
    number: str | None = None
    title: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """One agenda item of minutes, or one act of a collection."""

    start: int
    end: int
    number: str | None = None
    title: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Field:
    """A value that a structured source states, printed at `start:end`.

    Fields that belong together, such as a winner and its amount, share a `group`.
    """

    name: str
    value: str
    start: int
    end: int
    group: str | None = None
