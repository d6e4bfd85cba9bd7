"""Which of a row's figures is the payment, by the heads of the columns."""

from dataclasses import replace

from actum.analyse.payments.claims import Kind
from actum.analyse.payments.money import Sum, is_taxed, with_gross
from actum.analyse.payments.rows import YEAR, Listing, Row
from actum.analyse.payments.source import Source, cue

_INCREMENT, _FULL_MARKS = 6.0, 100


class Columns:
    """Ranks the columns of one listing. A rank of 0 or less is money that is not paid, or no money."""

    def __init__(self, source: Source, listing: Listing, kind: Kind, year: str | None) -> None:
        self._source, self._kind, self._year = source, kind, year
        self._is_grid = bool(listing.heads)
        self._width = max(row.width for row in listing.rows)
        self._heads = listing.heads or self._flat_heads(source.folded[slice(*listing.header)])
        self._ranks = self._ranked(listing)
        header = source.folded[slice(*listing.header)]
        has_money = cue(f"{source.sums.amount}|{source.tables.net}|{source.tables.gross}").search(header)
        self._has_only_scores = not has_money and cue(source.tables.scores).search(header) is not None
        self.has_increments = kind == "contract" and cue(source.sums.increment).search(header) is not None

    def paid(self, row: Row) -> list[Sum]:
        """The payment of a row: none, one, or one for each kind of grant that has a column."""
        cells = {column: self._of_cell(figures, column) for column, figures in row.figures.items()}
        if not (self._ranks and (self._is_grid or row.width == self._width)):
            return self._without_heads(row, cells)
        if self._kind == "grant":
            best = max(self._ranks.values())
            columns = [column for column, rank in self._ranks.items() if rank == best]
            if not all(self._has(self._source.tables.grant_kinds, column) for column in columns):
                columns = columns[-1:]
            return [cells[column] for column in columns if column in cells]
        ranked = sorted((column for column in cells if self._ranks.get(column, 0) > 0), key=lambda c: -self._ranks[c])
        if not ranked:
            return []
        found = replace(cells[ranked[0]], role="increment" if self._ranks[ranked[0]] >= _INCREMENT else "plain")
        gross = next((cells[c] for c in cells if cells[c].basis == "gross" and found.basis != "gross"), None)
        return [with_gross(found, gross) if gross and found.role == "plain" else found]

    def _of_cell(self, figures: list[Sum], column: int) -> Sum:
        first, words = figures[0], self._source.tables
        if len(figures) > 1 and "+" in self._source.text[first.end : figures[1].start] and self._kind == "grant":
            return replace(first, end=figures[-1].end, value=sum(figure.value for figure in figures[1:]) + first.value)
        if len(figures) > 1 and is_taxed(self._source, first.value, figures[1].value):
            return with_gross(first, figures[1])
        net, gross = self._has(words.net, column), self._has(words.gross, column)
        return first if first.basis or net == gross else replace(first, basis="net" if net else "gross")

    def _without_heads(self, row: Row, cells: dict[int, Sum]) -> list[Sum]:
        if self._kind == "contract":
            cells = {column: found for column, found in cells.items() if not self._is_score(found)}
        marked = [found for found in cells.values() if not found.bare or found.value.as_tuple().exponent == -2]
        sums = marked or list(cells.values())
        if not sums:
            return []
        if self._kind == "grant":
            is_blank = self._width > 1 and self._ranks and row.width - 1 not in cells
            return [] if is_blank else sums[-1:]
        if len(sums) > 2 and sums[0].value + sums[1].value == sums[2].value and self.has_increments:
            return [replace(sums[1], role="increment")]
        gross = next((other for other in sums[1:] if is_taxed(self._source, sums[0].value, other.value)), None)
        if gross is None and self.has_increments and len(sums) > 1:
            return [replace(min(sums, key=lambda found: abs(found.value)), role="increment")]
        return [with_gross(sums[0], gross) if gross else sums[0]]

    def _is_score(self, found: Sum) -> bool:
        return found.bare and (found.value <= _FULL_MARKS or self._has_only_scores)

    def _has(self, pattern: str, column: int) -> bool:
        return cue(pattern).search(self._heads.get(column, "")) is not None

    def _flat_heads(self, header: str) -> dict[int, str]:
        """A head for each place, if the header has just as many words of one sort as the rows have places."""
        source, words = self._source, self._source.tables
        stages = f"{words.voted}|{words.proposed}|{words.asked}|{words.earlier}"
        total, taxes = source.sums.total, f"{words.net}|{words.gross}"
        money = f"{source.sums.amount}|{source.deals.grant}|{total}|{words.cost}"
        amounts = rf"(?:{money})(?:[^\S\n](?:{stages}|{taxes}|20\d\d))*"
        sorts: tuple[str, ...] = (
            stages,
            YEAR.pattern,
            f"{stages}|{YEAR.pattern}",
            f"{words.grant_kinds}|{total}",
            amounts,
        )
        if self._kind == "contract":
            prices = f"{source.sums.amount}|{source.deals.offer}|{total}"
            sorts = (
                f"{taxes}|{source.sums.tax}",
                f"{words.earlier}|{source.sums.increment}|{source.sums.revised}",
                rf"(?:(?:{prices}) )?(?:{source.sums.aside})|{prices}",
            )
        for pattern in sorts if self._width > 1 else (taxes,):
            heads = [match[0] for match in cue(pattern).finditer(header)]
            if len(heads) == self._width:
                return {place: f"€ {head}" for place, head in enumerate(heads)}
        return {}

    def _ranked(self, listing: Listing) -> dict[int, float]:
        filled = {column for row in listing.rows for column in row.figures}
        marked = {column for row in listing.rows for column, cell in row.figures.items() if not cell[0].bare}
        years = {column: max(YEAR.findall(self._heads.get(column, "")), default="") for column in filled}
        year = self._year if self._year in years.values() else max(years.values(), default="")
        ranks = {
            column: self._rank(column, column in marked or bool(years[column])) - 5 * (years[column] not in ("", year))
            for column in sorted(filled & self._heads.keys())
        }
        if self._kind == "contract" and max(ranks.values(), default=1) <= 0:
            return {}
        return ranks if any(rank != 0 for rank in ranks.values()) else {}

    def _rank(self, column: int, is_money: bool) -> float:
        """By the first of these that the head has."""
        words, sums = self._source.tables, self._source.sums
        if self._has(words.counts, column) and not is_money:
            return 0
        money = (f"{sums.amount}|{self._source.deals.grant}|{sums.total}|{words.grant_kinds}|€|euros?|eur", 2.0)
        if self._kind == "grant":
            heads = [(words.earlier, -2.0), (words.asked, -1), (words.voted, 4), (words.proposed, 3), (words.cost, -2)]
        else:
            heads = [(sums.revised, 0.7), (sums.increment, _INCREMENT), (words.earlier, 0.5), (sums.aside, -1)]
            heads += [(words.net, 4.5), (words.gross, 1.5), (sums.tax, -1), (words.voted, 4)]
        rank = next((rank for pattern, rank in [*heads, money] if self._has(pattern, column)), float(is_money))
        return rank + 0.5 * (rank > 0 and self._has(sums.total, column))
