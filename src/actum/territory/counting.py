"""Which rows state a payment that another document has stated already."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from decimal import Decimal
from functools import lru_cache

from rapidfuzz.fuzz import token_set_ratio

from actum.analyse.names import plain_words
from actum.territory.claims import Claim, unlike, whole_date

#: In days. Both are well under a year, so that a yearly grant is never taken for last year's.
_TO_DECIDE, _TO_PAY_A_GRANT = 200, 300
_TO_PAY_A_CONTRACT = 730
#: An invoice may add tax to an award whose gross figure is not given.
_MOST_TAX = Decimal("1.25")
_PAYS_AN_AWARD = "payment of an award"


def count_once(claims: Sequence[Claim]) -> None:
    """The row that counts is the decided one with an amount, an award before its payment, and then the earliest."""

    def rank(claim: Claim) -> tuple[object, ...]:
        payment = claim.payment
        return payment.stage == "payment", payment.amount is None, payment.status == "proposed", claim.when or "~"

    earlier: dict[Hashable, list[Claim]] = defaultdict(list)
    for claim in sorted(claims, key=rank):
        keys = list(claim.keys())
        _judge(claim, [other for key, reach in keys for other in earlier[key][-reach:]])
        if claim.reason in ("", _PAYS_AN_AWARD):
            for key, _ in keys:
                earlier[key].append(claim)


def _judge(claim: Claim, near: Sequence[Claim]) -> None:
    others = [other for other in dict.fromkeys(near) if other.source is not claim.source and not claim.differs(other)]
    own = [other for other in others if other.recipient == claim.recipient]
    stage = claim.payment.stage
    open_ones = (other for other in own if other.payment.stage == stage and claim.source not in other.echoes)
    if reasons := {other: reason for other in open_ones if (reason := _why_the_same(claim, other))}:
        same = min(reasons, key=lambda other: (reasons[other] != "copy", *_distance(claim, other)))
        same.echoes.add(claim.source)
        claim.repeats, claim.reason = same.repeats or same, reasons[same]
    elif stage == "payment" and (awards := [other for other in own if _pays(claim, other)]):
        claim.repeats, claim.reason = min(awards, key=lambda other: _distance(claim, other)), _PAYS_AN_AWARD
        claim.repeats.paid += claim.payment.amount or 0
    else:
        claim.resembles = next((other for other in reversed(others) if _resembles(claim, other)), None)


def _distance(claim: Claim, other: Claim) -> tuple[object, ...]:
    days = abs(claim.days_until(other) or 0)
    return days, claim.lot != other.lot, claim.payment.purpose != other.payment.purpose


def _why_the_same(claim: Claim, other: Claim) -> str:
    ours, theirs = claim.payment, other.payment
    days, same_tender, same_amount = claim.days_until(other), claim.shares_tender(other), claim.shares_figure(other)
    if same_tender and ours.stage == "award" and ours.amount is None:
        return "same CIG"
    if abs(days or 0) > _TO_DECIDE:
        return ""
    if same_amount and not days and claim.source.fingerprint == other.source.fingerprint:
        return "copy"
    if (ours.status, theirs.status) == ("proposed", "decided"):
        return "proposal of a decision" if (days or 0) >= 0 and (same_amount or same_tender) else ""
    if same_tender and same_amount and ours.stage == "award":
        return "same CIG"
    # Minutes and the extract of one deliberation number and word the same act differently.
    same_kind = claim.source.kind == other.source.kind
    if not same_amount or (same_kind and unlike(claim.act, other.act)):
        return ""
    if claim.act and claim.act == other.act and not unlike(claim.when[:4], other.when[:4]):
        return "same act"
    if days == 0 and whole_date(claim.when):
        two_acts = same_kind and ours.purpose and theirs.purpose and not _alike(ours.purpose, theirs.purpose)
        return "" if two_acts else "same day"
    is_award = (ours.kind, ours.stage) == ("contract", "award") and ours.amount is not None
    return "same award" if is_award and not same_kind and _alike(ours.purpose, theirs.purpose) else ""


def _alike(purpose: str | None, other: str | None) -> bool:
    return token_set_ratio(_plain(purpose), _plain(other)) >= 80


@lru_cache(maxsize=1024)
def _plain(text: str | None) -> str:
    return " ".join(plain_words(text or ""))


def _pays(claim: Claim, other: Claim) -> bool:
    """Whether the row pays an award, in whole or, under the same CIG, in part. No award covers more than itself."""
    award, days = other.payment, other.days_until(claim) or 0
    if award.stage == "payment" or award.amount is None or days < 0:
        return False
    in_time = days <= (_TO_PAY_A_GRANT if award.kind == "grant" else _TO_PAY_A_CONTRACT)
    most = award.gross_amount or award.amount
    if not award.gross_amount and award.basis == "net" and claim.payment.basis != "net":
        most *= _MOST_TAX
    return (in_time or claim.shares_tender(other)) and other.paid + (claim.payment.amount or 0) <= most


def _resembles(claim: Claim, other: Claim) -> bool:
    if claim.payment.amount is None or claim.payment.stage != other.payment.stage or claim.source in other.echoes:
        return False
    return claim.shares_figure(other) and abs(claim.days_until(other) or 0) <= _TO_DECIDE
