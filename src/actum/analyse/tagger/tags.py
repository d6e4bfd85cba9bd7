"""Spans as per-word tags, and back.

Labels that never overlap share a tier, with one softmax over Outside and each label's Begin,
Inside, End and Single. Nested spans go to further tiers.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
BEGIN, INSIDE, END, SINGLE = range(4)
# A word this surely outside every span is not worth the decoder's time.
_SURELY_OUTSIDE = math.log(0.99)


class Mark(NamedTuple):
    """A span in words: `first` to `last`, both included."""

    first: int
    last: int
    label: str
    score: float = 1.0


class Slot(NamedTuple):
    """A label at a depth: a span inside another span of the same label has depth 1."""

    label: str
    depth: int


def _slotted(marks: Iterable[Mark]) -> Iterator[tuple[Mark, Slot]]:
    taken_until: dict[Slot, int] = {}
    for mark in sorted(set(marks), key=lambda mark: (mark.first, -mark.last, mark.label)):
        slot = Slot(mark.label, 0)
        while taken_until.get(slot, -1) >= mark.first:
            slot = Slot(mark.label, slot.depth + 1)
        taken_until[slot] = mark.last
        yield mark, slot


@dataclass(frozen=True)
class Scheme:
    """Which label each of a tagger's outputs stands for."""

    tiers: tuple[tuple[Slot, ...], ...]

    @classmethod
    def covering(cls, texts: Iterable[Sequence[Mark]]) -> Self:
        """A scheme with few tiers that can express the marks of every text."""
        rivals: dict[Slot, set[Slot]] = defaultdict(set)
        for marks in texts:
            still_open: list[tuple[Mark, Slot]] = []
            for mark, slot in _slotted(marks):
                still_open = [(other, s) for other, s in still_open if other.last >= mark.first]
                rivals[slot].update(rival for _, rival in still_open)
                still_open.append((mark, slot))
        tiers: list[list[Slot]] = [[] for _ in rivals]
        for slot in sorted(rivals, key=lambda slot: (slot.depth, slot.label)):
            free = (t for t in tiers if not any(s in rivals[slot] or slot in rivals[s] for s in t))
            next(free).append(slot)
        return cls(tuple(tuple(tier) for tier in tiers if tier))

    def holds(self, other: "Scheme") -> bool:
        """Whether this scheme is sure to express all that `other` does."""
        return other == self or (len(other.tiers) == 1 and set(other.labels) <= set(self.labels))

    @property
    def labels(self) -> list[str]:
        return sorted({slot.label for tier in self.tiers for slot in tier})

    @property
    def columns(self) -> list[slice]:
        """Each tier's share of the outputs."""
        edges = np.cumsum([0] + [1 + 4 * len(tier) for tier in self.tiers]).tolist()
        return [slice(*pair) for pair in pairwise(edges)]

    @property
    def outputs(self) -> list[tuple[Slot | int, int]]:
        """What each output means, so that a new scheme can take over the weights of an old one."""
        meanings: list[tuple[Slot | int, int]] = []
        for number, tier in enumerate(self.tiers):
            meanings += [(number, 0), *((slot, part) for slot in tier for part in range(4))]
        return meanings

    def encode(self, marks: Iterable[Mark], word_count: int) -> Floats:
        """The probabilities that a perfect tagger would give: one row a word."""
        column_of = {meaning: column for column, meaning in enumerate(self.outputs)}
        targets = np.zeros((word_count, len(column_of)), np.float32)
        for mark, slot in _slotted(marks):
            if mark.first == mark.last:
                targets[mark.first, column_of[slot, SINGLE]] = 1
            else:
                targets[mark.first, column_of[slot, BEGIN]] = 1
                targets[mark.first + 1 : mark.last, column_of[slot, INSIDE]] = 1
                targets[mark.last, column_of[slot, END]] = 1
        for columns in self.columns:
            targets[:, columns.start] = ~targets[:, columns].any(axis=1)
        return targets

    def decode(self, log_probabilities: Floats) -> list[Mark]:
        """The most probable whole spans. A span's score is that of its least sure word."""
        best: dict[tuple[int, int, str], Mark] = {}
        for tier, columns in zip(self.tiers, self.columns, strict=True):
            scores = log_probabilities[:, columns]
            for first, last, n in _best_spans(scores):
                parts = [SINGLE] if first == last else [BEGIN, *[INSIDE] * (last - first - 1), END]
                weakest = min(scores[first + at, 1 + 4 * n + part] for at, part in enumerate(parts))
                label = tier[n].label
                best.setdefault((first, last, label), Mark(first, last, label, math.exp(weakest)))
        return sorted(best.values())


def _best_spans(scores: Floats) -> Iterator[tuple[int, int, int]]:
    """Viterbi over one tier, counting each tag's gain over Outside: (first, last, label number)."""
    positions = np.flatnonzero(scores[:, 0] < _SURELY_OUTSIDE)
    label_count = scores.shape[1] // 4
    gains = (scores[positions, 1:] - scores[positions, :1]).reshape(-1, label_count, 4)
    closed = 0.0  # the best gain with no span left open
    ending_at: dict[int, tuple[int, int]] = {}
    opened: list[tuple[float, int]] = []  # for each label, the best open span: its gain and first word
    previous = -2
    for position, row in zip(positions.tolist(), gains.tolist(), strict=True):
        if position != previous + 1:
            opened = [(-math.inf, position)] * label_count
        before, previous = closed, position
        for n, (begin, inside, end, single) in enumerate(row):
            gain, first = opened[n]
            total, start = max((gain + end, first), (before + single, position))
            if total > closed:
                closed, ending_at[position] = total, (start, n)
            opened[n] = max((gain + inside, first), (before + begin, position))
    limit = len(scores)
    for last, (first, n) in reversed(ending_at.items()):
        if last < limit:
            limit = first
            yield first, last, n
