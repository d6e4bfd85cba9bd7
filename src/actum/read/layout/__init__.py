"""Placed words in, a document out: reading order, margins and tables."""

from actum.read.layout.assemble import lay_out
from actum.read.layout.sheet import Rule, Sheet, Word
from actum.read.layout.typed import find_text_tables

__all__ = ["Rule", "Sheet", "Word", "find_text_tables", "lay_out"]
