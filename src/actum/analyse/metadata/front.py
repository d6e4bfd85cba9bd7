"""The opening of a document, where it says what it is."""

import re
from functools import cache

from actum.analyse.values.matching import Text, loose
from actum.lang.metadata import LINE, metadata_words

OPENING = 4000
_HEADING = 2000
# Marks, a short stray word from a logo, or the gap after another column.
_BEFORE_A_LINE = re.compile(r"(?:^[^a-z]*(?:[a-z]{1,2}[^a-z\s]+\s*)?|\t|\s{3}|\s[-|]\s+)$")

#: Compiles each of the languages' patterns once.
pattern = cache(loose)


class Front(Text):
    """The first characters of a text. Its heading runs to `heading_end`, where the recitals or attendance begin."""

    __slots__ = ("heading_end", "words")

    def __init__(self, text: str, lang: str, length: int = OPENING) -> None:
        super().__init__(text[:length], lang)
        self.words = metadata_words(lang)
        kinds = self.words.kinds
        openers = pattern(rf"{LINE}(?P<word>{kinds.recital}|{kinds.body})").finditer(self.folded, 0, _HEADING)
        body = (match.start() for match in openers if not self.raw[match.start("word")].islower())
        self.heading_end = next(body, min(len(self.raw), _HEADING))

    def opens_line(self, start: int) -> bool:
        floor = max(start - 200, 0)
        line = self.folded[floor:start].rpartition("\n")[2]
        return not self.raw[start].islower() and _BEFORE_A_LINE.search(line) is not None

    def rest_of_line(self, start: int) -> str:
        return self.folded[start : start + 200].partition("\n")[0]
