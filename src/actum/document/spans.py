"""Labelled stretches of text."""

from dataclasses import dataclass

from actum.document.layout import Box

ENTITY_LABELS = ("PER", "ORG", "LOC")


@dataclass(frozen=True, slots=True, kw_only=True)
class Span:
    """A mention. `text` is always `document.text[start:end]`; only a model's spans have a `score`."""

    label: str
    start: int
    end: int
    text: str
    score: float | None = None
    boxes: tuple[Box, ...] = ()
