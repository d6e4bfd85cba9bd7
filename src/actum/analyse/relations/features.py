"""The pairs that a relation may join, and what the text says around each."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from actum.analyse.relations.tokens import CELL, LINE, PARAGRAPH, Tokens, name_words
from actum.document import Amount, Span

#: The labels of a head and a tail. With no tail, the head stands alone.
Kind = tuple[str, str | None]

_REACH = 60  # tokens; under one labelled relation in a hundred is longer
_NEAREST_TAILS = 4
_STEPS = (0, 1, 2, 3, 5, 8, 12, 18, 27, 40)
_BREAKS = (LINE, PARAGRAPH)
_TOPICS = ("GRANT", "CONTRACT", "LOT", "BILL", "OTHERDEAL", "ASK")
_VERBS = ("AWARD", "GIVE", "OFFER", "ASK", "REFUSE")


class Candidate(NamedTuple):
    head: Span
    tail: Span | None
    features: list[str]


def candidates(tokens: Tokens, lang: str, kinds: Collection[Kind]) -> Iterator[Candidate]:
    """Each head with the nearest tails on both sides, so their number grows only as the text does."""
    reader = _Reader(tokens, lang)
    places: dict[str | None, list[int]] = {}
    for at, span in enumerate(tokens.spans):
        if span:
            places.setdefault(span.label, []).append(at)
    for head_label, tail_label in kinds:
        tails = places.get(tail_label, [])
        for head in places.get(head_label, ()):
            if tail_label is None:
                yield reader.alone(head)
            middle = bisect_left(tails, head)
            for tail in tails[max(0, middle - _NEAREST_TAILS + 1) : middle + _NEAREST_TAILS + 1]:
                if 0 < abs(tail - head) <= _REACH:
                    yield reader.pair(head, tail)


class _Reader:
    def __init__(self, tokens: Tokens, lang: str) -> None:
        self._tokens, self._lang = tokens, lang
        # Prose breaks its lines anywhere, so context is read without the breaks.
        self._places = [at for at, stem in enumerate(tokens.stems) if stem != LINE]
        self._stems = [tokens.stems[at] for at in self._places]
        self._cues = [tokens.cues[at] for at in self._places]
        self._contexts: dict[tuple[int, str], list[str]] = {}

    def alone(self, at: int) -> Candidate:
        head = self._span(at)
        return Candidate(head, None, [f"alone {head.label}", *self._context(at, "paid"), *self._context(at, "alone")])

    def pair(self, head_at: int, tail_at: int) -> Candidate:
        head, tail = self._span(head_at), self._span(tail_at)
        is_money = isinstance(tail, Amount)
        kind = "paid" if is_money else head.label
        way = f"{kind}{'>' if head_at < tail_at else '<'}"
        first, last = sorted((head_at, tail_at))
        stems, cues = self._tokens.stems[first + 1 : last], self._tokens.cues[first + 1 : last]
        counts = Counter(cues)
        distance = bisect_right(_STEPS, len(cues) - counts[LINE])
        rivals = min(counts[head.label], 2), min(counts[tail.label] + is_money * counts["FIGURE"], 3)
        lines = min(counts[LINE] + 2 * counts[PARAGRAPH], 3)
        path = [cue for cue in cues if cue != LINE]
        outline = [cue for cue in path if not cue.islower()]
        found = [
            f"{head.label} {self._tokens.cues[tail_at]}",
            f"{tail.label} far {distance}",
            f"{tail.label} rivals {rivals}",
            f"lines {lines} {rivals[0]} {bool(counts[CELL])}",
            f"lines {lines} far {distance}",
            f"stops {min(counts['.'] + counts[';'], 2)} {lines}",
            *(f"over {cue}" for cue in counts if not cue.islower()),
            *(f"through {stem}" for stem in dict.fromkeys(stems[:6] + stems[-6:]) if stem.islower()),
        ]
        if not is_money:
            found.append(f"names it {tail.text.casefold() in head.text.casefold()}")
        if len(path) <= 5:
            found.append(f"{tail.label} path {' '.join(path)}")
        if len(outline) <= 5:
            found.append(f"{tail.label} outline {' '.join(outline)}")
        if len(path) <= 16:
            found += (f"step {a} {b}" for a, b in dict.fromkeys(pairwise(["^", *path, "$"])))
        contexts = self._context(head_at, kind) + self._context(tail_at, f"{kind} to")
        return Candidate(head, tail, [f"{way} {feature}" for feature in found] + contexts)

    def _span(self, at: int) -> Span:
        span = self._tokens.spans[at]
        assert span
        return span

    def _context(self, at: int, role: str) -> list[str]:
        if (at, role) not in self._contexts:
            if (at, "") not in self._contexts:
                self._contexts[at, ""] = list(dict.fromkeys(self._surroundings(at)))
            self._contexts[at, role] = [f"{role} {feature}" for feature in self._contexts[at, ""]]
        return self._contexts[at, role]

    def _surroundings(self, at: int) -> Iterator[str]:
        span, middle, everything = self._span(at), bisect_left(self._places, at), self._tokens.stems
        if isinstance(span, Amount):
            yield from self._money(at, span)
        else:
            yield from (f"{span.label} has {word}" for word in name_words(span, self._lang))
            yield from self._other_names(middle, span)
        yield f"line {at == 0 or everything[at - 1] in _BREAKS} {''.join(everything[at + 1 : at + 2]) in _BREAKS}"
        before = slice(middle - 1, middle - 101 if middle > 100 else None, -1) if middle else slice(0)
        for side, reach in (("before", before), ("after", slice(middle + 1, middle + 41))):
            stems, cues = self._stems[reach], self._cues[reach]
            yield from (f"{side} {n} {' '.join(cues[:n])}" for n in (1, 2, 3))
            yield from (f"{side} word {stem}" for stem in stems[:8] if stem.islower())
            yield from (f"{side} close {cue}" for cue in cues[:5] if not cue.islower())
            yield from (f"{side} near {cue}" for cue in cues[:16] if cue.isupper())
            yield from (f"{side} far {cue}" for cue in cues if cue.isupper())
            topics = (cue for cue in cues if cue in _TOPICS)
            yield f"{side} topic {next(topics, None)}"
            verbs = (cue for cue in cues if cue in _VERBS)
            yield f"{side} verb {next(verbs, None)}"

    def _other_names(self, middle: int, span: Span) -> Iterator[str]:
        """A bidder is told from the winner by what is said of the names around it, its own included."""
        own = span.text.casefold().split()[-1:]
        for at in range(max(0, middle - _REACH), min(len(self._places), middle + _REACH)):
            if self._stems[at] == span.label and at != middle:
                same = self._span(self._places[at]).text.casefold().split()[-1:] == own
                lead = f"{'own' if same else 'other'} name {'later' if at > middle else 'earlier'}"
                yield lead
                yield from (f"{lead} {cue}" for cue in self._cues[max(0, at - 7) : at] if cue in _VERBS)
                if {"AMOUNT", "FIGURE"}.intersection(self._stems[at : at + 12]):
                    yield f"{lead} with a sum"

    def _money(self, at: int, amount: Amount) -> Iterator[str]:
        yield f"is {amount.basis} {amount.currency is None}"
        yield f"digits {min(amount.value.adjusted(), 7)}"
        for side, places in (("before", range(at - 1, max(-1, at - 13), -1)), ("after", range(at + 1, at + 13))):
            nearby = [(place, self._tokens.spans[place]) for place in places if place < len(self._tokens.spans)]
            sums = [(place, span) for place, span in nearby if isinstance(span, Amount)]
            if sums:
                place, other = sums[0]
                ratio = float(other.value / amount.value) if amount.value else 0
                yield f"{side} sum {amount.basis} {other.basis} {bisect_right((0.8, 0.999, 1.001, 1.25), ratio)}"
                crossed = self._tokens.stems[min(at, place) : max(at, place)]
                yield f"{side} sum in row {not any(stem in _BREAKS for stem in crossed)}"
