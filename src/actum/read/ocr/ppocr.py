"""The default engine: read the lines that the detector found, and the marks that it passed over."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import cv2
import numpy as np

from actum.cores import usable_cores
from actum.read.layout.sheet import Word
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.detect import Line
from actum.read.ocr.ink import Marks, block, ink_of
from actum.read.ocr.models import recogniser
from actum.read.ocr.recognise import read_strip
from actum.read.ocr.rules import Ruling
from actum.read.ocr.spacing import words_of
from actum.read.ocr.strips import strip_of
from actum.read.ocr.views import View

_MIN_SCORE = 0.6
_MIN_STRAY_SCORE = 0.9
_SURE = 0.9


def read_words(grey: Pixels, lines: list[Line], ruling: Ruling, letter: float) -> list[Word]:
    page = View.of(grey)
    cells = [part for line in lines for part in _parted_by_rules(line, ruling.upright)]
    recogniser()  # Once, before the threads would each load it.
    with ThreadPoolExecutor(usable_cores()) as pool:
        found = pool.map(lambda line: _read_line(page, line, letter, _MIN_SCORE), cells)
        strays = _strays(ink_of(grey) > (ruling.level | ruling.upright), lines, letter)
        also = pool.map(lambda line: _read_line(page, line, letter, _MIN_STRAY_SCORE), strays)
        return [word for words in (*found, *also) for word in words]


def _parted_by_rules(line: Line, upright: Pixels) -> Iterator[Line]:
    left, right = max(0, round(line.x - line.width / 2)), round(line.x + line.width / 2)
    band = upright[max(0, round(line.y - line.height / 4)) : round(line.y + line.height / 4) + 1, left:right]
    if line.height > 2 * line.width or not band.any():
        yield line
        return
    crossings = np.flatnonzero(np.diff(band.mean(axis=0) > 0.5, prepend=False, append=False)).reshape(-1, 2)
    for start, end in pairwise([left, *(left + crossings.mean(axis=1)), right]):
        if end - start > 0.4 * line.height:
            x = (start + end) / 2
            yield line._replace(x=x, y=line.y + (x - line.x) * np.tan(np.radians(line.degrees)), width=end - start)


def _strays(ink: Pixels, lines: list[Line], letter: float) -> Iterator[Line]:
    """The detector tends to miss a lone figure in a cell, or the dash before an item."""
    covered = np.zeros(ink.shape, np.uint8)
    for line in lines:
        corners = cv2.boxPoints(((line.x, line.y), (line.width, line.height), line.degrees))
        cv2.fillConvexPoly(covered, corners.round().astype(np.int32), (1,))
    groups = Marks.of(cv2.morphologyEx(ink.view(np.uint8), cv2.MORPH_CLOSE, block(0.8 * letter, 1)))
    like_text = (groups.height > 0.6 * letter) & (groups.height < 2.5 * letter) & (groups.width > 0.15 * letter)
    like_dash = (groups.width > 0.35 * letter) & (groups.width < 2 * letter) & (groups.width > 2 * groups.height)
    for left, top, right, bottom in groups.where(like_text | like_dash).boxes():
        is_dash = bottom - top <= 0.6 * letter
        if covered[top:bottom, left:right].any() or (
            is_dash and not covered[top, right : right + int(5 * letter)].any()
        ):
            continue
        height = 2.4 * letter if is_dash else 1.6 * (bottom - top)
        yield Line((left + right) / 2, (top + bottom) / 2, right - left + 0.6 * height, height)


def _read_line(page: View, line: Line, letter: float, min_score: float) -> list[Word]:
    cut = page.cut(*line)
    stands = line.height > 1.5 * line.width and line.height > 3 * letter
    best, words = min_score, []
    for turns in (3, 1, 0) if stands else (0,):
        view = cut.turned_back(turns)
        if not (strip := strip_of(view.pixels)):
            continue
        reading = read_strip(strip)
        if reading.score > best:
            best, words = reading.score, [view.word_at_origin(word) for word in words_of(reading, strip, letter)]
    return words
