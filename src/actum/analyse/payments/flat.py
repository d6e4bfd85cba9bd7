"""Rows of tables that lost their shape: a row a line, a cell a line, a column at a time, or no line breaks at all."""

import re
from collections.abc import Iterator
from functools import cache

from actum.analyse.payments.claims import Place
from actum.analyse.payments.money import Sum
from actum.analyse.payments.rows import YEAR, Listing, Row
from actum.analyse.payments.source import Source, cue
from actum.analyse.values.figures import parse_figure
from actum.analyse.values.matching import loose

_LINE = re.compile(r"\S(?:[^\n\f]*\S)?")
_STOP = re.compile(r":|[a-z]{3}\. ")
_DASH = re.compile(r"(?<!\S)(?:/|-+|x|neant)(?: ?€)?(?!\S)")
_INTEGERS = re.compile(r"(?<=\s)\d[\d .]{0,60}+(?:,\d|,-)?(?=[^\S\n]*+(?:\n|\Z))")
_INTEGER = re.compile(r"\d{1,2}[ .]\d{3}(?!\d)|\d{3}[ .]0\d\d(?!\d)|\d{3}\.\d{3}|\d{1,6}(?:,\d)?")
_LONGEST_LABEL, _LONGEST_LINE, _LONGEST_TAIL, _LONGEST_HEADER, _BETWEEN_ROWS = 500, 170, 70, 400, 1300
_PROSE_LINE = 60


@cache
def _filler(marks: str) -> re.Pattern[str]:
    """What may stand between the figures of one row."""
    return loose(rf"(?:[\s€/|*+()=_.,:;-]|[\d.,]++ ?%|(?:{marks}|euros?|x)(?![a-z]))*+")


def whole_numbers(source: Source, start: int, end: int) -> list[Sum]:
    """Numbers without cents or currency at the end of a line, which only a table shows to be money."""
    return [
        Sum(start=number.start(), end=number.end(), value=value, bare=True)
        for run in _INTEGERS.finditer(source.folded, start, end)
        for number in _INTEGER.finditer(source.folded, *run.span())
        if (value := parse_figure(number[0])) is not None and not (YEAR.fullmatch(number[0]) and value != 2000)
    ]


def flat_listings(source: Source, figures: list[Sum], start: int, end: int) -> Iterator[Listing]:
    """The listings in one item. Votes and remarks may stand between their rows."""
    listing: Listing | None = None
    for row in _rows(source, figures, start, end):
        if listing and _goes_on(source, listing.rows[-1], row):
            listing.rows.append(row)
            continue
        yield from [listing] if listing else []
        listing = Listing(header=_header(source, row), rows=[row])
    yield from [listing] if listing else []


def _rows(source: Source, figures: list[Sum], start: int, end: int) -> Iterator[Row]:
    words = source.tables
    filler = _filler(f"{words.net}|{words.gross}|{source.sums.that_is}")
    runs: list[list[Sum]] = []
    for figure in figures:
        if runs and _joins(source, filler, runs[-1], figure):
            runs[-1].append(figure)
        else:
            runs.append([figure])
    for run, following in zip(runs, [*(run[0].start for run in runs[1:]), end], strict=False):
        floor, first = max(start, run[0].start - max(_LONGEST_LABEL, _PROSE_LINE * len(run))), run[0].start
        marks = filler.match(source.folded, run[-1].end, source.line_end(run[-1].end, following))
        last = marks.end() if marks else run[-1].end
        line_end = source.line_end(last, min(following, last + _LONGEST_LINE))
        ends_line = line_end == end or source.text[line_end] == "\n"
        if _is_row(source, floor, run, (last, line_end)):
            places, width = _places(source, run, last)
            row_start = source.line_start(first, floor)
            tail = (last, line_end if ends_line else last)
            yield Row(start=row_start, end=tail[1], label=(floor, first), tail=tail, figures=places, width=width)
        start = line_end if ends_line else last


def _joins(source: Source, filler: re.Pattern[str], run: list[Sum], figure: Sum) -> bool:
    """In a table that is written a column at a time, the head of a column may stand between two figures."""
    start, end = run[-1].end, figure.start
    if filler.fullmatch(source.folded, start, end):
        return True
    is_stacked = len(run) > 1 and "\n" in source.text[run[-2].end : run[-1].start] and end - start < _LONGEST_TAIL
    lines = lines_in(source, start, end) if is_stacked and source.text[end - 1] == "\n" else []
    return bool(lines) and all(_has_only_heads(source, *line) for line in lines)


def is_heading(source: Source, start: int, end: int) -> bool:
    """Whether a line heads columns, or a group of rows."""
    return _has_only_heads(source, start, end) or bool(
        source.opens(f"{source.deals.grant}|{source.tables.groups}", start, end)
    )


