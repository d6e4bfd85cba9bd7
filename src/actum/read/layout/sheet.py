"""The plain input of layout, whether it comes from a PDF's text or from OCR.

Every position is in points from the top left corner of the page as displayed.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Word(NamedTuple):
    """A run of characters without spaces. Its box is as high as its line of type, whatever its letters.

    `turns` counts the quarter turns, clockwise, of its writing direction as displayed. A `stamp` is known to lie
    over the content, as a watermark or digital text on a scan does, and goes to the margins.
    """

    text: str
    left: float
    top: float
    right: float
    bottom: float
    turns: int = 0
    stamp: bool = False


class Rule(NamedTuple):
    """A straight ruling line, from one end to the other."""

    x0: float
    y0: float
    x1: float
    y1: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """One page, numbered from 1. Its words come in the order of printing, which need not be that of reading.

    Its content as a whole is displayed turned clockwise, by `turns` quarter turns and `skew` degrees more.
    A page that could not be read says why in `error`.
    """

    number: int
    width: float
    height: float
    words: tuple[Word, ...] = ()
    rules: tuple[Rule, ...] = ()
    turns: int = 0
    skew: float = 0.0
    ocr: bool = False
    error: str | None = None
