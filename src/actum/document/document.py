"""A text with all that is known about it."""

from dataclasses import dataclass

from actum.document.layout import Box, Page
from actum.document.spans import Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    """One file or JSONL record. Readers fill in the text and its layout; analysis adds `spans`."""

    id: str
    text: str
    lang: str | None = None
    pages: tuple[Page, ...] = ()
    spans: tuple[Span, ...] = ()
    warnings: tuple[str, ...] = ()

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where `text[start:end]` is printed: one box a line, or none if the source has no pages."""
        return ()
