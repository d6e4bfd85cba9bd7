"""The default engine: read the lines that the detector found, and the marks that it passed over."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from actum.cores import usable_cores
from actum.read.layout.sheet import Word
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.detect import Line
from actum.read.ocr.models import recogniser
from actum.read.ocr.recognise import read_strip
from actum.read.ocr.rules import Ruling
from actum.read.ocr.spacing import words_of
from actum.read.ocr.strays import find_strays
from actum.read.ocr.strips import strip_of
from actum.read.ocr.views import View

_MIN_SCORE = 0.6
# Signatures, seals and dirt read as a few doubtful characters.
_MIN_SHORT_SCORE = 0.75
_MIN_STRAY_SCORE = 0.9
_SURE = 0.88


def read_words(grey: Pixels, lines: list[Line], ruling: Ruling, letter: float) -> list[Word]:
    page = View.of(grey)
    cells = [part for line in lines for part in _parted_by_rules(line, ruling.upright)]
    recogniser()  # Once, before the threads would each load it.
    with ThreadPoolExecutor(usable_cores()) as pool:
        found = pool.map(lambda line: _read_line(page, line, letter, _MIN_SCORE), cells)
        strays, bullets = find_strays(grey, lines, ruling, letter)
        also = pool.map(lambda line: _read_line(page, line, letter, _MIN_STRAY_SCORE), strays)
        return [word for words in (*found, *also, bullets) for word in words]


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


def _read_line(page: View, line: Line, letter: float, min_score: float) -> list[Word]:
    cut = page.cut(*line)
    stands = line.height > 1.5 * line.width and line.height > 3 * letter
    best, words = min_score, []
    for turns in (3, 1, 0) if stands else (0,):
        view = cut.turned_back(turns)
        if not (strip := strip_of(view.pixels)):
            continue
        reading = read_strip(strip)
        if reading.score < _SURE and min_score < _SURE:
            reading = max(reading, read_strip(strip, trimmed=False), key=lambda reading: reading.score)
        if reading.score > max(
            best, _MIN_SHORT_SCORE if len(reading.characters) < 4 or view.pixels.shape[0] > 6 * letter else 0
        ):
            best, words = reading.score, [view.word_at_origin(word) for word in words_of(reading, strip, letter)]
    return words