def _has_only_heads(source: Source, start: int, end: int) -> bool:
    rest = YEAR.sub("", cue(source.head_words).sub("", source.folded[start:end]))
    return len(rest) < end - start and not any(map(str.isalpha, cue(source.parties.links).sub("", rest)))


def _is_row(source: Source, floor: int, run: list[Sum], tail: Place) -> bool:
    """In a sentence, a word such as "de" ties a figure in, and more words follow it."""
    first = run[0].start
    label_end = floor + len(source.folded[floor:first].rstrip())
    line_start = source.line_start(label_end, floor)
    tie = source.closes(rf"(?:{source.sums.in_prose})(?: ?[-+])?", max(line_start, first - 20), first)
    wraps_round = "\n" in source.text[label_end:first] and len(run) > 1 and not any(figure.basis for figure in run)
    if tie and source.text[tie.start()].islower() and not wraps_round:
        return False
    is_field = source.opens(source.sums.amount, line_start, first) or source.closes(
        source.sums.amount, line_start, first
    )
    if is_field and "\n" not in source.text[label_end:first] and len({figure.basis for figure in run}) == len(run):
        return False
    is_unwrapped = line_start == floor
    if not is_unwrapped and label_end - line_start > _LONGEST_LINE:
        return False
    after = source.text[tail[0] : tail[1]].strip()
    is_set_off = source.text.startswith(("  ", "\t"), run[-1].end) or (len(run) > 1 and not run[0].basis)
    if source.folded.startswith("/", run[-1].end) or (
        after[:1].islower() and len(after.split()) > 1 and not is_set_off
    ):
        return False
    verbs = f"{source.stance.decides}|{source.stance.proposes}|{source.deals.gives}"
    verb = source.find(verbs, max(line_start, first - _LONGEST_TAIL if is_unwrapped else 0), first)
    return not (verb and ":" not in source.text[verb.end() : first - 4] and _is_sentence(source, line_start, first))


def _is_sentence(source: Source, start: int, end: int) -> bool:
    return sum(word.islower() for word in source.text[start:end].split()) > 6


def _places(source: Source, run: list[Sum], end: int) -> tuple[dict[int, list[Sum]], int]:
    """The figures by their place in the row. Those that a plus sign joins share one."""
    places: dict[int, list[Sum]] = {}
    at = -1
    for previous, figure in zip([None, *run], run, strict=False):
        gap = source.folded[previous.end : figure.start] if previous else ""
        if gap.strip() != "+" or "\n" in gap or figure.bare:
            at += 1 + len(_DASH.findall(gap))
        places.setdefault(at, []).append(figure)
    return places, at + 1 + len(_DASH.findall(source.folded, run[-1].end, end))


def _goes_on(source: Source, previous: Row, row: Row) -> bool:
    start, end = previous.end, row.label[1]
    if end - start > _BETWEEN_ROWS:
        return False
    words = source.tables
    stop = f"{words.accounts}|{source.stance.following}|{source.stance.decides}|{words.winner}"
    if any(source.text[match.start()].isalpha() for match in source.find_all(stop, start, row.start)):
        return False
    if end - start > _LONGEST_LABEL and _is_sentence(source, row.start, end):
        return False
    lines = lines_in(source, start, row.start)
    has_prose = any(source.text[stop - 1] == "." and len(source.text[first:stop].split()) > 4 for first, stop in lines)
    if has_prose and not any(source.opens(words.remark, *line) for line in lines):
        return False
    is_total = source.find(source.sums.total, max(previous.label[0], previous.start - 20), previous.label[1])
    return not (is_total and end - start > _LONGEST_LINE)


def lines_in(source: Source, start: int, end: int) -> list[Place]:
    return [line.span() for line in _LINE.finditer(source.text, start, end)]


def _header(source: Source, row: Row) -> Place:
    """The short lines above the first row, or the last words before it where the text has no line breaks."""
    start, end = max(row.label[0], row.label[1] - _LONGEST_HEADER), row.label[1]
    if "\n" not in source.text[start:end]:
        stops = (stop.end() for stop in _STOP.finditer(source.text, start, end - 4))
        return max(stops, default=start), end
    for line_start, line_end in lines_in(source, start, row.start):
        is_long = line_end - line_start > _PROSE_LINE and _is_sentence(source, line_start, line_end)
        if is_long or (
            source.text[line_end - 1] in ":." and not cue(r"\w\.\w\.").search(source.folded, line_end - 5, line_end)
        ):
            start = line_end
    return start, end if row.start <= start else row.start
