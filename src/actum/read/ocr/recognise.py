"""Read the characters of one line."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers
from actum.read.ocr.models import recogniser
from actum.read.ocr.strips import Strip

_HEIGHT = 48
_FRAME = 8
# Time goes with the width, and the model reads narrowed letters nearly as well.
NARROW = 0.75


class Reading(NamedTuple):
    """For each character but spaces: its column in the strip, its probability, and that of a space before it."""

    characters: str
    columns: Numbers
    chances: Numbers
    spaces: Numbers

    @property
    def score(self) -> float:
        return float(self.chances.mean()) if self.characters else 0.0


def read_strip(strip: Strip, narrow: float = NARROW) -> Reading:
    model, alphabet = recogniser()
    height, width = strip.pixels.shape
    frames = max(2, round(width * narrow * _HEIGHT / height / _FRAME))
    shrinks = height > 1.3 * _HEIGHT
    line = cv2.resize(
        strip.pixels, (frames * _FRAME, _HEIGHT), interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    )
    chances = model(line)
    best, space = chances.argmax(axis=1), len(alphabet) - 1
    # A character may last several frames, and "none" parts two equal ones.
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    ends = np.append(starts[1:], len(best))
    peaks = np.maximum.reduceat(chances.max(axis=1), starts)
    written = (best[starts] != 0) & (best[starts] != space)
    starts, ends = starts[written], ends[written]
    spaces = [chances[after:before, space].max(initial=0) for after, before in zip([0, *ends], starts, strict=False)]
    characters = "".join(alphabet[index] for index in best[starts])
    return Reading(characters, (starts + ends) / 2 * width / frames, peaks[written], np.array(spaces))
