"""Which numbered lines form the sequence of a meeting's items, among agendas and the lists inside items."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from actum.analyse.metadata.headings import Heading

_LIST_ENTRY = 220
_MOST_MISSING = 3


class Places:
    """Offsets in order, such as those of the votes."""

    def __init__(self, places: Sequence[int]) -> None:
        self._places = places

    def between(self, start: int, end: int) -> bool:
        return bisect_left(self._places, start) < bisect_left(self._places, end)


class _Chain(NamedTuple):
    worth: float
    last: Heading
    rest: "_Chain | None"


def with_ends(headings: Sequence[Heading], end: int) -> Iterator[tuple[Heading, int]]:
    """Each heading with the start of the next."""
    return zip(headings, [*(heading.start for heading in headings[1:]), end], strict=False)


def without_lists(headings: list[Heading], votes: Places) -> list[Heading]:
    """Drop runs of rising numbers with little text and no vote between them, unless the numbering goes on after."""
    runs: list[list[Heading]] = []
    for heading in headings:
        last = runs[-1][-1] if runs else None
        if last and heading.order > last.order and not votes.between(last.line_end, heading.start):
            runs[-1].append(heading)
        else:
            runs.append([heading])
    kept: list[Heading] = []
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        resumes = bool(kept and following) and following[0].order == (kept[-1].order[0] + 1,)
        goes_on = bool(following) and following[0].order > run[-1].order and not resumes
        carries_on = bool(kept) and run[0].order > kept[-1].order and run[0].order[0] > 1
        gaps = [second.start - first.start for first, second in pairwise(run)]
        if not gaps or goes_on or carries_on or median(gaps) > _LIST_ENTRY:
            kept += run
        elif (
            kept and run[-1].order == (kept[-1].order[0] + 1,) and (run[-1].marked or following)
        ):  # the next item, right after a list
            kept.append(run[-1])
    return kept


def best_sequence(headings: list[Heading], votes: Places, end: int, restarts: Places) -> list[Heading]:
    """The chain of consecutive numbers with the most votes and text under them. It may start anew after a restart."""
    best: dict[tuple[int, ...], _Chain] = {}  # by each prefix of the chain's last number
    for heading, stop in with_ends(headings, end):
        *parent, last = order = heading.order
        options: list[tuple[float, _Chain | None]] = [(-min(order[0] - 1, 4) / 2, None)]
        before = [((*parent, last - 1 - missing), missing) for missing in range(_MOST_MISSING)]
        if last == 1 and parent:
            before += [(tuple(parent), 0), ((*parent[:-1], parent[-1] - 1), 0)]
        elif last == 1 and restarts.between(heading.start - 150, heading.start):
            before.append(((), 0))
        for number, missing in before:
            if (chain := best.get(number)) and (chain.last.order < order or not number):
                options.append((chain.worth - missing, chain))
        worth, rest = max(options, key=lambda option: option[0])
        worth += (
            0.5 + 1.2 * heading.marked + votes.between(heading.start, stop) + (stop - heading.start > _LIST_ENTRY) / 2
        )
        for length in range(len(order) + 1):
            if order[:length] not in best or worth > best[order[:length]].worth:
                best[order[:length]] = _Chain(worth, heading, rest)
    sequence: list[Heading] = []
    link = best.get(())
    while link:
        sequence.append(link.last)
        link = link.rest
    is_stray = 0 < len(sequence) <= _MOST_MISSING < sequence[-1].order[0]  # such as the chapters of a budget
    return [] if is_stray else sequence[::-1]
