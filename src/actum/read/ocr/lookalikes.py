"""Settle the characters that differ only in size or by their company: c and C, O and 0."""

import re

from actum.read.ocr.arrays import Pixels
from actum.read.ocr.ink import Marks

_SAME_SHAPE = set("cosuvwxz")
_NUMBER = re.compile(r"[\dOo]*\d[\dOo]*(?:[.,/][\dOo]+)*€?|[\dOo]+(?:[.,/][\dOo]+)+€?")


def settled(text: str, body: Pixels) -> str:
    """`body` is the word's ink, from the top of the line's capitals to the baseline."""
    if (
        _NUMBER.fullmatch(text.rstrip(".,;)"))
        and sum(map(str.isdigit, text)) >= 2
        and not re.fullmatch(r"\d+o\W?", text)
    ):
        return text.replace("O", "0").replace("o", "0")
    small = set(filter(str.islower, text))
    mixed = bool(small) and small <= _SAME_SHAPE | {"i"} and sum(map(str.isupper, text)) >= 2
    if not mixed and not (len(text) > 1 and text[0] in _SAME_SHAPE):
        return text
    marks = Marks.of(body)
    marks = marks.where(marks.height > len(body) / 2)
    heights = marks.height[marks.left.argsort()]
    if len(heights) < 0.8 * sum(map(str.isalpha, text)):  # Letters touch, and hide each other's height.
        return text
    if mixed and heights.min() > 0.88 * heights.max():
        return text.upper()
    first_is_tall = len(heights) >= sum(map(str.isalpha, text)) and heights[0] > max(
        1.2 * heights.min(), 0.88 * len(body)
    )
    return text[0].upper() + text[1:] if first_is_tall and text[0] in _SAME_SHAPE else text
