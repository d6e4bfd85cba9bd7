"""Finds what a decision leaves to the rest of its matter: the recipient, the sum, or the kind."""

from collections import Counter
from dataclasses import replace

from actum.analyse.payments.checks import no_recipient_flag
from actum.analyse.payments.claims import Claim, Kind, Place, is_same_party
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.deals import deal_in, kind_in
from actum.analyse.payments.money import Sum, is_taxed
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.source import Source
from actum.analyse.payments.standing import is_authority, is_public, standing
from actum.document import Flag

_NEXT_CLAUSES, _BARE_SUM, _TITLE = 450, 25, 250
_REACH_IN_MINUTES, _REACH_IN_AN_ACT = 3500, 15_000


class Completion:
    """`claims` are all those of the matter, in order, and `earlier` are those of the matter before it in its item."""

    def __init__(
        self, source: Source, parties: Parties, matter: Matter, claims: list[Claim], earlier: list[Claim]
    ) -> None:
        self._earlier = earlier
        self._source, self._parties, self._matter, self._claims = source, parties, matter, claims
        self._reach = _REACH_IN_AN_ACT if matter.has_operative_part else _REACH_IN_MINUTES
        self.flags: list[Flag] = []

    def with_recipient(self, claim: Claim, named: list[Claim]) -> list[Claim]:
        """A sum that is decided without a name: the total of the others, or the sum of someone named nearby."""
        assert claim.sum is not None
        if self._is_stated(claim.sum, named) or any(other.sum is None and not other.has_no_sum for other in named):
            return []
        quotes = [
            other for other in self._claims if other.party and other.sum and other.sum.figures & claim.sum.figures
        ]
        if quotes and not quotes[-1].is_other_deal and not (named and claim.budgets):
            party = quotes[-1].party
        elif named:
            party = self._same_supplier(claim, named)
        else:
            party = self._main_party(claim) if claim.stance is not Stance.REPORTED else None
            if (
                party is None
                and claim.stance is Stance.DECIDED
                and claim.kind
                and (claim.kind == "grant" or not claim.budgets)
            ):
                self.flags.append(no_recipient_flag(claim.sum))
        return [self._naming(claim, party, 0.5 if quotes else -0.5)] if party else []

    def from_parts(self, unnamed: list[Claim]) -> list[Claim]:
        """A decision that gives neither name nor sum, as in "approves the amendment", where the matter gives both."""
        for claim in unnamed:
            is_plain = claim.stance is Stance.DECIDED and claim.kind and claim.sum is None and not claim.budgets
            if is_plain and (party := self._main_party(claim)):
                found = self._naming(claim, party, -1.0)
                self.complete(found, [found])
                return [found] if found.sum else []
        return []

    def complete(self, claim: Claim, named: list[Claim]) -> None:
        claim.kind = claim.kind or self._kind(claim)
        if claim.sum is None and not claim.has_no_sum and (other := self._with_its_sum(claim, named)):
            claim.sum, claim.places = other.sum, [*claim.places, other.places[0]]
            claim.weight -= 0.2 if other.party else 0.6

    def _naming(self, claim: Claim, party: Party, weight: float) -> Claim:
        clauses = self._matter.clauses_within(party.start, party.start + 1)
        place: Place = (clauses[0].start, clauses[0].end) if clauses else (party.start, party.end)
        return replace(claim, party=party, weight=weight, places=[*claim.places, place])

    def _is_stated(self, found: Sum, named: list[Claim]) -> bool:
        sums = [other.sum for other in named if other.sum]
        totals = {sum(one.value for one in sums), sum(one.gross or one.value for one in sums)}
        return bool(totals & found.figures) or any(
            one.figures & found.figures or is_taxed(self._source, one.value, found.value) for one in sums
        )

    def _same_supplier(self, claim: Claim, named: list[Claim]) -> Party | None:
        """A decision may go on to order more from the firm that it has just named."""
        if (
            self._matter.has_operative_part
            or claim.budgets
            or not all(is_same_party(named[0], other) for other in named)
        ):
            return None
        is_order = claim.verb == "awards" and len(claim.places) == 1
        follows = any(other.stance is claim.stance is Stance.DECIDED and other.end <= claim.start for other in named)
        return named[0].party if is_order and follows else None

    def _main_party(self, claim: Claim) -> Party | None:
        """The one body that the matter is about."""
        source, matter, kind = self._source, self._matter, claim.kind or self._kind(claim)
        title = deal_in(source, matter.start, min(matter.start + _TITLE, matter.clauses[0].end))
        if claim.passes_over or title.is_other_deal or source.find(source.parties.unnamed, claim.start, claim.end):
            return None
        votes: Counter[Party] = Counter()
        start, end = max(matter.start, claim.start - self._reach), min(matter.end, claim.end + self._reach // 3)
        for party in self._parties.within(start, end):
            score = standing(source, party, start, end)
            if kind == "contract":
                fits = party.sort == "firm" or (party.sort == "body" and party.backing > 0)
            else:
                fits = party.sort == "club" or (party.sort != "person" and (score >= 3 or not is_public(source, party)))
            if fits and score >= 1 and abs(party.start - claim.start) < self._reach and not is_authority(source, party):
                votes[next((other for other in votes if other.is_like(party)), party)] += round(score)
        (first, most), (_, second) = [*votes.most_common(2), (None, 0), (None, 0)][:2]
        return first if most >= max(2 + (first is not None and first.sort == "body"), 2 * second) else None

    def _kind(self, claim: Claim) -> Kind:
        source, party = self._source, claim.party
        stated = (other.kind for other in self._claims if other.kind and other.states_payment)
        found = next(stated, None) or kind_in(source, max(self._matter.start, claim.start - self._reach), claim.end)
        gives = source.find(source.deals.gives, claim.start, claim.end)
        if party and party.sort == "firm" and not gives:
            return "contract"
        if found is None and party and party.relation:
            return "grant" if party.relation.label == "grant" else "contract"
        is_taxed_sum = claim.sum is not None and claim.sum.basis is not None
        return found or ("grant" if (gives or (party and party.sort == "club")) and not is_taxed_sum else "contract")

    def _with_its_sum(self, claim: Claim, named: list[Claim]) -> Claim | None:
        """The claim that has the sum, from the surest sort of claim to the least sure."""
        taken = {figure for one in named if one.sum and not is_same_party(claim, one) for figure in one.sum.figures}
        free = [c for c in self._claims if c.sum and not c.sum.figures & taken and c.stance is not Stance.RECALLED]
        free = [other for other in free if abs(other.start - claim.start) < self._reach]
        loose = [other for other in free if other.party is None]
        following = self._following(claim, loose)
        own = [other for other in reversed(free) if is_same_party(claim, other)]
        if claim.stance is Stance.REPORTED:
            return following or next((other for other in own if abs(other.start - claim.start) < _NEXT_CLAUSES), None)
        quoted = [other for other in own if claim.stage != "amendment" or other.stage == claim.stage]
        is_alone = all(is_same_party(claim, other) for other in named)
        loose = loose if is_alone else []
        decided = [other for other in loose if other.stance is Stance.DECIDED]
        choices = (
            [other for other in own if other.states_payment],
            [following] if following and (following.stance is Stance.DECIDED or not own) else [],
            [other for other in decided if not other.budgets],
            [other for other in quoted if other.stage == claim.stage and not self._differs(other, decided)],
            decided if self._matter.has_operative_part else [],
            quoted,
            [c for c in self._earlier[::-1] if c.sum and c.stance is Stance.QUOTED and is_same_party(claim, c)],
            [
                other
                for other in loose
                if other.states_payment and not (other.budgets and self._matter.has_operative_part)
            ][::-1],
            self._by_frequency([other for other in loose if self._may_be_the_sum(other, claim)], claim),
        )
        return next((choice[0] for choice in choices if choice), None)

    def _differs(self, quote: Claim, decided: list[Claim]) -> bool:
        """An act that books another sum than the one quoted pays what it books."""
        booked = [other.sum for other in decided if other.sum and self._matter.has_operative_part]
        return bool(booked) and not any(self._is_stated(found, [quote]) for found in booked)

    def _following(self, claim: Claim, loose: list[Claim]) -> Claim | None:
        """One of the next clauses may give the sum: "Pour un montant de 500 €"."""
        source = self._source
        later = next(
            (c for c in self._claims if c.start >= claim.end and (c.sum or (c.party and c.states_payment))), None
        )
        if (
            later is None
            or later.sum is None
            or later not in loose
            or later.start - claim.end > _NEXT_CLAUSES
            or later.budgets
        ):
            return None
        if later.stance is Stance.DECIDED:
            return later
        between = self._matter.clauses_within(claim.end, later.start)
        is_bare = later.sum.start - later.start < _BARE_SUM and not between
        is_named = source.find(source.sums.amount, max(later.start, later.sum.start - 3 * _BARE_SUM), later.sum.start)
        is_near = sum(source.text[clause.end - 1] == "." for clause in between) < 2
        return later if (is_bare or (is_named and is_near)) and later.kind in (None, claim.kind) else None

    def _may_be_the_sum(self, other: Claim, claim: Claim) -> bool:
        source = self._source
        assert other.sum is not None
        if claim.stage == "amendment":
            return other.sum.role == "increment"
        if other.sum.role in ("cost", "asked"):
            return other.sum.role == "cost" or claim.kind == "grant"
        is_named = (
            source.find(source.sums.amount, other.start, other.sum.start) or other.is_offer or other.stage == "payment"
        )
        return (
            other.kind == claim.kind
            and bool(is_named or claim.kind == "grant")
            and (claim.stage != "payment" or other.stage == "payment")
        )

    def _by_frequency(self, loose: list[Claim], claim: Claim) -> list[Claim]:
        """The sum that a paper is about is the one that it repeats. Of equals, the nearest comes first."""
        counts = Counter(figure for other in self._claims if other.sum for figure in other.sum.figures)

        def order(other: Claim) -> tuple[int, bool, int]:
            assert other.sum is not None
            return -counts[abs(other.sum.value)], other.sum.role == "asked", abs(other.start - claim.start)

        return sorted(loose, key=order)
