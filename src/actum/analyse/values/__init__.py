"""Amounts, dates, durations and identifiers, found by rule and normalised."""

from actum.analyse.values.amounts import find_amounts
from actum.analyse.values.dates import find_dates
from actum.analyse.values.durations import find_durations
from actum.analyse.values.identifiers import find_identifiers
from actum.document import Span

__all__ = ["find_values"]


def find_values(text: str, lang: str) -> list[Span]:
    """Every value in `text`, in order. No two overlap: the kind with the stricter form wins."""
    taken = bytearray(len(text))
    values: list[Span] = []
    for find in (find_identifiers, find_dates, find_amounts, find_durations):
        for span in find(text, lang):
            if taken.find(1, span.start, span.end) < 0:
                taken[span.start : span.end] = b"\1" * (span.end - span.start)
                values.append(span)
    return sorted(values, key=lambda span: span.start)
