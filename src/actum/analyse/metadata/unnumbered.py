"""The headings of items that have no number."""

import re

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.headings import Heading

_FULL_LINE = 70
_NO_TITLE = re.compile(r"[.,;€]$|\d[,.]\d\d\b|\S {3}|\t")


def subject_headings(text: Front) -> list[Heading]:
    """Lines that open with "Objet :" or its like."""
    label = pattern(rf"\n[^a-z0-9\n]{{0,80}}+(?P<label>{text.words.acts.title_labels})\x20*+:\s*+")
    return [
        Heading(match.start("label"), match.end())
        for match in label.finditer(text.folded)
        if text.raw[match.start("label")].isupper()
    ]


def bare_headings(text: Front) -> list[Heading]:
    """One or two lines with no full stop, and then prose. They are `marked` if that opens as a report does."""
    words = text.words.items
    report = pattern(rf"\s*+(?={words.report})")
    line = pattern(
        rf"\n[^a-z0-9\n]{{0,80}}+(?!{words.no_title}|{words.report}|{text.words.kinds.body})(?=([a-z].{{3,150}}+)\n)"
    )
    headings = []
    for match in line.finditer(text.folded, text.heading_end):
        start, end = match.span(1)
        if not text.raw[start].isupper():
            continue
        above = text.line_before(match.start(), raw=True).strip()
        if (len(above) > _FULL_LINE and above[-1] not in ".!»)") or (above and text.follows_link(start)):
            continue
        title, below = text.raw[start:end].rstrip(), _line_below(text, end)
        wraps = below[:1].islower() or (title.isupper() and below.isupper()) or text.follows_link(end)
        if not above and wraps and len(title) > _FULL_LINE // 2 and text.rest_of_line(end + 1).strip():
            end += len(text.rest_of_line(end + 1)) + 1
            title, below = f"{title} {below}", _line_below(text, end)
        if _NO_TITLE.search(title) or text.follows_link(end) or not below[:1].isupper():
            continue
        reported = report.match(text.folded, end) is not None
        set_off = " " in title and (title.isupper() or (not above and not title.endswith(":")))
        if reported or (set_off and len(below) > _FULL_LINE and not below.isupper()):
            headings.append(Heading(start, start, marked=reported))
    return headings


def _line_below(text: Front, end: int) -> str:
    return text.raw[end : end + 250].lstrip().partition("\n")[0].rstrip()
