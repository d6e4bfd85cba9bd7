"""Headers, footers and page numbers: the lines at a page's edge that its neighbours repeat."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from statistics import median
from typing import Self

from actum.lang.pages import any_pattern
from actum.read.layout.aligned import lines_up
from actum.read.layout.draft import Draft
from actum.read.layout.figures import is_money
from actum.read.layout.lines import Line

# Shares of the page's height: where a header or footer can lie, and where little else does.
_ZONE, _RIM = 0.2, 0.08
_MOST_LINES = 10
# Points by which a repeated line may shift in print, and in a scan.
_SHIFT, _SCAN_SHIFT = 6.0, 25.0

_PAGE, _OF = any_pattern("page"), any_pattern("page_of")
_NAMED_NUMBER = rf"\b{_PAGE} ?(?:n ?° ?)?:? ?\d{{1,4}}(?: ?(?:/|{_OF}) ?\d{{1,4}})?"
_PAGE_NUMBER = re.compile(
    rf"[-–—\[( ]*(?:{_NAMED_NUMBER}|(?P<bare>\d{{1,3}})(?: ?(?:/|\||{_OF}) ?(?:\d{{1,3}}|{_PAGE}))?)[-–—\]) ]*", re.I
)
_WITH_PAGE_NUMBER = re.compile(rf"\b{_PAGE} ?\d{{1,4}} ?(?:/|{_OF}) ?\d{{1,4}}\W*$", re.I)
_EDGE_NOTE = re.compile(r"\W*" + any_pattern("edge_note"), re.I)
_NUMBER = re.compile(r"\d{1,9}")
_ACT_NUMBER = re.compile(rf"(?<![^\W\d])(?:{any_pattern('numbered')}[\s:]*)+[\w/.-]*", re.I)
_NOT_LETTERS = re.compile(r"[\W\d_]+")


@dataclass(frozen=True, slots=True)
class _Mark:
    """What is compared of a line. Each number says whether it may count pages, and `depth` is from the page's edge."""

    letters: str
    numbers: tuple[tuple[int, bool], ...]
    depth: float

    @classmethod
    def of(cls, line: Line, depth: float) -> Self:
        # Facing pages mirror the parts of their header.
        texts = sorted((phrase.text.lower() for phrase in line.phrases), key=lambda text: _NOT_LETTERS.sub("", text))
        text = " ".join(texts)[:400]
        labelled = {index for found in _ACT_NUMBER.finditer(text) for index in range(*found.span())}
        numbers = tuple((int(found[0]), found.start() not in labelled) for found in _NUMBER.finditer(text))
        return cls(_NOT_LETTERS.sub("", text), numbers, depth)

    def repeats(self, other: "_Mark", pages_apart: int, scanned: bool) -> bool:
        if abs(self.depth - other.depth) > (_SCAN_SHIFT if scanned else _SHIFT):
            return False
        if self.letters != other.letters:
            if not scanned or min(len(self.letters), len(other.letters)) < 12:
                return False
            matcher = SequenceMatcher(None, self.letters, other.letters, autojunk=False)
            if matcher.quick_ratio() < 0.9 or matcher.ratio() < 0.9:
                return False
        if len(self.numbers) != len(other.numbers):
            return scanned and len(self.letters) > 30
        return all(
            mine == theirs or (may_be_page and mine - theirs == pages_apart)
            for (mine, may_be_page), (theirs, _) in zip(self.numbers, other.numbers, strict=True)
        )


@dataclass(frozen=True, slots=True)
class Edges:
    """The marks of a page's first and last lines, each from the edge inwards."""

    number: int
    scanned: bool
    ends: tuple[list[_Mark], list[_Mark]]
    has_middle: bool

    @classmethod
    def of(cls, page: Draft) -> Self:
        lines, height = page.main.lines, page.main.back.height
        head = takewhile(lambda line: line.bottom < _ZONE * height, lines[:_MOST_LINES])
        foot = takewhile(lambda line: line.top > (1 - _ZONE) * height, lines[: -_MOST_LINES - 1 : -1])
        ends = [_Mark.of(line, line.top) for line in head], [_Mark.of(line, height - line.bottom) for line in foot]
        return cls(page.sheet.number, page.sheet.ocr, ends, len(lines) > len(ends[0]) + len(ends[1]))


