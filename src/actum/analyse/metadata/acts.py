"""Split a collection into its acts."""

from bisect import bisect_right
from dataclasses import replace

from actum.analyse.metadata.front import Front, either, pattern
from actum.analyse.metadata.kinds import stated_caption
from actum.analyse.metadata.reference import find_number
from actum.analyse.metadata.title import clean_title, find_title
from actum.document import Document, Item
from actum.lang.metadata import LINE, LINE_END

_SHORTEST_ACT = 300
_LETTERHEAD = 500
_PREAMBLE = 4000


def find_acts(document: Document, text: Front, is_collection: bool) -> tuple[Item, ...]:
    """An act has a caption of its own, and then recitals or a vote. An entry in the table of contents has neither.

    Unless the text calls itself a collection, a caption counts only once the act before it has decided something.
    """
    words = text.words
    captions = pattern(rf"(?m)^[^a-z0-9\n]{{0,80}}+(?P<caption>{words.items.act})").finditer(text.folded)
    starts = [match.start("caption") for match in captions if text.opens_line(match.start("caption"))]
    if len(starts) < 2:
        return ()
    substance = pattern(rf"{LINE}(?:{words.kinds.recital}|{words.kinds.body})|{words.items.vote}")
    decision = pattern(rf"{LINE}{either(words.kinds.verbs)}{LINE_END}|{words.items.vote}")
    acts: list[Item] = []
    decided = False
    for previous, start, stop in zip([0, *starts], starts, [*starts[1:], len(text.raw)], strict=False):
        decided = decided or is_collection or decision.search(text.folded, previous, start) is not None
        if acts and (not decided or start - acts[-1].start < _SHORTEST_ACT):
            continue
        if substance.search(text.folded, start, min(stop, start + _PREAMBLE)):
            act = _act(Front(text.raw[start:stop], text.lang), _with_letterhead(document, start, previous))
            if not acts or act.number is None or act.number != acts[-1].number:
                acts.append(act)
                decided = False
    if len(acts) < 2 or (not is_collection and acts[0].start > text.heading_end):
        return ()
    ends = [*(act.start for act in acts[1:]), len(text.raw)]
    return tuple(
        replace(act, end=act.start + len(text.raw[act.start : end].rstrip()))
        for act, end in zip(acts, ends, strict=True)
    )


def _act(front: Front, start: int) -> Item:
    caption = stated_caption(front)
    title = find_title(front, caption) or clean_title(front.raw.partition("\n")[0])
    return Item(start=start, end=start, number=find_number(front, caption), title=title)


def _with_letterhead(document: Document, start: int, floor: int) -> int:
    """The top of the page, if the caption is close to it."""
    page = bisect_right(document.pages, start, key=lambda page: page.start)
    top = document.pages[page - 1].start if page else start
    return top if floor < top > start - _LETTERHEAD else start
