"""Find the lines of text on a straightened page."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers, Pixels
from actum.read.ocr.models import detector

# The detector's time goes with the area, so the page is reduced until its letters are this high.
_LETTER_PIXELS = 6.5
# Large pages go in overlapping tiles, which bounds memory.
_TILE = 1408
_OVERLAP = 64
_CORE = 0.3
_MIN_SCORE = 0.45
# The detector marks a line shrunk by this many times its area over its perimeter.
_SHRUNK_BY = 1.6


class Line(NamedTuple):
    """A rectangle by its centre, leaning clockwise by `degrees`."""

    x: float
    y: float
    width: float
    height: float
    degrees: float = 0.0


def find_lines(grey: Pixels, letter: float) -> list[Line]:
    # A title page's small print must not vanish beside its large letters.
    scale = min(max(_LETTER_PIXELS / letter, 800 / max(grey.shape)), 1.5)
    size = [max(1, round(side * scale)) for side in grey.shape[::-1]]
    chances = _chances(cv2.resize(grey, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR))
    count, labels, stats, _ = cv2.connectedComponentsWithStats((chances > _CORE).view(np.uint8), connectivity=4)
    lines = []
    for label in range(1, count):
        left, top, width, height, area = stats[label]
        rows, columns = np.nonzero(labels[top : top + height, left : left + width] == label)
        if area >= 6 and chances[rows + top, columns + left].mean() >= _MIN_SCORE:
            *lengths, degrees = _around(columns + left + 0.5, rows + top + 0.5)
            x, y, width, height = (length / scale for length in lengths)
            lines.append(Line(x, y, width, height, degrees))
    return lines


def _chances(grey: Pixels) -> Numbers:
    height, width = grey.shape
    padded = np.pad(grey, ((0, -height % 32), (0, -width % 32)), constant_values=int(np.median(grey[::8, ::8])))
    chances = np.zeros(padded.shape, np.float32)
    for top in range(0, max(1, height - 2 * _OVERLAP), _TILE - 2 * _OVERLAP):
        for left in range(0, max(1, width - 2 * _OVERLAP), _TILE - 2 * _OVERLAP):
            tile = detector()(padded[top : top + _TILE, left : left + _TILE])[0]
            down, right = _OVERLAP if top else 0, _OVERLAP if left else 0
            chances[top + down : top + _TILE, left + right : left + _TILE] = tile[down:, right:]
    return chances[:height, :width]


def _around(xs: Numbers, ys: Numbers) -> Line:
    """The line whose core is made of these pixels."""
    x, y = xs.mean(), ys.mean()
    xs, ys = xs - x, ys - y
    angle = 0.0
    if xs.var() > 25 * ys.var() or (xs.var() > ys.var() and (xs * ys).mean() ** 2 > 0.6 * xs.var() * ys.var()):
        angle = float(np.arctan((xs * ys).mean() / xs.var()))
        if abs(angle) * np.ptp(xs) < 2:
            angle = 0.0
    cos, sin = np.cos(angle), np.sin(angle)
    along, across = xs * cos + ys * sin, ys * cos - xs * sin
    width, height = np.ptp(along) + 2, np.ptp(across) + 2
    margin = _SHRUNK_BY * width * height / (width + height)
    u, v = (along.max() + along.min()) / 2, (across.max() + across.min()) / 2
    return Line(x + u * cos - v * sin, y + u * sin + v * cos, width + margin, height + margin, float(np.degrees(angle)))
