"""Dates in digits and in words. A part that the text leaves out stays out."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from actum.analyse.values.matching import Before, Lexicon, Text, loose
from actum.analyse.values.mending import MendedText
from actum.analyse.values.quantities import skip_back
from actum.analyse.values.spelled import spelled_after, spelled_before
from actum.document import Date
from actum.lang.values import value_words

_YEARS = range(1700, 2200)
_LEAP_YEAR = 2000
_NUMERIC = re.compile(
    r"(?P<first>[0-9](?<![0-9].)[0-9]{0,3}+) ?(?P<mark>[./-])\s{0,2}(?P<month>[0-9]{1,2}+) ?(?P=mark)"
    r"(?:\s{0,2}(?P<last>[0-9]{4}|(?<!\s)[0-9]{2})(?![0-9]|(?P=mark)[0-9]{1,3}(?![0-9./])|,[0-9])|(?![0-9]))"
)
_YEAR = loose(
    r"(?:\.? ?|-|/)(?<!\t)(?P<year>(?:1[7-9]|2[01])[0-9]{2})(?![0-9]|[.,][0-9]{2}(?![0-9./])| ?(?:€|euro?s?\b))"
)
_SHORT_YEAR = re.compile(r"\.?-([0-9]{2})(?![0-9])")
_SPACE = loose(" ")
_GOES_ON = re.compile(r"[./-][0-9]")
_CODE_LETTER = re.compile(r"(?<![a-z])[a-z]\Z")
_TO_RANGE_END = re.compile(r" ?- ?[0-9]{1,2}\.[0-9]{1,2}\.")

_Found = tuple[int, int, str | None]


class _Patterns:
    def __init__(self, lang: str) -> None:
        words = value_words(lang).dates
        self.months = Lexicon(dict(enumerate(map("{}|{}".format, words.months, words.abbreviations), start=1)))
        self.full_month = loose("|".join(words.months))
        self.month = loose(f"(?:{self.months.pattern})(?![a-z])")
        day = rf"(?<![0-9])(?<![0-9][.,/])(?P<day>[0-9]{{1,2}}) ?(?:{words.ordinal_mark})?"
        self.day = Before(rf"(?:{day}|(?P<first>{words.first}))(?:-|/|(?:,? ?(?:{words.of_month}))?)", 48)
        self.of_month = Before(words.of_month)
        self.of_year = loose(f",? (?:{words.of_year})")
        self.range_link = loose(f" ?(?:{words.day_joiner}) ?")
        self.earlier_day = Before(rf"(?:{words.first_day_lead}) (?P<span>{day}) ?(?:{words.day_joiner})")
        self.year_first = Before(rf"(?:{words.year_lead}) (?P<year>[a-z0-9\s-]+?),? (?:{words.year_to_day})", 90)
        self.lead = Before(words.lead, 14)
        self.dotted_yearless = words.ordinal_mark == r"\."
        self.street = Before(words.streets, 20)
        self.section = Before(words.sections, 14)


_patterns = cache(_Patterns)


def find_dates(text: str, lang: str) -> list[Date]:
    """The dates in `text`, in order. Digits are read day first; a year alone is not a date."""
    source = MendedText(text, lang).mend_figures()
    return source.restore(dates_in(source))


def dates_in(text: Text) -> list[Date]:
    dates: list[Date] = []
    for start, end, value in sorted([*_numeric(text.folded, text.lang), *_named(text)], key=lambda found: found[0]):
        if value is None or (dates and start < dates[-1].end):
            continue
        if dates and _patterns(text.lang).range_link.fullmatch(text.folded, dates[-1].end, start):
            dates[-1] = _with_year_of(dates[-1], value)
        dates.append(Date(start=start, end=end, text=text.raw[start:end], value=value))
    return dates


def _with_year_of(first: Date, last: str) -> Date:
    """In "du 2 janvier au 28 février 2016", the year is that of both days."""
    if not first.value.startswith("--") or len(last) < len("2016-02-28") or first.value[2:] > last[5:]:
        return first
    value = _iso(int(last[:4]), int(first.value[2:4]), int(first.value[5:]))
    return replace(first, value=value) if value else first


def full_year(digits: str) -> int:
    """A two-digit year lies between 1940 and 2039."""
    year = int(digits)
    return year if len(digits) > 2 else year + (2000 if year < 40 else 1900)


def _iso(year: int | None, month: int, day: int | None) -> str | None:
    """None if no such day exists."""
    if year is not None and year not in _YEARS:
        return None
    try:
        date = datetime.date(year or _LEAP_YEAR, month, 1 if day is None else day).isoformat()
    except ValueError:
        return None
    return f"-{date[4:]}" if year is None else date[:7] if day is None else date


def _numeric(folded: str, lang: str) -> Iterator[_Found]:
    patterns = _patterns(lang)
    position = 0
    while match := _NUMERIC.search(folded, position):
        start, position = match.start(), match.end("first")
        first, mark, month, last = match.groups()
        before = folded[max(0, start - 5) : start]
        continues_a_code = before.endswith(mark) and before[-2:-1].isdigit()
        if (continues_a_code and not (mark == "-" and before[:4].isdigit())) or _CODE_LETTER.search(before):
            continue
        value = None
        if last is None:
            is_announced = patterns.lead(folded, start) or _TO_RANGE_END.match(folded, match.end())
            if mark == "." and patterns.dotted_yearless and is_announced:
                value = _iso(None, int(month), int(first))
        elif len(first) == 4:
            if len(month) == len(last) == 2 and " " not in match[0] and not patterns.section(folded, start):
                value = _iso(int(first), int(month), int(last))
        elif len(last) == 4 or _is_short_date(match, patterns):
            value = _iso(full_year(last), int(month), int(first))
        if value:
            position = match.end()
            yield start, position, value


def _is_short_date(match: re.Match[str], patterns: _Patterns) -> bool:
    """With a two-digit year, 8.4.11 may as well number a section."""
    folded, start = match.string, match.start()
    if " " in match[0] or folded[start - 1 : start].isalpha() or patterns.section(folded, start):
        return False
    if folded.startswith(match["mark"], match.end()) and _GOES_ON.match(folded, match.end()):  # a telephone number
        return False
    return match["mark"] == "/" or len(match["first"]) == len(match["month"]) == 2 or bool(patterns.lead(folded, start))


def _named(text: Text) -> Iterator[_Found]:
    patterns, folded = _patterns(text.lang), text.folded
    for name in patterns.month.finditer(folded):
        if folded[name.start() - 1 : name.start()].isalpha() and not patterns.day(folded, name.start()):
            continue
        month, in_full = patterns.months.meaning(name[0]), patterns.full_month.fullmatch(name[0]) is not None
        start, day = _day_before(text, name.start(), in_words=in_full)
        end, year = _year_after(text, name.end(), in_words=in_full and day is not None)
        if not in_full and year is None:
            if day is None or not folded.startswith(".", end):
                continue
            end += 1
        if day is None:
            if year is not None:
                yield start, end, _iso(year, month, None)
        elif not patterns.street(folded, start):
            if year is None and (opening := patterns.year_first(folded, start)):
                year = _opening_year(text, opening)
                start = start if year is None else opening.start("year")
            elif (earlier := patterns.earlier_day(folded, start)) and int(earlier["day"]) < day:
                yield (
                    earlier.start("span"),
                    skip_back(folded, earlier.end("span")),
                    _iso(year, month, int(earlier["day"])),
                )
            yield start, end, _iso(year, month, day)


def _day_before(text: Text, month: int, *, in_words: bool) -> tuple[int, int | None]:
    patterns, folded = _patterns(text.lang), text.folded
    if match := patterns.day(folded, month):
        if match[0].count("\n") < 2 and "\t" not in match[0]:
            return match.start(), int(match["day"] or 1)
    elif in_words:
        link = patterns.of_month(folded, month)
        end = skip_back(folded, link.start() if link else month)
        number = spelled_before(text, end - 1 if link and folded.endswith(",", 0, end) else end)
        if number and (1 if link else 2) <= number.value <= 31:  # "un" alone is the article
            return number.start, int(number.value)
    return month, None


def _year_after(text: Text, end: int, *, in_words: bool) -> tuple[int, int | None]:
    folded = text.folded
    link = _patterns(text.lang).of_year.match(folded, end)
    if match := _YEAR.match(folded, link.end() if link else end):
        return match.end(), int(match["year"])
    if match := _SHORT_YEAR.match(folded, end):
        is_a_range = folded[match.end() : match.end() + 2].strip(" .").isalpha() and in_words  # 3 mai-12 juin
        return (end, None) if is_a_range else (match.end(), full_year(match[1]))
    gap = _SPACE.match(folded, link.end() if link else end) if in_words else None
    number = spelled_after(text, gap.end()) if gap else None
    return (number.end, int(number.value)) if number and int(number.value) in _YEARS else (end, None)


def _opening_year(text: Text, opening: re.Match[str]) -> int | None:
    if opening["year"].isdigit():
        return int(opening["year"])
    number = spelled_after(text, opening.start("year"))
    return int(number.value) if number and int(number.value) in _YEARS else None
