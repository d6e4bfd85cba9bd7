"""Read the characters of one line."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers
from actum.read.ocr.models import recogniser
from actum.read.ocr.strips import Strip

_HEIGHT = 48
_FRAME = 8
# A line is stretched as if its capitals were this high. Time goes with it; with less, narrow letters get lost.
_CAPITAL = 24
# A condensed font gets somewhat more than that, and a wide one less.
_FRAMES_A_STROKE = 1.6
# Attention is quadratic, so a very long line goes in pieces, each with some frames of context.
_PIECE = 400
_CONTEXT = 16


class Reading(NamedTuple):
    """For each character but spaces: its column in the strip, its probability, and that of a space before it."""

    characters: str
    columns: Numbers
    chances: Numbers
    spaces: Numbers

    @property
    def score(self) -> float:
        return float(self.chances.mean()) if self.characters else 0.0


def read_strip(strip: Strip, *, trimmed: bool = True) -> Reading:
    """Trimming to the line's own letters reads better, unless the line bends or mixes sizes."""
    model, alphabet = recogniser()
    height, width = strip.pixels.shape
    capital = min(max(strip.baseline - strip.top, 0.4 * height), 0.7 * height)
    rows = np.s_[max(0, round(strip.baseline - 1.4 * capital)) : round(strip.baseline + 0.5 * capital)]
    natural = width * _CAPITAL / capital / _FRAME
    middle = strip.letters[max(0, round(strip.baseline - 0.4 * capital))]
    strokes = np.count_nonzero(middle[1:] > middle[:-1])
    frames = max(2, round(np.clip(strokes * _FRAMES_A_STROKE, 0.85 * natural, 1.4 * natural) * (1 if trimmed else 1.2)))
    method = cv2.INTER_AREA if capital > 1.5 * _CAPITAL else cv2.INTER_LINEAR
    line = cv2.resize(strip.pixels[rows] if trimmed else strip.pixels, (frames * _FRAME, _HEIGHT), interpolation=method)
    # A margin, which a letter that touches a cell's border would lack.
    line = cv2.copyMakeBorder(line, 0, 0, _FRAME, _FRAME, cv2.BORDER_CONSTANT, value=(255,))
    pieces = []
    for start in range(0, frames + 2, _PIECE):
        first = max(0, start - _CONTEXT)
        pieces.append(model(line[:, first * _FRAME : (start + _PIECE + _CONTEXT) * _FRAME])[start - first :][:_PIECE])
    chances = np.concatenate(pieces)
    # Left apart, the two apostrophes share the probability and both lose, or both are written.
    straight, curly = alphabet.index("'"), alphabet.index("’")
    chances[:, straight] += chances[:, curly]
    chances[:, curly] = 0
    best, space = chances.argmax(axis=1), len(alphabet) - 1
    # A character may last several frames, and "none" parts two equal ones.
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    ends = np.append(starts[1:], len(best))
    peaks = np.maximum.reduceat(chances.max(axis=1), starts)
    written = (best[starts] != 0) & (best[starts] != space)
    starts, ends = starts[written], ends[written]
    spaces = [chances[after:before, space].max(initial=0) for after, before in zip([0, *ends], starts, strict=False)]
    characters = "".join(alphabet[index] for index in best[starts])
    return Reading(
        characters, ((starts + ends) / 2 - 1).clip(0, frames - 0.5) * width / frames, peaks[written], np.array(spaces)
    )
