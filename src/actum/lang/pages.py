"""What a language must say about printed pages: their numbers, their stamps and their broken words."""

from dataclasses import dataclass
from functools import cache

from actum.lang.sentences import sentence_words
from actum.lang.topics import load_topic

_LANGUAGES = ("fr", "de", "it")


@dataclass(frozen=True, kw_only=True)
class PageWords:
    """Words are in lower case. Patterns are matched without regard to case."""

    #: Stands before a page number, and between it and the number of pages.
    page: str
    page_of: str
    #: Stands before a number that counts acts or their parts, not pages.
    numbered: str
    #: Opens a line that only a stamp has.
    stamp: str
    #: Opens a line that belongs to a stamp if it stands next to one.
    stamp_detail: str
    #: Opens a note on the signature or the copy, which is a stamp at the edge of a page.
    edge_note: str
    #: May stand beside a figure in its cell.
    unit: str
    #: A hyphen before one of these stands for a left-out part: "Ein- und Ausfuhr".
    conjunctions: frozenset[str]
    #: First and last parts of compounds, which are rarely just a syllable of another word.
    compound_starts: frozenset[str]
    compound_ends: frozenset[str]
    #: Compounds whose parts could also be syllables.
    compounds: frozenset[str]


@cache
def page_words() -> tuple[PageWords, ...]:
    """Those of every language, as a page is laid out before its language is known."""
    return tuple(load_topic(lang, "pages").WORDS for lang in _LANGUAGES)


def any_pattern(name: str) -> str:
    return "(?:" + "|".join(filter(None, (getattr(words, name) for words in page_words()))) + ")"


def recital_pattern() -> str:
    return "|".join(sentence_words(lang).recital for lang in _LANGUAGES)


def all_words(name: str) -> frozenset[str]:
    return frozenset(word for words in page_words() for word in getattr(words, name))
