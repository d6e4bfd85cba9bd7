"""A text with all that is known about it."""

from dataclasses import dataclass, field

from actum.document.layout import Box, Layout, Page
from actum.document.payments import Flag, Payment
from actum.document.relations import Relation
from actum.document.spans import Span
from actum.document.structure import Field, Item, Section, Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    """One file or JSONL record. Readers fill in the text and its layout; analysis adds the facts.

    `date` is an ISO date. What is not known about the document stays None.
    """

    id: str
    text: str
    lang: str | None = None
    issuer: str | None = None
    date: str | None = None
    act_number: str | None = None
    title: str | None = None
    kind: str | None = None
    pages: tuple[Page, ...] = ()
    tables: tuple[Table, ...] = ()
    sections: tuple[Section, ...] = ()
    items: tuple[Item, ...] = ()
    fields: tuple[Field, ...] = ()
    spans: tuple[Span, ...] = ()
    relations: tuple[Relation, ...] = ()
    payments: tuple[Payment, ...] = ()
    flags: tuple[Flag, ...] = ()
    warnings: tuple[str, ...] = ()
    layout: Layout | None = field(default=None, repr=False, compare=False)

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where `text[start:end]` is printed: one box a line, or none if the source has no pages."""
        return () if self.layout is None else self.layout.boxes(start, end)
