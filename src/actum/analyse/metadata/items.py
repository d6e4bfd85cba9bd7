"""Split minutes into their items. Of all ways to do so, the one that best separates the votes wins."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.headings import Heading, numbered_headings, title_of
from actum.analyse.metadata.kinds import Caption
from actum.analyse.metadata.numbering import Places, best_sequence, with_ends, without_lists
from actum.analyse.metadata.unnumbered import bare_headings, subject_headings
from actum.document import Document, Item
from actum.lang.metadata import LINE_END

_GROUP_HEADING, _LEAST_TEXT = 200, 100
_VOTES_TO_SPLIT_AN_ACT = 3


class _Split(NamedTuple):
    """`named` headings say that they head an item, and so one is enough."""

    trust: float
    headings: list[Heading]
    named: bool = False


def find_items(document: Document, text: Front, caption: Caption) -> tuple[Item, ...]:
    """What calls itself one act has sections and may have a second vote, so it takes more to split it."""
    one_act = caption.kind == "deliberation"
    is_register = pattern(text.words.items.register).search(text.folded, caption.start, caption.end) is not None
    end = len(text.raw)
    votes = Places([match.start() for match in pattern(text.words.items.vote).finditer(text.folded)])
    best: list[Heading] = []
    best_score = 0.0
    for trust, headings, named in _splits(document, text, votes, one_act):
        voted = sum(votes.between(heading.start, stop) for heading, stop in with_ends(headings, end))
        if named and (len(headings) == 1 or not one_act):
            enough = voted > 0 or len(headings) > 2
        elif one_act:
            enough = (named or is_register) and voted >= _VOTES_TO_SPLIT_AN_ACT - named and 2 * voted > len(headings)
        else:
            enough = len(headings) > 1 and voted > (headings[0].number is None) and 5 * voted >= len(headings)
        score = trust * (voted + min(len(headings) - voted, voted + 1) / 5)
        if enough and score > best_score:
            best, best_score = headings, score
    if len(best) > 1:
        best += _other_business(best[-1], text)
    return tuple(
        Item(
            start=heading.start,
            end=heading.start + len(text.raw[heading.start : stop].rstrip()),
            number=heading.number,
            title=title_of(heading, text, stop),
        )
        for heading, stop in with_ends(best, end)
    )


def _splits(document: Document, text: Front, votes: Places, one_act: bool) -> Iterator[_Split]:
    end = len(text.raw)
    families = numbered_headings(text)
    parts = Places([heading.start for heading in families.get("roman", ())])
    for family, found in families.items():
        headings = without_lists(found, votes)
        if family.startswith("code"):
            # A heading that is repeated at the top of the next page opens nothing.
            yield _Split(1.2, [next(same) for _, same in groupby(headings, key=lambda each: each.number)], named=True)
            continue
        named = family not in ("outline", "roman")
        top = [heading for heading in headings if len(heading.order) == 1]
        sequence = best_sequence(top, votes, end, parts)
        registered = 2 * sum(heading.twice for heading in sequence) > len(sequence)
        yield _Split(1.2 if named or registered else 1.0, sequence, named)
        if len(top) < len(headings):
            yield _Split(1.1 if named else 0.8, _leaves(best_sequence(headings, votes, end, parts)), named)
    subjects = _with_text(subject_headings(text), end)
    yield _Split(1.1, subjects[:1] if one_act else subjects, named=True)  # an act's annexes state its subject again
    styled = [section.start for section in document.sections if section.kind == "heading"]
    yield _Split(0.9, _with_text([Heading(start, start) for start in styled if start >= text.heading_end], end))
    bare = _with_text(bare_headings(text), end)
    yield _Split(0.7, [heading for heading in bare if heading.marked])
    yield _Split(0.7, [heading for heading in bare if text.raw[heading.start : heading.start + 8].isupper()])
    yield _Split(0.6, bare)


def _other_business(last: Heading, text: Front) -> list[Heading]:
    """The last item often has no number."""
    words = text.words.items.other_business
    if pattern(words).match(text.folded, last.title_start):
        return []
    match = pattern(rf"\n[^a-z\n]{{0,80}}+(?P<title>{words}){LINE_END}").search(text.folded, last.title_start)
    return [Heading(match.start("title"), match.start("title"))] if match else []


def _leaves(headings: list[Heading]) -> list[Heading]:
    """Without the headings that only group the items below them."""
    return [
        heading
        for heading, below in zip(headings, [*headings[1:], None], strict=False)
        if below is None or below.order[:-1] != heading.order or below.start - heading.start > _GROUP_HEADING
    ]


def _with_text(headings: list[Heading], end: int) -> list[Heading]:
    return [heading for heading, stop in with_ends(headings, end) if stop - heading.start > _LEAST_TEXT]
