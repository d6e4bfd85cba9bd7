"""The kind of a document, from what its heading calls it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from actum.analyse.metadata.front import Front, either, pattern, which
from actum.lang.metadata import LINE, LINE_END, Kind

_TOP, _LAW_TOP, _FIRST_PAGE = 300, 600, 1500
_VERB_REACH = 40_000


class Caption(NamedTuple):
    """A kind, with the words that name it (`stated`) or hint at it. `end` is 0 if the opening has none."""

    kind: Kind | None = None
    start: int = 0
    end: int = 0
    stated: bool = False


def find_caption(front: Front, margins: Front, text: str) -> Caption:
    """A name in the heading, else a meeting's opening words, else the running header, else the operative verb."""
    named = stated_caption(front)
    hints = (hint for hint in _captions(front, front.words.kinds.hints) if front.opens_line(hint.start))
    hint = next(hints, Caption())
    running = stated_caption(margins).kind
    if running == "collection":
        return named if named.kind == running else Caption(running, stated=True)
    if named.kind == hint.kind == "minutes" and hint.start < named.start:
        return hint._replace(stated=named.start - hint.start < _TOP)
    if named.kind and not (hint.kind and named.start > max(front.heading_end, _FIRST_PAGE)):
        return named
    if hint.kind and hint.start < _FIRST_PAGE:
        return hint._replace(kind=running, stated=True) if running else hint
    sits = pattern(front.words.kinds.sitting).search(front.folded, 0, _FIRST_PAGE)
    by_verb = _by_verb(front, text)
    return Caption(running or ("minutes" if sits and front.has_body and by_verb != "order" else by_verb))


def stated_caption(front: Front) -> Caption:
    """The first name of a kind that stands out in the heading. Below it, only a line in capitals counts."""
    for caption in _captions(front, front.words.kinds.names):
        if caption.kind == "law" and caption.start > min(_LAW_TOP, front.heading_end):
            continue
        if "....." in front.rest_of_line(caption.end):  # a table of contents
            continue
        capitals, opens = front.raw[caption.start : caption.end].isupper(), front.opens_line(caption.start)
        if caption.start < front.heading_end:
            own = opens or (capitals and caption.start < _TOP and not front.follows_link(caption.start))
        else:
            own = capitals and opens and not _is_operative(front, caption)
        if own:
            return caption._replace(stated=True)
    return Caption()


def _by_verb(front: Front, text: str) -> Kind | None:
    words = front.words.kinds
    if not pattern(rf"{LINE}(?:{words.recital}|{words.body})").search(front.folded):
        return None
    verb = pattern(rf"{LINE}{either(words.verbs)}{LINE_END}").search(Front(text, front.lang, _VERB_REACH).folded)
    return which(verb, words.verbs) if verb else None


def _captions(front: Front, names: Mapping[Kind, str]) -> Iterator[Caption]:
    for match in pattern(rf"(?<![a-z0-9]){either(names)}(?![a-z])").finditer(front.folded):
        yield Caption(which(match, names), *match.span())


def _is_operative(front: Front, caption: Caption) -> bool:
    """ARRÊTE and DELIBERA are also the verbs inside an act."""
    verbs = either(front.words.kinds.verbs)
    return pattern(verbs + LINE_END).match(front.folded, caption.start) is not None
