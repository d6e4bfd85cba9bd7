"""Precision, recall and F1 of relations. Their ends need only overlap, since boundaries are scored as spans."""

from collections.abc import Collection, Iterable, Sequence

from actum.document import Document, Relation, Span
from actum.evaluate.scores import Evaluation, Mistake, context, evaluate, unpaired


def same_place(one: Span | None, other: Span | None) -> bool:
    return one.start < other.end and other.start < one.end if one and other else one is other


def evaluate_relations(
    gold: Sequence[Document], predicted: Iterable[Document], *, labels: Collection[str] | None = None
) -> Evaluation:
    """By default, score every label that either side uses."""
    predicted = list(predicted)
    labels = labels or {relation.label for document in (*gold, *predicted) for relation in document.relations}
    return evaluate(gold, predicted, labels, lambda document: document.relations, _mistakes)


def _same(one: Relation, other: Relation) -> bool:
    return one.label == other.label and same_place(one.head, other.head) and same_place(one.tail, other.tail)


def _mistakes(document: Document, wanted: list[Relation], found: list[Relation]) -> list[Mistake]:
    missed, extra = unpaired(wanted, found, _same)
    return [
        *(Mistake(id=document.id, kind="missed", gold=r, context=context(document, r.head)) for r in missed),
        *(Mistake(id=document.id, kind="spurious", predicted=r, context=context(document, r.head)) for r in extra),
    ]
