"""Exact-span scores."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from actum.document import ENTITY_LABELS, Document, Span
from actum.evaluate.scores import Evaluation, Mistake, context, evaluate


def evaluate_spans(
    gold: Sequence[Document], predicted: Iterable[Document], *, labels: Collection[str] | None = None
) -> Evaluation:
    """By default, score the gold's labels."""
    if not labels:
        labels = {span.label for document in gold for span in document.spans}
        if labels <= set(ENTITY_LABELS):  # a wrong LOC counts even where the gold happens to have none
            labels = ENTITY_LABELS
    return evaluate(gold, predicted, labels, lambda document: document.spans, _mistakes)


def _unmatched(spans: list[Span], others: list[Span]) -> list[Span]:
    partners = Counter((span.label, span.start, span.end) for span in others)
    left = []
    for span in spans:
        partners[span.label, span.start, span.end] -= 1
        if partners[span.label, span.start, span.end] < 0:
            left.append(span)
    return left


def _mistakes(document: Document, wanted: list[Span], found: list[Span]) -> Iterator[Mistake]:
    extra = _unmatched(found, wanted)
    for span in _unmatched(wanted, found):
        kind: Literal["missed", "label", "boundary"] = "missed"
        if rival := next((other for other in extra if other.start < span.end and span.start < other.end), None):
            extra.remove(rival)
            kind = "label" if (rival.start, rival.end) == (span.start, span.end) else "boundary"
        yield Mistake(id=document.id, kind=kind, gold=span, predicted=rival, context=context(document, span))
    for span in extra:
        yield Mistake(id=document.id, kind="spurious", predicted=span, context=context(document, span))
