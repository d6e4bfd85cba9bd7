"""Split a collection into its acts."""

from bisect import bisect_right
from dataclasses import replace

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.kinds import find_caption
from actum.analyse.metadata.reference import find_number
from actum.analyse.metadata.title import find_title
from actum.document import Document, Item
from actum.lang.metadata import LINE, LINE_END

_SHORTEST_ACT = 300
_LETTERHEAD = 500
_PREAMBLE = 2500


def find_acts(document: Document, text: Front, *, is_collection: bool) -> tuple[Item, ...]:
    """An act has a caption of its own, and then recitals or a vote. An entry in the table of contents has neither.

    Unless the text calls itself a collection, a caption counts only once the act before it has decided something.
    """
    words = text.words
    captions = pattern(rf"(?m)^[^a-z0-9\n]{{0,80}}+(?P<caption>{words.items.act})").finditer(text.folded)
    starts = [match.start("caption") for match in captions if not text.raw[match.start("caption")].islower()]
    if len(starts) < 2:
        return ()
    substance = pattern(rf"{LINE}(?:{words.kinds.recital}|{words.kinds.body})|{words.items.vote}")
    decides = pattern(rf"{LINE}(?:{'|'.join(words.kinds.verbs.values())}){LINE_END}|{words.items.vote}")
    page_starts = [page.start for page in document.pages]
    acts: list[Item] = []
    previous = 0
    for start, stop in zip(starts, [*starts[1:], len(text.raw)], strict=True):
        since, previous = previous, start
        if not substance.search(text.folded, start, min(stop, start + _PREAMBLE)):
            continue
        if acts and (
            start - acts[-1].start < _SHORTEST_ACT or not (is_collection or decides.search(text.folded, since, start))
        ):
            continue
        front = Front(text.raw[start:stop], text.lang)
        caption = find_caption(front)
        number = find_number(front, caption)
        if acts and number and number == acts[-1].number:
            continue
        title = find_title(front, caption) or text.raw[start : start + 200].partition("\n")[0].strip()
        page = page_starts[bisect_right(page_starts, start) - 1] if page_starts else start
        with_letterhead = (
            page if since < page <= start < page + _LETTERHEAD or not acts and start < _LETTERHEAD else start
        )
        acts.append(Item(start=with_letterhead, end=stop, number=number, title=title))
    ends = [*(act.start for act in acts[1:]), len(text.raw)]
    return tuple(
        replace(act, end=act.start + len(text.raw[act.start : end].rstrip()))
        for act, end in zip(acts, ends, strict=False)
        if len(acts) > 1
    )
