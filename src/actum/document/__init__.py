"""The frozen data model. Offsets are half-open Unicode code points into a text that never changes."""

from actum.document.document import Document
from actum.document.layout import Box, Layout, Page
from actum.document.spans import ENTITY_LABELS, Span
from actum.document.structure import Cell, Field, Item, Section, Table
from actum.document.values import Amount, Citation, Date, Duration, Identifier, Reference

__all__ = [
    "ENTITY_LABELS",
    "Amount",
    "Box",
    "Cell",
    "Citation",
    "Date",
    "Document",
    "Duration",
    "Field",
    "Identifier",
    "Item",
    "Layout",
    "Page",
    "Reference",
    "Section",
    "Span",
    "Table",
]
