"""Split minutes into their items. Of all ways to do so, the one that best separates the votes wins."""

from collections.abc import Iterator
from itertools import groupby

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.headings import Heading, bare_headings, numbered_headings, subject_headings, title_of
from actum.analyse.metadata.numbering import Votes, best_sequence, with_ends, without_lists
from actum.document import Document, Item
from actum.lang.metadata import LINE_END

# How far each kind of heading is trusted.
_CODED, _SUBJECT, _OUTLINE, _STYLED, _SUBDIVIDED, _BARE = 1.2, 1.1, 1.0, 0.9, 0.8, 0.6


def find_items(document: Document, text: Front, *, least_votes: int) -> tuple[Item, ...]:
    """No items unless at least `least_votes` of them hold a vote."""
    end = len(text.raw)
    votes = Votes([match.start() for match in pattern(text.words.items.vote).finditer(text.folded)])
    best: list[Heading] = []
    best_score = 0.0
    for trust, headings in _splits(document, text, votes):
        voted = sum(votes.between(heading.start, stop) for heading, stop in with_ends(headings, end))
        score = trust * (voted + min(len(headings) - voted, voted + 1) / 5)
        if voted >= least_votes and score > best_score and (len(headings) > 1 or trust > _OUTLINE):
            best, best_score = headings, score
    if best:
        closing = pattern(rf"(?m)^[^a-z\n]{{0,80}}+(?P<title>{text.words.items.other_business}){LINE_END}")
        if match := closing.search(text.folded, best[-1].title_start + 20):
            best.append(Heading(match.start("title"), match.start("title")))
    return tuple(
        Item(
            start=heading.start,
            end=heading.start + len(text.raw[heading.start : stop].rstrip()),
            number=heading.number,
            title=title_of(heading, text, stop),
        )
        for heading, stop in with_ends(best, end)
    )


def _splits(document: Document, text: Front, votes: Votes) -> Iterator[tuple[float, list[Heading]]]:
    end = len(text.raw)
    families = numbered_headings(text)
    parts = Votes([heading.start for heading in families.get("roman", ())])
    for family, found in families.items():
        headings = without_lists(found, votes)
        if family.startswith("code"):
            # A heading that is repeated at the top of the next page opens nothing.
            yield _CODED, [next(same) for _, same in groupby(headings, key=lambda heading: heading.order)]
            continue
        trust = _OUTLINE if family in ("outline", "roman") else _CODED
        top = [heading for heading in headings if len(heading.order) == 1]
        yield trust, best_sequence(top, votes, end, parts)
        if len(top) < len(headings):
            yield trust * _SUBDIVIDED, _leaves(best_sequence(headings, votes, end, parts))
    yield _SUBJECT, subject_headings(text)
    styled = [section.start for section in document.sections if section.kind == "heading"]
    yield _STYLED, _with_text([Heading(start, start) for start in styled if start >= text.heading_end], end)
    yield _BARE, _with_text(bare_headings(text), end)


def _leaves(headings: list[Heading]) -> list[Heading]:
    """Without the headings that only group the items below them."""
    return [
        heading
        for heading, below in zip(headings, [*headings[1:], None], strict=False)
        if below is None or below.order[:-1] != heading.order or below.start - heading.start > 200
    ]


def _with_text(headings: list[Heading], end: int) -> list[Heading]:
    return [heading for heading, stop in with_ends(headings, end) if stop - heading.start > 100]
