"""Rows with money in them, from the tables that the reader found."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from actum.analyse.payments.claims import Place
from actum.analyse.payments.money import Sum
from actum.analyse.payments.source import Index, Source, cue
from actum.analyse.values.figures import parse_figure
from actum.document import Cell, Table

YEAR = re.compile(r"(?<![\d.,/-])(?:19[89]|20[0-9])\d(?![\d.,]\d| ?€|\d)")
_WHOLE_CELL = re.compile(r"([-+] ?)?(\d[\d .,']{0,24}?)(?:[.,]-+)?\s*\**")
_NEXT_PAGE = 400


@dataclass(slots=True, kw_only=True)
class Row:
    """`label` and `tail` are the text before and after the figures.

    `figures` go by column in a grid. Elsewhere they go by their place in the row, where a dash takes one too.
    """

    start: int
    end: int
    label: Place
    tail: Place
    figures: dict[int, list[Sum]]
    cells: dict[int, Place] = field(default_factory=dict)
    width: int = 0

    def cell(self, column: int | None) -> Place | None:
        return None if column is None else self.cells.get(column)


@dataclass(slots=True, kw_only=True)
class Listing:
    """Rows under one header. `heads` has the header's folded text by column, if the columns are known."""

    header: Place
    rows: list[Row]
    heads: dict[int, str] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.rows[0].start

    @property
    def end(self) -> int:
        return self.rows[-1].end

    def column(self, head: str) -> int | None:
        return next((column for column, text in sorted(self.heads.items()) if cue(head).search(text)), None)


def grid_listings(source: Source, figures: Index[Sum]) -> Iterator[Listing]:
    for listing in _headed(source, figures):
        yield from _side_by_side(listing)


def _side_by_side(listing: Listing) -> Iterator[Listing]:
    """A long list may be set in two halves, under a header that repeats."""
    heads = [head for _, head in sorted(listing.heads.items())]
    half, first = len(heads) // 2, min(listing.heads)
    if half < 2 or heads[:half] != heads[half:] or heads[0] == heads[1]:
        yield listing
        return
    rows = [_part(row, range(low, low + half), low - first) for low in (first, first + half) for row in listing.rows]
    yield replace(listing, rows=[row for row in rows if row], heads=dict(enumerate(heads[:half], first)))


def _part(row: Row, columns: range, shift: int) -> Row | None:
    cells = {column - shift: cell for column, cell in row.cells.items() if column in columns}
    if not cells:
        return None
    figures = {column - shift: found for column, found in row.figures.items() if column in columns}
    label, last = cells[min(cells)], cells[max(cells)]
    return Row(start=label[0], end=last[1], label=label, tail=(last[1], last[1]), figures=figures, cells=cells)


def _headed(source: Source, figures: Index[Sum]) -> Iterator[Listing]:
    """Only tables with a header count. One without it goes on from the table before, as it does on a new page."""
    listing: Listing | None = None
    width = 0
    for table in source.document.tables:
        continues = listing is not None and listing.rows and table.start - listing.end < _NEXT_PAGE
        if listing and not (continues and _width(table) == width):
            yield from [listing] if listing.rows else []
            listing = None
        width = _width(table)
        for cells in table.rows():
            row = _row(source, cells, figures)
            if _is_header(source, row, opens=listing is None or not listing.rows):
                if listing is None or listing.rows:
                    yield from [listing] if listing else []
                    listing = Listing(header=(row.start, row.end), rows=[])
                _add_heads(source, listing, cells)
            elif listing and (listing.rows or row.figures or (len(cells) > 1 and _is_wide(listing, row))):
                listing.rows.append(row)
            elif listing:
                _add_heads(source, listing, cells)
    if listing and listing.rows:
        yield listing


def _is_wide(listing: Listing, row: Row) -> bool:
    """A row without a figure is no part of the header if it has a first cell and fills most columns."""
    return min(listing.heads) in row.cells and 2 * len(row.cells) > len(listing.heads)


def _width(table: Table) -> int:
    return max((cell.column + cell.column_span for cell in table.cells), default=0)


def _add_heads(source: Source, listing: Listing, cells: tuple[Cell, ...]) -> None:
    listing.header = listing.header[0], cells[-1].end
    for cell in cells:
        for column in range(cell.column, cell.column + cell.column_span):
            listing.heads[column] = f"{listing.heads.get(column, '')} {source.folded[cell.start : cell.end]}"


def _is_header(source: Source, row: Row, *, opens: bool) -> bool:
    figures = [figure for cell in row.figures.values() for figure in cell]
    if len(row.cells) < 2 or any(not (f.bare and YEAR.fullmatch(source.folded, f.start, f.end)) for f in figures):
        return False
    words = source.tables
    names = f"{words.winner}|{words.supplier}|{words.firm}|{words.beneficiary}|{words.purpose}|{source.deals.lot}"
    money = f"{source.sums.amount}|{source.deals.grant}|{words.voted}|{words.proposed}|{words.net}|{words.gross}"
    has_name = any(source.opens(names, *cell) for cell in row.cells.values())
    has_money = source.find(money, row.start, row.end) is not None
    return (has_name and has_money) or (opens and ((has_name and len(figures) != 1) or has_money or len(figures) > 1))


def _row(source: Source, cells: tuple[Cell, ...], figures: Index[Sum]) -> Row:
    found = {cell.column: sums for cell in cells if (sums := _figures_of(source, cell, figures))}
    money = [cell for cell in cells if cell.column in found and cell is not cells[0]] or cells[-1:]
    start, end = cells[0].start, cells[-1].end
    return Row(
        start=start,
        end=end,
        label=(start, money[0].start if found else end),
        tail=(money[-1].end, end),
        figures=found,
        cells={cell.column: (cell.start, cell.end) for cell in cells},
    )


def _figures_of(source: Source, cell: Cell, figures: Index[Sum]) -> list[Sum]:
    found = figures.within(cell.start, cell.end)
    whole = _WHOLE_CELL.fullmatch(source.folded, cell.start, cell.end)
    if whole and (value := parse_figure(whole[2])) is not None:
        value = -value if whole[1] and "-" in whole[1] else value
        return [Sum(start=cell.start, end=cell.end, value=value, bare=True)]
    if len(found) == 1 and cell.column and source.folded[cell.start : found[0].start].strip() == "-":
        return [replace(found[0], value=-abs(found[0].value))]
    return found
