"""Numbers in words. text2num reads them; this module finds where they start and end."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache

from text_to_num import text2num

from actum.analyse.values.figures import Number
from actum.analyse.values.matching import Before, Lexicon, Text, loose
from actum.lang.values import value_words

_REACH = 160
_WORD = re.compile(r"[\s-]{0,40}+([^\W\d_]++)")
_LINE_END_HYPHEN = re.compile(r"(?<=[^\W\d_])-\s*\n\s*(?=[^\W\d_])")


@cache
def scales(lang: str) -> Lexicon[int]:
    return Lexicon(value_words(lang).numbers.scales)


def spelled_before(text: Text, end: int, floor: int = 0) -> Number | None:
    """The number in words that ends at `end`."""
    reach = max(floor, end - _REACH)
    if end <= reach or not text.raw[end - 1].isalpha():
        return None
    backwards = text.raw[reach:end][::-1]
    length, words = _run(backwards, 0, text.lang, step=-1)
    start = end - length
    value = _value(reversed(words), text.lang)
    if value is None and len(words) > 1 and _read(words[-1], text.lang) == 1:  # the article in "eine dreimonatige"
        start = end - len(text.raw[start + len(words[-1]) : end].lstrip())
        value = _value(reversed(words[:-1]), text.lang)
    if value is None or _is_tail(text, start):
        return None
    return Number(start, end, Decimal(value))


def fraction_before(text: Text, end: int, floor: int = 0) -> Number | None:
    """A number such as "eine halbe" or "anderthalb", which text2num does not read."""
    fractions, before = _fractions(text.lang)
    match = before(text.folded, end, floor)
    return match and Number(match.start(), end, Decimal(fractions.meaning(match[0].rstrip())))


@cache
def _fractions(lang: str) -> tuple[Lexicon[str], Before]:
    fractions = Lexicon(value_words(lang).numbers.fractions)
    return fractions, Before(fractions.pattern, 16)


def spelled_after(text: Text, start: int) -> Number | None:
    """The number in words that starts at `start`."""
    if not text.raw[start : start + 1].isalpha():
        return None
    end, words = _run(text.raw, start, text.lang, step=1)
    value = _value(words, text.lang)
    return None if value is None or _LINE_END_HYPHEN.match(text.raw, end) else Number(start, end, Decimal(value))


def _run(text: str, position: int, lang: str, *, step: int) -> tuple[int, list[str]]:
    """The number words from `position` on, and their end. With a `step` of -1 the text is reversed."""
    joiner = value_words(lang).numbers.joiners
    words: list[str] = []
    end, limit = position, position + _REACH
    while position < limit and (match := _WORD.match(text, position)):
        word, position = match[1][::step].lower(), match.end()
        if _read(word, lang) is not None:
            end = position
        elif word != joiner or not words:
            break
        words.append(word)
    while words and words[-1] == joiner:
        words.pop()
    return end, words


def _is_tail(text: Text, start: int) -> bool:
    """Whether the words at `start` only finish a number: one hyphenated over a line, or begun in digits."""
    before = text.folded[max(0, start - 12) : start + 12]
    offset = min(start, 12)
    if before[:offset].rstrip().endswith("-") and before[:offset].rstrip()[-2:-1].isalpha():
        return True
    return before[:offset].rstrip()[-1:].isdigit() and _scale_word(text.lang).match(before, offset) is not None


@cache
def _scale_word(lang: str) -> re.Pattern[str]:
    return loose(rf"(?:{scales(lang).pattern})(?![a-z])")


def _value(words: Iterable[str], lang: str) -> int | None:
    """Millions are read apart, since text2num stops at "eine Million zweitausend"."""
    total = 0
    part: list[str] = []
    for word in words:
        if word.startswith(("million", "milion", "milliard", "miliard")) and _scale_word(lang).fullmatch(word):
            count = _read(" ".join(part), lang)
            if count is None:
                return None
            total += count * 10 ** scales(lang).meaning(word)
            part = []
        elif part or word != value_words(lang).numbers.joiners:
            part.append(word)
    if not part:
        return total or None
    rest = _read(" ".join(part), lang)
    return None if rest is None else total + rest


@lru_cache(maxsize=4096)
def _read(words: str, lang: str) -> int | None:
    if re.fullmatch(value_words(lang).numbers.one, words):
        return 1
    try:
        return int(text2num(words, lang))
    except ValueError:
        # A multiplier alone is no number, but it is part of one.
        return 0 if len(words) > 5 and _scale_word(lang).fullmatch(words) else None
