"""The opening of a document, where it says what it is."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from actum.analyse.values.matching import Text, loose
from actum.lang.metadata import LINE, metadata_words

Key = TypeVar("Key", bound=str)

_OPENING, _HEADING = 4000, 2000
_LONGEST_LINE, _FULL_LINE = 200, 60
# Marks, a short stray word from a logo, or the gap after another column.
_BEFORE_A_LINE = re.compile(r"^[^a-z]*+(?:[a-z]{1,2}[^a-z\s']++\s*+)?$|(?:\t|\s{3}|\s[-|]\s)$")

#: Compiles each of the languages' patterns once.
pattern = cache(loose)


def either(patterns: Mapping[Key, str]) -> str:
    return "(?:{})".format("|".join(f"(?P<{key}>{words})" for key, words in patterns.items()))


def which(match: re.Match[str], patterns: Mapping[Key, str]) -> Key:
    """The key of the alternative of `either(patterns)` that matched."""
    return next(key for key in patterns if match[key])


class Front(Text):
    """The first characters of a text. Its heading runs to `heading_end`, where the recitals or attendance begin."""

    __slots__ = ("heading_end", "words")

    def __init__(self, text: str, lang: str, length: int = _OPENING) -> None:
        super().__init__(text[:length], lang)
        self.words = metadata_words(lang)
        kinds = self.words.kinds
        openers = pattern(rf"(?:{LINE}|(?<=[.;]\s))(?P<word>{kinds.recital}|{kinds.body})").finditer(
            self.folded, 0, _HEADING
        )
        body = (match.start() for match in openers if not self.raw[match.start("word")].islower())
        self.heading_end = next(body, min(len(self.raw), _HEADING))

    @property
    def has_body(self) -> bool:
        """Whether recitals or an attendance list were found, which a mere passage lacks."""
        return self.heading_end < min(len(self.raw), _HEADING)

    def opens_line(self, start: int) -> bool:
        """Whether a capital at `start` opens a line of its own, and not one that a sentence wraps onto."""
        if self.raw[start].islower() or not _BEFORE_A_LINE.search(before := self.line_before(start)):
            return False
        above = self.line_before(start - len(before) - 1, raw=True).strip() if start > len(before) else ""
        wraps = (
            above[-1:].isalpha()
            and above.split()[-1].islower()
            and (len(above) > _FULL_LINE or self.follows_link(start))
        )
        return not wraps or bool(before.strip()) or self.raw[start : start + 4].isupper()

    def follows_link(self, start: int) -> bool:
        """Whether the word before `start` is one like "du" or "della", which a phrase does not end with."""
        before = self.folded[max(start - 20, 0) : start].replace("'", "' ").split()
        return bool(before) and before[-1] in self.words.issuers.links

    def line_before(self, end: int, *, raw: bool = False) -> str:
        return (self.raw if raw else self.folded)[max(end - _LONGEST_LINE, 0) : max(end, 0)].rpartition("\n")[2]

    def rest_of_line(self, start: int) -> str:
        return self.folded[start : start + _LONGEST_LINE].partition("\n")[0]
