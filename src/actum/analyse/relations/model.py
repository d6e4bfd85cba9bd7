"""A small network over sparse features, and the file that holds it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from actum.analyse.models import RELATIONS, check_format, damaged
from actum.analyse.relations.features import Candidate, Kind, candidates
from actum.analyse.relations.tokens import tokenise
from actum.document import Relation, Span
from actum.errors import UsageError
from actum.files import replacing

FORMAT = 1
# For F1 the best threshold is about half of the F1 reached.
LIKELY = 0.35
# A paid body is named many times, and few of those mentions state the payment.
LIKELY_ALONE = 0.65
_CANDIDATES_AT_ONCE = 500


class Label(NamedTuple):
    """What the training data shows of one relation."""

    name: str
    kinds: tuple[Kind, ...]
    one_head: bool  # a tail hardly ever has a second head
    one_tail: bool


@dataclass(frozen=True, kw_only=True)
class RelationModel:
    """Row n of `weights` belongs to `features[n]`: a vote for no relation and for each label, then hidden units."""

    labels: Sequence[Label]
    features: Sequence[str]
    weights: NDArray[np.float32]
    output: NDArray[np.float32]

    def find(self, text: str, lang: str, spans: Sequence[Span]) -> list[Relation]:
        """The relations among `spans`, in the order of their heads."""
        kinds = dict.fromkeys(kind for label in self.labels for kind in label.kinds)
        likely = self._likely(candidates(tokenise(text, lang, spans), lang, kinds))
        relations: list[Relation] = []
        taken: set[tuple[str, int, str | None]] = set()
        for label, relation in sorted(likely, key=lambda item: (item[1].tail is None, -(item[1].score or 0))):
            head, tail = relation.head, relation.tail
            # Labels with the same kind of tail compete for a head, and it stands alone only if it gets no tail.
            claims: set[tuple[str, int, str | None]] = {("head", head.start, kind) for _, kind in label.kinds if kind}
            exclusive = set(claims) if label.one_tail or tail is None else set()
            if tail and label.one_head:
                exclusive.add(("tail", tail.start, head.label if tail.label != "AMOUNT" else None))
            if not exclusive & taken:
                taken |= claims | exclusive
                relations.append(relation)
        return sorted(relations, key=lambda found: (found.head.start, found.tail.start if found.tail else 0))

    def _likely(self, found: Iterable[Candidate]) -> Iterator[tuple[Label, Relation]]:
        rows, votes, found = self._rows, len(self.labels) + 1, iter(found)
        while batch := list(islice(found, _CANDIDATES_AT_ONCE)):
            sums = np.array([self.weights[[rows[f] for f in c.features if f in rows]].sum(axis=0) for c in batch])
            logits = sums[:, :votes] + np.einsum("ch,hv->cv", sums[:, votes:].clip(0), self.output)
            chances = np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))
            for number in np.flatnonzero(1 - chances[:, 0] >= LIKELY):
                head, tail, _ = batch[number]
                if tail is None and 1 - chances[number, 0] < LIKELY_ALONE:
                    continue
                kind = (head.label, tail and tail.label)
                fitting = {label: chances[number, n] for n, label in enumerate(self.labels, 1) if kind in label.kinds}
                label = max(fitting, key=fitting.__getitem__)
                score = round(float(fitting[label]), 3)
                yield label, Relation(label=label.name, head=head, tail=tail, score=score)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}

    def save(self, folder: Path) -> None:
        about = json.dumps({"format": FORMAT, "labels": self.labels, "features": self.features}).encode()
        with replacing(folder / RELATIONS) as draft, draft.open("wb") as file:
            np.savez(file, about=np.frombuffer(about, np.uint8), weights=self.weights.astype("f2"), output=self.output)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            with np.load(folder / RELATIONS) as stored:
                about = json.loads(stored["about"].tobytes())
                check_format(folder, about["format"], FORMAT)
                labels = [Label(name, tuple(map(tuple, kinds)), *rest) for name, kinds, *rest in about["labels"]]
                weights = stored["weights"].astype(np.float32)
                return cls(labels=labels, features=about["features"], weights=weights, output=stored["output"])
        except UsageError:
            raise
        except Exception as error:  # zipfile, NumPy and json each have their own
            raise damaged(folder, error) from error
