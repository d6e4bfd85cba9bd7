"""Legal citations, parsed into act and provision, with an id and a link where they can be derived."""

from actum.analyse.citations.finder import find_citations

__all__ = ["find_citations"]
