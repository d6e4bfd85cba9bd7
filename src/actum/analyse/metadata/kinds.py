"""The kind of a document, from what its heading calls it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from actum.analyse.metadata.front import Front, pattern
from actum.lang.metadata import LINE, LINE_END, Kind

_VERB_REACH = 40_000


class Caption(NamedTuple):
    """The words that name the kind."""

    kind: Kind
    start: int
    end: int


def find_caption(front: Front) -> Caption | None:
    """The first name of a kind that stands out in the heading. Below it, only a line in capitals counts."""
    for caption in _captions(front, front.words.kinds.names):
        capitals, opens = front.raw[caption.start : caption.end].isupper(), front.opens_line(caption.start)
        if caption.start < front.heading_end:
            if opens or (capitals and caption.start < 300 and not _is_cited(front, caption)):
                return caption
        elif capitals and opens and caption.kind != "law" and not _is_operative(front, caption):
            return caption
    return None


def guess_kind(front: Front, text: str) -> Kind | None:
    """For a heading that names no kind: a meeting's opening words, or the verb that follows the recitals."""
    words = front.words.kinds
    for hint in _captions(front, words.hints):
        if hint.start < front.heading_end and front.opens_line(hint.start):
            return hint.kind
    if pattern(rf"{LINE}(?:{words.recital}|{words.body})").search(front.folded):
        act = Front(text, front.lang, _VERB_REACH)
        if verb := pattern(rf"{LINE}(?:{_by_kind(words.verbs)}){LINE_END}").search(act.folded):
            return _kind(verb, words.verbs)
    return None


def _captions(front: Front, names: Mapping[Kind, str]) -> Iterator[Caption]:
    for match in pattern(rf"(?<![a-z0-9])(?:{_by_kind(names)})(?![a-z])").finditer(front.folded):
        yield Caption(_kind(match, names), *match.span())


def _by_kind(patterns: Mapping[Kind, str]) -> str:
    return "|".join(f"(?P<{kind}>{words})" for kind, words in patterns.items())


def _kind(match: re.Match[str], patterns: Mapping[Kind, str]) -> Kind:
    return next(kind for kind in patterns if match[kind])


def _is_cited(front: Front, caption: Caption) -> bool:
    """After "du" or "della", it is part of a longer phrase."""
    before = front.folded[: caption.start].replace("'", "' ").split()
    return bool(before) and before[-1] in front.words.issuers.links


def _is_operative(front: Front, caption: Caption) -> bool:
    """ARRÊTE and DELIBERA are also the verbs inside an act."""
    verb = front.words.kinds.verbs.get(caption.kind)
    return verb is not None and pattern(f"(?:{verb}){LINE_END}").match(front.folded, caption.start) is not None
