"""Settle the characters that differ only in size or by their company: c and C, O and 0."""

import re

from actum.read.ocr.arrays import Numbers, Pixels
from actum.read.ocr.ink import Marks

_SAME_SHAPE = set("cosuvwxz")
_NUMBER = re.compile(r"(?=(?:\D*\d){2})(?!\d+o\W*$)[\dOo]+(?:[.,/][\dOo]+)*€?[.,;)]?")
# The model takes the raised e of 1er for an ordinal sign.
_RAISED_E = re.compile(r"(?<=^1)[º°ª](?=r\b)")


def letter_heights(body: Pixels) -> Numbers:
    """From left to right, without dots, accents and commas. `body` is ink from the capitals' top to the baseline."""
    marks = Marks.of(body)
    marks = marks.where(marks.height > len(body) / 2)
    heights: Numbers = marks.height[marks.left.argsort()]
    return heights


def settled(text: str, body: Pixels, small: float) -> str:
    """`small` is the height of a small letter in the word's line."""
    if _NUMBER.fullmatch(text):
        return text.replace("O", "0").replace("o", "0")
    text = _RAISED_E.sub("e", text)
    lower, count = set(filter(str.islower, text)), sum(map(str.isalpha, text))
    may_be_upper = bool(lower) and lower <= _SAME_SHAPE | ({"i"} if count > 3 else set())
    if count < 2 or not (may_be_upper or text[0] in _SAME_SHAPE):
        return text
    heights = letter_heights(body)
    if len(heights) < 0.8 * count:  # Letters touch, and hide each other's height.
        return text
    if may_be_upper and heights.min() > 0.88 * heights.max():
        return text.upper() if any(map(str.isupper, text)) or heights.min() > 1.25 * small else text
    is_tall = len(heights) >= count and heights[0] > max(1.2 * heights.min(), 0.88 * len(body))
    return text[0].upper() + text[1:] if is_tall and text[0] in _SAME_SHAPE else text
