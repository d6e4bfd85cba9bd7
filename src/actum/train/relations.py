"""Learn relations from labelled passages."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

import torch
from torch import Tensor, nn

from actum.analyse.language import LANGUAGES, detect_language
from actum.analyse.relations.features import Kind, candidates
from actum.analyse.relations.model import Label, RelationModel
from actum.analyse.relations.tokens import tokenise
from actum.analyse.values import find_values
from actum.document import Document, Relation
from actum.errors import UsageError
from actum.evaluate.relations import same_place
from actum.train.loop import progress

_HIDDEN = 32
_EPOCHS = 8
_LEAST_STEPS = 200
_BATCH = 256
_RATE = 0.005
_DROPOUT = 0.4
_LEAST_USES = 6
_HARDLY_EVER = 0.04
log = logging.getLogger(__name__)


def train_relations(documents: Sequence[Document], *, seed: int = 0) -> RelationModel:
    """Every document counts as fully labelled: a pair that it does not relate is taught as unrelated."""
    labels = _labels(documents)
    if not labels:
        raise UsageError('The training files hold no relations. Give JSONL records with "spans" and "relations".')
    examples = [example for document in documents for example in _examples(document, labels)]
    if not any(answer for _, answer in examples):
        raise UsageError('No relation joins two spans that are near each other. List each head and tail in "spans".')
    uses = Counter(chain.from_iterable(features for features, _ in examples))
    rows = {feature: row for row, feature in enumerate(f for f, count in uses.items() if count >= _LEAST_USES)}
    log.info("Training on %d candidates, for %s", len(examples), ", ".join(label.name for label in labels))
    inputs = [torch.tensor([rows[f] for f in features if f in rows], dtype=torch.long) for features, _ in examples]
    torch.manual_seed(seed)
    weights, output = _fit(inputs, torch.tensor([answer for _, answer in examples]), len(rows), len(labels) + 1)
    return RelationModel(labels=labels, features=list(rows), weights=weights.numpy(), output=output.numpy())


def _labels(documents: Sequence[Document]) -> list[Label]:
    named: dict[str, list[tuple[int, Relation]]] = defaultdict(list)
    for number, document in enumerate(documents):
        for relation in document.relations:
            named[relation.label].append((number, relation))

    def label(name: str, found: list[tuple[int, Relation]]) -> Label:
        kinds: set[Kind] = {(r.head.label, r.tail.label if r.tail else None) for _, r in found}
        ends = [((number, r.tail.start), (number, r.head.start)) for number, r in found if r.tail]
        unique = (len({pair[side] for pair in ends}) >= (1 - _HARDLY_EVER) * len(ends) for side in (0, 1))
        return Label(name, tuple(sorted(kinds, key=str)), *unique)

    return [label(name, found) for name, found in sorted(named.items())]


def _examples(document: Document, labels: list[Label]) -> Iterator[tuple[list[str], int]]:
    """Each candidate's features, and its label's number or 0. Values are found as they are when the model runs."""
    lang = document.lang or detect_language(document.text)
    if lang is None or lang not in LANGUAGES:
        raise UsageError(f'The record {document.id!r} is not in {", ".join(LANGUAGES)}. Give it a "lang", or drop it.')
    numbers = {label.name: number for number, label in enumerate(labels, 1)}
    kinds = dict.fromkeys(kind for label in labels for kind in label.kinds)
    tokens = tokenise(document.text, lang, [*document.spans, *find_values(document.text, lang)])
    for head, tail, features in candidates(tokens, lang, kinds):
        stated = (r for r in document.relations if same_place(r.head, head))
        # Alone, a head answers whether it is paid at all; the sum is a question of its own.
        fitting = (r for r in stated if same_place(r.tail, tail) or (tail is None and _may_stand_alone(r, labels)))
        yield features, next((numbers[relation.label] for relation in fitting), 0)


def _may_stand_alone(relation: Relation, labels: list[Label]) -> bool:
    return any(label.name == relation.label and (relation.head.label, None) in label.kinds for label in labels)


def _fit(inputs: list[Tensor], answers: Tensor, feature_count: int, votes: int) -> tuple[Tensor, Tensor]:
    weights = nn.Parameter(
        torch.cat([torch.zeros(feature_count, votes), 0.02 * torch.randn(feature_count, _HIDDEN)], 1)
    )
    output = nn.Parameter(0.1 * torch.randn(_HIDDEN, votes))
    optimiser = torch.optim.AdamW([weights, output], _RATE, weight_decay=0.1, eps=1e-4, fused=True)
    epochs = max(_EPOCHS, _LEAST_STEPS * _BATCH // max(len(inputs), _BATCH))
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(inputs)).split(_BATCH)]
    for step, batch in enumerate(progress(batches, "Relations", len(batches))):
        chosen = [inputs[number] for number in batch.tolist()]
        ids, starts = torch.cat(chosen), torch.tensor([0, *accumulate(map(len, chosen[:-1]))])
        kept = nn.functional.dropout(torch.ones(len(ids)), _DROPOUT)
        sums = nn.functional.embedding_bag(ids, weights, starts, mode="sum", per_sample_weights=kept)
        logits = sums[:, :votes] + nn.functional.dropout(sums[:, votes:].relu(), _DROPOUT) @ output
        optimiser.param_groups[0]["lr"] = _RATE * (1 - step / len(batches))
        nn.functional.cross_entropy(logits, answers[batch]).backward()
        optimiser.step()
        optimiser.zero_grad()
    return weights.detach(), output.detach()
