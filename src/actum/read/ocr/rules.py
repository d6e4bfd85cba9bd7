"""Find the ruling lines of a straightened page."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.layout.sheet import Rule
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.ink import Marks, block

_MIN_CONTRAST = 22
# In letter heights. A shorter upright line must join two level ones, or it may be the stem of a letter.
_MIN_LEVEL = 4
_MIN_UPRIGHT = 1.8
_MIN_LONE_UPRIGHT = 6


class Ruling(NamedTuple):
    """The lines, and masks of the pixels of each kind."""

    rules: list[Rule]
    level: Pixels
    upright: Pixels


def find_ruling(grey: Pixels, letter: float) -> Ruling:
    level, level_mask = _level_lines(grey, letter, _MIN_LEVEL)
    found, upright_mask = _level_lines(cv2.transpose(grey), letter, _MIN_UPRIGHT)
    upright, near = [], int(letter / 2) + 1
    for top, left, bottom, right in found:
        ends = (level_mask[max(0, y - near) : y + near, max(0, left - near) : right + near] for y in (top, bottom))
        if bottom - top >= _MIN_LONE_UPRIGHT * letter or all(end.any() for end in ends):
            upright.append(Rule((left + right) / 2, top, (left + right) / 2, bottom))
        else:
            upright_mask[left:right, top:bottom] = 0
    rules = [Rule(left, (top + bottom) / 2, right, (top + bottom) / 2) for left, top, right, bottom in level]
    return Ruling(rules + upright, level_mask, cv2.transpose(upright_mask))


def without(grey: Pixels, upright: Pixels, letter: float) -> Pixels:
    """Paint upright lines over with the paper beside them, so that none is read as l, I or 1."""
    if not upright.any():
        return grey
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, block(letter, 1))
    return cv2.copyTo(paper, cv2.dilate(upright, block(3, 3)), grey.copy())


def _level_lines(grey: Pixels, letter: float, min_length: float) -> tuple[list[list[int]], Pixels]:
    thin = (cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, block(1, max(5, 0.6 * letter))) > _MIN_CONTRAST).view(np.uint8)
    # Short runs first, and then bridges between them: a scanned line wavers and breaks.
    runs = cv2.morphologyEx(thin, cv2.MORPH_OPEN, block(1.2 * letter, 1))
    bridged = cv2.morphologyEx(cv2.dilate(runs, block(1, 3)), cv2.MORPH_CLOSE, block(0.6 * letter, 1))
    marks = Marks.of(bridged)
    # The mask leaves out the stems of letters that touch a line.
    long_runs = cv2.morphologyEx(runs, cv2.MORPH_OPEN, block(_MIN_UPRIGHT * letter, 1))
    lines, mask = [], np.zeros_like(thin)
    for left, top, right, bottom in marks.where(marks.width >= min_length * letter).boxes():
        own = np.s_[top:bottom, left:right]
        if _stands_clear(thin[:, left:right], bridged[own], top, letter):
            lines.append([left, top, right, bottom])
            mask[own] |= np.asarray(cv2.bitwise_and(bridged[own], long_runs[own]), np.uint8)
    return lines, mask


def _stands_clear(thin: Pixels, line: Pixels, top: int, letter: float) -> bool:
    """Serifs that touch, stems in a column and shading make lines too, but thick ones or with ink all along a side."""
    columns = np.arange(line.shape[1])
    first, last = top + line.argmax(axis=0), top + len(line) - 1 - line[::-1].argmax(axis=0)
    if np.median(last - first) > 0.6 * letter + 2:
        return False
    sides = (thin[np.clip(rows, 0, len(thin) - 1), columns].mean() for rows in (first - 1, last + 1))
    return bool(max(sides) < 0.3)
