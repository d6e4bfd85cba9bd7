"""The tables of an item: those that the reader found, and then those among the figures that are left."""

from actum.analyse.payments.clauses import Matter
from actum.analyse.payments.flat import flat_listings, whole_numbers
from actum.analyse.payments.listings import Reading, read_listing
from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Parties
from actum.analyse.payments.rows import Listing, grid_listings
from actum.analyse.payments.source import Index, Source
from actum.document import Item

_FEWEST_BARE_ROWS, _LINE = 3, 170


class Tables:
    def __init__(self, source: Source, parties: Parties, figures: Index[Sum]) -> None:
        self._source, self._parties, self._figures = source, parties, figures
        self._grids = Index(grid_listings(source, figures))

    def readings(self, item: Item, matters: Index[Matter]) -> list[Reading]:
        source = self._source

        def read(listing: Listing) -> Reading:
            matter = matters.over(item.start, listing.header[0] + 1) or matters.over(item.start, listing.end)
            return read_listing(source, self._parties, listing, matter) if matter else Reading()

        readings = [read(listing) for listing in self._grids.within(item.start, item.end)]
        taken = Index(row for reading in readings for row in reading.taken)
        figures = [f for f in self._figures.within(item.start, item.end) if not taken.over(f.start, f.end)]
        numbers = []
        if source.find(source.deals.grant, item.start, item.end):
            found = whole_numbers(source, item.start, item.end)
            numbers = [f for f in found if not (self._figures.over(f.start, f.end) or taken.over(f.start, f.end))]
        figures = Index([*figures, *(number for number in numbers if self._is_between_rows(number))]).all
        readings += map(read, flat_listings(source, figures, item.start, item.end))
        if not any(reading.claims for reading in readings):
            readings += filter(_has_round_grants, map(read, flat_listings(source, numbers, item.start, item.end)))
        return readings

    def _is_between_rows(self, number: Sum) -> bool:
        """A typist may drop the cents or the currency in one row of a list."""
        source = self._source
        start = source.line_start(number.start, number.start - _LINE)
        end = source.line_end(number.end, number.end + _LINE)
        above = self._figures.over(start - 6, start)
        below = self._figures.over(end + 1, source.line_end(end + 1, end + _LINE))
        has_name = any(map(str.isalpha, source.text[start : number.start]))
        return bool(above and below and has_name and not self._figures.within(start, end)) and not source.opens(
            source.tables.remark, start, end
        )


def _has_round_grants(reading: Reading) -> bool:
    """Bare numbers may as well be votes or pages. Grants are round, and come several at a time."""
    round_sums = sum(c.kind == "grant" and c.sum is not None and c.sum.value % 10 == 0 for c in reading.claims)
    return round_sums >= max(_FEWEST_BARE_ROWS, len(reading.taken) / 2)
