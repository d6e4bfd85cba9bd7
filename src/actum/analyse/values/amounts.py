"""Sums of money: each currency sign or word takes the number on one of its sides."""

import re
from decimal import Decimal
from functools import cache
from itertools import pairwise

from actum.analyse.values.basis import with_basis
from actum.analyse.values.figures import Number, parse_figure
from actum.analyse.values.matching import Before, Lexicon, Text, loose
from actum.analyse.values.quantities import quantity_after, quantity_before, skip_back
from actum.analyse.values.spelled import scales
from actum.document import Amount
from actum.lang.values import value_words

_CENT = Decimal("0.01")
_HAS_CENTS = re.compile(r"[.,]\d\d(?!\d)")
_WRITTEN_AS_MONEY = re.compile(r"\d[ .,']\d\d|[a-z]")
_NO_CENTS = re.compile(r"[.,] ?-{1,2}\Z")
_MINUS = re.compile(r"[^\s\d-] {1,3}-\Z|[(:=]-\Z")  # not a bullet, not a range
_TO_FIGURE = loose(r"(?:\. ?|: ?| ?)(?P<minus>-(?=\d))?")
_GLUED_CENTS = re.compile(r"(\d\d)(?![\d%]|[.,]\d| ?€| \d{3})")
_SLASH_CENTS = loose(r" ?[/,] ?(\d\d)(?!\d)")
_BRACKET_OR_CENTS = loose(r" ?\)| e \w+ centesimi")
_AMBIGUOUS_MILLIONS = re.compile(r"[1-9]\.\d{3}")
_MISREAD_SIGN = r"e(?=\.? ?\d[\d.]{0,14},\d\d(?!\d| ?%))"


class _Patterns:
    def __init__(self, lang: str) -> None:
        words = value_words(lang)
        amounts, scale = words.amounts, scales(lang).pattern
        self.currency_first = amounts.currency_first
        self.currencies = Lexicon(amounts.currencies)
        # A figure after a lone E: OCR's reading of the sign, where the sign comes first.
        misread = f"|{_MISREAD_SIGN}" if amounts.currency_first else ""
        self.anchor = loose(f"(?:{self.currencies.pattern}|{amounts.tax_marks}{misread})")
        self.currency = loose(f"(?:{self.currencies.pattern})")
        self.then_currency = loose(rf"[^\S\n]?(?:{self.currencies.pattern})(?![a-z])")
        self.tax_mark = loose(amounts.tax_marks)
        self.word_end = loose(f"(?![a-z])|{amounts.net}|{amounts.gross}")
        self.scale_before = Before(f"(?P<scale>{scale}) ?(?:{amounts.of})?", 24)
        self.scale_after = loose(rf"[^\S\n]?(?P<scale>{scale})(?![a-z'])")
        self.to_cents = loose(rf",? (?:{words.numbers.joiners} )?")
        self.cents = loose(rf" ?(?:{amounts.cents})(?![a-z])")


_patterns = cache(_Patterns)


def find_amounts(text: str, lang: str) -> list[Amount]:
    """The amounts in `text`, in order. A figure with neither a currency nor a tax mark is not one."""
    source = Text(text, lang)
    patterns, folded = _patterns(lang), source.folded
    amounts: list[Amount] = []
    floor = 0
    for anchor in patterns.anchor.finditer(folded):
        if anchor.start() < floor or not patterns.word_end.match(folded, anchor.end()):
            continue
        currency = None
        if patterns.currency.fullmatch(anchor[0]):
            currency, number = patterns.currencies.meaning(anchor[0]), _beside(source, anchor, floor)
        elif patterns.tax_mark.fullmatch(anchor[0]):
            number = _before_tax_mark(source, anchor, floor)
        else:
            currency, number = "EUR", _after_misread_sign(source, anchor)
        if number:
            start, floor, value = number
            amounts.append(
                Amount(start=start, end=floor, text=text[start:floor], value=_money(value), currency=currency)
            )
    return with_basis(folded, _without_quantities(amounts), lang)


def _money(value: Decimal) -> Decimal:
    """Two decimals, or more if a unit price needs them."""
    rounded = value.quantize(_CENT)
    return rounded if rounded == value else value.normalize()


def _beside(text: Text, sign: re.Match[str], floor: int) -> Number | None:
    """The amount that `sign` belongs to. In a table it has a number on both sides."""
    patterns, folded = _patterns(text.lang), sign.string
    left, right = _left_of(text, sign, floor), _right_of(text, sign)
    if left and right and (cents := _GLUED_CENTS.match(folded, sign.end())) and left.end == sign.start():
        return Number(left.start, cents.end(), left.value + int(cents[1]) * _CENT)  # 12€50
    if right and not patterns.currency_first:
        stands_apart = folded[sign.end() : right.start].strip(".-") not in ("", " ")
        is_a_name = sign[0].isalpha() and not _WRITTEN_AS_MONEY.search(folded, right.start, right.end)  # Euro 2024
        in_words = folded[right.start].isalpha()
        if stands_apart or is_a_name or in_words or patterns.then_currency.match(folded, right.end):
            right = None
    if left and right:
        lead = _claim(folded, right, folded[sign.end() : right.start]) - _claim(
            folded, left, folded[left.end : sign.start()]
        )
        if lead + (1.5 if patterns.currency_first else -2.5) > 0:
            left = None
    elif left and patterns.currency_first and "\n" in folded[left.end : sign.start()]:
        left = left if sign[0].isalpha() or _HAS_CENTS.search(folded, left.start, left.end) else None
    if left:
        return _with_cents(text, left._replace(end=sign.end()))
    return right and _with_cents(text, right._replace(start=sign.start()))


