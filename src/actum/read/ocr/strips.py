"""The picture of one line of text, and where its ink lies."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers, Pixels
from actum.read.ocr.ink import block

_MIN_CONTRAST = 20


class Strip(NamedTuple):
    """Dark on light. `letters` is their mask, and capitals stand between the rows `top` and `baseline`."""

    pixels: Pixels
    letters: Pixels
    top: int
    baseline: int

    @property
    def body(self) -> Pixels:
        return self.letters[self.top : self.baseline]


def strip_of(grey: Pixels) -> Strip | None:
    """None if nothing is written there."""
    height = len(grey)
    dark = _dark(grey)
    # Black-and-white scanners turn a shaded cell into dots, far finer than strokes.
    if np.count_nonzero(dark[1:] != dark[:-1]) > 7 * grey.shape[1]:
        grey = cv2.GaussianBlur(grey, (0, 0), height / 32)
        dark = _dark(grey)
    darkest, usual, lightest = np.percentile(grey[height // 4 : height - height // 4, ::2], (2, 50, 98))
    if dark.mean() > 0.55 and lightest - usual > 1.5 * (usual - darkest):
        grey, dark = 255 - grey, 1 - dark
    if not 0 < dark.sum() < dark.size:
        return None
    ink, paper = np.percentile(grey[dark > 0], 10), np.median(grey[dark == 0])
    if paper - ink < _MIN_CONTRAST:
        return None
    stretched = np.clip((np.arange(256) - ink) * 255 / (paper - ink), 0, 255).astype(np.uint8)
    # Underlines and table borders would fill the spaces.
    letters = dark - cv2.morphologyEx(dark, cv2.MORPH_OPEN, block(1.2 * height, 1), borderValue=(0,))
    return Strip(cv2.LUT(grey, stretched), letters, *_body(letters.sum(axis=1)))


def _dark(grey: Pixels) -> Pixels:
    return cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]


def _body(rows: Numbers) -> tuple[int, int]:
    """From the middle outwards, which keeps clear of the lines above and below."""
    height = len(rows)
    if not rows.any():
        return 0, height
    middle = int((rows * np.hanning(height + 2)[1:-1] ** 2).argmax())
    top, bottom = middle, middle + 1
    while top > 0 and rows[top - 1] > 0.04 * rows[middle]:
        top -= 1
    while bottom < height and rows[bottom] > 0.04 * rows[middle]:
        bottom += 1
    dense = np.flatnonzero(rows[middle:bottom] >= 0.3 * rows[middle])
    return top, middle + int(dense[-1]) + 1
