"""Gather upright words into phrases and lines. Distances are measured in heights of the type."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from actum.read.layout.figures import is_figure
from actum.read.layout.sheet import Word

if TYPE_CHECKING:
    from actum.read.layout.grid import Grid

#: More than a space of any font, and less than two spaces of a typewriter.
WIDE_GAP = 0.85
_WIDEST_JUSTIFIED = 4.0

by_left = attrgetter("left")


@dataclass(slots=True)
class Phrase:
    """Words that follow each other with no wide gap."""

    words: list[Word]
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float

    @classmethod
    def of(cls, words: list[Word]) -> Self:
        texts = [word.text for word in words]
        # Bullets and raised letters are short, and not of the line's size.
        main = words[texts.index(max(texts, key=len))]
        size = max(main.bottom - main.top, 0.1)
        return cls(words, " ".join(texts), words[0].left, main.top, words[-1].right, main.bottom, size)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    def plus(self, other: "Phrase") -> "Phrase":
        """Both as one, whether `other` stands after this one or under it."""
        size = self.size if len(self.text) >= len(other.text) else other.size
        left, right = min(self.left, other.left), max(self.right, other.right)
        top, bottom = min(self.top, other.top), max(self.bottom, other.bottom)
        return Phrase(self.words + other.words, f"{self.text} {other.text}", left, top, right, bottom, size)

    def overlaps(self, left: float, right: float) -> bool:
        return self.left < right and left < self.right


@dataclass(slots=True)
class Line:
    """Phrases at one height, from left to right. A whole table stands among lines as one, with its `grid`."""

    phrases: list[Phrase]
    top: float
    bottom: float
    size: float
    grid: "Grid | None" = None

    @classmethod
    def of(cls, phrases: list[Phrase]) -> Self:
        main = phrases[0] if len(phrases) == 1 else max(phrases, key=lambda phrase: len(phrase.text))
        return cls(phrases, main.top, main.bottom, main.size)

    @property
    def left(self) -> float:
        return self.phrases[0].left

    @property
    def right(self) -> float:
        return self.phrases[-1].right

    @property
    def text(self) -> str:
        return " ".join([phrase.text for phrase in self.phrases])

    @property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]


def find_phrases(words: Iterable[Word]) -> list[Phrase]:
    """Follows the order of printing, so that a stamp does not mix with the text under it."""
    runs: list[list[Word]] = []
    end = middle = height = float("-inf")
    for word in words:
        _, left, top, right, bottom, _, _ = word
        size = bottom - top
        if size > height:
            height = size
        if -0.4 * height < left - end < WIDE_GAP * height and abs((top + bottom) / 2 - middle) < 0.4 * height:
            runs[-1].append(word)
        else:
            runs.append([word])
        end, middle, height = right, (top + bottom) / 2, size
    return [Phrase.of(run) for run in runs]


def find_lines(phrases: Iterable[Phrase]) -> list[Line]:
    """From top to bottom, across the whole width."""
    groups: list[list[Phrase]] = []
    main = None
    for phrase in sorted(phrases, key=lambda phrase: phrase.top + phrase.bottom):
        if main and _shares_line(phrase, main, groups[-1]):
            groups[-1].append(phrase)
            main = phrase if len(phrase.text) > len(main.text) else main
        else:
            groups.append([phrase])
            main = phrase
    return [Line.of(group if len(group) == 1 else _close_gaps(sorted(group, key=by_left))) for group in groups]


def lines_of(words: Iterable[Word]) -> list[Line]:
    return find_lines(find_phrases(words))


def in_reading_order(words: list[Word]) -> list[Word]:
    """The words of one cell."""
    return words if len(words) == 1 else [word for line in lines_of(words) for word in line.words]


def is_justified(phrases: Sequence[Phrase]) -> bool:
    """Whether the gaps are spaces that were all stretched alike to fill the line."""
    words = [word for phrase in phrases for word in phrase.words]
    gaps = [after.left - before.right for before, after in pairwise(words)]
    size = phrases[0].size
    if len(gaps) < 3 or max(gaps) > _WIDEST_JUSTIFIED * size or any(is_figure(phrase.text) for phrase in phrases[-1:]):
        return False
    stretched = sum(gap > max(gaps) - 0.2 * size for gap in gaps)
    # A space that may not break is not stretched either. Then a sentence shows by its small letters.
    in_sentence = stretched == len(phrases) - 1 > 1 and (words[0].text[0].islower() or words[-1].text[-1] == ",")
    return stretched >= max(3, 0.7 * len(gaps)) or in_sentence


def _shares_line(phrase: Phrase, main: Phrase, line: list[Phrase]) -> bool:
    size = min(phrase.size, main.size)
    if min(phrase.bottom, main.bottom) - max(phrase.top, main.top) < 0.5 * size:
        return False
    return abs(phrase.bottom - main.bottom) < 0.2 * size or not any(
        other.overlaps(phrase.left + size, phrase.right - size) and not _is_blank(other) and not _is_blank(phrase)
        for other in line[-20:]
    )


def _is_blank(phrase: Phrase) -> bool:
    """A form's line, over which its value is printed."""
    return "__" in phrase.text or "..." in phrase.text or "……" in phrase.text


def _close_gaps(phrases: list[Phrase]) -> list[Phrase]:
    groups, end = [[phrases[0]]], phrases[0].right
    for before, phrase in pairwise(phrases):
        if phrase.left - end < WIDE_GAP * max(phrase.size, before.size):
            groups[-1].append(phrase)
        else:
            groups.append([phrase])
        end = max(end, phrase.right)
    return [group[0] if len(group) == 1 else _merged(group) for group in groups]


def _merged(phrases: list[Phrase]) -> Phrase:
    words = [word for phrase in phrases for word in phrase.words]
    # A word that was printed later can fill a hole in a phrase, but two texts on top of each other stay apart.
    in_order = sorted(words, key=by_left)
    fits = all(after.left > before.right - (before.bottom - before.top) / 2 for before, after in pairwise(in_order))
    merged = Phrase.of(in_order if fits or any(map(_is_blank, phrases)) else words)
    merged.right = max(phrase.right for phrase in phrases)
    return merged
