"""What a document says about itself."""

from dataclasses import replace

from actum.document import Document


def describe(document: Document) -> Document:
    """Fill in what the reader left empty."""
    headings = (section.title for section in document.sections if section.kind == "heading" and section.start == 0)
    return replace(document, title=document.title or next(headings, None))
