"""Reading order: find the stretches of a page where text runs in columns."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from actum.read.layout.figures import is_figure, is_marker, is_money
from actum.read.layout.lines import Line, Phrase, find_lines, is_justified

# In heights of the type.
_GUTTER, _NARROWEST_COLUMN, _NARROWEST_SIDEBAR = 0.7, 9.0, 4.0
_MOST_EDGES, _MOST_COLUMNS, _MANY_LINES = 6, 6, 10


def reading_order(lines: list[Line], depth: int = 0) -> Iterator[list[Line]]:
    """Stretches of lines that are each read from top to bottom."""
    start = 0
    for first, end, edge in _column_runs(lines) if depth < _MOST_COLUMNS else ():
        if first > start:
            yield lines[start:first]
        for side in _sides(lines[first:end], edge):
            yield from reading_order(side, depth + 1)
        start = end
    if start < len(lines):
        yield lines[start:]


def in_order(lines: list[Line], tables: list[Line]) -> list[Line]:
    return sorted([*lines, *tables], key=lambda line: line.top) if tables else lines


def _column_runs(lines: list[Line]) -> list[tuple[int, int, float]]:
    """The first line, the end and the gutter of each run. Of two that overlap, the longer one counts."""
    if len(lines) < 3:
        return []
    size = median(line.size for line in lines)
    runs = []
    for edge in _edges(lines, size):
        start = 0
        for crossed, group in groupby(any(p.overlaps(edge - _GUTTER * size, edge) for p in x.phrases) for x in lines):
            end = start + len(list(group))
            if not crossed and end - start > 2:
                first, last = _trimmed(lines, start, end, edge)
                if _reads_as_columns(lines[first:last], edge, size):
                    runs.append((first, last, edge))
            start = end
    chosen: list[tuple[int, int, float]] = []
    for run in sorted(runs, key=lambda run: (run[0] - run[1], run[2])):
        if all(run[1] <= other[0] or other[1] <= run[0] for other in chosen):
            chosen.append(run)
    return sorted(chosen)


def _edges(lines: list[Line], size: float) -> list[float]:
    """Where several long phrases start, away from the left margin."""
    least = min(line.left for line in lines) + _NARROWEST_SIDEBAR * size
    starts = [
        p.left for line in lines for p in line.phrases if p.left > least and p.width > 0.7 * _NARROWEST_COLUMN * size
    ]
    counts = Counter(round(start / size) for start in starts)
    common = [step for step, _ in counts.most_common(_MOST_EDGES) if counts[step] + counts[step + 1] > 1]
    return sorted({min(start for start in starts if abs(start / size - step) <= 0.7) - 0.01 for step in common})


def _trimmed(lines: list[Line], start: int, end: int, edge: float) -> tuple[int, int]:
    """Without the short lines that belong to the full-width text above or below."""
    for index in range(min(start + 3, end - 3), start, -1):
        if lines[index].top - lines[index - 1].bottom > 2 * lines[index].size:
            start = index
            break
    if start and lines[start].right < edge and lines[start].top - lines[start - 1].bottom < lines[start].size / 2:
        start += 1
    for index in range(max(end - 3, start + 3), end):
        apart = lines[index].top - lines[index - 1].bottom > (0.8 if end < len(lines) else 2.5) * lines[index].size
        if apart and all(line.right < edge for line in lines[index:end]):
            return start, index
    return start, end


def _sides(lines: list[Line], edge: float) -> Iterator[list[Line]]:
    for is_right in (False, True):
        phrases = [p for line in lines if not line.grid for p in line.phrases if (p.left >= edge) == is_right]
        if side := in_order(find_lines(phrases), [x for x in lines if x.grid and (x.left >= edge) == is_right]):
            yield side


def _reads_as_columns(lines: list[Line], edge: float, size: float) -> bool:
    """Columns of text, as against the columns of a table, which are read across."""
    lefts, rights, beside = [], [], []
    figures = 0
    for line in lines:
        before = [phrase for phrase in line.phrases if phrase.left < edge]
        after = line.phrases[len(before) :]
        if line.grid:
            continue
        numbered = len(after) > 1 and is_marker(after[0].text) and not is_money(after[0].text)
        figures += any(is_figure(phrase.text) for phrase in [*before[1:], *after[numbered:]])
        if after:
            rights.append(_nearest(after, 0))
        if before:
            lefts.append(_nearest(before, -1))
            beside.append(rights[-1] if after else None)
    if len(lefts) < 3 or len(rights) < 2 or figures > 0.2 * len(rights):
        return False
    left_width, right_width = _full_width(lefts), _full_width(rights)
    if not _is_prose(rights, right_width, size):
        return False
    if _is_prose(lefts, left_width, size) and 0.5 < left_width / right_width < 2:
        return len(rights) > 2 or len(lefts) > 5
    # A sidebar takes no notice of the text beside it, whereas a label stands where its text starts.
    unrelated = sum(
        right is None or abs(right.bottom - left.bottom) > 0.2 * size or right.text[0].islower()
        for left, right in zip(lefts, beside, strict=True)
        if not is_marker(left.text)
    )
    alongside = sum(rights[0].top - size < left.top < rights[-1].bottom for left in lefts)
    return min(alongside, len(rights)) > 3 and unrelated > 0.6 * len(lefts) and right_width > 1.5 * left_width


def _nearest(phrases: list[Phrase], index: int) -> Phrase:
    """The line of the column next to the gutter."""
    if len(phrases) > 1 and (is_justified(phrases) or (len(phrases) == 2 and is_marker(phrases[0].text))):
        return Phrase.of([word for phrase in phrases for word in phrase.words])
    return phrases[index]


def _full_width(phrases: list[Phrase]) -> float:
    return max(sorted(phrase.width for phrase in phrases)[int(0.85 * len(phrases))], 0.1)


def _is_prose(phrases: list[Phrase], width: float, size: float) -> bool:
    full = [phrase for phrase in phrases if phrase.width > 0.75 * width]
    if width < _NARROWEST_COLUMN * size or len(full) < min(0.4 * len(phrases), _MANY_LINES):
        return False
    running_on = sum(below.text[0].islower() or above.text[-1] in "-," for above, below in pairwise(phrases))
    wordy = len(full) > 0.7 * len(phrases) and len(full) > 3 and median(len(phrase.words) for phrase in full) >= 5
    return running_on >= min(0.25 * (len(phrases) - 1), max(_MANY_LINES / 2, 0.1 * len(phrases))) or wordy
