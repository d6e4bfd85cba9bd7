"""Spans that carry a normalised `value`."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from actum.document.spans import Span

Basis = Literal["net", "gross"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Amount(Span):
    """A sum of money. `currency` is an ISO 4217 code, or None where the text gives none ("1 200 HT")."""

    label: str = "AMOUNT"
    value: Decimal
    currency: str | None = None
    basis: Basis | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Date(Span):
    """A date in ISO 8601, as partial as the text: `2024-03-28`, `2024-03` or `--03-28`."""

    label: str = "DATE"
    value: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Duration(Span):
    """A length of time in ISO 8601. `days` says which days count, where the text does."""

    label: str = "DURATION"
    value: str
    days: Literal["working", "calendar"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Identifier(Span):
    """A register number without separators. The label is its kind, such as SIRET or CIG."""

    value: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference:
    """One provision, or a whole act. `act` is None where the text names none, and then so are `id` and `url`."""

    act: str | None = None
    provision: str | None = None
    #: The provision as (unit, number) pairs, outermost first: (("par", "3"), ("abs", "2")).
    path: tuple[tuple[str, str], ...] = ()
    #: The last number of a range that was not expanded, or "ff" for "and the following".
    through: str | None = None
    id: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Citation(Span):
    """A legal citation. `value` is the `id` of the first reference."""

    label: str = "CITATION"
    value: str | None
    references: tuple[Reference, ...]
