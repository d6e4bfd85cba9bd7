"""The frozen data model. Offsets are half-open Unicode code points into a text that never changes."""

from actum.document.document import Document
from actum.document.layout import Box, Layout, Page
from actum.document.payments import Evidence, Flag, Payment
from actum.document.relations import MONEY_RELATIONS, Relation
from actum.document.spans import ENTITY_LABELS, Span
from actum.document.structure import Cell, Field, Item, Section, Table
from actum.document.values import Amount, Citation, Date, Duration, Identifier, Reference

__all__ = [
    "ENTITY_LABELS",
    "MONEY_RELATIONS",
    "Amount",
    "Box",
    "Cell",
    "Citation",
    "Date",
    "Document",
    "Duration",
    "Evidence",
    "Field",
    "Flag",
    "Identifier",
    "Item",
    "Layout",
    "Page",
    "Payment",
    "Reference",
    "Relation",
    "Section",
    "Span",
    "Table",
]
