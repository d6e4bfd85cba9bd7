"""A payment that is stated several times, in one matter or in several, is still one payment."""

from collections import defaultdict
from decimal import Decimal

from actum.analyse.payments.checks import two_figures_flag
from actum.analyse.payments.claims import Claim, is_same_party
from actum.analyse.payments.clauses import Matter
from actum.analyse.payments.money import is_taxed
from actum.analyse.payments.source import Source

Found = tuple[Claim, Matter]
_MOST_RIVALS = 30


def merged(source: Source, claims: list[Claim]) -> list[Claim]:
    """The payments of one matter. The surest claim of each is kept, with the quotes of the others."""
    kept: list[Claim] = []
    for claim in sorted(
        _without_totals(claims),
        key=lambda claim: (claim.sum is None, claim.is_instalment, claim.budgets, -claim.stance),
    ):
        rivals = [other for other in kept if claim.listing is None or claim.listing != other.listing]
        same = [other for other in rivals if is_same_party(claim, other)]
        twin = next((other for other in rivals if _is_twin(source, claim, other)), None)
        if twin is None and same and _restates(claim, same[0]):
            twin = same[0]
            if (
                twin.sum
                and claim.sum
                and len(same) == 1
                and not (claim.budgets or claim.is_instalment)
                and abs(claim.sum.value) < 2 * abs(twin.sum.value)
            ):
                twin.flags += (two_figures_flag(twin.sum, claim.sum),)
        if twin is None:
            kept.append(claim)
        else:
            twin.places.append(claim.places[0])
            twin.weight = max(twin.weight, claim.weight) + 0.2
    return kept


def _without_totals(claims: list[Claim]) -> list[Claim]:
    """Of a recipient's total and its parts, the parts stay, unless they only spread it over the budget's lines."""
    dropped: set[Claim] = set()
    for whole in (claim for claim in claims if claim.listing is None):
        parts = {
            other.sum.start: other
            for other in claims
            if other.sum and whole.sum and is_same_party(whole, other) and not other.sum.figures & whole.sum.figures
        }
        sums = [part.sum for part in parts.values() if part.sum]
        totals = {sum(one.value for one in sums), sum(one.gross or one.value for one in sums)}
        if whole.sum and len(sums) > 1 and totals & whole.sum.figures:
            dropped.update(
                parts.values() if all(part.budgets or part.is_instalment for part in parts.values()) else [whole]
            )
    return [claim for claim in claims if claim not in dropped]


def _is_twin(source: Source, claim: Claim, other: Claim) -> bool:
    if claim.sum is None or other.sum is None:
        return is_same_party(claim, other)
    low, high = sorted((claim.sum.value, other.sum.value))
    is_same_sum = claim.sum.figures & other.sum.figures or (claim.kind == "contract" and is_taxed(source, low, high))
    if claim.lot and other.lot and claim.lot != other.lot:
        return False
    # With the cents alike, one word in common is enough.
    is_akin = claim.sum.value % 10 and claim.party and other.party and claim.party.words & other.party.words
    return bool(is_same_sum and (is_same_party(claim, other) or is_akin))


def _restates(claim: Claim, other: Claim) -> bool:
    """Whether another figure for the same recipient is a slip, an earlier proposal or the booking of the payment."""
    if claim.sum is None or other.sum is None or (claim.lot and other.lot and claim.lot != other.lot):
        return False
    is_slip = (
        abs(claim.sum.value - other.sum.value) < abs(other.sum.value) / 150
        and claim.listing is None
        and claim.sum.value % 1 > 0
    )
    is_part = claim.is_instalment and not other.is_instalment and claim.sum.value < other.sum.value
    return (
        is_slip
        or is_part
        or (claim.budgets and not other.budgets)
        or (claim.stance < other.stance and claim.listing is None)
    )


def without_repeats(found: list[Found]) -> list[Found]:
    """Those of a whole document, in its order. An agenda, a summary or an annex may state a payment again."""
    kept: list[Found] = []
    earlier: dict[tuple[str, Decimal | None], list[Found]] = defaultdict(list)
    for claim, matter in sorted(found, key=lambda pair: (pair[0].sum is None, -pair[0].stance)):
        assert claim.party is not None
        figures = claim.sum.figures if claim.sum else {None}
        rivals = (
            pair for word in claim.party.words for figure in figures for pair in earlier[word, figure][-_MOST_RIVALS:]
        )
        if twin := next((other for other, its in rivals if its is not matter and _repeats(claim, other)), None):
            twin.places.append(claim.places[0])
            continue
        kept.append((claim, matter))
        for word in claim.party.words:
            for figure in {*figures, None}:
                earlier[word, figure].append((claim, matter))
    return sorted(kept, key=lambda pair: pair[0].start)


def _repeats(claim: Claim, other: Claim) -> bool:
    if claim.kind != other.kind or (claim.listing is not None and claim.listing == other.listing):
        return False
    return is_same_party(claim, other) and (claim.sum is not None or claim.stance < other.stance or other.sum is None)
