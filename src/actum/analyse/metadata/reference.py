"""The number and the date by which an act is cited."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.kinds import Caption
from actum.analyse.values.dates import find_dates
from actum.analyse.values.matching import Before, fold, squeeze
from actum.document import Date
from actum.lang.metadata import LINE, SIGNED, TENDERS, DateClue, metadata_words

_NUMBER = (
    r"(?P<number>(?:[a-z]{1,8}[\x20._/-]?){0,3}?[0-9][a-z0-9]*+"
    r"(?:(?:[._/-]|\x20?/\x20?|\x20?-\x20?(?=[0-9]))[a-z0-9]++)*+)"
)
_AFTER_CAPTION = 6
_MOST_DATELINES = 20
_LONGEST_TITLE, _FIRST_PAGE = 500, 1500


def find_number(front: Front, caption: Caption) -> str | None:
    """The entry in the general register, else the number in the caption, else one alone in the heading."""
    words = front.words.acts
    if caption.kind is None or (caption.kind in ("minutes", "collection") and not caption.stated):
        return None
    own = _after_caption(front, caption)
    matches = [own] if own and own["number"] else []
    if caption.kind not in ("minutes", "collection"):
        matches = [*_labelled(front, words.register), *matches, *_labelled(front, words.number_labels)]
    if caption.kind not in ("minutes", *TENDERS):
        alone = pattern(r"[^\n]{0,25}(?:\n|\Z)| ?[-:]")
        matches += [match for match in _labelled(front, words.number_sign) if alone.match(front.folded, match.end())]
    for match in matches:
        number = squeeze(front.raw[match.start("number") : match.end("number")])
        # In a form that was read by columns, a label can be followed by a word or by another label's value.
        is_a_date = "\n" in match[0] and re.fullmatch(r"\d\d[./]\d\d[./]\d{4}", number)
        word = re.match(r"([^\W\d_]+) ", number)
        if not is_a_date and not (word and (not word[1].isupper() or fold(word[1]) in front.words.issuers.links)):
            return number
    return None


def _labelled(front: Front, label: str) -> Iterator[re.Match[str]]:
    found = pattern(rf"(?:{LINE}|(?<=\s\s))(?:{label})[\s:.]{{0,20}}+{_NUMBER}").finditer(front.folded)
    return (match for match in found if match.start() < front.heading_end)


def _after_caption(front: Front, caption: Caption) -> re.Match[str] | None:
    """What follows a caption as long as it speaks of the act itself: "du maire n° 12"."""
    words = front.words.acts
    qualifier = rf"[\s,:*#-]++(?!{words.subject_openers}|{words.number_sign})[a-z][a-z'-]*+"
    date = r"(?: \d\d? [a-z]+ \d{4},(?= n\.))?"  # Italian laws put it before the number
    number = rf"[\s,:*#-]*+(?:{words.number_sign})[\s:]*+{_NUMBER}(?: [a-z]+(?:/[a-z]+)+)?"
    own = pattern(rf"(?:{qualifier}){{0,9}}+(?:{date}{number})?")
    return own.match(front.folded, caption.end) if caption.end else None


def find_date(front: Front, margins: Front, text: str, caption: Caption) -> str | None:
    """The date with the strongest clues in the opening, else in the margins, else that of the signature."""
    for part, own_caption in ((front, caption), (margins, Caption(caption.kind))):
        scores: Counter[str] = Counter()
        for date, weight in _clues(part, own_caption):
            scores[date.value] += weight
        if scores:
            return scores.most_common(1)[0][0]
    if caption.kind not in SIGNED:
        return None
    return _signed_on(text if caption.kind else text[:_FIRST_PAGE], front.lang)


def _clues(front: Front, caption: Caption) -> Iterator[tuple[Date, int]]:
    dates = [date for date in _full_dates(front.raw, front.lang) if not _is_other(front, date)]
    if found := _caption_date(front, caption, dates):
        yield found, _AFTER_CAPTION
    for clue in front.words.acts.date_clues:
        if clue.kinds is None or caption.kind in clue.kinds:
            fitting = (date for date in (dates[::-1] if clue.last else dates) if _fits(clue, date, front))
            if found := next(fitting, None):
                yield found, clue.weight


def _caption_date(front: Front, caption: Caption, dates: list[Date]) -> Date | None:
    """The date in "Arrêté n° 12 du 3 mai 2024". A by-law's comes after its whole title."""
    words = front.words.acts
    own = _after_caption(front, caption)
    date = next((date for date in dates if date.start >= caption.end), None)
    if own is None or date is None:
        return None
    between = front.folded[own.end() : date.start]
    link = pattern(rf"[\s,:*#-]*+(?:(?:{words.dated})\b[\s:*-]*+)?(?:(?:{words.weekday}),? )?")
    in_title = (
        caption.kind == "law"
        and date.start < min(front.heading_end, _LONGEST_TITLE)
        and not re.search(words.amending, between)
    )
    joined = not front.folded[caption.end : date.start].strip() or _lead(words.dated, front.lang)(
        front.folded, date.start
    )
    return date if joined and (in_title or link.fullmatch(between)) else None


def _full_dates(text: str, lang: str) -> list[Date]:
    return [date for date in find_dates(text, lang) if len(date.value) == len("2024-03-28")]


@cache
def _lead(words: str, lang: str) -> Before:
    return Before(rf"(?:{words}) ?(?:(?:{metadata_words(lang).acts.weekday}),?)?", 140)


def _is_other(front: Front, date: Date) -> bool:
    """Whether the date's line, or the label on the line above, says that it is another's."""
    line = front.line_before(date.start)
    start = date.start - len(line)
    if start and not line.strip() and not re.search(r"\d", above := front.line_before(start - 1)):
        start -= len(above) + 1
    return _lead(front.words.acts.other_date, front.lang)(front.folded, date.start, start) is not None


def _fits(clue: DateClue, date: Date, front: Front) -> bool:
    return (
        (clue.in_body or date.start < front.heading_end)
        and pattern(clue.after).match(front.folded, date.end) is not None
        and _lead(clue.before, front.lang)(front.folded, date.start) is not None
    )


def _signed_on(text: str, lang: str) -> str | None:
    """The first line that holds a place, a date and nothing else. Annexes, which follow, have their own."""
    text = f"\n{text}"
    dateline = pattern(
        rf"\n[^a-z0-9\n]{{0,120}}+(?P<place>{metadata_words(lang).acts.dateline})[\s*-]{{1,120}}+(?=[0-9])"
    )
    for match in islice(dateline.finditer(fold(text)), _MOST_DATELINES):
        line = text[match.end() : match.end() + 60].partition("\n")[0]
        line = re.sub(r"^(\d) (\d)\b", r"\1\2", line)  # date stamps space their digits
        dates = _full_dates(line, lang)
        alone = dates and dates[0].start == 0 and not re.match(r"[^\w\t]{0,2}[^\W\d]", line[dates[0].end :])
        if alone and text[match.start("place")].isupper():
            return dates[0].value
    return None
