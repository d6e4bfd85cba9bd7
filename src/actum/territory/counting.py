"""Which rows state a payment that another document has stated already."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from rapidfuzz.fuzz import token_set_ratio

from actum.analyse.names import plain_words
from actum.document import Payment
from actum.territory.gathering import Source

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_NUMBER = re.compile(r"\d+")
#: In days. Each is well under a year, so that a yearly grant is never taken for last year's.
_TO_DECIDE, _TO_PAY_A_GRANT = 200, 300
_TO_PAY_A_CONTRACT = 730
#: An invoice may add tax to an award whose gross figure is not given.
_MOST_TAX = Decimal("1.25")
#: How many earlier rows with the same parties and amount a row is compared with.
_REACH = 300


def whole_date(iso: str | None) -> date | None:
    try:
        return date.fromisoformat(iso) if iso and len(iso) == 10 else None
    except ValueError:
        return None


@dataclass(slots=True, eq=False)
class Claim:
    """One row. `count_once` fills in `repeats` and `reason`, or else `resembles` where it cannot tell."""

    payment: Payment
    source: Source
    payer: str
    recipient: str
    repeats: "Claim | None" = None
    reason: str = ""
    resembles: "Claim | None" = None
    #: The documents that have repeated this row. Each can do so once, so two equal lots stay two.
    echoes: set[Source] = field(default_factory=set)
    paid: Decimal = Decimal(0)

    @property
    def when(self) -> str:
        return self.payment.date or self.source.date or ""

    @property
    def tenders(self) -> set[str]:
        return {identifier.value for identifier in self.payment.identifiers if identifier.label == "CIG"}

    @property
    def figures(self) -> set[Decimal | None]:
        return {self.payment.amount, self.payment.gross_amount or self.payment.amount}

    def keys(self) -> Iterator[Hashable]:
        yield from ((self.recipient, tender) for tender in sorted(self.tenders))
        yield from ((self.recipient, self.payer, figure) for figure in sorted(self.figures, key=str))


def count_once(claims: Sequence[Claim]) -> None:
    """The row that counts is the decided one with an amount, an award before its payment, and then the earliest."""

    def rank(claim: Claim) -> tuple[object, ...]:
        payment = claim.payment
        return payment.stage == "payment", payment.amount is None, payment.status == "proposed", claim.when or "~"

    earlier: dict[Hashable, list[Claim]] = defaultdict(list)
    for claim in sorted(claims, key=rank):
        near = dict.fromkeys(other for key in claim.keys() for other in earlier[key][-_REACH:])  # noqa: SIM118
        near_ones = [other for other in near if other.source is not claim.source and not _differ(claim, other)]
        near_ones.sort(key=lambda other: _distance(claim, other))
        if not (_restates(claim, near_ones) or _settles(claim, near_ones)):
            claim.resembles = next((other for other in near_ones if _resembles(claim, other)), None)
        if claim.reason in ("", "payment of an award"):
            for key in claim.keys():  # noqa: SIM118
                earlier[key].append(claim)


def _distance(claim: Claim, other: Claim) -> tuple[object, ...]:
    ours, theirs = claim.payment, other.payment
    is_copy = claim.source.fingerprint == other.source.fingerprint and ours.recipient_start == theirs.recipient_start
    return not is_copy, abs(_days(other, claim) or 0), ours.lot != theirs.lot, ours.purpose != theirs.purpose


def _days(first: Claim, second: Claim) -> int | None:
    """From the first to the second. A date with no day counts as the middle of its month or year."""
    start, end = (whole_date(claim.when + "0000-07-15"[len(claim.when) :]) for claim in (first, second))
    return (end - start).days if start and end else None


def _unlike(ours: set[str], theirs: set[str]) -> bool:
    return bool(ours and theirs and ours.isdisjoint(theirs))


def _label(text: str | None) -> set[str]:
    """The numbers of a lot or an act, or else its words: "Lot n° 02" is "2"."""
    numbers = [number.lstrip("0") for number in _NUMBER.findall(text or "")]
    return {" ".join(numbers or plain_words(text))} if text else set()


def _differ(claim: Claim, other: Claim) -> bool:
    ours, theirs = claim.payment, other.payment
    if ours.currency and theirs.currency and ours.currency != theirs.currency:
        return True
    if _unlike(claim.tenders, other.tenders) or _unlike(_label(ours.lot), _label(theirs.lot)):
        return True
    years = (set(_YEAR.findall(payment.purpose or "")) for payment in (ours, theirs))
    return ours.stage == theirs.stage and _unlike(*years) if ours.kind == "contract" else _unlike(*years)


def _restates(claim: Claim, others: Sequence[Claim]) -> bool:
    for other in others:
        same_stage = claim.payment.stage == other.payment.stage
        if same_stage and claim.source not in other.echoes and (reason := _why_the_same(claim, other)):
            other.echoes.add(claim.source)
            claim.repeats, claim.reason = other.repeats or other, reason
            return True
    return False


def _why_the_same(claim: Claim, other: Claim) -> str:
    ours, theirs = claim.payment, other.payment
    days, same_tender = _days(claim, other), bool(claim.tenders & other.tenders)
    same_amount = not claim.figures.isdisjoint(other.figures)
    soon = days is None or abs(days) <= _TO_DECIDE
    if same_amount and days in (0, None) and claim.source.fingerprint == other.source.fingerprint:
        return "copy"
    if (ours.status, theirs.status) == ("proposed", "decided"):
        return "proposal of a decision" if soon and (days or 0) >= 0 and (same_amount or same_tender) else ""
    if same_tender and ours.stage == "award" and (ours.amount is None or (same_amount and soon)):
        return "same CIG"
    acts = [_label(one.payment.act or one.source.act_number) for one in (claim, other)]
    # Minutes and the extract of one deliberation number the same act differently.
    if not same_amount or (_unlike(*acts) and claim.source.kind == other.source.kind):
        return ""
    if acts[0] & acts[1] and (days is None or (soon and claim.when[:4] == other.when[:4])):
        return "same act"
    if days == 0 and whole_date(claim.when):
        two_acts = ours.purpose and theirs.purpose and claim.source.kind == other.source.kind
        return "" if two_acts and not _same_purpose(ours, theirs) else "same day"
    is_award = (ours.kind, ours.stage) == ("contract", "award") and ours.amount is not None
    reported = is_award and soon and claim.source.kind != other.source.kind
    return "same award" if reported and _same_purpose(ours, theirs) else ""


def _same_purpose(ours: Payment, theirs: Payment) -> bool:
    first, second = (" ".join(plain_words(payment.purpose or "")) for payment in (ours, theirs))
    return token_set_ratio(first, second) >= 80


def _settles(claim: Claim, others: Sequence[Claim]) -> bool:
    """Whether the row pays an award, in whole or, under the same CIG, in part. No award covers more than itself."""
    amount = claim.payment.amount
    if claim.payment.stage != "payment":
        return False
    for other in others:
        award, days = other.payment, _days(other, claim) or 0
        if award.stage == "payment" or award.amount is None or days < 0:
            continue
        in_time = days <= (_TO_PAY_A_GRANT if award.kind == "grant" else _TO_PAY_A_CONTRACT)
        most = award.gross_amount or award.amount
        if not award.gross_amount and award.basis == "net" and claim.payment.basis != "net":
            most *= _MOST_TAX
        if (in_time or claim.tenders & other.tenders) and other.paid + (amount or 0) <= most:
            other.paid += amount or 0
            claim.repeats, claim.reason = other, "payment of an award"
            return True
    return False


def _resembles(claim: Claim, other: Claim) -> bool:
    if claim.payment.amount is None or claim.payment.stage != other.payment.stage or claim.source in other.echoes:
        return False
    return not claim.figures.isdisjoint(other.figures) and abs(_days(claim, other) or 0) <= _TO_DECIDE
