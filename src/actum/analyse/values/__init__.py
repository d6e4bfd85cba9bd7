"""Amounts, dates, durations and identifiers, found by rule and normalised."""

from actum.analyse.values.amounts import amounts_in
from actum.analyse.values.dates import dates_in
from actum.analyse.values.durations import durations_in
from actum.analyse.values.identifiers import identifiers_in
from actum.analyse.values.mending import MendedText
from actum.document import Span

__all__ = ["find_values"]


def find_values(text: str, lang: str) -> list[Span]:
    """Every value in `text`, in order. No two overlap: the kind with the stricter form wins."""
    source = MendedText(text, lang).mend_figures()
    taken = bytearray(len(source.raw))
    values: list[Span] = []
    for find in (identifiers_in, dates_in, amounts_in, durations_in):
        for span in find(source):
            if taken.find(1, span.start, span.end) < 0:
                taken[span.start : span.end] = b"\1" * (span.end - span.start)
                values.append(span)
    return source.restore(sorted(values, key=lambda span: span.start))