def split_margins(page: Draft, edges: Edges, neighbours: Sequence[Edges]) -> tuple[list[str], list[Line], list[str]]:
    """The page's header, body and footer."""
    lines, height = page.main.lines, page.main.back.height
    head = _count(lines, 0, edges, neighbours, height)
    foot = _count(lines[head:][::-1], 1, edges, neighbours, height)
    header, body, footer = lines[:head], lines[head : len(lines) - foot], lines[len(lines) - foot :]
    kept = [line for line in header if not _is_known(line)]
    if not body and not any(other.has_middle for other in neighbours):
        # Pages that have only a few lines at the top, and all alike.
        body = [line for line in kept if line.top > _RIM * height] or kept
    elif body and not any(other.number < edges.number for other in neighbours) and _is_letterhead(kept, body):
        body = kept + body
    header = [line for line in header if not any(line is other for other in body[:head])]
    return list(_texts(header)), body, list(_texts(footer))


def _count(lines: list[Line], end: int, edges: Edges, neighbours: Sequence[Edges], height: float) -> int:
    """How many of these lines, which go inwards from one end of the page, are its margin."""
    count = tight = 0
    for index, (line, mark) in enumerate(zip(lines, edges.ends[end], strict=False)):
        inner = lines[index + 1] if index + 1 < len(lines) else None
        gap = max(inner.top - line.bottom, line.top - inner.bottom) / min(line.size, inner.size) if inner else 9.0
        on_rim = mark.depth < _RIM * height
        repeats = sum(
            any(mark.repeats(theirs, edges.number - other.number, edges.scanned or other.scanned) for theirs in marks)
            for other in neighbours
            if (marks := other.ends[end])
        )
        if _has_money(line):
            break
        if number := _PAGE_NUMBER.fullmatch(line.text):
            is_likely = gap > 0.8 and (on_rim or (index == count and int(number["bare"] or 0) <= edges.number + 1))
            if number["bare"] and not repeats and not is_likely:
                break
            count = index + 1
        elif _is_known(line) and (on_rim or (gap > 1 and mark.depth < 1.5 * _RIM * height)):
            count = index + 1
        # Away from the rim, a line that a long document has twice at one height is chance.
        elif repeats >= (1 if on_rim or len(neighbours) < 3 else 2):
            if inner and gap < 2 and _heads_table(line, inner):
                break
            count = index + 1 if gap > 0.7 else count
            # With no space after it, a line counts only if the repetition ends there. Else the pages are alike.
            tight = index + 1 if on_rim and repeats > 1 else 0
        # A folio, or a line beyond the page number, goes with the margin that follows it.
        elif not on_rim or (mark.letters and not any(map(_is_page_number, lines[index + 1 : index + 2 + 2 * end]))):
            return max(count, tight)
    return max(count, tight) if tight == len(edges.ends[end]) else count


def _is_known(line: Line) -> bool:
    text, last = line.text, line.phrases[-1].text
    is_note = _WITH_PAGE_NUMBER.search(text) or _EDGE_NOTE.match(text)
    return bool(is_note) or _is_page_number(line) or (not last.isdigit() and bool(_PAGE_NUMBER.fullmatch(last)))


def _is_page_number(line: Line) -> bool:
    return _PAGE_NUMBER.fullmatch(line.text) is not None


def _has_money(line: Line) -> bool:
    texts = [" ".join(w.text for w in cell.words) for cell in line.grid.cells] if line.grid else []
    return any(map(is_money, texts or [phrase.text for phrase in line.phrases[1:]]))


def _heads_table(line: Line, inner: Line) -> bool:
    under = [any(lines_up(cell, below) for below in inner.phrases) for cell in line.phrases]
    return sum(under) > 1 or (len(line.phrases) > 1 and _has_money(inner))


def _is_letterhead(named: list[Line], body: list[Line]) -> bool:
    """A running header is small and short. What is more than that opens the document, and is repeated after."""
    size = median(line.size for line in body)
    is_running = any(re.search(_NAMED_NUMBER, line.text, re.I) for line in named)
    return len(named) > 2 or (not is_running and any(line.size > 1.15 * size for line in named))


def _texts(lines: list[Line]) -> Iterator[str]:
    for line in lines:
        if line.grid:
            for _, cells in groupby(line.grid.cells, lambda cell: cell.row):
                yield " ".join(word.text for cell in cells for word in cell.words)
        else:
            yield line.text
