"""Whose row it is."""

from collections.abc import Iterator
from dataclasses import replace

from actum.analyse.payments.claims import Kind, Place
from actum.analyse.payments.flat import lines_in
from actum.analyse.payments.labels import name_in_label
from actum.analyse.payments.parties import Parties, Party, is_authority, party_at
from actum.analyse.payments.rows import YEAR, Listing, Row
from actum.analyse.payments.source import Source, cue
from actum.analyse.values.matching import loose

_CAPITALS = loose(
    r"(?<![\w'’°])\d?[A-ZÀ-Ý][A-ZÀ-Ý\d&'’.]{2,30}+(?:[^\S\n](?:&|[A-ZÀ-Ý][A-ZÀ-Ý\d&'’.]{0,30}+)){0,5}(?!\w)"
)
_PREFERENCE = {"firm": 3, "club": 2, "body": 2, "person": 1, "place": 0}
_NAME_LINES, _PROSE = 4, 75


class Recipients:
    def __init__(self, source: Source, parties: Parties, listing: Listing, kind: Kind) -> None:
        self._source, self._parties, self._listing, self._kind = source, parties, listing, kind
        words = source.tables
        self._head_words = "|".join(
            (words.winner, words.firm, words.beneficiary, words.purpose, words.voted, words.proposed, words.asked),
        ) + "|".join(
            ("", words.earlier, words.net, words.gross, words.grant_kinds, source.sums.amount, source.deals.grant)
        )
        sorts = (words.beneficiary, words.firm) if kind == "grant" else (words.winner, words.firm, words.beneficiary)
        self.column = self._column(*sorts)
        self.purpose_column = self._column(words.purpose, other_than=self.column)
        name, money = (source.find(pattern, *listing.header) for pattern in ("|".join(sorts), source.sums.amount))
        self._name_is_last = bool(name and money and money.start() < name.start() and not listing.heads)
        self._previous: Party | None = None

    def _column(self, *patterns: str, other_than: int | None = None) -> int | None:
        rows = self._listing.rows
        texts = [
            (column, head)
            for column, head in sorted(self._listing.heads.items())
            if column != other_than
            and 2 * sum(column in row.figures for row in rows) < sum(column in row.cells for row in rows)
        ]
        return next((column for pattern in patterns for column, head in texts if cue(pattern).search(head)), None)

    def of(self, row: Row) -> Party | None:
        if self.column is not None:
            cell = row.cells.get(self.column)
            if cell is None:  # a merged cell covers this row too
                return self._previous if self.purpose_column in row.cells else None
            self._previous = self._in_cell(cell)
            return self._previous
        if self._kind == "contract":
            return self._firm(row)
        if row.cells:
            cells = (cell for column, cell in row.cells.items() if column not in row.figures)
            return next(filter(None, map(self._in_cell, cells)), None)
        return self._in_lines(row)

    def _in_cell(self, cell: Place) -> Party | None:
        named = name_in_label(self._source, self._parties, *cell)
        if named is None or self._kind == "grant":
            return named
        tagged = self._parties.within(*cell)
        return tagged[0] if tagged and tagged[0].opening <= named.start + 1 else replace(named, sort="firm")

    def _firm(self, row: Row) -> Party | None:
        source = self._source
        start, end = row.label
        if not row.cells:
            lines = lines_in(source, max(start, self._listing.header[1] - 150), end)
            own_line = lines[-1:] if lines and lines[-1][0] >= row.start else []
            start = (own_line or lines[-_NAME_LINES - 2 :] or [row.label])[0][0]
        for place in [row.tail, (start, end)] if self._name_is_last else [(start, end), row.tail]:
            if found := self.firms_in(*place):
                return max(reversed(found), key=lambda party: _PREFERENCE[party.sort])
        return None

    def firms_in(self, start: int, end: int) -> list[Party]:
        source, parties = self._source, self._parties
        found = [p for p in parties.within(start, end) if p.sort != "body" or not is_authority(source, p)]
        if found:
            return found
        capitals = (party_at(source, *match.span(), "body") for match in _CAPITALS.finditer(source.text, start, end))
        return [
            party
            for party in capitals
            if not (
                parties.is_nobody(party) or self._is_heading((party.start, party.end)) or is_authority(source, party)
            )
        ][:1]

    def _in_lines(self, row: Row) -> Party | None:
        source = self._source
        lines = self.name_lines(row, _NAME_LINES)
        if not lines:
            return None
        start, end = lines[-1]
        if start < row.start:  # the figures stand on a line of their own
            start = lines[0][0]
            end = next((end for _, end in lines if source.text.startswith("\n\n", end)), end)
        elif source.text[start].islower() and len(lines) > 1 and source.text[lines[-2][0]].isupper():
            start = lines[-2][0]
        is_unwrapped = "\n" not in source.text[row.label[0] : row.label[1]] and row is self._listing.rows[0]
        if is_unwrapped and (heads := list(source.find_all(rf"{self._head_words}|20\d\d|:", start, end - 3))):
            start = heads[-1].end()
        return name_in_label(source, self._parties, start, end)

    def name_lines(self, row: Row, most: int) -> list[Place]:
        """The last lines of the label that can be names or parts of one."""
        source = self._source
        found: list[Place] = []
        for start, end in reversed(lines_in(source, *row.label)):
            text, is_own = source.text[start:end], start >= row.start
            if not any(map(str.isalpha, text)) or (text[0] == "(" and not is_own):
                continue
            is_prose = (
                len(text) > _PROSE or text.endswith((":", " ;")) or source.opens(source.tables.remark, start, end)
            )
            if not is_own and (is_prose or self._is_heading((start, end))):
                if found or is_prose:
                    break
                continue
            found.insert(0, (start, end))
            if len(found) == most:
                break
        while len(found) > 1 and source.text[found[0][0]].islower():  # the end of the name above
            found.pop(0)
        return found

    def _is_heading(self, line: Place) -> bool:
        source = self._source
        rest = YEAR.sub("", cue(self._head_words).sub("", source.folded[slice(*line)]))
        is_group = source.opens(rf"{source.deals.grant}|associations|associazioni|vereine", *line)
        return bool(is_group) or (not any(len(word) > 3 for word in rest.split()) and len(rest) < line[1] - line[0])

    def unstacked(self, row: Row) -> Iterator[tuple[Party | None, Row]]:
        """The rows of a block that gives all its names first, and then all its figures."""
        source, count = self._source, len(row.figures)
        is_usual = (
            sum(len(other.figures) == count for other in self._listing.rows[:20]) * 2 > len(self._listing.rows[:20]) > 1
        )
        names: list[Party | None] = []
        if count > 1 and not row.cells and not is_usual:
            if self._kind == "contract":
                names = [*self.firms_in(*row.label)]
            elif row.start >= row.label[1] - 2:
                names = [name_in_label(source, self._parties, *line) for line in self.name_lines(row, count)]
        if len(names) < 2 or (count % len(names) and count != len(names) + 1):
            yield self.of(row), row
            return
        cells, width = list(row.figures.values()), count // len(names)
        is_by_row = width > 1 and "\n" not in source.text[cells[0][-1].end : cells[1][0].start]
        for number, name in enumerate(names):
            own = cells[number * width : (number + 1) * width] if is_by_row else cells[number :: len(names)][:width]
            yield name, replace(row, figures=dict(enumerate(own)), width=width)
