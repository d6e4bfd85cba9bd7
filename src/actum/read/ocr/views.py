"""A turned or cut-out picture that knows where its pixels came from."""

from typing import NamedTuple

import cv2
import numpy as np

from actum.read.layout.sheet import Rule, Word
from actum.read.ocr.arrays import Numbers, Pixels


class View(NamedTuple):
    """`origin` maps (x, y, 1) here to the first picture. The text there runs `turns` quarter turns clockwise."""

    pixels: Pixels
    origin: Numbers
    turns: int = 0

    @classmethod
    def of(cls, pixels: Pixels) -> "View":
        return cls(pixels, np.eye(3))

    def turned_back(self, turns: int) -> "View":
        """Undo that many clockwise quarter turns."""
        view = self
        for _ in range(turns):
            step = np.array([[0, -1, view.pixels.shape[1]], [1, 0, 0], [0, 0, 1]])
            pixels = cv2.rotate(view.pixels, cv2.ROTATE_90_COUNTERCLOCKWISE)
            view = View(pixels, view.origin @ step, (view.turns + 1) % 4)
        return view

    def straightened(self, degrees: float) -> "View":
        """Undo a clockwise lean, on a canvas that keeps the corners."""
        if not degrees:
            return self
        height, width = self.pixels.shape
        cos, sin = np.cos(np.radians(degrees)), abs(np.sin(np.radians(degrees)))
        return self.cut(width / 2, height / 2, width * cos + height * sin, height * cos + width * sin, degrees)

    def cut(self, x: float, y: float, width: float, height: float, degrees: float = 0) -> "View":
        """The rectangle with that centre and size, which leans clockwise by `degrees`."""
        size = max(1, round(width)), max(1, round(height))
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        step = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        step[:2, 2] = np.round((x, y) - step[:2, :2] @ size / 2)
        paper = float(np.median(self.pixels[:: max(1, len(self.pixels) // 16), ::16]))
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        pixels = cv2.warpAffine(self.pixels, step[:2], size, flags=flags, borderValue=(paper,))
        return View(pixels, self.origin @ step, self.turns)

    def word_at_origin(self, word: Word) -> Word:
        """The box keeps its size, so that a long word on a leaning line is no higher than a short one."""
        x, y = self._at_origin((word.left + word.right) / 2, (word.top + word.bottom) / 2)
        dx, dy = (word.right - word.left) / 2, (word.bottom - word.top) / 2
        if self.turns % 2:
            dx, dy = dy, dx
        box = (round(float(edge), 1) for edge in (x - dx, y - dy, x + dx, y + dy))
        left, top, right, bottom = box
        return Word(word.text, left, top, right, bottom, (word.turns + self.turns) % 4)

    def rule_at_origin(self, rule: Rule) -> Rule:
        return Rule(*self._at_origin(rule.x0, rule.y0), *self._at_origin(rule.x1, rule.y1))

    def _at_origin(self, x: float, y: float) -> tuple[float, float]:
        x, y, _ = (self.origin @ (x, y, 1)).round(1).tolist()
        return x, y
