"""What is left of a name when the ways of writing it are taken away."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from actum.lang.names import name_words

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "\u00ad": None})
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_DOTTED = re.compile(r"(?<![\w'’])(?:[^\W\d_]\. ?)+[^\W\d_](?![\w'’])|\bf\.lli\b")
_WORD = re.compile(r"[^\W_]+")
_Phrases = dict[str, list[tuple[list[str], str]]]  # by first word, longest first, each with its meaning


class Name(NamedTuple):
    """`words` tell the body from others. `form` is "company/sarl", only a kind such as "company", or empty."""

    words: tuple[str, ...]
    form: str


def name_key(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation, legal form and generic lead words."""
    return " ".join(parse_name(name).words)


def plain_words(text: str) -> list[str]:
    """In lower case, without accents, and with dotted letters joined: "S.r.l." gives "srl"."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LIGATURES)
    return _WORD.findall(_DOTTED.sub(_undotted, text))


def _undotted(letters: re.Match[str]) -> str:
    """A space parts two abbreviations ("A.B.C. S.r.l."), unless the letters are all spaced ("e. V.")."""
    groups = letters[0].replace(".", "").split()
    return ("" if all(len(group) == 1 for group in groups) else " ").join(groups)


@lru_cache(maxsize=1 << 17)
def parse_name(name: str) -> Name:
    """A name that is nothing but a legal form or a lead word keeps that as its words."""
    lexicon, written = _lexicon(), plain_words(name)
    words, form, kind, at = list[str](), "", "", 0
    while at < len(written):
        last = at == len(written) - 1
        found = _phrase(lexicon.forms, written, at)
        if not found and not words and not last:
            found = _phrase(lexicon.opening_forms, written, at)
            if not found and (lead := _phrase(lexicon.leads, written, at)):
                kind, at = kind or lead[1], at + lead[0]
                continue
        if not found and words:
            found = _phrase(lexicon.closing_forms, written, at, closing=True)
        if found:
            form, at = form or found[1], at + found[0]
            continue
        word = written[at]
        # At the very start, a preposition is part of a surname: De Luca.
        if last or not (word in lexicon.articles or (word in lexicon.links and (words or kind))):
            words += lexicon.abbreviations.get(word, word).split()
        at += 1
    return Name(tuple(words or written), form or kind)


class _Lexicon(NamedTuple):
    forms: _Phrases
    opening_forms: _Phrases
    closing_forms: _Phrases
    leads: _Phrases
    articles: frozenset[str]
    links: frozenset[str]
    abbreviations: dict[str, str]


@cache
def _lexicon() -> _Lexicon:
    languages = name_words()
    return _Lexicon(
        _phrases(words.forms for words in languages),
        _phrases(words.opening_forms for words in languages),
        _phrases(words.closing_forms for words in languages),
        _phrases(words.leads for words in languages),
        frozenset(word for words in languages for word in words.articles.split("|")),
        frozenset(word for words in languages for word in words.links.split("|")),
        {short: full for words in languages for short, full in words.abbreviations.items()},
    )


def _phrases(tables: Iterable[Mapping[str, str]]) -> _Phrases:
    entries = [(one.split(), meaning) for table in tables for meaning, many in table.items() for one in many.split("|")]
    phrases: _Phrases = {}
    for entry in sorted(entries, key=lambda entry: -len(entry[0])):
        phrases.setdefault(entry[0][0], []).append(entry)
    return phrases


def _phrase(phrases: _Phrases, words: list[str], at: int, *, closing: bool = False) -> tuple[int, str] | None:
    """The length and meaning of the longest phrase that starts at `words[at]`."""
    for phrase, meaning in phrases.get(words[at], ()):
        if words[at : None if closing else at + len(phrase)] == phrase:
            return len(phrase), meaning
    return None
