"""Put what OCR read together with the page's own text, so that no word comes twice."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby

import numpy as np

from actum.read.layout.sheet import Rule, Sheet, Word
from actum.read.ocr.arrays import Numbers
from actum.read.pdf.scans.drawings import Area


def placed(part: Sheet, area: Area) -> Sheet:
    """From the area's own corner to the page's."""
    x, y = area.left, area.top
    words = (w._replace(left=w.left + x, top=w.top + y, right=w.right + x, bottom=w.bottom + y) for w in part.words)
    rules = (Rule(rule.x0 + x, rule.y0 + y, rule.x1 + x, rule.y1 + y) for rule in part.rules)
    return replace(part, words=tuple(words), rules=tuple(rules))


def uncovered(words: Sequence[Word], by: Sequence[Word]) -> list[Word]:
    boxes = _boxes(by)
    return [word for word in words if not _overlapping(word, boxes).size]


def unsaid(read: Sequence[Word], printed: Sequence[Word]) -> list[Word]:
    """The words that no printed one repeats in the same place. A stamp that lies across a word says something else."""
    boxes = _boxes(printed)
    return [w for w in read if not any(_alike(w.text, printed[index].text) for index in _overlapping(w, boxes))]


def with_stamps(printed: Sequence[Word], scanned: Sequence[Word], page: Area) -> list[Word]:
    """Digital text on a scan is a stamp, unless it is typed into a blank amid the page, as on a form."""
    clear, inner = set(uncovered(printed, scanned)), page.inner()
    stamped: list[Word] = []
    for _, group in groupby(printed, lambda word: round(word.left if word.turns % 2 else word.top)):
        line = list(group)
        typed = clear.issuperset(line) and any(map(inner.holds, line))
        stamped += line if typed else (word._replace(stamp=True) for word in line)
    return stamped


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one.lower(), other.lower()), key=len)
    return (len(shorter) > 2 and shorter in longer) or SequenceMatcher(None, shorter, longer).ratio() >= 0.6


def _boxes(words: Sequence[Word]) -> Numbers:
    return np.array([word[1:5] for word in words]).reshape(-1, 4).T


def _overlapping(word: Word, boxes: Numbers) -> Numbers:
    """The indices of the boxes that share a good part of the smaller one with the word's."""
    left, top, right, bottom = boxes
    across = (np.minimum(right, word.right) - np.maximum(left, word.left)).clip(0)
    down = (np.minimum(bottom, word.bottom) - np.maximum(top, word.top)).clip(0)
    smaller = np.minimum((right - left) * (bottom - top), (word.right - word.left) * (word.bottom - word.top))
    return np.flatnonzero(across * down > 0.4 * smaller)
