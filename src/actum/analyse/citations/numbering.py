"""The numbers of provisions: one spelling for each, and the members of a range."""

import re

from actum.lang.citations import Unit

#: A longer range stays one reference, with its end in `through`.
LONGEST_RANGE = 50

_NOISE = re.compile(r"[\s()°*]")
_LOST_HYPHEN = re.compile(r"(?<=[0-9])\s+(?=[0-9])")
_CODE_NUMBER = re.compile(r"([A-Z]+)([0-9-]+-)([0-9]+)")
_VOB_PART = re.compile(r"(?:eu|eg|vs)\Z")
_FIRST = re.compile(r"1er|premier")
_CODE_PART = re.compile(r"(l\.?o|[lrda])[.-]{0,2}(?=[0-9])")
_SUFFIX_MARK = re.compile(r"(?<=[0-9a-z])[-/](?=[a-z])")
_ROMAN = re.compile(r"[ivx]+")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10}
_LAST_NUMBER = re.compile(r"(.*?)([0-9]+)([a-z]?)")
_LAST_LETTER = re.compile(r"([0-9]*)([a-z]?)")
_LEADING = re.compile(r"[0-9]+")


def canonical(written: str, unit: Unit) -> str:
    """ "l. 2121-29" gives L2121-29, "147-bis" 147bis, "1er" 1, and the comma "iv" 4."""
    number = _SUFFIX_MARK.sub("", _NOISE.sub("", _LOST_HYPHEN.sub("-", written)))
    if number.isdigit():
        return number
    if _FIRST.fullmatch(number):
        return "1"
    if part := _CODE_PART.match(number):
        return part[1].replace(".", "").upper() + number[part.end() :].replace(".", "-")
    if _ROMAN.fullmatch(number) and unit.key not in ("let", "lit", "num"):
        return _from_roman(number) if unit.key in ("abs", "com") else number.upper()
    return _VOB_PART.sub(lambda part: part[0].upper(), number) if unit.key == "par" else number


def completed(number: str, previous: str) -> str:
    """After L2121-29, both "30" and "2121-30" stand for L2121-30."""
    code = _CODE_NUMBER.fullmatch(previous)
    if code and number.isdecimal() and int(code[3]) < int(number) < 1000:
        return code[1] + code[2] + number
    return code[1] + number if code and number[0].isdigit() and "-" in number else number


def _from_roman(numeral: str) -> str:
    digits = [_ROMAN_DIGITS[letter] for letter in numeral]
    return str(sum(-digit if digit < after else digit for digit, after in zip(digits, [*digits[1:], 0], strict=True)))


def leading_number(number: str) -> int | None:
    match = _LEADING.match(number)
    return int(match[0]) if match else None


def expand(first: str, last: str) -> list[str] | None:
    """The numbers after `first` up to `last`; None if they cannot be counted, or are too many."""
    low, high = _LAST_LETTER.fullmatch(first), _LAST_LETTER.fullmatch(last)
    if low and high and low[1] == high[1] and low[2] < high[2]:
        return [low[1] + chr(code) for code in range(ord(low[2]) + 1 if low[2] else ord("a"), ord(high[2]) + 1)]
    low, high = _LAST_NUMBER.fullmatch(first), _LAST_NUMBER.fullmatch(last)
    if not (low and high and low[1] == high[1] and 0 < int(high[2]) - int(low[2]) <= LONGEST_RANGE):
        return None
    numbers = [f"{low[1]}{number}" for number in range(int(low[2]) + 1, int(high[2]) + 1)]
    return numbers + (expand(high[2], high[2] + high[3]) or []) if high[3] and not high[1] else [*numbers[:-1], last]
