"""The report's tables: each distinct fact of a document once, with where it stands."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from actum.document import Amount, Citation, Date, Document, Duration, Identifier, Span

GROUPS = {
    "PER": "People",
    "ORG": "Organisations",
    "LOC": "Places",
    "AMOUNT": "Amounts",
    "DATE": "Dates",
    "DURATION": "Durations",
    "ID": "Identifiers",
    "CITATION": "Citations",
    "OTHER": "Other labels",
}
Value = tuple[str, str | None]  # what to show, and its link


@dataclass(frozen=True, slots=True)
class Fact:
    """`places` has the first mention on each page (page None where there are none), by its number in `spans`."""

    text: str
    values: tuple[Value, ...]
    count: int
    places: dict[int | None, int]


def figure(number: Decimal | int) -> str:
    """Grouped by spaces, which no reader takes for a decimal mark. Money has at least its cents."""
    if isinstance(number, int):
        return f"{number:,}".replace(",", "\u00a0")
    return (f"{number:,.2f}" if number * 100 == int(number * 100) else f"{number:,f}").replace(",", "\u00a0")


def group_of(span: Span) -> str:
    return "ID" if isinstance(span, Identifier) else span.label if span.label in GROUPS else "OTHER"


def values_of(span: Span) -> tuple[Value, ...]:
    """The normalised reading of a span, in words."""
    parts: tuple[str | None, ...]
    match span:
        case Citation():
            return tuple((", ".join(filter(None, (r.act, r.provision))), r.url) for r in span.references)
        case Amount():
            parts = (figure(span.value), span.currency, span.basis)
        case Duration():
            parts = (span.value, span.days)
        case Identifier():
            parts = (span.label, span.value)
        case Date():
            parts = (span.value,)
        case _:
            parts = () if span.label in GROUPS else (span.label,)
    return ((" ".join(filter(None, parts)), None),) if parts else ()


def fact_tables(document: Document) -> dict[str, list[Fact]]:
    """By group: names with the most mentioned first, values in the order of the text."""
    mentions: dict[str, dict[object, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, span in enumerate(document.spans):
        wording = " ".join(span.text.casefold().split())
        key = values_of(span) if hasattr(span, "value") else (span.label, wording)
        mentions[group_of(span)][key].append(number)
    page_starts = [page.start for page in document.pages]

    def fact(numbers: list[int]) -> Fact:
        places: dict[int | None, int] = {}
        for number in numbers:
            at = bisect_right(page_starts, document.spans[number].start)
            places.setdefault(document.pages[at - 1].number if at else None, number)
        first = document.spans[numbers[0]]
        return Fact(" ".join(first.text.split()), values_of(first), len(numbers), places)

    tables = {group: [fact(numbers) for numbers in mentions[group].values()] for group in GROUPS if group in mentions}
    return {group: f if f[0].values else sorted(f, key=lambda fact: -fact.count) for group, f in tables.items()}
