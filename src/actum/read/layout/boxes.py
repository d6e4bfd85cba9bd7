"""Note where each word of the text is displayed."""

import io
from itertools import accumulate, repeat
from operator import add

from actum.document import Layout
from actum.document.layout import PrintedWord
from actum.read.layout.sheet import Word
from actum.read.layout.upright import Turn


class Boxes:
    """Words are packed a page at a time, which is faster than by the line and smaller than by the document."""

    def __init__(self) -> None:
        # Unlike a bytearray, this gives up its bytes without a copy.
        self._packed = io.BytesIO()
        self._page, self._back = 0, Turn(0, 0)
        self._words: list[Word] = []
        self._pieces: list[str] = []
        self._starts: list[int] = []
        self._opens: list[bool] = []

    def add(self, words: list[Word], pieces: list[str], start: int, opens: list[bool], page: int, back: Turn) -> None:
        """`pieces` are the words as written from `start` on, and `opens` says which are the first of a line."""
        if page != self._page or back is not self._back:
            self._pack()
            self._page, self._back = page, back
        self._words += words
        self._pieces += pieces
        self._starts += accumulate(map(len, pieces[:-1]), initial=start)
        self._opens += opens

    def layout(self) -> Layout:
        self._pack()
        return Layout(self._packed.getvalue())

    def _pack(self) -> None:
        if self._words:
            ends = map(add, self._starts, map(len, map(str.rstrip, self._pieces)))
            _, *edges, turns, _ = zip(*self._back.words(self._words), strict=True)
            fields = zip(self._starts, ends, repeat(self._page), *edges, turns, self._opens, strict=False)
            self._packed.write(Layout.of(map(tuple.__new__, repeat(PrintedWord), fields)).packed)
            self._words, self._pieces, self._starts, self._opens = [], [], [], []
