"""Finds what a decision leaves to the rest of its matter: the recipient, the sum, or the kind."""

from collections import Counter
from dataclasses import replace
from functools import cache

from actum.analyse.payments.claims import Claim, Kind, Namesakes, is_same_party
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.deals import deal_in, kind_in
from actum.analyse.payments.missing_sums import SumSearch, is_among
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.source import Index, Source
from actum.analyse.payments.standing import is_authority, is_public, standing

_TITLE = 250
REACH_IN_MINUTES, _REACH_IN_AN_ACT = 3500, 15_000


class Completion:
    """`claims` are all those of the matter, and `earlier` are those of the matter before it."""

    def __init__(
        self, source: Source, parties: Parties, matter: Matter, claims: list[Claim], earlier: list[Claim]
    ) -> None:
        self._source, self._parties, self._matter = source, parties, matter
        self._claims, self._earlier = Index(claims), Namesakes(earlier)
        self._reach = _REACH_IN_AN_ACT if matter.has_operative_part else REACH_IN_MINUTES
        self._main_party_near = cache(self._main_party_around)

    def with_recipient(self, claim: Claim, named: Index[Claim]) -> Claim | None:
        """A sum that is decided without a name goes to someone named nearby, unless it is theirs already."""
        assert claim.sum is not None
        near, figures = named.around(claim.start, self._reach), claim.sum.figures
        if is_among(self._source, claim.sum, near) or any(other.sum is None and not other.has_no_sum for other in near):
            return None
        quotes = [
            c for c in self._claims.around(claim.start, self._reach) if c.party and c.sum and c.sum.figures & figures
        ]
        if quotes and not quotes[-1].is_other_deal and not (near and claim.budgets):
            party = quotes[-1].party
        elif near:
            party = self._same_supplier(claim, near)
        else:
            party = self._main_party(claim) if claim.stance is not Stance.REPORTED else None
        return self._naming(claim, party, 0.5 if quotes else -0.5) if party else None

    def from_parts(self, unnamed: list[Claim]) -> list[Claim]:
        """A decision that gives neither name nor sum, as in "approves the amendment", where the matter gives both."""
        for claim in unnamed:
            is_plain = claim.stance is Stance.DECIDED and claim.kind and claim.sum is None and not claim.budgets
            if is_plain and (party := self._main_party(claim)):
                found = self._naming(claim, party, -1.0)
                self.complete(found, Index([found]))
                return [found] if found.sum else []
        return []

    def complete(self, claim: Claim, named: Index[Claim]) -> None:
        claim.kind = claim.kind or self._kind(claim)
        if claim.sum or claim.has_no_sum:
            return
        near, rivals = (claims.around(claim.start, self._reach) for claims in (self._claims, named))
        if other := SumSearch(self._source, self._matter, claim, near, rivals).best(self._earlier.of(claim)):
            claim.sum, claim.places = other.sum, [*claim.places, other.places[0]]
            claim.weight -= 0.2 if other.party else 0.6

    def _naming(self, claim: Claim, party: Party, weight: float) -> Claim:
        clauses = self._matter.clauses_within(party.start, party.start + 1)
        place = (clauses[0].start, clauses[0].end) if clauses else (party.start, party.end)
        return replace(claim, party=party, weight=weight, places=[*claim.places, place])

    def _same_supplier(self, claim: Claim, named: list[Claim]) -> Party | None:
        """A decision may go on to order more from the firm that it has just named."""
        is_order = claim.verb == "awards" and len(claim.places) == 1 and not self._matter.has_operative_part
        follows = any(other.stance is claim.stance is Stance.DECIDED and other.end <= claim.start for other in named)
        return named[0].party if is_order and follows and all(is_same_party(named[0], c) for c in named) else None

    def _main_party(self, claim: Claim) -> Party | None:
        """The one body that the matter is about."""
        source, matter = self._source, self._matter
        if claim.passes_over or source.find(source.parties.unnamed, claim.start, claim.end):
            return None
        if deal_in(source, matter.start, min(matter.start + _TITLE, matter.clauses[0].end)).is_other_deal:
            return None
        step = self._reach // 10  # claims that stand close share one search
        return self._main_party_near(claim.start - claim.start % step, claim.kind or self._kind(claim))

    def _main_party_around(self, at: int, kind: Kind) -> Party | None:
        source, matter = self._source, self._matter
        start, end = max(matter.start, at - self._reach), min(matter.end, at + self._reach // 2)
        votes: Counter[Party] = Counter()
        for party in self._parties.within(start, end):
            score = standing(source, party, party.start - _TITLE, party.end + _TITLE)
            if kind == "contract":
                fits = party.sort == "firm" or (party.sort == "body" and party.backing > 0)
            else:
                fits = party.sort == "club" or (party.sort != "person" and (score >= 3 or not is_public(source, party)))
            if fits and score >= 1 and not is_authority(source, party):
                votes[next((other for other in votes if other.is_like(party)), party)] += round(score)
        (first, most), (_, second) = [*votes.most_common(2), (None, 0), (None, 0)][:2]
        return first if first and most >= max(2 + (first.sort == "body"), 2 * second) else None

    def _kind(self, claim: Claim) -> Kind:
        source, party = self._source, claim.party
        gives = source.find(source.deals.gives, claim.start, claim.end)
        if party and party.sort == "firm" and not gives:
            return "contract"
        stated = (c.kind for c in self._claims.around(claim.start, self._reach) if c.kind and c.states_payment)
        if found := next(stated, None) or kind_in(
            source, max(self._matter.start, claim.start - self._reach), claim.end
        ):
            return found
        if party and party.relation:
            return "grant" if party.relation.label == "grant" else "contract"
        has_tax = claim.sum is not None and claim.sum.basis is not None
        return "grant" if (gives or (party and party.sort == "club")) and not has_tax else "contract"
