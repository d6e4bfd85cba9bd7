"""The text that the rules read: mended where print or OCR damaged it, with a way back to the original offsets."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Self, TypeVar

from actum.analyse.values.matching import Text, fold
from actum.document import Span
from actum.lang.values import value_words

Found = TypeVar("Found", bound=Span)

_LETTER = "[a-zß-ÿ]"
_FIGURE_WITH_SLIPS = re.compile(
    r"[0-9lI](?<![\w'’].)"
    r"(?:(?<=[0-9])|(?=\d{0,2}\.[0-9O]{3}(?![\d/])|\d\d? \d{3}|\d\d?,\d\d)|(?<=l)(?= \d{3},\d\d| 000))"
    r"(?:[0-9O]|[lI](?=[.,]?\d)|[.,](?=[0-9O])| (?=[0-9O]{3}(?!\w))){1,24}+(?!\w)"
)
_SLIPS = str.maketrans("OlI", "011")


@cache
def _damage(lang: str) -> re.Pattern[str]:
    """A hyphen that splits a word over a line, an invisible mark inside a word, or an accent that stands alone."""
    return re.compile(
        r"[-¬\u00ad\u200b\ufffe\u0300-\u0308\u0327]"
        rf"(?:(?<={_LETTER}[-¬\u00ad])[ \r]{{0,3}}\n *+(?={_LETTER})(?!(?:{value_words(lang).after_true_hyphen})\b)"
        r"|(?<=[^\W\d_][\u00ad\u200b\ufffe])(?=[^\W\d_])|(?<=[A-Za-z][\u0300-\u0308\u0327]))"
    )


class MendedText(Text):
    """`raw` and `folded` hold the mended text."""

    __slots__ = ("_original", "_positions", "_shifts")

    def __init__(self, original: str, lang: str) -> None:
        self._original = original
        self._positions: list[int] = []
        self._shifts = [0]
        pieces, done = [], 0
        for damage in _damage(lang).finditer(original):
            piece = original[done : damage.start()]
            if unicodedata.combining(damage[0][0]):
                piece = piece[:-1] + unicodedata.normalize("NFC", piece[-1] + damage[0])[0]
            pieces.append(piece)
            done = damage.end()
            self._positions.append(damage.start() - self._shifts[-1])
            self._shifts.append(self._shifts[-1] + len(damage[0]))
        super().__init__("".join([*pieces, original[done:]]), lang)

    def mend_figures(self) -> Self:
        """Read "1 2OO,OO" and "l.500" as digits. Citations must do without: "l.241" names a law."""
        self.raw, unmended = _FIGURE_WITH_SLIPS.sub(lambda figure: figure[0].translate(_SLIPS), self.raw), self.raw
        if self.raw != unmended:
            self.folded = fold(self.raw)
        return self

    def restore(self, spans: Iterable[Found]) -> list[Found]:
        """`spans` of the mended text, as spans of the original."""
        restored = []
        for span in spans:
            start, end = (each + self._shifts[bisect_right(self._positions, each)] for each in (span.start, span.end))
            text = self._original[start:end]
            is_same = start == span.start and text == span.text
            restored.append(span if is_same else replace(span, start=start, end=end, text=text))
        return restored
