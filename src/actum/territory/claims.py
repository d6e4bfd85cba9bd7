"""A payment as it is compared with those of other documents."""

import re
from collections.abc import Hashable, Iterator
from datetime import date
from decimal import Decimal

from actum.analyse.names import parse_name, plain_words
from actum.document import Payment
from actum.territory.gathering import Source
from actum.territory.vocabulary import is_generic

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_NUMBER = re.compile(r"\d+")
#: How many earlier rows with the same parties and amount a row is compared with, and how many with a like name.
_REACH, _REACH_OF_LIKE_NAMES = 60, 3


def whole_date(iso: str | None) -> date | None:
    try:
        return date.fromisoformat(iso) if iso and len(iso) == 10 else None
    except ValueError:
        return None


class Claim:
    """One row. `count_once` fills in `repeats` and `reason`, or else `resembles` where it cannot tell."""

    def __init__(self, payment: Payment, source: Source, payer: str, recipient: str) -> None:
        self.payment, self.source, self.payer, self.recipient = payment, source, payer, recipient
        self.when = payment.date or source.date or ""
        # A date with no day counts as the middle of its month or year.
        day = whole_date(self.when + "0000-07-15"[len(self.when) :])
        self._day = day.toordinal() if day else None
        self.tenders = tuple(sorted({code.value for code in payment.identifiers if code.label == "CIG"}))
        self.figures = (payment.amount, payment.gross_amount) if payment.gross_amount else (payment.amount,)
        self.lot, self.act = _label(payment.lot), _label(payment.act or source.act_number)
        self._years = _YEAR.findall(payment.purpose or "")
        self.repeats: Claim | None = None
        self.reason = ""
        self.resembles: Claim | None = None
        #: The documents that have repeated this row. Each can do so once, so two equal lots stay two.
        self.echoes: set[Source] = set()
        #: How much of this award other rows have paid.
        self.paid = Decimal(0)

    def keys(self) -> Iterator[tuple[Hashable, int]]:
        """What a row must share with this one to be compared with it, and how many such rows are."""
        yield (self.recipient, self.source.fingerprint, self.payment.recipient_start, self.figures), 1
        yield from (((self.recipient, tender), _REACH) for tender in self.tenders)
        yield from (((self.recipient, self.payer, figure), _REACH) for figure in dict.fromkeys(self.figures))
        # Names that were too unlike to merge ("Dupont", "Dupont Toitures") can still earn a flag.
        opening = parse_name(self.payment.recipient).words[:1]
        if self.payment.kind == "contract" and self.payment.amount and not is_generic(opening):
            yield (opening, self.payer, self.payment.amount), _REACH_OF_LIKE_NAMES

    def days_until(self, other: "Claim") -> int | None:
        return other._day - self._day if self._day and other._day else None

    def shares_tender(self, other: "Claim") -> bool:
        return bool(self.tenders) and not set(self.tenders).isdisjoint(other.tenders)

    def shares_figure(self, other: "Claim") -> bool:
        return self.figures[0] in other.figures or self.figures[-1] in other.figures

    def differs(self, other: "Claim") -> bool:
        """Whether something that both state shows them to be two payments."""
        ours, theirs = self.payment, other.payment
        if unlike(ours.currency, theirs.currency) or unlike(self.lot, other.lot):
            return True
        if self.tenders and other.tenders and not self.shares_tender(other):
            return True
        # The purpose of an invoice gives its own year, not the contract's.
        comparable = self._years and other._years and (ours.kind == "grant" or ours.stage == theirs.stage)
        return bool(comparable) and set(self._years).isdisjoint(other._years)


def unlike(ours: str | None, theirs: str | None) -> bool:
    return bool(ours and theirs and ours != theirs)


def _label(text: str | None) -> str:
    """The numbers of a lot or an act, or else its words: "Lot n° 02" is "2"."""
    if not text:
        return ""
    return " ".join([number.lstrip("0") or "0" for number in _NUMBER.findall(text)] or plain_words(text))
