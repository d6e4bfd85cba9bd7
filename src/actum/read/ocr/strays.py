"""The detector tends to miss a lone figure in a cell, and the dash or bullet before an item."""

import cv2
import numpy as np

from actum.read.layout.sheet import Word
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.detect import Line
from actum.read.ocr.ink import Marks, block, ink_of
from actum.read.ocr.rules import Ruling


def find_strays(grey: Pixels, lines: list[Line], ruling: Ruling, letter: float) -> tuple[list[Line], list[Word]]:
    """Marks outside the lines that are worth reading, and bullets, which their shape tells."""
    ink = cv2.subtract(ink_of(grey), cv2.dilate(cv2.bitwise_or(ruling.level, ruling.upright), block(5, 5)))
    # What continues an upright rule is a piece of it, and would be read as 1.
    taken = cv2.dilate(ruling.upright, block(5, 8 * letter))
    middles = np.zeros_like(ink)
    for line in lines:
        _fill(taken, line)
        _fill(middles, line._replace(height=line.height / 2))
    groups = Marks.of(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, block(0.8 * letter, 1)))
    sized = (groups.height < 2.5 * letter) & (groups.width > 0.15 * letter)
    strays, bullets, near = [], [], int(0.3 * letter) + 1
    for left, top, right, bottom in groups.where(sized & (groups.width + groups.height > 0.55 * letter)).boxes():
        own, x, y = ink[top:bottom, left:right], (left + right) / 2, (top + bottom) / 2
        around = ink[max(0, top - near) : bottom + near, max(0, left - near) : right + near]
        if taken[top:bottom, left:right].any() or around.sum() > 1.3 * own.sum():
            continue
        row = middles[int(y)]
        opens_line = row[right : right + int(5 * letter)].any() and not row[max(0, left - int(2 * letter)) : left].any()
        if opens_line and (sign := _bullet(own, letter)):
            bullets.append(Word(sign, left, y - 1.1 * letter, right, y + 0.9 * letter))
        elif len(own) > 0.8 * letter and right - left > len(own) / 5:
            strays.append(Line(x, y, right - left + len(own), 1.6 * len(own)))
    return strays, bullets


def _fill(mask: Pixels, line: Line) -> None:
    corners = cv2.boxPoints(((line.x, line.y), (line.width, line.height), line.degrees))
    cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1,))


def _bullet(mark: Pixels, letter: float) -> str | None:
    height, width = mark.shape
    if mark.mean() < 0.7 or not 0.38 * letter < width < 2.2 * letter:
        return None
    if width >= 1.6 * height and height < 0.4 * letter:
        return "-"
    return "•" if 0.75 < width / height < 1.33 and height < letter else None
