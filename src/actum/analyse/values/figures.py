"""Numbers in digits, with any of the separators in use."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from actum.analyse.values.matching import Before, Text
from actum.lang.values import value_words

_LONGEST = 48  # characters, with the white space of a line break
_GROUPED = re.compile(r"([1-9]\d{0,2}([ .,'])\d{3}(?:\2\d{3}){0,3})(?:(?!\2)[.,](\d{1,5})|[.,](\d\d))?", re.ASCII)
_PLAIN = re.compile(r"(0|0?[1-9]|[1-9]\d{1,11})(?:[.,](\d{1,6}))?", re.ASCII)
_AROUND_MARK = re.compile(r" ?([.,]) ?")
_PIECE = re.compile(r"[0-9][0-9.,']*")
# Only a single space plainly groups thousands. Any other gap may as well part two cells.
_DOUBTFUL_GAP = re.compile(r"\s\s|[^\S ]|[.,]\s|\s[.,]")
_PLAIN_BREAK = re.compile(r"[0-9]\s+(?:[.,][0-9]|0[0-9])|(?<=[ .][0-9]{2})[0-9],\s+[0-9]{2}(?![0-9])")
_GLUED = re.compile(r"[0-9][/:.,]|[a-z0-9]/")
_AFTER = re.compile(
    r"(?>[0-9]{1,3}(?: [0-9]{3}(?![0-9]|\.[0-9]{3}))++(?:[.,][0-9]++)?"
    r"|[0-9]++(?:[.,'][0-9]++"
    r"|\.[ \r]*+\n\s*+[0-9]{3}(?=[.,][0-9])|\s*+\n\s*+(?:\.[0-9]{3}|,[0-9]{2})"  # broken at a mark
    r"|(?: \.|\. )(?:[0-9]{3}(?=[.,][0-9])|000)"
    r"|(?<=\.[0-9]{3})(?:,\s++| ,)[0-9]{2}(?![0-9]|[.,/][0-9]| ?%)|,\s++00(?![0-9]))*+)(?!/[0-9]{3}| ?%)"
)


class Number(NamedTuple):
    start: int
    end: int
    value: Decimal


def parse_figure(written: str) -> Decimal | None:
    """The value of "12 400,50", "12.400,50", "12,400.50" or "12'400.50"; None if it is malformed or ambiguous."""
    figure = _AROUND_MARK.sub(r"\1", " ".join(written.split()))
    if grouped := _GROUPED.fullmatch(figure):
        whole, mark, fraction = grouped[1], grouped[2], grouped[3] or grouped[4]
        if mark != "," or fraction or whole.count(",") > 1:
            return Decimal(whole.replace(mark, "") + (f".{fraction}" if fraction else ""))
        if whole.endswith("0"):  # 1,459 is a unit price, but 1,500 may be English
            return None
    if plain := _PLAIN.fullmatch(figure):
        return Decimal(plain[1] + (f".{plain[2]}" if plain[2] else ""))
    return None


def figure_after(folded: str, start: int) -> Number | None:
    match = _AFTER.match(folded, start)
    value = parse_figure(match[0]) if match else None
    return Number(start, match.end(), value) if match and value is not None else None


def figure_before(text: Text, end: int, floor: int = 0) -> Number | None:
    """The figure that ends at `end`. Digits further left join it only where they can be its thousands."""
    folded = text.folded
    reach = max(floor, end - _LONGEST)
    if end <= reach or not folded[end - 1].isdigit():
        return None
    run = reach + len(folded[reach:end].rstrip("0123456789.,' \r\n"))
    pieces = list(_PIECE.finditer(folded, run, end))
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        start = piece.start()
        value = parse_figure(folded[start:end])
        if value is None or (start > 0 and folded[start - 1].isdigit()):
            continue
        if following is None:
            return None if _GLUED.fullmatch(folded, max(0, start - 2), start) else Number(start, end, value)
        if _belongs(text, start, following.start(), end):
            return Number(start, end, value)
    return None


def _belongs(text: Text, start: int, rest: int, end: int) -> bool:
    """Whether the digits at `start` are the head of the figure that goes on at `rest`."""
    folded = text.folded
    if folded[rest] == "0" and folded[rest + 1 : rest + 2].isdigit():  # the rest cannot stand alone
        return True
    before = folded[max(0, start - 2) : start]
    if before[-1:].isalpha() or _GLUED.fullmatch(before):
        return False
    label, introducer = _cues(text.lang)
    gap = _DOUBTFUL_GAP.search(folded, start, end)
    if gap and not _PLAIN_BREAK.match(folded, gap.start() - 1):
        return bool(introducer(folded, start))
    if text.raw[rest - 1] != " ":  # a no-break space is there to bind
        return True
    binds_otherwise = "\u00a0" in text.raw[rest:end] or "\u202f" in text.raw[rest:end]
    if binds_otherwise and not introducer(folded, start):
        return False
    named = label(folded, start)
    return not named or "\n" in named[0]


@cache
def _cues(lang: str) -> tuple[Before, Before]:
    words = value_words(lang).numbers
    return Before(words.labels, 14), Before(words.introducers, 14)
