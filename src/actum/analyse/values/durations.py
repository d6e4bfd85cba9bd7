"""Lengths of time: a number and a unit."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

from actum.analyse.values.figures import Number
from actum.analyse.values.matching import Before, Lexicon, Text, loose
from actum.analyse.values.quantities import quantity_after, quantity_before
from actum.document import Duration
from actum.lang.values import value_words

_LARGEST = {"Y": 150, "M": 1200, "W": 520, "D": 1899}  # beyond these, the number is a year or a code
_GAP = re.compile(r"\.? {0,2}(?:n[.°]\s?)?")
_COLON = re.compile(r"[^\S\n]*+:\s{0,3}")
_DATE_TAIL = loose(r" ?(?:[/,-]|ed?|al) ?\d|[./]\d")


class _Patterns:
    def __init__(self, lang: str) -> None:
        words = value_words(lang)
        durations = words.durations
        endings = {unit: f"|{ending}" for unit, ending in durations.endings.items()}
        self.units = Lexicon({unit: pattern + endings.get(unit, "") for unit, pattern in durations.units.items()})
        self.unit = loose(f"(?:{self.units.pattern})(?![a-z])")
        self.ending = loose("|".join(durations.endings.values()))
        self.leading = loose(durations.leading_units)
        self.days = loose(
            rf"(?:(?<=gg)\.)? ?(?:(?P<working>{durations.working})|(?P<calendar>{durations.calendar}))(?![a-z])"
        )
        self.half = loose(f" (?:{words.numbers.and_a_half})(?![a-z])")
        self.clock_lead = Before(durations.clock_lead, 14)
        self.clock_tail = loose(rf" ?(?:[0-5]\d(?!\d)|{durations.clock_tail})")
        self.field_lead = Before(durations.field_lead, 6)
        self.article = loose(durations.article)
        self.length_lead = Before(durations.length_lead, 14)
        self.label = Before(words.numbers.labels, 14)
        self.joiner = loose(f",?(?!\\t) (?:{words.numbers.joiners} )?")


_patterns = cache(_Patterns)


def durations_in(text: Text) -> list[Duration]:
    """The durations in `text`, in order. "deux ans et six mois" is one."""
    patterns, folded = _patterns(text.lang), text.folded
    durations: list[Duration] = []
    for word in patterns.unit.finditer(folded):
        floor = durations[-1].end if durations else 0
        glued = folded[word.start() - 1 : word.start()].isalpha()
        if word.start() < floor or (glued and not patterns.ending.fullmatch(word[0])):
            continue
        unit, count = patterns.units.meaning(word[0]), _count(text, word, floor)
        if count is None or count.value > _LARGEST.get(unit, 10**5) or _is_time_of_day(folded, count, unit, patterns):
            continue
        duration = _duration(text, count, word, unit, patterns)
        if durations and _continues(folded, durations[-1], duration, patterns):
            first = durations.pop()
            duration = replace(
                duration,
                start=first.start,
                text=text.raw[first.start : duration.end],
                value=first.value + duration.value[1:],
            )
        durations.append(duration)
    return durations


def _count(text: Text, word: re.Match[str], floor: int) -> Number | None:
    """The number that goes with the unit `word`, spanning both."""
    patterns, folded = _patterns(text.lang), word.string
    is_hyphenated = folded.endswith("-", 0, word.start()) and patterns.ending.fullmatch(word[0])  # 14-tägig
    if number := quantity_before(text, word.start() - bool(is_hyphenated), floor):
        gap = folded[number.end : word.start()]
        starts_a_cell = (
            "\t" in gap
            or gap.count("\n") > 1
            or ("\n" in gap and text.lang != "de" and text.raw[word.start()].isupper())
        )
        label = folded[number.start].isdigit() and patterns.label(folded, number.start)
        if patterns.article.match(folded, number.start) and not patterns.length_lead(folded, number.start):
            return None
        if not starts_a_cell and (not label or label[0].startswith("n")):  # "n. 30 giorni" counts days
            return number._replace(end=word.end())
    space = _COLON.match(folded, word.end())
    if not (space and patterns.field_lead(folded, word.start())):
        space = _GAP.match(folded, word.end()) if patterns.leading.fullmatch(word[0]) else None
    if space:
        number = quantity_after(text, space.end(), with_repeat=True)
        if number and not _DATE_TAIL.match(folded, number.end):
            return number._replace(start=word.start())
    return None


def _is_time_of_day(folded: str, count: Number, unit: str, patterns: _Patterns) -> bool:
    if unit == "TH":
        return count.value <= 24 and bool(
            folded[count.end - 1] == "h"
            or patterns.clock_lead(folded, count.start)
            or patterns.clock_tail.match(folded, count.end)
        )
    lead = patterns.clock_lead(folded, count.start) if unit == "TM" else None
    return lead is not None and len(lead[0].strip()) > 1


def _duration(text: Text, count: Number, word: re.Match[str], unit: str, patterns: _Patterns) -> Duration:
    folded = word.string
    start, end, number = count
    if half := patterns.half.match(folded, end):
        end, number = half.end(), number + Decimal("0.5")
    days = (patterns.days.match(folded, end) or patterns.days.match(folded, word.start())) if unit == "D" else None
    end = max(end, days.end()) if days else end
    return Duration(
        start=start,
        end=end,
        text=text.raw[start:end],
        value=f"P{unit[:-1]}{number.normalize():f}{unit[-1]}",
        days=None if days is None else "working" if days["working"] else "calendar",
    )


def _continues(folded: str, first: Duration, second: Duration, patterns: _Patterns) -> bool:
    """Whether `second` adds the next smaller unit to `first`: months to years, or days to months."""
    units = first.value[-1] + second.value[-1]
    if units not in ("YM", "MD") or "T" in first.value + second.value or "." in first.value:
        return False
    is_a_remainder = Decimal(second.value[1:-1]) < (12 if units == "YM" else 31)
    return is_a_remainder and patterns.joiner.fullmatch(folded, first.end, second.start) is not None
