"""The sum of a payment whose own clause gives none."""

from collections import Counter

from actum.analyse.payments.claims import Claim, is_same_party
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.money import Sum, is_taxed
from actum.analyse.payments.source import Source

_NEXT_CLAUSES, _BARE_SUM, _LABEL = 450, 25, 75


def is_among(source: Source, found: Sum, claims: list[Claim]) -> bool:
    """Whether one of `claims` has this sum, or the net figure of it."""
    sums = (claim.sum for claim in claims if claim.sum)
    return any(one.figures & found.figures or is_taxed(source, one.value, found.value) for one in sums)


class SumSearch:
    """`near` are all the claims around `claim`, in order, and `named` are those of them that are payments."""

    def __init__(self, source: Source, matter: Matter, claim: Claim, near: list[Claim], named: list[Claim]) -> None:
        self._source, self._matter, self._claim, self._near = source, matter, claim, near
        others = [other for other in named if not is_same_party(claim, other)]
        taken = {figure for other in others if other.sum for figure in other.sum.figures}
        free = [c for c in near if c.sum and not c.sum.figures & taken and c.stance is not Stance.RECALLED]
        self._own = [other for other in reversed(free) if is_same_party(claim, other)]
        self._following = self._next([other for other in free if other.party is None])
        # A sum without a name is this recipient's only if there is no other.
        self._loose = [] if others else [other for other in free if other.party is None]

    def best(self, earlier: list[Claim]) -> Claim | None:
        """The claim that has the sum. `earlier` are the recipient's claims in the matter before."""
        claim, own, following = self._claim, self._own, self._following
        if claim.stance is Stance.REPORTED:
            return following or next((other for other in own if abs(other.start - claim.start) < _NEXT_CLAUSES), None)
        in_an_act = self._matter.has_operative_part
        quotes = [other for other in own if claim.stage != "amendment" or other.stage == claim.stage]
        decided = [other for other in self._loose if other.stance is Stance.DECIDED]
        proposed = [other for other in reversed(self._loose) if other.states_payment]
        from_surest = (
            [other for other in own if other.states_payment],
            [following] if following and (following.stance is Stance.DECIDED or not own) else [],
            [other for other in decided if not other.budgets],
            [
                quote
                for quote in quotes
                if quote.stage == claim.stage and not (in_an_act and self._differs(quote, decided))
            ],
            decided if in_an_act else [],
            quotes,
            [other for other in reversed(earlier) if other.sum and other.stance is Stance.QUOTED],
            [] if in_an_act else proposed,
            self._most_repeated([other for other in self._loose if self._may_be_it(other)]),
            [other for other in proposed if not other.budgets],
        )
        return next((choice[0] for choice in from_surest if choice), None)

    def _differs(self, quote: Claim, booked: list[Claim]) -> bool:
        """An act that books another sum than the one quoted pays what it books."""
        return bool(booked) and not any(is_among(self._source, other.sum, [quote]) for other in booked if other.sum)

    def _next(self, loose: list[Claim]) -> Claim | None:
        """One of the next clauses may give the sum: "Pour un montant de 500 €"."""
        source, claim = self._source, self._claim
        later = next(
            (c for c in self._near if c.start >= claim.end and (c.sum or (c.party and c.states_payment))), None
        )
        if not (later and later.sum and later in loose) or later.budgets or later.start - claim.end > _NEXT_CLAUSES:
            return None
        if later.stance is Stance.DECIDED:
            return later
        between = self._matter.clauses_within(claim.end, later.start)
        is_bare = later.sum.start - later.start < _BARE_SUM and not between
        is_named = source.find(source.sums.amount, max(later.start, later.sum.start - _LABEL), later.sum.start)
        is_near = sum(source.text[clause.end - 1] == "." for clause in between) < 2
        return later if (is_bare or (is_named and is_near)) and later.kind in (None, claim.kind) else None

    def _may_be_it(self, other: Claim) -> bool:
        source, claim = self._source, self._claim
        assert other.sum is not None
        if claim.stage == "amendment":
            return other.sum.role == "increment"
        if other.sum.role in ("cost", "asked"):
            return other.sum.role == "cost" or claim.kind == "grant"
        if other.kind != claim.kind or claim.stage == "payment":
            return other.kind == claim.kind and other.stage == claim.stage
        return (
            claim.kind == "grant"
            or other.is_offer
            or bool(source.find(source.sums.amount, other.start, other.sum.start))
        )

    def _most_repeated(self, loose: list[Claim]) -> list[Claim]:
        """The sum that a paper is about is the one that it repeats. Of equals, the nearest comes first."""
        counts = Counter(figure for other in self._near if other.sum for figure in other.sum.figures)

        def order(other: Claim) -> tuple[int, bool, int]:
            assert other.sum is not None
            return -counts[abs(other.sum.value)], other.sum.role == "asked", abs(other.start - self._claim.start)

        return sorted(loose, key=order)
