"""Who got public money, and for what."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from actum.document.layout import Box
from actum.document.values import Basis, Identifier


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """A quote. `text` is always `document.text[start:end]`."""

    start: int
    end: int
    text: str
    page: int | None = None
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Flag:
    """A check that failed. `code` is for programs; `message` gives the figures, and names nobody."""

    code: str
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Payment:
    """Money that this document awards, commits, pays or proposes to a named recipient.

    `amount` is the net figure if there is one, and then `gross_amount` is the figure beside it, if given.
    `recipient_start` and `recipient_end` place the mention that `recipient` is read from.
    """

    kind: Literal["contract", "grant"]
    payer: str | None = None
    recipient: str
    recipient_start: int
    recipient_end: int
    recipient_place: str | None = None
    amount: Decimal | None
    currency: str | None = None
    basis: Basis | None = None
    gross_amount: Decimal | None = None
    purpose: str | None = None
    lot: str | None = None
    date: str | None = None
    act: str | None = None
    identifiers: tuple[Identifier, ...] = ()
    stage: Literal["award", "amendment", "payment"] = "award"
    status: Literal["decided", "proposed"] = "decided"
    confidence: float
    flags: tuple[Flag, ...] = ()
    evidence: tuple[Evidence, ...]
