"""Tables that a PDF-to-text tool wrote a column at a time: first all the names, and then all their figures."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Party
from actum.analyse.payments.recipients import Recipients
from actum.analyse.payments.rows import Listing, Row
from actum.analyse.payments.source import Source

_SAMPLE = 20


def unstacked(source: Source, recipients: Recipients, listing: Listing, row: Row) -> Iterator[tuple[Party | None, Row]]:
    """The rows that `row` stands for, each with its recipient."""
    cells, sample = list(row.figures.values()), listing.rows[:_SAMPLE]
    is_usual = 2 * sum(len(other.figures) == len(cells) for other in sample) > len(sample) > 1
    names = recipients.stacked(row) if len(cells) > 1 and not row.cells and not is_usual else []
    for count in range(len(names), max(1, len(names) - 3), -1):  # the first lines may be a header
        if rows := _dealt(source, cells, count):
            for (name, place), own in zip(names[-count:], rows, strict=True):
                yield name, replace(row, label=place, figures=dict(enumerate(own)), width=len(own))
            return
    yield recipients.of(row), row


def _dealt(source: Source, cells: list[list[Sum]], count: int) -> list[list[list[Sum]]]:
    """The cells for each of `count` names, or nothing if they do not go round."""
    gaps = [source.text[left[-1].end : right[0].start] for left, right in pairwise(cells)]
    lines = _split(cells, ["\n" in gap for gap in gaps])
    if len(cells) > len(lines) >= count > len(lines) - 2:
        return lines[:count]
    blocks = _split(
        cells, [gap.count("\n") > 1 or any(map(str.isalnum, gap.replace("HT", "").replace("TTC", ""))) for gap in gaps]
    )
    columns = [block for block in blocks if len(block) in (count, count + 1)]  # one more is the total
    if not columns and len(cells) % count == 0:
        columns = [cells[start : start + count] for start in range(0, len(cells), count)]
    return [[column[number] for column in columns] for number in range(count)] if columns else []


def _split(cells: list[list[Sum]], breaks: list[bool]) -> list[list[list[Sum]]]:
    groups = [[cells[0]]]
    for cell, is_break in zip(cells[1:], breaks, strict=True):
        groups += [[]] * is_break
        groups[-1].append(cell)
    return groups
