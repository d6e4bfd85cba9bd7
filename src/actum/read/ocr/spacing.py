"""Part a line's characters into words, by what the model says and by the gaps in the ink."""

from itertools import pairwise

import numpy as np

from actum.read.layout.sheet import Word
from actum.read.ocr.arrays import Numbers
from actum.read.ocr.lookalikes import letter_heights, settled
from actum.read.ocr.recognise import Reading
from actum.read.ocr.strips import Strip


def words_of(reading: Reading, strip: Strip, letter: float) -> list[Word]:
    """With boxes in the strip."""
    size = strip.baseline - strip.top
    top, bottom = strip.baseline - 1.25 * size, strip.baseline + 0.3 * size
    if size < 0.7 * letter and not any(map(str.isalnum, reading.characters)):
        size = round(1.3 * letter)
        top, bottom = strip.baseline - size, strip.baseline + 0.55 * size
    columns = strip.body.max(axis=0) > 0
    gaps = _gaps(columns, reading.columns)
    widths = gaps[:, 1] - gaps[:, 0]
    breaks = np.flatnonzero(_are_spaces(reading, widths / size)) + 1
    heights = letter_heights(strip.body)
    small = float(np.percentile(heights, 25)) if len(heights) >= 8 else letter
    words = []
    for first, end in pairwise([0, *breaks, len(reading.characters)]):
        left = max(gaps[first - 1, 1] if first else 0, int(reading.columns[first] - size))
        right = int(min(gaps[end - 1, 0] if end <= len(gaps) else len(columns), reading.columns[end - 1] + size))
        if (inked := np.flatnonzero(columns[left:right])).size:
            left, right = left + inked[0], left + inked[-1] + 1
        right = max(right, left + 1)
        words.append(
            Word(settled(reading.characters[first:end], strip.body[:, left:right], small), left, top, right, bottom)
        )
    return words


def _gaps(inked: Numbers, columns: Numbers) -> Numbers:
    """Start and end of the widest blank between each two characters."""
    gaps = np.repeat(((columns[:-1] + columns[1:]) / 2).astype(int), 2).reshape(-1, 2)
    blanks = np.flatnonzero(np.diff(inked, prepend=True, append=True)).reshape(-1, 2)
    for (start, end), index in zip(blanks, np.searchsorted(columns, blanks.mean(axis=1)) - 1, strict=True):
        if 0 <= index < len(gaps) and end - start > gaps[index, 1] - gaps[index, 0]:
            gaps[index] = start, end
    return gaps


def _are_spaces(reading: Reading, widths: Numbers) -> Numbers:
    """`widths` are in heights of a capital. The wider the gap, the less the model has to believe in a space."""
    belief = reading.spaces[1:]
    usual = float(np.median(widths)) if len(widths) > 3 else 0.15
    # An underscore lies below the letters, and so looks like a gap.
    low = np.array([character == "_" for character in reading.characters])
    extra = np.where(low[1:] | low[:-1], 0, widths - usual)
    spaces: Numbers = (belief > 0.4) | ((belief > 0.02) & (extra > 0.3)) | (extra > 0.7)
    return spaces
