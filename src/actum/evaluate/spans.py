"""Exact-span precision, recall and F1, with the errors behind them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from actum.document import ENTITY_LABELS, Document, Span
from actum.errors import UsageError

_CONTEXT = 40


@dataclass(frozen=True, slots=True)
class Score:
    """Counts of spans, and the percentages that follow from them."""

    hits: int
    gold: int
    predicted: int

    @property
    def precision(self) -> float:
        return 100 * self.hits / max(1, self.predicted)

    @property
    def recall(self) -> float:
        return 100 * self.hits / max(1, self.gold)

    @property
    def f1(self) -> float:
        return 200 * self.hits / max(1, self.gold + self.predicted)


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """A gold span that was not found as it is, or a prediction that touches no such span."""

    id: str
    kind: Literal["missed", "spurious", "label", "boundary"]
    gold: Span | None
    predicted: Span | None
    context: str


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`total` is the micro average over `labels`."""

    labels: dict[str, Score]
    total: Score
    mistakes: list[Mistake]


def evaluate_spans(
    gold: Sequence[Document], predicted: Iterable[Document], *, labels: Collection[str] | None = None
) -> Evaluation:
    """Pair documents by id; one that is missing predicts nothing. By default, score the gold's labels."""
    if not labels:
        labels = {span.label for document in gold for span in document.spans}
        if labels <= set(ENTITY_LABELS):  # a wrong LOC counts even where the gold happens to have none
            labels = ENTITY_LABELS
    if twice := [id for id, count in Counter(document.id for document in gold).items() if count > 1]:
        raise UsageError(f"The id {twice[0]!r} stands for several labelled records. Give each its own id.")
    predictions = {document.id: document for document in predicted}
    counts: Counter[tuple[str, str]] = Counter()
    mistakes: list[Mistake] = []
    for document in gold:
        prediction = predictions.get(document.id) or replace(document, spans=())
        if prediction.text != document.text:
            raise UsageError(f"The prediction for {document.id!r} has another text. Extract from the labelled file.")
        wanted, found = ([span for span in side.spans if span.label in labels] for side in (document, prediction))
        missed, extra = _unmatched(wanted, found), _unmatched(found, wanted)
        for name, spans in (("gold", wanted), ("predicted", found), ("missed", missed)):
            counts.update((span.label, name) for span in spans)
        mistakes += _mistakes(document, missed, extra)

    def score(*names: str) -> Score:
        wanted, found, missed = (sum(counts[name, side] for name in names) for side in ("gold", "predicted", "missed"))
        return Score(wanted - missed, wanted, found)

    return Evaluation({label: score(label) for label in sorted(labels)}, score(*labels), mistakes)


def _unmatched(spans: list[Span], others: list[Span]) -> list[Span]:
    partners = Counter((span.label, span.start, span.end) for span in others)
    left = []
    for span in spans:
        partners[span.label, span.start, span.end] -= 1
        if partners[span.label, span.start, span.end] < 0:
            left.append(span)
    return left


def _mistakes(document: Document, missed: list[Span], extra: list[Span]) -> Iterator[Mistake]:
    def context(span: Span) -> str:
        return " ".join(document.text[max(0, span.start - _CONTEXT) : span.end + _CONTEXT].split())

    for span in missed:
        rival = next((other for other in extra if other.start < span.end and span.start < other.end), None)
        if rival is None:
            yield Mistake(id=document.id, kind="missed", gold=span, predicted=None, context=context(span))
        else:
            extra.remove(rival)
            same_place = (rival.start, rival.end) == (span.start, span.end)
            kind: Literal["label", "boundary"] = "label" if same_place else "boundary"
            yield Mistake(id=document.id, kind=kind, gold=span, predicted=rival, context=context(span))
    for span in extra:
        yield Mistake(id=document.id, kind="spurious", gold=None, predicted=span, context=context(span))
