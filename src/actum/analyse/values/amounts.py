"""Sums of money: each currency sign or word takes the number on one of its sides."""

import re
from decimal import Decimal
from functools import cache
from itertools import pairwise

from actum.analyse.values.basis import with_basis
from actum.analyse.values.figures import Number, parse_figure
from actum.analyse.values.matching import Before, Lexicon, Text, loose
from actum.analyse.values.quantities import quantity_before, skip_back
from actum.analyse.values.sums import CENT, sum_after, sum_before, with_cents
from actum.document import Amount
from actum.lang.values import value_words

_HAS_CENTS = re.compile(r"[.,]\d\d(?!\d)")
_WRITTEN_AS_MONEY = re.compile(r"\d[ .,']\d\d|[a-z]")
_GLUED_CENTS = re.compile(r"(\d\d)(?![\d%]|[.,]\d| ?€| \d{3})")
_YEAR = re.compile(r"(?:19|20)\d\d")
_REST_OF_ROW = re.compile(r"[^\n]{0,200}")
_MISREAD_SIGN = r"e(?=\.? ?\d[\d.]{0,14},\d\d(?!\d| ?%))"


class _Patterns:
    def __init__(self, lang: str) -> None:
        amounts = value_words(lang).amounts
        self.currency_first = amounts.currency_first
        self.currencies = Lexicon(amounts.currencies)
        # A figure after a lone E: OCR's reading of the sign, where the sign comes first.
        other_anchors = _MISREAD_SIGN if amounts.currency_first else amounts.tax_marks
        self.anchor = loose(f"{self.currencies.pattern}|{other_anchors}")
        self.currency = loose(self.currencies.pattern)
        self.then_currency = loose(rf"[^\S\n]?(?:{self.currencies.pattern})(?![a-z])")
        self.word_end = loose(f"(?![a-z])|{amounts.net}|{amounts.gross}")
        self.year_word = Before(amounts.year_words, 14)


_patterns = cache(_Patterns)


def amounts_in(text: Text) -> list[Amount]:
    """The amounts in `text`, in order. A figure with neither a currency nor a tax mark is not one."""
    patterns, folded = _patterns(text.lang), text.folded
    amounts: list[Amount] = []
    floor = 0
    for anchor in patterns.anchor.finditer(folded):
        if anchor.start() < floor or not patterns.word_end.match(folded, anchor.end()):
            continue
        currency = None
        if patterns.currency.fullmatch(anchor[0]):
            currency, number = patterns.currencies.meaning(anchor[0]), _beside(text, anchor, floor)
        elif patterns.currency_first:
            currency, number = "EUR", _after_misread_sign(text, anchor)
        else:
            number = _before_tax_mark(text, anchor, floor)
        if number:
            start, floor, value = number
            amounts.append(
                Amount(start=start, end=floor, text=text.raw[start:floor], value=_money(value), currency=currency)
            )
    return with_basis(folded, _without_quantities(amounts), text.lang)


def _money(value: Decimal) -> Decimal:
    """Two decimals, or more if a unit price needs them."""
    rounded = Decimal(f"{value:.2f}")
    return rounded if rounded == value else value.normalize()


def _beside(text: Text, sign: re.Match[str], floor: int) -> Number | None:
    """The amount that `sign` belongs to. In a table it has a number on both sides."""
    folded = text.folded
    left, right = sum_before(text, sign, floor), sum_after(text, sign, floor)
    if left and right and left.end == sign.start() and (cents := _GLUED_CENTS.match(folded, sign.end())):
        return Number(left.start, cents.end(), left.value + int(cents[1]) * CENT)  # 12€50
    if left and not _may_precede(text, left, sign):
        left = None
    if right and not _may_follow(text, sign, right):
        right = None
    if left and not (right and _prefers_right(text, left, sign, right)):
        return with_cents(text, left._replace(end=sign.end()))
    return right and with_cents(text, right._replace(start=min(sign.start(), right.start)))


def _may_precede(text: Text, number: Number, sign: re.Match[str]) -> bool:
    patterns, folded = _patterns(text.lang), text.folded
    gap = folded[number.end : sign.start()]
    if _YEAR.fullmatch(folded, number.start, number.end) and ("\t" in gap or patterns.year_word(folded, number.start)):
        return False
    if patterns.currency_first and "\n" in gap:
        return sign[0].isalpha() or _HAS_CENTS.search(folded, number.start, number.end) is not None
    return True


def _may_follow(text: Text, sign: re.Match[str], number: Number) -> bool:
    patterns, folded = _patterns(text.lang), text.folded
    if number.start < sign.start():  # TEUR 394
        return True
    gap = folded[sign.end() : number.start]
    like_money = _WRITTEN_AS_MONEY.search(folded, number.start, number.end) is not None
    if patterns.currency_first:  # alone on the next line, a small number starts a row or counts the pages
        return like_money or "\n" not in gap or not folded.startswith(("\n", "\t"), number.end)
    is_a_name = sign[0].isalpha() and not like_money  # Euro 2024
    stands_apart, in_words = gap.strip(".-") not in ("", " "), folded[number.start].isalpha()
    return not (stands_apart or is_a_name or in_words or patterns.then_currency.match(folded, number.end))


def _prefers_right(text: Text, left: Number, sign: re.Match[str], right: Number) -> bool:
    folded = text.folded
    gap = folded[sign.end() : right.start]
    lead = _claim(folded, right, gap) - _claim(folded, left, folded[left.end : sign.start()])
    row = _REST_OF_ROW.match(folded, sign.end()) if "\t" in gap else None
    signs_follow = not _patterns(text.lang).currency_first or (row and row[0].rstrip().endswith(sign[0]))
    return lead > (2 if signs_follow else -2)


def _claim(folded: str, number: Number, gap: str) -> int:
    """How strongly a number claims the sign: by being near it, and by looking like money."""
    nearness = 0 if gap.count("\n") > 1 else 1 if "\n" in gap or "\t" in gap or "  " in gap else 3
    in_digits = folded[number.start].isdigit()
    return nearness + in_digits + 3 * bool(_HAS_CENTS.search(folded, number.start, number.end))


def _before_tax_mark(text: Text, mark: re.Match[str], floor: int) -> Number | None:
    folded = text.folded
    number = quantity_before(text, mark.start(), floor)
    if number is None or folded[number.end : mark.start()] not in ("", " ") or not folded[number.start].isdigit():
        return None
    return number if _WRITTEN_AS_MONEY.search(folded, number.start, number.end) else None


def _after_misread_sign(text: Text, sign: re.Match[str]) -> Number | None:
    """A capital E before a figure is the sign, unless it joins two figures."""
    previous = skip_back(text.raw, sign.start())
    if text.raw[sign.start()] != "E" or previous == sign.start() or text.raw[previous - 1 : previous].isdigit():
        return None
    number = sum_after(text, sign, sign.start())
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
