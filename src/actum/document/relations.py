"""Links between two stretches of text."""

from dataclasses import dataclass

from actum.document.spans import Span

#: Their tail is a sum of money, or None where the text gives none.
MONEY_RELATIONS = ("contract", "grant")


@dataclass(frozen=True, slots=True, kw_only=True)
class Relation:
    """What the text states of `head`. Only a model's relations have a `score`."""

    label: str
    head: Span
    tail: Span | None
    score: float | None = None