def _claim(folded: str, number: Number, gap: str) -> int:
    """How strongly a number claims the sign: by being near it, and by looking like money."""
    nearness = 0 if gap.count("\n") > 1 else 1 if "\n" in gap or "\t" in gap or "  " in gap else 3
    in_digits = folded[number.start].isdigit()
    return nearness + in_digits + 3 * bool(_HAS_CENTS.search(folded, number.start, number.end))


def _left_of(text: Text, sign: re.Match[str], floor: int) -> Number | None:
    """The number before `sign`, with its multiplier and its minus."""
    folded = sign.string
    end = skip_back(folded, sign.start())
    if folded.count("\n", end, sign.start()) > 2:
        return None
    if dash := _NO_CENTS.search(folded, max(0, end - 4), end):
        end = dash.start()
    number = None
    if folded[end - 1 : end].isdigit():
        number = quantity_before(text, end, floor)
        # "2 millions 500 000 euros"
        if (
            number
            and (millions := _scaled_before(text, number.start, floor))
            and millions.value >= 10**6 > number.value
        ):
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
    if number and folded[number.start].isdigit():
        return _scaled(folded, number, scale, text.lang)
    return quantity_before(text, scale.end("scale"), floor)  # in words, the multiplier is part of the number


def _scaled(folded: str, number: Number, scale: re.Match[str], lang: str) -> Number | None:
    power = scales(lang).meaning(scale["scale"])
    if power > 3 and _AMBIGUOUS_MILLIONS.fullmatch(folded, number.start, number.end):
        return None
    return Number(number.start, scale.end(), number.value * 10**power)


def _right_of(text: Text, sign: re.Match[str]) -> Number | None:
    folded = sign.string
    gap = _TO_FIGURE.match(folded, sign.end())
    if (
        gap is None
        or gap[0].count("\n") > 2
        or (sign[0].isalpha() and folded[sign.start() - 1 : sign.start()].isalpha())
    ):
        return None
    number = quantity_after(text, gap.end())
    if number is None:
        return None
    if folded[number.start].isalpha():
        if cents := _SLASH_CENTS.match(folded, number.end):  # euro mille/50
            return Number(number.start, cents.end(), number.value + int(cents[1]) * _CENT)
        # "un" is mostly the article; a bracket left open means that some of the words were not understood.
        is_cut_short = folded.endswith("(", 0, sign.start()) and not _BRACKET_OR_CENTS.match(folded, number.end)
        return None if number.value <= 1 or "." in gap[0] or is_cut_short else number
    if (scale := _patterns(text.lang).scale_after.match(folded, number.end)) and len(scale["scale"]) > 2:
        number = _scaled(folded, number, scale, text.lang)
    return number._replace(value=-number.value) if number and gap["minus"] else number


def _with_cents(text: Text, amount: Number) -> Number:
    """Takes in "… et cinquante centimes"."""
    patterns, folded = _patterns(text.lang), text.folded
    if amount.value >= 0 and amount.value % 1 == 0 and (gap := patterns.to_cents.match(folded, amount.end)):
        cents = quantity_after(text, gap.end())
        if cents and cents.value < 100 and (word := patterns.cents.match(folded, cents.end)):
            return Number(amount.start, word.end(), amount.value + cents.value * _CENT)
    return amount


def _before_tax_mark(text: Text, mark: re.Match[str], floor: int) -> Number | None:
    folded = mark.string
    number = quantity_before(text, mark.start(), floor)
    if number is None or folded[number.end : mark.start()] not in ("", " ") or not folded[number.start].isdigit():
        return None
    return number if _WRITTEN_AS_MONEY.search(folded, number.start, number.end) else None


def _after_misread_sign(text: Text, sign: re.Match[str]) -> Number | None:
    """A capital E before a figure is the sign, unless it joins two figures."""
    previous = skip_back(text.raw, sign.start())
    if text.raw[sign.start()] != "E" or previous == sign.start() or text.raw[previous - 1 : previous].isdigit():
        return None
    number = _right_of(text, sign)
    return number and number._replace(start=sign.start())


def _without_quantities(amounts: list[Amount]) -> list[Amount]:
    """In the row "3 150,00 € 450,00 €", the product shows that 3 is a quantity and no thousands."""
    for index, (price, total) in enumerate(pairwise(amounts)):
        count, _, rest = price.text.partition(" ")
        unit = parse_figure(rest.rstrip("€ ")) if count.isdecimal() and total.start - price.end < 10 else None
        if unit and unit * int(count) == total.value:
            start = price.end - len(rest)
            amounts[index] = Amount(start=start, end=price.end, text=rest, value=_money(unit), currency=price.currency)
    return amounts
