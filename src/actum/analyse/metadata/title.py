"""The title: the stated subject, or else the lines that the caption opens."""

import re

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.kinds import Caption
from actum.analyse.values.dates import find_dates
from actum.analyse.values.matching import squeeze
from actum.lang.metadata import LINE, LINE_END, TENDERS

_LONGEST, _LONGEST_FOR_A_MEETING = 700, 200
_PARAGRAPH_END = re.compile(r"\n[^\w\n]*+\n|\t")
_BROKEN_WORD = re.compile(r"(?<=[a-zäöüß])-[^\S\n]*+\n\s*+(?=[a-zäöü]{4}|[a-z]{2}\b)")
_NEW_SENTENCE = re.compile(r"\n[^\S\n]*+(?=[A-ZÀ-Ý][a-zà-ÿ'’]|\d+[.)])")
_FIELD_LABEL = r"[a-z][a-z'\x20.-]{2,40}:(?=\s)"


def find_title(front: Front, caption: Caption, heading: str | None = None) -> str | None:
    """`heading` is that of the only item. Minutes have no one subject: the first that they state is an item's."""
    of_many = caption.kind in ("minutes", "collection")
    if not of_many and (subject := _subject(front, caption) or _above_table(front) or heading):
        return subject
    if not caption.end or (
        not caption.stated and pattern(front.words.acts.title_end).match(front.folded, caption.start)
    ):
        return None
    end = _stop(front, caption.end)
    if of_many:
        opening = front.raw[caption.start : min(end, caption.start + _LONGEST_FOR_A_MEETING)]
        if dates := find_dates(opening, front.lang):
            return clean_title(opening[: dates[0].end])
    paragraph_end = _paragraph_end(front, caption.end, end)
    if caption.kind in (*TENDERS, "order") and not front.raw[caption.end : paragraph_end].strip():
        following = _paragraph_end(front, min(paragraph_end + 3, end), end)
        paragraph_end = following if following - paragraph_end > 30 else paragraph_end
    return _title_in(front.raw[caption.start : paragraph_end])


def _title_in(paragraph: str) -> str | None:
    """Where no blank line ends the title, the first sentence that opens a line does."""
    return clean_title(paragraph) or clean_title(_NEW_SENTENCE.split(paragraph, maxsplit=1)[0])


def clean_title(text: str) -> str | None:
    """None for what is too long or too short to be a title."""
    title = squeeze(re.sub(r"[*#]|_{3,}", "", _BROKEN_WORD.sub("", text))).strip(" :;,-–—_|")
    return title if len(title) <= _LONGEST and sum(map(str.isalpha, title)) > 2 else None


def _subject(front: Front, caption: Caption) -> str | None:
    """What follows "Objet :" or its like."""
    label = pattern(rf"{LINE}(?:[ivx0-9.]+\) )?(?P<label>{front.words.acts.title_labels})(?: ?:|\t|{LINE_END})[\s:*]*")
    for match in label.finditer(front.folded):
        in_heading = match.start() < front.heading_end
        if caption.kind in ("order", "law", None) and not in_heading:
            break
        if front.raw[match.start("label")].isupper() and (
            ":" in match[0] or (in_heading and caption.kind not in TENDERS)
        ):
            start = match.end()
            return _title_in(front.raw[start : _paragraph_end(front, start, _stop(front, start))])
    return None


def _stop(front: Front, start: int) -> int:
    """The first line after `start` that is something else: the author, a recital, the next field of a form."""
    words = front.words
    other = f"{words.acts.title_end}|{words.kinds.recital}|{words.kinds.body}"
    lines = pattern(rf"\n[^a-z0-9§(\n]*+(?:(?P<word>{other})|(?P<label>{_FIELD_LABEL})|[ivx]+\.[0-9.]+\))")
    for match in lines.finditer(front.folded, start):
        if match["label"] and front.follows_link(match.start()):
            continue
        if not front.raw[match.start(match.lastgroup or 0)].islower():
            return match.start()
    return len(front.raw)


def _paragraph_end(front: Front, start: int, end: int) -> int:
    """A paragraph goes on after a blank line if it broke off in mid-sentence."""
    for gap in _PARAGRAPH_END.finditer(front.raw, start, end):
        if not front.raw[gap.end() : end].lstrip()[:1].islower() and not front.follows_link(gap.start()):
            return gap.start()
    return end


def _above_table(front: Front) -> str | None:
    """A German Vorlage may put its subject, with no label, right above the list of meetings."""
    words = front.words.acts
    table = pattern(rf"{LINE}(?:{words.below_title})").search(front.folded, 0, front.heading_end)
    if table is None:
        return None
    start = end = len(front.raw[: table.start()].rstrip())
    for line in reversed(front.folded[:end].split("\n")):
        if not re.search(r"[a-z]{3}", line) or ":" in line[:20] or pattern(words.title_end).match(line.lstrip()):
            break
        start -= len(line) + 1
    return clean_title(front.raw[start + 1 : end]) if start >= 0 else None
