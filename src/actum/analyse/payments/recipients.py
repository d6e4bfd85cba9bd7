"""Whose row it is."""

import re
from dataclasses import replace

from actum.analyse.payments.claims import Place
from actum.analyse.payments.flat import is_heading, lines_in
from actum.analyse.payments.labels import name_in_label
from actum.analyse.payments.parties import Parties, Party, party_at
from actum.analyse.payments.rows import Listing, Row
from actum.analyse.payments.settings import Setting
from actum.analyse.payments.source import Source, cue
from actum.analyse.payments.standing import ELIGIBLE, is_public, standing

_CAPITAL_WORD = r"[A-ZÀ-Ý][A-ZÀ-Ý\d&'’.-]{0,30}+"
_CAPITALS = re.compile(
    rf"(?<![\w'’°(])(?<!\d{{5}} )(?=\S{{3}}|\w\w \w)\d?[A-ZÀ-Ý]{_CAPITAL_WORD}(?: (?:&|{_CAPITAL_WORD})){{0,5}}(?!\w)"
)
_PREFERENCE = {"firm": 3, "club": 2, "body": 2, "person": 1, "place": 0}
_NAME_LINES, _LONGEST_LINE, _LONGEST_REST = 4, 75, 40


class Recipients:
    def __init__(self, source: Source, parties: Parties, listing: Listing, setting: Setting) -> None:
        self._source, self._parties, self._listing, self._kind = source, parties, listing, setting.kind
        words = source.tables
        heads = (
            (words.beneficiary, words.firm)
            if self._kind == "grant"
            else (words.winner, f"{words.firm}|{words.supplier}", words.beneficiary)
        )
        self.column = self.text_column(*heads)
        name, money = (source.find(pattern, *listing.header) for pattern in ("|".join(heads[:2]), source.sums.amount))
        self._has_name_head = name is not None
        self._name_is_last = bool(name and money and money.start() < name.start() and not listing.heads)
        self._has_purpose = source.find(words.purpose, *listing.header) is not None
        self._purpose_is_first = bool(name and source.find(words.purpose, listing.header[0], name.start()))
        # Invoices may be listed under the name of their one creditor.
        named = [p for p in parties.within(*setting.lead) if standing(source, p, *setting.lead) >= ELIGIBLE]
        self._above = named[0] if len(named) == 1 and setting.stage == "payment" and not name else None

    def text_column(self, *heads: str, other_than: int | None = None) -> int | None:
        """The first column with such a head that does not hold figures."""
        rows = self._listing.rows
        columns = [
            (column, head)
            for column, head in sorted(self._listing.heads.items())
            if column != other_than
            and 2 * sum(column in r.figures for r in rows) < sum(column in r.cells for r in rows)
        ]
        return next((column for pattern in heads for column, head in columns if cue(pattern).search(head)), None)

    def of(self, row: Row) -> Party | None:
        if self.column is not None:
            if self.column in row.cells:
                self._above = self._in_cell(row.cells[self.column])
            elif len(row.cells) == len(row.figures) or self._source.find(self._source.sums.total, *row.label):
                return None
            return self._above  # a merged cell covers several rows
        if self._kind == "contract":
            return self._firm(row) or self._above
        if row.cells:
            cells = (cell for column, cell in row.cells.items() if column not in row.figures)
            return next(filter(None, map(self._in_cell, cells)), None)
        return self._in_lines(row)

    def stacked(self, row: Row) -> list[tuple[Party | None, Place]]:
        """Every name in the label of `row`, with its place."""
        if self._kind == "contract":
            start = max(row.label[0], self._listing.header[0])
            return [(party, (party.start, party.end)) for party in self._firms_in(start, row.label[1])]
        lines = self._name_lines(row, len(row.figures)) if row.start >= row.label[1] - 2 else []
        return [(name_in_label(self._source, self._parties, *line), line) for line in lines]

    def _in_cell(self, cell: Place) -> Party | None:
        named = name_in_label(self._source, self._parties, *cell)
        if named is None or self._kind == "grant":
            return named
        tagged = self._parties.within(*cell)
        is_whole = tagged and tagged[0].opening <= named.start + 1 and tagged[0].end > named.start + 3
        return tagged[0] if is_whole else replace(named, sort="firm")

    def _firm(self, row: Row) -> Party | None:
        start, end = row.label
        lines = [row.label] if row.cells else lines_in(self._source, max(start, self._listing.header[0]), end)
        own_line = [line for line in lines[-1:] if line[0] >= row.start]
        before = [*own_line, (lines[-2 * _NAME_LINES :][0][0], end)] if lines else []
        below = lines_in(self._source, row.end, min(len(self._source.text), row.end + 2 * _LONGEST_LINE))[:1]
        for place in [row.tail, *below, *before] if self._name_is_last else [*before[:1], row.tail, *before[1:]]:
            if found := self._firms_in(*place):
                return max(reversed(found), key=lambda party: _PREFERENCE[party.sort])
        return None

    def _firms_in(self, start: int, end: int) -> list[Party]:
        """Under a header that announces firms, a word in capitals is one even if the tagger missed it."""
        source, parties = self._source, self._parties
        found = parties.within(start, end)
        for match in _CAPITALS.finditer(source.text, start, end) if self._has_name_head else ():
            party = party_at(source, *match.span(), "person")
            is_town = (
                (span := parties.tagged.over(*match.span()))
                and span.label == "LOC"
                and not source.text[match.end() : match.end() + 3].strip(" -")[:1].isdigit()
            )
            if not (is_town or parties.is_nobody(party) or is_heading(source, *match.span())):
                found += [] if any(p.start < party.end and party.start < p.end for p in found) else [party]
        return sorted((party for party in found if not is_public(source, party)), key=lambda party: party.start)

    def _in_lines(self, row: Row) -> Party | None:
        source, text = self._source, self._source.text
        lines = self._name_lines(row, _NAME_LINES)
        if not lines:
            return None
        start, end = lines[-1]
        is_apart = start < row.start  # the figures stand on a line of their own
        if is_apart:
            breaks = [number for number, (_, stop) in enumerate(lines[:-1], 1) if text.startswith("\n\n", stop)]
            cell = (
                lines[max(breaks, default=0) :] if self._purpose_is_first else lines[: min(breaks, default=len(lines))]
            )
            start, end = cell[0][0], cell[-1][1]
        elif (
            len(lines) > 1
            and text[lines[-2][0]].isupper()
            and (text[start].islower() or self._is_unfinished(*lines[-2]))
        ):
            start = lines[-2][0]
        if "\n" not in text[slice(*row.label)] and row is self._listing.rows[0]:
            start = max(start, self._listing.header[0])
            heads = source.find_all(rf"{source.head_words}|20\d\d", start, end)
            start = max(
                (
                    head.end()
                    for head in heads
                    if text[head.end() : end].strip()[:1].isupper() and head[0] != "association"
                ),
                default=start,
            )
        if (
            self._has_purpose
            and not is_apart
            and (bodies := [p for p in self._parties.within(start, end) if p.sort != "person"])
        ):
            return bodies[-1 if self._purpose_is_first else 0]
        party = name_in_label(source, self._parties, start, end)
        return party and replace(party, rest=self._rest(row, party)) if is_apart else party

    def _is_unfinished(self, start: int, end: int) -> bool:
        return self._source.closes(self._source.parties.links, start, end) is not None

    def _rest(self, row: Row, party: Party) -> str:
        source = self._source
        below = lines_in(source, row.end, min(len(source.text), row.end + 3 * _LONGEST_REST))[:1]
        for start, end in below:
            is_open = self._is_unfinished(party.start, party.end)
            is_plain = end - start < _LONGEST_REST and not any(map(str.isdigit, source.text[start:end]))
            if (
                is_plain
                and (is_open or source.text[start].islower())
                and not source.opens(source.tables.remark, start, end)
            ):
                return source.text[start:end]
        return ""

    def _name_lines(self, row: Row, most: int) -> list[Place]:
        """The last lines of the label that can be names or parts of one."""
        source = self._source
        found: list[Place] = []
        for start, end in reversed(lines_in(source, *row.label)):
            text, is_own = source.text[start:end], start >= row.start
            if not any(map(str.isalpha, text)) or (text[0] == "(" and not is_own):
                continue
            is_remark = source.opens(source.tables.remark, start, end) or (text[-1] in ":;" and found)
            if not is_own and (is_remark or len(text) > _LONGEST_LINE or is_heading(source, start, end)):
                if found or len(text) > _LONGEST_LINE:
                    break
                continue
            found.insert(0, (start, end))
            if len(found) == most:
                break
        while len(found) > 1 and source.text[found[0][0]].islower():  # the end of the name above
            found.pop(0)
        return found
