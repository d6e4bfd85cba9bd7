"""Who gets which sum, within one clause."""

from itertools import pairwise
from typing import NamedTuple

from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Party
from actum.analyse.payments.source import Source, cue
from actum.analyse.payments.standing import ELIGIBLE

_CONSORTIUM_REACH = 45
_PERIOD_REACH = 40


class Pair(NamedTuple):
    party: Party | None
    sum: Sum | None
    #: The clause gives one sum for several recipients.
    is_shared: bool = False


def pairs_of(source: Source, scores: dict[Party, float], sums: list[Sum], start: int, end: int) -> list[Pair]:
    """`scores` has the standing of each name in the clause `start:end`."""
    parties = [party for party, score in scores.items() if score >= ELIGIBLE]
    if parties and sums and (turn := source.find(source.parties.contrast, max(parties[0].end, sums[0].end), end)):
        end, sums = turn.start(), [found for found in sums if found.start < turn.start()]
        scores = {party: score for party, score in scores.items() if party.start < end}
        parties = [party for party in parties if party.start < end]
    if len(sums) > 1 and (learnt := _as_learnt(source, list(scores), sums)):
        return learnt
    if not parties:
        return [Pair(None, found) for found in _distinct(source, sums)] or [Pair(None, None)]
    if len(sums) > 1:  # in "A gets 100, B 200", the first name vouches for the others
        parties = [
            party for party, score in scores.items() if score >= (ELIGIBLE if party.start < parties[0].start else 1)
        ]
        places = [found.start for found in sums]
        sums_come_first = places[0] < parties[0].start and places[-1] < parties[-1].start
        edges = [*places, end] if sums_come_first else [start, *places]
        near = [[party for party in parties if low <= party.start < high] for low, high in pairwise(edges)]
        if sum(map(bool, near)) > 1:
            return [Pair(max(own, key=scores.__getitem__), found) for own, found in zip(near, sums, strict=True) if own]
    best = max(parties, key=lambda party: scores[party] + _is_paid_any(party, sums))
    series = _series(source, best, [party for party in scores if party.sort != "person"])
    if len(series) == 1:
        return [Pair(best, found) for found in _distinct(source, sums)] or [Pair(best, None)]
    if sums and source.find(source.parties.each, start, end):
        return [Pair(party, sums[0]) for party in series]
    is_joint = source.find(source.parties.consortium, series[0].opening - _CONSORTIUM_REACH, series[-1].end)
    if is_joint or (sums and not source.find(source.deals.grant, start, end)):
        return [Pair(series[0], sums[0] if sums else None)]
    return [Pair(party, None, bool(sums)) for party in series]


def _is_paid_any(party: Party, sums: list[Sum]) -> bool:
    return any(party.is_paid(found.start, found.end) for found in sums)


def _as_learnt(source: Source, parties: list[Party], sums: list[Sum]) -> list[Pair]:
    """The relation model's pairs, if it has a name for every sum, or takes one sum for the result of the others."""
    pairs = [Pair(party, found) for found in sums for party in parties if _is_paid_any(party, [found])]
    is_result = [pair.sum for pair in pairs] == sums[-1:] and source.closes(
        source.sums.that_is, sums[-2].end, sums[-1].start
    )
    return pairs if is_result or [pair.sum for pair in pairs] == sums else []


def _series(source: Source, member: Party, parties: list[Party]) -> list[Party]:
    """The names of "A, B and C" that `member` is one of."""
    words, and_ = source.parties, source.stance.and_
    lead_in = rf"(?:(?:{words.weakly_to}|{words.to}) ?)?(?:(?:{words.articles}) ?)?"
    joint = cue(rf"[\s»\"”]*+(?:,|(?P<last>{and_}) ) ?{lead_in}[\s«\"“]*+")
    series: list[Party] = []
    for party in parties:
        gap = joint.fullmatch(source.folded[series[-1].end : party.opening]) if series else None
        series = [*series, party] if gap else [party]
        if gap and gap["last"] and member in series:
            return series
    return [member]


def _is_for_the_whole_term(source: Source, part: Sum, whole: Sum) -> bool:
    """As in "100 € a month, that is 1,200 € a year"."""
    is_multiple = 0 < part.value < whole.value and whole.value % part.value == 0
    is_periodic = source.find(source.sums.periodic, part.start - _PERIOD_REACH, whole.start)
    return bool(is_multiple and is_periodic) and whole.start - part.end < _PERIOD_REACH


def _distinct(source: Source, sums: list[Sum]) -> list[Sum]:
    """Of the sums in a clause with one recipient, those that are payments of their own."""
    if len(sums) < 2:
        return sums
    whole = max(sums, key=lambda found: found.value)
    if 2 * whole.value == sum(found.value for found in sums):
        return [whole]
    if _is_for_the_whole_term(source, *sums[:2]):
        return sums[1:2]
    if increments := [found for found in sums if found.role == "increment"]:
        return increments[:1]
    further = rf"(?:{source.stance.and_}) (?:(?:\S+ ){{1,35}}(?:{source.sums.amount})|(?:\w+ )?\Z)"
    later = (found for last, found in pairwise(sums) if source.find(further, last.end, found.start))
    text, first = source.text, sums[0]
    return [first, *(f for f in later if text.count("(", first.end, f.start) <= text.count(")", first.end, f.start))]
