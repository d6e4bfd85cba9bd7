"""The sum on either side of a currency sign, with its multiplier, its minus and its cents."""

import re
from decimal import Decimal
from functools import cache

from actum.analyse.values.figures import Number
from actum.analyse.values.matching import Before, Text, loose
from actum.analyse.values.quantities import quantity_after, quantity_before, skip_back
from actum.analyse.values.spelled import scales
from actum.lang.values import value_words

CENT = Decimal("0.01")
_HALF = Decimal("0.5")
_DASH_BEFORE_SIGN = re.compile(r"[.,] ?-{1,2}\Z|(?<=\d)-\Z")  # 1.200,- € and 500-Euro-Grenze
_DASH_FOR_CENTS = re.compile(r"[.,]-{1,2}(?![\w-])")
_MINUS = re.compile(r"[^\s\d-] {1,3}-\Z|[(:=\t]-\Z")  # not a bullet, not a range
_TO_FIGURE = loose(r"(?:\. ?|: ?| ?)(?P<minus>-(?=\d))?")
_SLASH_CENTS = loose(r" ?[/,] ?(\d\d)(?!\d)")
_CLAUSE_END = re.compile(r" *+(?:[.,;)]|\Z)")
_AMBIGUOUS_MILLIONS = re.compile(r"[1-9]\.\d{3}")
_THREE_DECIMALS = re.compile(r"(?<![\d.,])(\d{1,3}),(\d{3})(?=\s?\Z)")


class _Patterns:
    def __init__(self, lang: str) -> None:
        words = value_words(lang)
        amounts, numbers, scale = words.amounts, words.numbers, scales(lang).pattern
        self.scale_before = Before(f"(?P<scale>{scale})(?P<half> (?:{numbers.and_a_half}))? ?(?:{amounts.of})?", 32)
        self.scale_after = loose(rf"[^\S\n\t]?(?P<scale>{scale})(?![a-z'])")
        self.scale_letter = Before(amounts.thousands_letter, 1)
        self.to_cents = loose(rf",? (?:(?P<point>{numbers.point}) |{numbers.joiners} )?")
        self.cents = loose(rf" ?(?:{amounts.cents})(?![a-z])")


_patterns = cache(_Patterns)


def sum_before(text: Text, sign: re.Match[str], floor: int) -> Number | None:
    folded = text.folded
    end = skip_back(folded, sign.start())
    if folded.count("\n", end, sign.start()) > 2:
        return None
    dash = _DASH_BEFORE_SIGN.search(folded, max(0, end - 4), end)
    if dash and (dash[0] != "-" or end == sign.start()):
        end = dash.start()
    if folded[end - 1 : end].isdigit():
        number = quantity_before(text, end, floor)
        millions = number and _scaled_before(text, number.start, floor)
        if number and millions and millions.value >= 10**6 > number.value:  # 2 millions 500 000 euros
            number = Number(millions.start, number.end, millions.value + number.value)
    else:
        number = _scaled_before(text, sign.start(), floor)
        if number is None and not (sign[0].isalpha() and end == sign.start()):  # not the end of "valeur"
            number = quantity_before(text, end, floor)
    if number and _MINUS.search(folded, max(floor, number.start - 5), number.start):
        return Number(number.start - 1, number.end, -number.value)
    return number


def _scaled_before(text: Text, end: int, floor: int) -> Number | None:
    folded = text.folded
    scale = _patterns(text.lang).scale_before(folded, end, floor)
    if scale is None:
        return None
    number = quantity_before(text, scale.start(), floor)
    if number is None and (figure := _THREE_DECIMALS.search(folded, max(floor, scale.start() - 8), scale.start())):
        number = Number(*figure.span(), Decimal(f"{figure[1]}.{figure[2]}"))  # 1,250 M€ is never English
    if number and scale["half"]:
        return _scaled(text, number._replace(value=number.value + _HALF), scale)
    if number and (folded[number.start].isdigit() or number.value % 1):
        return _scaled(text, number, scale)
    return quantity_before(text, scale.end("scale"), floor)  # in words, the multiplier is part of the number


def _scaled(text: Text, number: Number, scale: re.Match[str]) -> Number | None:
    power = scales(text.lang).meaning(scale["scale"])
    if power > 3 and _AMBIGUOUS_MILLIONS.fullmatch(text.folded, number.start, number.end):
        return None
    return Number(number.start, scale.end(), number.value * 10**power)


def sum_after(text: Text, sign: re.Match[str], floor: int) -> Number | None:
    """It starts before the sign only in the form "TEUR 394"."""
    patterns, folded = _patterns(text.lang), text.folded
    gap = _TO_FIGURE.match(folded, sign.end())
    number = quantity_after(text, gap.end()) if gap and gap[0].count("\n") < 3 else None
    if gap is None or number is None:
        return None
    if folded[sign.start() - 1 : sign.start()].isalpha():
        if letter := patterns.scale_letter(folded, sign.start(), floor):
            return Number(letter.start(), number.end, number.value * 1000) if gap[0] == " " else None
        if sign[0].isalpha():
            return None
    if folded[number.start].isalpha():
        return None if "." in gap[0] else _in_words(text, sign, number)
    if dash := _DASH_FOR_CENTS.match(folded, number.end):
        number = number._replace(end=dash.end())
    elif (scale := patterns.scale_after.match(folded, number.end)) and len(scale["scale"]) > 2:
        number = _scaled(text, number, scale)
    return number._replace(value=-number.value) if number and gap["minus"] else number


def _in_words(text: Text, sign: re.Match[str], number: Number) -> Number | None:
    folded = text.folded
    if cents := _SLASH_CENTS.match(folded, number.end):  # euro mille/50
        return Number(number.start, cents.end(), number.value + int(cents[1]) * CENT)
    # "un" is mostly the article; a bracket left open means that some of the words were not understood.
    end = with_cents(text, number).end
    is_cut_short = folded.endswith("(", 0, sign.start()) and not folded[end : end + 3].lstrip().startswith(")")
    return None if number.value <= 1 or is_cut_short else number


def with_cents(text: Text, amount: Number) -> Number:
    """Takes in "… et cinquante centimes", "… virgola cinquanta" and the end of "cent euros cinquante"."""
    patterns, folded = _patterns(text.lang), text.folded
    gap = patterns.to_cents.match(folded, amount.end) if amount.value >= 0 and amount.value % 1 == 0 else None
    cents = quantity_after(text, gap.end()) if gap else None
    if gap is None or cents is None or cents.value >= 100:
        return amount
    word = patterns.cents.match(folded, cents.end)
    in_words = folded[amount.start].isalpha() and folded[cents.start].isalpha()
    is_bare = in_words and cents.value >= 10 and gap[0] == " " and _CLAUSE_END.match(folded, cents.end)
    if word or is_bare or gap["point"]:
        return Number(amount.start, word.end() if word else cents.end, amount.value + cents.value * CENT)
    return amount
