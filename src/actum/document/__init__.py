"""The frozen data model. Offsets are half-open Unicode code points into a text that never changes."""

from actum.document.document import Document
from actum.document.layout import Box, Page
from actum.document.spans import ENTITY_LABELS, Span

__all__ = ["ENTITY_LABELS", "Box", "Document", "Page", "Span"]
