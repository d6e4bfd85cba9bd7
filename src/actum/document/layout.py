"""Where the text stands in the original."""

import struct
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

Rectangle = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Box:
    """Left, top, right and bottom in points, from the top left corner of the page as displayed."""

    page: int
    box: Rectangle


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    """One page's share of the text. A page that could not be read has no text and says why in `error`."""

    number: int
    start: int
    end: int
    ocr: bool = False
    margins: tuple[str, ...] = ()
    error: str | None = None


class PrintedWord(NamedTuple):
    """`text[start:end]` and its box. `turns` counts the quarter turns, clockwise, of its writing direction."""

    start: int
    end: int
    page: int
    left: float
    top: float
    right: float
    bottom: float
    turns: int = 0
    opens_line: bool = False

    def part(self, start: int, end: int) -> Rectangle:
        """The box of the characters that lie in `start:end`, taking all characters to be equally wide."""
        length = self.end - self.start
        first, last = max(start - self.start, 0) / length, min(end - self.start, length) / length
        if self.turns >= 2:
            first, last = 1 - last, 1 - first
        if self.turns % 2:
            height = self.bottom - self.top
            return self.left, self.top + first * height, self.right, self.top + last * height
        width = self.right - self.left
        return self.left + first * width, self.top, self.left + last * width, self.bottom


_RECORD = struct.Struct("<IIIffffB?")


@dataclass(frozen=True, slots=True)
class Layout:
    """The printed words of a document, in text order, packed so that a long one is cheap to keep and to store."""

    packed: bytes = field(default=b"", repr=False)

    @classmethod
    def of(cls, words: Iterable[PrintedWord]) -> Self:
        packed = bytearray()
        for word in words:
            packed += _RECORD.pack(*word)
        return cls(bytes(packed))

    def __len__(self) -> int:
        return len(self.packed) // _RECORD.size

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where `text[start:end]` is printed, one box a line. White space alone has none."""
        lines: list[tuple[int, list[Rectangle]]] = []
        first = bisect_right(range(len(self)), start, key=lambda index: self._word(index).end)
        for word in map(self._word, range(first, len(self))):
            if max(word.start, start) >= end:
                break
            if word.opens_line or not lines or lines[-1][0] != word.page:
                lines.append((word.page, []))
            lines[-1][1].append(word.part(start, end))
        return tuple(Box(page, _around(parts)) for page, parts in lines)

    def _word(self, index: int) -> PrintedWord:
        return PrintedWord(*_RECORD.unpack_from(self.packed, index * _RECORD.size))


def _around(parts: list[Rectangle]) -> Rectangle:
    lefts, tops, rights, bottoms = zip(*parts, strict=True)
    return round(min(lefts), 1), round(min(tops), 1), round(max(rights), 1), round(max(bottoms), 1)
