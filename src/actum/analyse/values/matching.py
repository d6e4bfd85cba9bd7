"""Matching that ignores case, accents and the kind of white space, and keeps every offset."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Generic, TypeVar

Key = TypeVar("Key")

_PLAIN = {
    **{letter: unicodedata.normalize("NFD", letter)[0] for letter in "àáâäçèéêëìíîïòóôöùúûü"},
    **dict.fromkeys("\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u202f", " "),
    **dict.fromkeys("’‘ʼ´`\x92", "'"),
    **dict.fromkeys("‐‑‒–—−¬\u00ad\x96", "-"),
    "º": "°",
    "\x80": "€",  # like \x92 and \x96, Windows-1252 that was read as Latin-1
}


def fold(text: str) -> str:
    """`text` in lower case with plain letters, spaces, apostrophes and hyphens, character for character."""
    folded = text.replace("İ", "i").lower()  # the one letter whose lower case is longer
    for odd, plain in _PLAIN.items():  # many times faster than str.translate
        folded = folded.replace(odd, plain)
    return folded


class Text:
    """A text as written and as folded, with its language."""

    __slots__ = ("folded", "lang", "raw")

    def __init__(self, raw: str, lang: str) -> None:
        self.raw, self.folded, self.lang = raw, fold(raw), lang


def loose(pattern: str) -> re.Pattern[str]:
    """Compile `pattern`, in which a space is any run of white space. Runs are possessive, so they never backtrack."""
    return re.compile(pattern.replace(" ?", r"\s*+").replace(" ", r"\s++"))


def squeeze(text: str) -> str:
    return " ".join(text.split())


class Before:
    """A pattern that starts a word and ends at a given place. It looks back only `reach` characters."""

    def __init__(self, pattern: str, reach: int = 30) -> None:
        self._pattern = loose(rf"(?<![a-z])(?:{pattern}) ?\Z")
        self._reach = reach

    def __call__(self, folded: str, end: int, floor: int = 0) -> re.Match[str] | None:
        return self._pattern.search(folded, max(floor, end - self._reach), end)


class Lexicon(Generic[Key]):
    """Patterns by meaning: `pattern` matches any of them, and `meaning` says which one did."""

    def __init__(self, patterns: Mapping[Key, str]) -> None:
        self.pattern = "|".join(patterns.values())
        self._keys = list(patterns)
        self._groups = loose("|".join(f"({pattern})" for pattern in patterns.values()))

    def meaning(self, written: str) -> Key:
        match = self._groups.fullmatch(written)
        if match is None or match.lastindex is None:
            raise KeyError(written)
        return self._keys[match.lastindex - 1]
