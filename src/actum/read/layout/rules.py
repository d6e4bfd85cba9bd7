"""Mend the strokes of a page into long lines, and find those that cross each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from actum.read.layout.sheet import Rule

#: Points by which two strokes may miss each other and still meet.
SLACK = 3.0
_SHORTEST = 5.0
# A drawing, not a table.
_MOST_LINES = 1_500


class Stroke(NamedTuple):
    """A level line at the height `at`, or a plumb line at that distance from the left."""

    at: float
    start: float
    end: float


def mend(rules: Sequence[Rule]) -> tuple[list[Stroke], list[Stroke]]:
    """The level lines from top to bottom, and the plumb lines from left to right."""
    level, plumb = [], []
    for x0, y0, x1, y1 in rules:
        across, down = abs(x1 - x0), abs(y1 - y0)
        if down <= 0.05 * across:
            level.append(Stroke((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
        elif across <= 0.05 * down:
            plumb.append(Stroke((x0 + x1) / 2, min(y0, y1), max(y0, y1)))
    return _joined(level), _joined(plumb)


def meshes(level: list[Stroke], plumb: list[Stroke]) -> Iterator[tuple[list[Stroke], list[Stroke]]]:
    """Each set of level and plumb lines that hang together."""
    if len(level) < 2 or not plumb or max(len(level), len(plumb)) > _MOST_LINES:
        return
    y, left, right = np.array(level).T[:, :, None]
    x, top, bottom = np.array(plumb).T[:, None, :]
    meets = (left - SLACK <= x) & (x <= right + SLACK) & (top - SLACK <= y) & (y <= bottom + SLACK)
    waiting = meets.any(axis=0)
    while waiting.any():
        columns = np.arange(len(plumb)) == waiting.argmax()
        while True:
            rows = meets[:, columns].any(axis=1)
            reached = meets[rows].any(axis=0)
            if (reached == columns).all():
                break
            columns = reached
        waiting &= ~columns
        yield [level[index] for index in np.flatnonzero(rows)], [plumb[index] for index in np.flatnonzero(columns)]


def _joined(strokes: list[Stroke]) -> list[Stroke]:
    tracks: list[list[Stroke]] = []
    for stroke in sorted(strokes):
        if tracks and stroke.at - tracks[-1][0].at <= SLACK:
            tracks[-1].append(stroke)
        else:
            tracks.append([stroke])
    joined = []
    for track in tracks:
        at = track[len(track) // 2].at
        (start, end), *rest = sorted(stroke[1:] for stroke in track)
        for next_start, next_end in rest:
            if next_start > end + SLACK:
                joined.append(Stroke(at, start, end))
                start = next_start
            end = max(end, next_end)
        joined.append(Stroke(at, start, end))
    return [stroke for stroke in joined if stroke.end - stroke.start >= _SHORTEST]
