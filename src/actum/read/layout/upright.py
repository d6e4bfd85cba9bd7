"""Turn a sheet's content upright for layout, and its boxes back to where they are displayed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from actum.read.layout.sheet import Rule, Sheet, Word


@dataclass(frozen=True, slots=True)
class Turn:
    """A clockwise turn of a page of this size about its centre."""

    width: float
    height: float
    turns: int = 0
    skew: float = 0.0

    @classmethod
    def upright(cls, sheet: Sheet) -> Self:
        return cls(sheet.width, sheet.height, -sheet.turns % 4, -sheet.skew)

    def back(self) -> "Turn":
        """The opposite turn. Its size is that of the turned page."""
        width, height = (self.height, self.width) if self.turns % 2 else (self.width, self.height)
        return Turn(width, height, -self.turns % 4, -self.skew)

    def words(self, words: Sequence[Word]) -> Sequence[Word]:
        """Boxes keep their size, so that turning them back restores them."""
        if not self.turns and not self.skew:
            return words
        centres = self._points([((word.left + word.right) / 2, (word.top + word.bottom) / 2) for word in words])
        turned = []
        for word, (x, y) in zip(words, centres, strict=True):
            across, down = (word.right - word.left) / 2, (word.bottom - word.top) / 2
            if self.turns % 2:
                across, down = down, across
            turns = (word.turns + self.turns) % 4
            turned.append(Word(word.text, x - across, y - down, x + across, y + down, turns, word.stamp))
        return turned

    def rules(self, rules: Sequence[Rule]) -> Sequence[Rule]:
        if not self.turns and not self.skew:
            return rules
        starts, ends = self._points([rule[:2] for rule in rules]), self._points([rule[2:] for rule in rules])
        return [Rule(*start, *end) for start, end in zip(starts, ends, strict=True)]

    def _points(self, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        angle, turned = math.radians(90 * self.turns + self.skew), self.back()
        cos, sin = math.cos(angle), math.sin(angle)
        centred = ((x - self.width / 2, y - self.height / 2) for x, y in points)
        return [(x * cos - y * sin + turned.width / 2, x * sin + y * cos + turned.height / 2) for x, y in centred]
