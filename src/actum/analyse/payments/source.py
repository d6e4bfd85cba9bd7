"""A document, searchable by the words of its language."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Generic, Protocol, TypeVar

from actum.analyse.values.matching import fold, loose, squeeze
from actum.document import Document
from actum.lang.payments import payment_words


class Placed(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


_NEAREST = 60  # on each side
Thing = TypeVar("Thing", bound=Placed)


class Index(Generic[Thing]):
    """Stretches of text, in order. `over` needs them not to overlap."""

    def __init__(self, things: Iterable[Thing]) -> None:
        self.all = sorted(things, key=lambda thing: thing.start)
        self._starts = [thing.start for thing in self.all]

    def within(self, start: int, end: int) -> list[Thing]:
        """Those that start in `start:end`."""
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def around(self, at: int, reach: int) -> list[Thing]:
        """The nearest of those that start within `reach` of `at`, in order."""
        middle = bisect_left(self._starts, at)
        nearest = self.all[max(0, middle - _NEAREST) : middle + _NEAREST]
        return [thing for thing in nearest if abs(thing.start - at) <= reach]

    def over(self, start: int, end: int) -> Thing | None:
        """The last that overlaps `start:end`."""
        last = bisect_left(self._starts, end) - 1
        return self.all[last] if last >= 0 and self.all[last].end > start else None


@cache
def cue(pattern: str, then: str = "") -> re.Pattern[str]:
    """`pattern` as whole words."""
    return loose(rf"(?<![a-z0-9])(?:{pattern})(?:(?<![a-z])|(?![a-z])){then}")


class Source:
    def __init__(self, document: Document, lang: str) -> None:
        self.document, self.lang, self.text = document, lang, document.text
        # A word that breaks at the end of a line is put together where it starts.
        self.folded = fold(_BROKEN_WORD.sub(lambda word: word[2] + " " * len(word[1]), document.text))
        words = payment_words(lang)
        self.stance, self.deals, self.parties = words.stance, words.deals, words.parties
        self.sums, self.tables = words.sums, words.tables
        tables = self.tables
        names = (tables.winner, tables.supplier, tables.firm, tables.beneficiary, tables.purpose)
        stages = (tables.voted, tables.proposed, tables.asked, tables.earlier, tables.grant_kinds)
        #: All that may head a column.
        self.head_words = "|".join((*names, *stages, tables.net, tables.gross, self.sums.amount, self.deals.grant))

    def find(self, pattern: str, start: int, end: int) -> re.Match[str] | None:
        return cue(pattern).search(self.folded, max(0, start), end)

    def find_all(self, pattern: str, start: int, end: int) -> Iterator[re.Match[str]]:
        return cue(pattern).finditer(self.folded, max(0, start), end)

    def opens(self, pattern: str, start: int, end: int) -> re.Match[str] | None:
        """A match at the first word of `start:end`, after any bullet or number."""
        return cue(pattern).match(self.folded, self.first_word(start, end), end)

    def closes(self, pattern: str, start: int, end: int) -> re.Match[str] | None:
        """A match at the last word of `start:end`."""
        return cue(pattern, r"[\s«\"“„(]*+\Z").search(self.folded, max(0, start), end)

    def first_word(self, start: int, end: int) -> int:
        mark = _BEFORE_FIRST_WORD.match(self.folded, start, end)
        return mark.end() if mark else start

    def line_start(self, at: int, floor: int) -> int:
        return max(floor, self.text.rfind("\n", max(0, floor), at) + 1)

    def line_end(self, at: int, ceiling: int) -> int:
        end = self.text.find("\n", at, ceiling)
        return min(ceiling, len(self.text)) if end < 0 else end

    def quote(self, start: int, end: int) -> str:
        return squeeze(_LINE_AFTER_HYPHEN.sub("-", _BROKEN_WORD.sub(r"\2", self.text[start:end])))


_BROKEN_WORD = re.compile(r"(-(?<=[a-zà-ÿß]{2}-) ?\n ?)(?!und |oder )([a-zà-ÿß]{2,40}+)")
_LINE_AFTER_HYPHEN = re.compile(r"(?<=\w)- ?\n")
_BEFORE_FIRST_WORD = re.compile(r"[\W_]*+(?:(?:\d{1,3}[.)°/]|[a-z]\)|[eo](?=\s))(?!\d)[\W_]*+)?")
