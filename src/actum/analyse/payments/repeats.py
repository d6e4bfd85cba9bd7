"""A payment that an agenda, a summary or an annex states again is still one payment."""

from collections import defaultdict
from decimal import Decimal

from actum.analyse.payments.claims import Claim
from actum.analyse.payments.clauses import Matter

Found = tuple[Claim, Matter]


def without_repeats(found: list[Found]) -> list[Found]:
    """In the order of the text. A mention without a sum yields to one with a sum."""
    kept: list[Found] = []
    earlier: dict[tuple[str, Decimal | None], list[Found]] = defaultdict(list)
    for claim, matter in sorted(found, key=lambda pair: (pair[0].sum is None, -pair[0].stance)):
        assert claim.party is not None
        figures = claim.sum.figures if claim.sum else {None}
        rivals = (pair for word in claim.party.words for figure in figures for pair in earlier[word, figure][-20:])
        twin = next((other for other, its_matter in rivals if _repeats(claim, matter, other, its_matter)), None)
        if twin:
            twin.places.append(claim.places[0])
            continue
        kept.append((claim, matter))
        for word in claim.party.words:
            for figure in {*figures, None}:
                earlier[word, figure].append((claim, matter))
    return sorted(kept, key=lambda pair: pair[0].start)


def _repeats(claim: Claim, matter: Matter, other: Claim, its_matter: Matter) -> bool:
    if matter is its_matter or claim.kind != other.kind or not (claim.party and other.party):
        return False
    if claim.listing is not None and claim.listing == other.listing:
        return False
    is_same_name = claim.party.words <= other.party.words or other.party.words <= claim.party.words
    return is_same_name and (claim.sum is not None or claim.stance < other.stance or other.sum is None)
