"""Make words of what was printed in pieces, letter by letter or twice."""

import re
from itertools import pairwise

import numpy as np

from actum.read.layout import Word
from actum.read.numerals import raised

# In heights of the type.
_TOUCHING, _OVERPRINT, _WIDEST_SPACING = 0.1, 0.15, 0.9
_SHORTEST_SPACED = 4
_SINGLES = re.compile(b"\1{%d,}" % _SHORTEST_SPACED)
_SURROGATE = re.compile("[\ud800-\udfff]")
# Some fonts give their ordinary hyphen the code of the soft one.
_PRINTED_HYPHEN = re.compile(r"(?<![a-zß-ÿ])\xad|\xad(?![a-zß-ÿ])")


def mend(words: list[Word]) -> list[Word]:
    if not words:
        return []
    words = _spaced_letters_joined(_pieces_joined(_printed_once(words)))
    if "".join([word.text for word in words]).isprintable():
        return words
    return [word if word.text.isprintable() else word._replace(text=_decoded(word.text)) for word in words]


def _printed_once(words: list[Word]) -> list[Word]:
    """Bold type and shadows are faked by printing a text again, a little to the side."""
    texts, *edges, _, _ = zip(*words, strict=True)
    left, top, right, bottom = np.array(edges)
    text = np.array(list(map(hash, texts)))
    # In this order, twins follow each other.
    order = np.lexsort((left + 20 * top, text))
    first, second = order[:-1], order[1:]
    reach = _OVERPRINT * np.minimum(bottom - top, 3 * (right - left))[first]
    distance = np.maximum(np.abs(left[first] - left[second]), np.abs(top[first] - top[second]))
    twins = (text[first] == text[second]) & (distance <= reach)
    if not twins.any():
        return words
    # Of each set, the word that was printed first stays.
    kept = np.minimum.reduceat(order, np.flatnonzero(np.concatenate([[True], ~twins])))
    return [words[index] for index in np.sort(kept)]


def _pieces_joined(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    last = None
    for word in words:
        if (
            last
            and (word.turns or word.left - last.right < _TOUCHING * (word.bottom - word.top))
            and _touch(last, word)
        ):
            joined[-1] = last = _plus(last, word)
        else:
            joined.append(last := word)
    return joined


def _touch(before: Word, after: Word) -> bool:
    size = max(_size(before), _size(after))
    gap, offset = _step(before, after)
    accent = not after.text[0].isalnum() or not before.text[-1].isalnum()
    return -(0.7 if accent else 0.3) * size < gap < _TOUCHING * size and offset < 0.5 * size and not after.stamp


def _spaced_letters_joined(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    start = 0
    for singles in _SINGLES.finditer(bytes([len(word.text) == 1 for word in words])):
        joined += (*words[start : singles.start()], *_spelled(words[singles.start() : singles.end()]))
        start = singles.end()
    return joined + words[start:]


def _spelled(letters: list[Word]) -> list[Word]:
    """`A R R Ê T E` is one word, and a wider gap among such letters is a space."""
    steps = [_step(before, after) for before, after in pairwise(letters)]
    size = _size(letters[0])
    usual = sorted(gap for gap, _ in steps)[len(steps) // 3]
    widest = min(1.4 * usual + 0.05 * size, _WIDEST_SPACING * size)
    cuts = [index for index, (gap, offset) in enumerate(steps, 1) if not -size < gap <= widest or offset > 0.2 * size]
    parts = [letters[start:end] for start, end in pairwise([0, *cuts, len(letters)])]
    words = [_around(part[0], part[-1], "".join(letter.text for letter in part)) for part in parts]
    return words if any(_is_word(word.text) for word in words) else letters


def _is_word(letters: str) -> bool:
    """As against short words, figures or the crosses of a form that happen to follow each other."""
    spelled = letters.strip(".,:;«»")
    return len(spelled) >= _SHORTEST_SPACED and len(set(spelled)) > 2 and (spelled.isupper() or spelled.isalpha())


def _size(word: Word) -> float:
    return word.right - word.left if word.turns % 2 else word.bottom - word.top


def _step(before: Word, after: Word) -> tuple[float, float]:
    """The gap along the line, and how far the middles of the two lie apart across it."""
    if before.turns != after.turns:
        return float("inf"), float("inf")
    gaps = (after.left - before.right, after.top - before.bottom, before.left - after.right, before.top - after.bottom)
    if before.turns % 2:
        return gaps[before.turns], abs(after.left + after.right - before.left - before.right) / 2
    return gaps[before.turns], abs(after.top + after.bottom - before.top - before.bottom) / 2


def _plus(before: Word, after: Word) -> Word:
    size = _size(before)
    is_raised = not before.turns and _size(after) < 0.85 * size and after.bottom < before.bottom - 0.25 * size
    joined = _around(before, after, before.text + (raised(after.text) if is_raised else after.text))
    main = before if size >= _size(after) else after
    return joined if before.turns else joined._replace(top=main.top, bottom=main.bottom)


def _around(first: Word, last: Word, text: str) -> Word:
    left, top = min(first.left, last.left), min(first.top, last.top)
    return Word(text, left, top, max(first.right, last.right), max(first.bottom, last.bottom), first.turns, first.stamp)


def _decoded(text: str) -> str:
    if _SURROGATE.search(text):
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return _PRINTED_HYPHEN.sub("-", text)
