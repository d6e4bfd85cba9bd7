"""The title: the stated subject, or else the lines that the caption opens."""

import re

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.kinds import Caption
from actum.analyse.values.matching import squeeze
from actum.lang.metadata import LINE, LINE_END

LONGEST = 700
_PARAGRAPH_END = re.compile(r"\n[^\w\n]*\n")
_BROKEN_WORD = re.compile(r"(?<=[a-zäöüß])-\s*\n\s*(?!und\b|oder\b)(?=[a-zäöü])")


def find_title(front: Front, caption: Caption | None) -> str | None:
    """Minutes have no one subject: the first that they state is that of an item."""
    if caption is None or caption.kind not in ("minutes", "collection"):
        if subject := find_subject(front) or _above_table(front):
            return subject
    return None if caption is None else _from(front, caption.start, caption.end)


def find_subject(front: Front) -> str | None:
    """What follows "Objet :" or its like."""
    label = pattern(rf"{LINE}(?:[ivx0-9.]+\) )?(?P<label>{front.words.acts.title_labels})(?: ?:|\t|{LINE_END})[\s:*]*")
    for match in label.finditer(front.folded):
        stated = ":" in match[0] or match.start() < front.heading_end
        if stated and front.raw[match.start("label")].isupper():
            return _from(front, match.end(), match.end())
    return None


def clean_title(text: str) -> str | None:
    """None for what is too long or too short to be a title."""
    title = squeeze(_BROKEN_WORD.sub("", text).replace("*", "").replace("#", "")).strip(" :;,-–—_|")
    return title if len(title) <= LONGEST and sum(map(str.isalpha, title)) > 2 else None


def _from(front: Front, start: int, least_end: int) -> str | None:
    """The rest of the paragraph, and the next if that goes on in mid-sentence."""
    words = front.words
    stop = pattern(rf"\n[^a-z0-9§(\n]*+(?P<word>{words.acts.title_end}|{words.kinds.recital}|{words.kinds.body})")
    stops = stop.finditer(front.folded, least_end, start + 2 * LONGEST)
    end = next((match.start() for match in stops if not front.raw[match.start("word")].islower()), len(front.raw))
    for gap in _PARAGRAPH_END.finditer(front.raw, least_end, end):
        last = front.folded[start : gap.start()].split()[-1:]
        if not front.raw[gap.end() :].lstrip()[:1].islower() and not words.issuers.links.intersection(last):
            return clean_title(front.raw[start : gap.start()])
    return clean_title(front.raw[start:end])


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
