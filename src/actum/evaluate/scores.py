"""Precision, recall and F1 for each label, with the errors behind them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from actum.document import Document, Relation, Span
from actum.errors import UsageError

Fact = TypeVar("Fact", Span, Relation)
Item = TypeVar("Item")
_CONTEXT = 60


@dataclass(frozen=True, slots=True)
class Score:
    """Counts, and the percentages that follow from them."""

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
    """A gold fact that was not found as it is, or a prediction that stands for none."""

    id: str
    kind: Literal["missed", "spurious", "label", "boundary"]
    gold: Span | Relation | None = None
    predicted: Span | Relation | None = None
    context: str


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`total` is the micro average over `labels`."""

    labels: dict[str, Score]
    total: Score
    mistakes: list[Mistake]


def evaluate(
    gold: Sequence[Document],
    predicted: Iterable[Document],
    labels: Collection[str],
    facts: Callable[[Document], Iterable[Fact]],
    compare: Callable[[Document, list[Fact], list[Fact]], Iterable[Mistake]],
) -> Evaluation:
    """Pair documents by id; one that is missing predicts nothing."""
    if twice := [id for id, count in Counter(document.id for document in gold).items() if count > 1]:
        raise UsageError(f"The id {twice[0]!r} stands for several labelled records. Give each its own id.")
    predictions = {document.id: document for document in predicted}
    counts: Counter[tuple[str, str]] = Counter()
    mistakes: list[Mistake] = []
    for document in gold:
        prediction = predictions.get(document.id) or Document(id=document.id, text=document.text)
        if prediction.text != document.text:
            raise UsageError(f"The prediction for {document.id!r} has another text. Extract from the labelled file.")
        wanted, found = ([fact for fact in facts(side) if fact.label in labels] for side in (document, prediction))
        counts.update((fact.label, "gold") for fact in wanted)
        counts.update((fact.label, "predicted") for fact in found)
        mistakes += compare(document, wanted, found)
    counts.update((mistake.gold.label, "missed") for mistake in mistakes if mistake.gold)

    def score(*names: str) -> Score:
        wanted, found, missed = (sum(counts[name, side] for name in names) for side in ("gold", "predicted", "missed"))
        return Score(wanted - missed, wanted, found)

    return Evaluation({label: score(label) for label in sorted(labels)}, score(*labels), mistakes)


def unpaired(
    wanted: Sequence[Item], found: Sequence[Item], same: Callable[[Item, Item], bool]
) -> tuple[list[Item], list[Item]]:
    """What is left on each side by the largest one-to-one pairing."""
    partners = [[n for n, other in enumerate(found) if same(item, other)] for item in wanted]
    owners: dict[int, int] = {}

    def pair(number: int, tried: set[int]) -> bool:
        for partner in partners[number]:
            if partner not in tried:
                tried.add(partner)
                if partner not in owners or pair(owners[partner], tried):
                    owners[partner] = number
                    return True
        return False

    missed = [item for number, item in enumerate(wanted) if not pair(number, set())]
    return missed, [item for number, item in enumerate(found) if number not in owners]


def context(document: Document, span: Span) -> str:
    return " ".join(document.text[max(0, span.start - _CONTEXT) : span.end + _CONTEXT].split())
