"""The picture of one line of text, and where its ink lies."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.ocr.arrays import Numbers, Pixels


class Strip(NamedTuple):
    """Dark on light. Letters stand between the rows `top` and `baseline`, and `inked` tells in which columns."""

    pixels: Pixels
    top: int
    baseline: int
    inked: Numbers


def strip_of(grey: Pixels) -> Strip | None:
    """None if nothing is written there."""
    dark = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    if not 0 < dark.sum() < dark.size:
        return None
    height = len(grey)
    if dark.mean() > 0.55 and dark[height // 4 : height - height // 4].mean() > 0.5:
        grey, dark = 255 - grey, 1 - dark
    ink, paper = np.percentile(grey[dark > 0], 10), np.median(grey[dark == 0])
    if paper - ink < 20:
        return None
    stretched = np.clip((np.arange(256) - ink) * 255 / (paper - ink), 0, 255).astype(np.uint8)
    # Underlines and table borders would fill the spaces.
    letters = dark - cv2.morphologyEx(
        dark, cv2.MORPH_OPEN, np.ones((1, int(1.2 * height) | 1), np.uint8), borderValue=(0,)
    )
    top, baseline = _body(letters.sum(axis=1))
    return Strip(cv2.LUT(grey, stretched), top, baseline, letters[top:baseline].any(axis=0))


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
