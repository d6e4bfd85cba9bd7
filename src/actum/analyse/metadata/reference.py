"""The number and the date by which an act is cited."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.kinds import Caption
from actum.analyse.values.dates import find_dates
from actum.analyse.values.matching import Before, fold, squeeze
from actum.document import Date
from actum.lang.metadata import LINE, SIGNED, DateClue, Kind, metadata_words

NUMBER = r"(?:[a-z]{1,6}[\x20._/-]?){0,3}?[0-9][a-z0-9]*+(?:(?:[._/-]|\x20?/\x20?|\x20?-\x20?(?=[0-9]))[a-z0-9]++)*+"
_AFTER_CAPTION = 6
_MOST_DATELINES = 20


def find_number(front: Front, caption: Caption | None) -> str | None:
    """The entry in the general register, else the number in the caption, else one with a label in the heading."""
    words = front.words.acts
    best, *others = (
        pattern(rf"(?:{LINE}|(?<=\s\s))(?:{label})[\s:.]{{0,12}}+(?P<number>{NUMBER})(?![a-z0-9])")
        for label in words.number_labels
    )
    own = _after_caption(front, caption) if caption else None
    labelled = (label.search(front.folded, 0, front.heading_end) for label in (best, *others))
    for match in (next(labelled), own, *labelled):
        if match and match["number"] and not _is_a_date(match, front):
            written = front.raw[match.start("number") : match.end("number")]
            if not re.match(r"[^\W\d_]+ ", written) or written.split()[0].isupper():
                return squeeze(written)
    return None


def _is_a_date(match: re.Match[str], front: Front) -> bool:
    """In a form read by columns, a label can be followed by another's value."""
    return "\n" in match[0] and re.fullmatch(r"\d\d\.\d\d\.\d{4}", match["number"]) is not None


def _after_caption(front: Front, caption: Caption) -> re.Match[str] | None:
    """What follows a caption as long as it speaks of the act itself: "du maire n° 12 du"."""
    words = front.words.acts
    qualifier = rf"[\s,:*#-]++(?!{words.subject_openers}|{words.number_sign})[a-z][a-z'-]*+"
    number = rf"[\s,:*#-]*+(?:{words.number_sign})[\s:]*+(?P<number>{NUMBER})(?: [a-z]+(?:/[a-z]+)+)?"
    return pattern(rf"(?:{qualifier}){{0,9}}+(?:{number})?").match(front.folded, caption.end)


def find_date(front: Front, margins: Front, text: str, kind: Kind | None, caption: Caption | None) -> str | None:
    """The date with the strongest clues in the opening, else in the margins, else that of the signature."""
    for part, own_caption in ((front, caption), (margins, None)):
        scores: Counter[str] = Counter()
        for date, weight in _clues(part, kind, own_caption):
            scores[date.value] += weight
        if scores:
            return scores.most_common(1)[0][0]
    return _signed_on(text, front.lang, kind) if kind in SIGNED else None


def _clues(front: Front, kind: Kind | None, caption: Caption | None) -> Iterator[tuple[Date, int]]:
    words = front.words.acts
    other = _lead(words.other_date, front.lang)
    dates = [date for date in _full_dates(front.raw, front.lang) if not _is_other(front, date, other)]
    if caption and (own := _after_caption(front, caption)):
        link = pattern(rf"[\s,:*#-]*+(?:(?:{words.dated})\b[\s:*-]*+)?(?:(?:{words.weekday}),? )?")
        gap = link.match(front.folded, own.end())
        lead = _lead(words.dated, front.lang)
        for date in dates:
            if gap and caption.end <= date.start <= gap.end():
                close = not front.folded[caption.end : date.start].strip()
                if close or kind == "law" or lead(front.folded, date.start):
                    yield date, _AFTER_CAPTION
                break
    for clue in words.date_clues:
        if clue.kinds is None or kind in clue.kinds:
            fitting = (date for date in (dates[::-1] if clue.last else dates) if _fits(clue, date, front))
            if found := next(fitting, None):
                yield found, clue.weight


def _full_dates(text: str, lang: str) -> list[Date]:
    return [date for date in find_dates(text, lang) if len(date.value) == len("2024-03-28")]


@cache
def _lead(words: str, lang: str) -> Before:
    return Before(rf"(?:{words}) ?(?:(?:{metadata_words(lang).acts.weekday}),?)?", 140)


def _is_other(front: Front, date: Date, other: Before) -> bool:
    line_start = front.folded.rfind("\n", 0, date.start) + 1
    if not front.folded[line_start : date.start].strip():  # the label may be on the line above
        above = front.folded[: max(line_start - 1, 0)].rpartition("\n")[2]
        line_start -= 0 if re.search(r"\d", above) else len(above) + 1
    return other(front.folded, date.start, max(line_start, 0)) is not None


def _fits(clue: DateClue, date: Date, front: Front) -> bool:
    return (
        (clue.in_body or date.start < front.heading_end)
        and pattern(clue.after).match(front.folded, date.end) is not None
        and _lead(clue.before, front.lang)(front.folded, date.start) is not None
    )


def _signed_on(text: str, lang: str, kind: Kind | None) -> str | None:
    """The first line that holds a place, a date and nothing else. Annexes, which follow, have their own."""
    text = text if kind else text[:1500]
    dateline = pattern(rf"\n[^a-z0-9\n]{{0,60}}+(?P<place>{metadata_words(lang).acts.dateline})[\s*-]{{1,6}}+(?=[0-9])")
    for tried, match in enumerate(dateline.finditer(fold(f"\n{text}"))):
        if tried == _MOST_DATELINES:
            break
        line = text[match.end() - 1 : match.end() + 60].partition("\n")[0]
        line = re.sub(r"^(\d) (\d)\b", r"\1\2", line)  # date stamps space their digits
        dates = _full_dates(line, lang)
        alone = dates and dates[0].start == 0 and not re.match(r"\W{0,2}\w", line[dates[0].end :])
        if alone and text[match.start("place") - 1].isupper():
            return dates[0].value
    return None
