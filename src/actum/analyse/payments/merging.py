"""A payment that is stated several times, in one matter or in several, is still one payment."""

from collections import defaultdict
from decimal import Decimal

from actum.analyse.payments.checks import two_figures_flag
from actum.analyse.payments.claims import Claim, Namesakes, is_same_party
from actum.analyse.payments.clauses import Matter
from actum.analyse.payments.money import is_taxed, totals_of
from actum.analyse.payments.source import Source

Found = tuple[Claim, Matter]
_SLIP = Decimal("0.007")  # as a share of the sum


def merged(source: Source, claims: list[Claim]) -> list[Claim]:
    """The payments of one matter. The surest claim of each is kept, with the quotes of the others."""
    kept, namesakes = list[Claim](), Namesakes()
    for claim in sorted(_without_totals(claims), key=lambda c: (c.sum is None, c.is_instalment, c.budgets, -c.stance)):
        rivals = [other for other in namesakes.akin(claim) if not _are_apart(claim, other)]
        same = [other for other in rivals if is_same_party(claim, other)]
        twin = next((other for other in rivals if _is_twin(source, claim, other)), None)
        if twin is None and same and _restates(claim, same[0]):
            twin = same[0]
            if twin.sum and claim.sum and len(same) == 1 and not (claim.budgets or claim.is_instalment):
                twin.flags += tuple(two_figures_flag(twin.sum, claim.sum))
        if twin is None:
            kept.append(claim)
            namesakes.add(claim)
        else:
            twin.places.append(claim.places[0])
            twin.weight = max(twin.weight, claim.weight) + 0.2
    return kept


def _without_totals(claims: list[Claim]) -> list[Claim]:
    """Of a recipient's total and its parts, the parts stay, unless they only spread it over budgets or dates."""
    namesakes, dropped = Namesakes(claims), set[Claim]()
    for whole in claims:
        if whole.sum is None or whole.listing is not None:
            continue
        figures = whole.sum.figures
        parts = {other.sum: other for other in namesakes.of(whole) if other.sum and not other.sum.figures & figures}
        if len(parts) > 1 and totals_of(parts) & figures:
            only_spread = all(part.budgets or part.is_instalment for part in parts.values())
            dropped.update(parts.values() if only_spread else [whole])
    return [claim for claim in claims if claim not in dropped]


def _are_apart(claim: Claim, other: Claim) -> bool:
    """Two lots are two payments, and so are two rows of one table, whatever they say."""
    are_lots = claim.lot is not None and other.lot is not None and claim.lot != other.lot
    return are_lots or (claim.listing is not None and claim.listing == other.listing)


def _is_twin(source: Source, claim: Claim, other: Claim) -> bool:
    if claim.sum is None or other.sum is None:
        return is_same_party(claim, other)
    low, high = sorted((claim.sum.value, other.sum.value))
    is_same_sum = claim.sum.figures & other.sum.figures or (claim.kind == "contract" and is_taxed(source, low, high))
    # With an odd sum in common, one word of the name is enough.
    return bool(is_same_sum and (is_same_party(claim, other) or claim.sum.value % 10))


def _restates(claim: Claim, other: Claim) -> bool:
    """Whether another figure for the same recipient is a slip, a part, a booking or an earlier proposal."""
    if claim.sum is None or other.sum is None:
        return False
    value, kept, is_prose = claim.sum.value, other.sum.value, claim.listing is None
    return (
        (is_prose and value % 1 > 0 and abs(value - kept) < abs(kept) * _SLIP)
        or (claim.is_instalment and not other.is_instalment and value < kept)
        or (claim.budgets and not other.budgets)
        or (is_prose and claim.stance < other.stance)
    )


def without_repeats(found: list[Found]) -> list[Found]:
    """Those of a whole document, in its order. An agenda, a summary or an annex may state a payment again."""
    kept: dict[Claim, Matter] = {}
    by_figure: dict[Decimal | None, Namesakes] = defaultdict(Namesakes)
    for claim, matter in sorted(found, key=lambda pair: (pair[0].sum is None, -pair[0].stance)):
        figures = [*claim.sum.figures] if claim.sum else [None]
        rivals = (other for figure in figures for other in by_figure[figure].of(claim) if kept[other] is not matter)
        if twin := next((other for other in rivals if _repeats(claim, other)), None):
            twin.places.append(claim.places[0])
            continue
        kept[claim] = matter
        for figure in {*figures, None}:
            by_figure[figure].add(claim)
    return sorted(kept.items(), key=lambda pair: pair[0].start)


def _repeats(claim: Claim, other: Claim) -> bool:
    if claim.kind != other.kind or _are_apart(claim, other):
        return False
    return claim.sum is not None or other.sum is None or claim.stance < other.stance
