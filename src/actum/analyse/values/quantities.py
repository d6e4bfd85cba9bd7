"""The number next to a unit: in digits, in words, or in both, as in "trente (30) jours"."""

import re

from actum.analyse.values.figures import Number, figure_after, figure_before
from actum.analyse.values.matching import Text
from actum.analyse.values.spelled import fraction_before, spelled_after, spelled_before

_WIDEST_GAP = 80
_OPENING = re.compile(r"\s*+\(\s*+")
_CLOSING = re.compile(r"\s*+\)")


def skip_back(folded: str, position: int) -> int:
    """The end of what precedes the white space before `position`."""
    reach = max(0, position - _WIDEST_GAP)
    return reach + len(folded[reach:position].rstrip())


def quantity_before(text: Text, position: int, floor: int = 0) -> Number | None:
    folded = text.folded
    end = skip_back(folded, position)
    if folded[end - 1 : end] != ")":
        return _number_before(text, end, floor)
    repeated = _number_before(text, skip_back(folded, end - 1), floor)
    if repeated is None or not folded.endswith("(", 0, bracket := skip_back(folded, repeated.start)):
        return None
    first = _number_before(text, skip_back(folded, bracket - 1), floor)
    return Number(first.start, end, first.value) if first and first.value == repeated.value else None


def quantity_after(text: Text, start: int, *, with_repeat: bool = False) -> Number | None:
    number = figure_after(text.folded, start) or spelled_after(text, start)
    if number and with_repeat and (opening := _OPENING.match(text.raw, number.end)):
        repeated = quantity_after(text, opening.end())
        if repeated and repeated.value == number.value and (closing := _CLOSING.match(text.raw, repeated.end)):
            return number._replace(end=closing.end())
    return number


def _number_before(text: Text, end: int, floor: int) -> Number | None:
    return figure_before(text, end, floor) or spelled_before(text, end, floor) or fraction_before(text, end, floor)
