"""What can be told of a page without a model: where its ink is, how large its letters are, how far it leans."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers, Pixels

_MIN_CONTRAST = 28
_MIN_LETTER = 4
_MAX_SKEW = 15


class Marks(NamedTuple):
    """The boxes of connected patches of a mask."""

    left: Numbers
    top: Numbers
    width: Numbers
    height: Numbers

    @classmethod
    def of(cls, mask: Pixels) -> "Marks":
        # Several times faster on a page than labelling its pixels. OpenCV's tree of contours is quadratic on
        # a dithered picture, so holes are told by their direction.
        contours = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        boxes = [cv2.boundingRect(contour) for contour in contours if cv2.contourArea(contour, oriented=True) <= 0]
        return cls(*np.array(boxes, int).reshape(-1, 4).T)

    def where(self, chosen: Numbers) -> "Marks":
        return Marks(*(column[chosen] for column in self))

    def boxes(self) -> list[list[int]]:
        """Left, top, right and bottom of each."""
        boxes: list[list[int]] = np.c_[self.left, self.top, self.left + self.width, self.top + self.height].tolist()
        return boxes


def block(width: float, height: float) -> Pixels:
    """A kernel with odd sides, which does not shift what it works on."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def ink_of(grey: Pixels) -> Pixels:
    """The strokes that are darker than the paper around them, whatever its shade."""
    reach = max(15, min(grey.shape) / 80)
    depth = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, block(reach, reach))
    level = cv2.threshold(depth, 0, 1, cv2.THRESH_OTSU)[0]
    return (depth > max(level, _MIN_CONTRAST)).view(np.uint8)


def letters_in(ink: Pixels) -> Marks:
    """The marks that are neither specks nor lines nor pictures."""
    marks = Marks.of(ink)
    shorter, longer = np.minimum(marks.width, marks.height), np.maximum(marks.width, marks.height)
    return marks.where((longer > _MIN_LETTER) & (longer < 12 * shorter) & (shorter < max(ink.shape) / 3))


def letter_size(letters: Marks) -> float:
    """About the height of a small letter. Larger marks weigh more, or the dots of a shaded cell would decide."""
    sizes = np.sort(letters.height)
    weights = np.cumsum(np.minimum(sizes, 60) ** 1.5)
    return max(float(sizes[np.searchsorted(weights, 0.4 * weights[-1])]), _MIN_LETTER)


def skew_of(letters: Marks, size: float) -> float:
    """Degrees clockwise: the angle at which the letters fall into the sharpest rows or, on a turned page, columns."""
    letters = letters.where((letters.height > size / 2) & (letters.height < 3 * size))
    if len(letters.left) < 20:
        return 0.0
    x, y = letters.left + letters.width / 2, letters.top + letters.height / 2

    def sharpness(degrees: float) -> float:
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        return max(_clustering((y * cos - x * sin) / size), _clustering((x * cos + y * sin) / size))

    rough = max(sorted(np.arange(-_MAX_SKEW, _MAX_SKEW + 0.1, 0.5), key=abs), key=sharpness)
    best = max(rough + np.arange(-0.4, 0.41, 0.04), key=sharpness)
    return round(float(best), 2) if sharpness(best) > 1.02 * sharpness(0) else 0.0


def _clustering(positions: Numbers) -> float:
    counts = np.bincount(((positions - positions.min()) * 8).astype(int))
    return float(np.square(np.convolve(counts, [1, 2, 3, 2, 1])).sum())
