"""Claims from sentences and from the entries of lists."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from actum.analyse.payments.claims import Claim
from actum.analyse.payments.clauses import Clause, Matter, Stance
from actum.analyse.payments.deals import Deal, deal_in
from actum.analyse.payments.labels import name_in_label
from actum.analyse.payments.money import Sum, sums_in
from actum.analyse.payments.parties import ELIGIBLE, Parties, Party, standing
from actum.analyse.payments.source import Index, Source, cue

Pair = tuple[Party | None, Sum | None]
_SHORT_ENTRY, _IN_A_SERIES = 200, 45


class ProseReader:
    """`figures` are those that no table has taken."""

    def __init__(self, source: Source, parties: Parties, figures: Index[Sum]) -> None:
        self._source, self._parties, self._figures = source, parties, figures

    def claims(self, matter: Matter, rows: Index[Claim]) -> Iterator[Claim]:
        source = self._source
        is_delegated = source.find(source.stance.delegated, matter.item.start, matter.item.start + 500) is not None
        lead, lead_clause = Deal(), None
        for clause in matter.clauses:
            deal = deal_in(source, clause.start, clause.end)
            announces = self._announces(clause) and deal.says_something
            if lead_clause and (clause.is_entry or (not deal.verb and clause.end - clause.start < _SHORT_ENTRY)):
                if not deal.verb and clause.stance is Stance.REPORTED:
                    clause = replace(clause, stance=lead_clause.stance)
                is_listed, deal = not deal.verb, deal.under(lead)
            else:
                is_listed, lead_clause = False, None
            parties = [p for p in self._parties.within(clause.start, clause.end) if not rows.over(p.start, p.end)]
            yield from self._read(clause, deal, parties, lead_clause if is_listed else None, is_delegated)
            if announces and not (is_listed and not deal.offers and lead.verb):
                lead, lead_clause = deal, clause

    def _announces(self, clause: Clause) -> bool:
        source = self._source
        return ":" in source.text[clause.start : clause.end] or bool(
            source.find(source.stance.following, clause.start, clause.end)
        )

    def _read(
        self, clause: Clause, deal: Deal, parties: list[Party], lead: Clause | None, is_delegated: bool
    ) -> Iterator[Claim]:
        source = self._source
        sums = sums_in(source, self._figures.within(clause.start, clause.end), clause.start)
        scores = {party: standing(source, party, clause.start, clause.end) for party in parties}
        parties = [party for party in parties if scores[party] >= ELIGIBLE]
        if lead and sums and not parties and deal.verb and deal.kind == "grant":
            parties = [party for party in [name_in_label(source, self._parties, clause.start, sums[0].start)] if party]
            scores.update(dict.fromkeys(parties, ELIGIBLE))
        payable = [found for found in sums if found.is_payable]
        only_unit_prices = not payable and any(found.role == "unit" for found in sums)
        pairs, is_shared = self._pairs(clause, parties, payable, scores)
        for party, found in pairs:
            last = max((thing.end for thing in (party, found) if thing), default=clause.end)
            is_barred = deal.barred_at is not None and deal.barred_at < last
            if is_barred or (deal.rejects and clause.stance < Stance.PROPOSED):
                continue
            acts = self._acts(clause, deal, party, found) or (is_delegated and bool(party and found))
            if not (acts or party or found):
                continue
            yield Claim(
                kind=deal.kind,
                party=party,
                sum=found,
                stance=clause.stance if acts and not deal.rejects else min(clause.stance, Stance.QUOTED),
                places=[(clause.start, clause.end), *([(lead.start, lead.end)] if lead else [])],
                weight=(min(scores[party], 4.5) - 3) / 2 + (deal.verb == "awards" or bool(deal.kind)) if party else 0,
                stage=deal.stage,
                has_no_sum=only_unit_prices or is_shared,
                is_offer=deal.offers,
                budgets=source.find(source.deals.budgets, clause.start, clause.end) is not None,
            )

    def _acts(self, clause: Clause, deal: Deal, party: Party | None, found: Sum | None) -> bool:
        """Whether the clause makes a payment, if its stance lets it."""
        source = self._source
        is_marked = party is not None and party.sort in ("firm", "club")
        if deal.verb == "awards" or (deal.verb and deal.kind):
            return True
        if deal.verb:
            return bool(found) and (is_marked or (deal.verb == "gives" and clause.stance is not Stance.REPORTED))
        if clause.stance is Stance.DECIDED:
            return bool(deal.kind and found)
        is_named = source.opens(f"{source.deals.contract}|{source.deals.grant}", clause.start, clause.end)
        return bool(is_named and party and not deal.offers)

    def _pairs(
        self, clause: Clause, parties: list[Party], sums: list[Sum], scores: dict[Party, float]
    ) -> tuple[list[Pair], bool]:
        """Who gets which sum, and whether several share one."""
        if not parties:
            return [(None, found) for found in self._distinct(sums)] or [(None, None)], False
        if len(sums) > 1 and len(parties) > 1:
            if sums[0].start < parties[0].start and sums[-1].start < parties[-1].start:
                edges = [*(found.start for found in sums), clause.end]
            else:
                edges = [clause.start, *(found.start for found in sums)]
            near = [[party for party in parties if low <= party.start < high] for low, high in pairwise(edges)]
            if sum(map(bool, near)) > 1:
                chosen = zip(near, sums, strict=True)
                return [(max(own, key=scores.__getitem__), found) for own, found in chosen if own], False
        best = max(parties, key=scores.__getitem__)
        series = self._series(best, parties)
        if len(series) == 1:
            return [(best, found) for found in self._distinct(sums)] or [(best, None)], False
        if sums and self._source.find(self._source.parties.each, clause.start, clause.end):
            return [(party, sums[0]) for party in series], False
        return [(party, None) for party in series], bool(sums)

    def _series(self, first: Party, parties: list[Party]) -> list[Party]:
        """`first`, with the names that "and" or a comma joins to it. A consortium goes by its first member."""
        source, series = self._source, [first]
        words = source.parties
        if source.find(words.consortium, first.opening - _IN_A_SERIES, first.end + _IN_A_SERIES):
            return series
        joint = cue(rf"\W*+(?:(?:et|e|ed|und) )?(?:(?:{words.weakly_to}|{words.to}) ?)?(?:(?:{words.articles}) ?)?\W*+")
        for party in parties:
            gap = source.folded[series[-1].end : party.opening]
            is_joined = "," in gap or source.find("et|e|ed|und", series[-1].end, party.opening)
            if party.start > first.start and is_joined and joint.fullmatch(gap) and not party.is_like(first):
                series.append(party)
        return series

    def _distinct(self, sums: list[Sum]) -> list[Sum]:
        """Of the sums in a clause with one recipient, those that are payments of their own."""
        if len(sums) < 2:
            return sums
        whole = max(sums, key=lambda found: found.value)
        if 2 * whole.value == sum(found.value for found in sums):
            return [whole]
        for role in ("increment", "total"):
            if marked := [found for found in sums if found.role == role]:
                return marked[:1]
        source = self._source
        further = rf"(?:et|ed?|und|ainsi que) (?:\S+ ){{1,25}}(?:{source.sums.amount})"
        return [sums[0], *(found for last, found in pairwise(sums) if source.find(further, last.end, found.start))]
