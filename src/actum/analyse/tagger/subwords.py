"""Turn words into the encoder's input, in overlapping windows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from actum.analyse.tagger.words import Form, Gap, Words, spell, split_words

Integers = NDArray[np.int64]

# A longer run of letters is noise, and would crowd its context out of the window.
MAX_SUBWORDS_A_WORD = 10


@dataclass(frozen=True, slots=True)
class Window:
    """One call of the encoder: `words` of the text, of which it is trusted for `core`."""

    ids: Integers
    shapes: Integers  # (subwords, 2): the gap before each subword, and its word's form
    firsts: Integers  # the position of each word's first subword
    words: range
    core: range

    @property
    def trusted(self) -> slice:
        """The rows of this window's output that belong to its core."""
        return slice(self.core.start - self.words.start, self.core.stop - self.words.start)


class Subwords:
    """Encodes each distinct word once, so a word's subwords never depend on its neighbours."""

    def __init__(self, tokenizer: Tokenizer, *, window: int, margin: int) -> None:
        self.tokenizer = tokenizer
        self._window = window
        self._margin = margin
        self._opening, self._closing = tokenizer.encode("").ids
        self._encode = lru_cache(maxsize=200_000)(self._encode_word)

    def _encode_word(self, word: str, spaced: bool) -> tuple[list[int], int]:
        spelling, form = spell(word)
        spellings = [spelling.title(), spelling, spelling.lower()] if form is Form.UPPER else [spelling]
        if form is Form.UPPER and spelling.endswith("STRASSE"):  # capitals have no ß
            spellings.insert(0, spelling.title().removesuffix("sse") + "ße")
        options = [self.tokenizer.encode(" " * spaced + s, add_special_tokens=False).ids for s in spellings]
        # Of whole-word spellings the lowest id is the most frequent: "de" for "DE", "Martin" for "MARTIN".
        ids = min(options, key=lambda ids: (len(ids), ids if len(ids) == 1 else []))
        return ids[:MAX_SUBWORDS_A_WORD] or [self._closing], len(Gap) + form

    def split(self, text: str) -> tuple[Words, list[Window]]:
        """The text's words, and windows whose cores hold each word exactly once."""
        words = split_words(text)
        if not words.starts:
            return words, []
        encoded = [
            self._encode(text[start:end], gap is not Gap.NONE)
            for start, end, gap in zip(words.starts, words.ends, words.gaps, strict=True)
        ]
        ids = np.array([subword for subwords, _ in encoded for subword in subwords], np.int64)
        edges = np.cumsum([0] + [len(subwords) for subwords, _ in encoded])
        shapes = np.zeros((len(ids), 2), np.int64)
        shapes[edges[:-1], 0] = words.gaps
        shapes[:, 1] = np.repeat([form for _, form in encoded], np.diff(edges))
        windows = []
        for read, core in self._ranges(edges):
            first, last = edges[read.start], edges[read.stop]
            framed = np.zeros((last - first + 2, 2), np.int64)
            framed[1:-1] = shapes[first:last]
            windows.append(
                Window(
                    ids=np.concatenate(([self._opening], ids[first:last], [self._closing])),
                    shapes=framed,
                    firsts=edges[read.start : read.stop] - first + 1,
                    words=read,
                    core=core,
                )
            )
        return words, windows

    def _ranges(self, edges: Integers) -> Iterator[tuple[range, range]]:
        """Cores of equal size, each with a margin of context on both sides."""
        total, overlap = int(edges[-1]), 2 * self._margin
        count = max(1, -(-(total - overlap) // (self._window - overlap)))
        cuts = np.linspace(self._margin, total - self._margin, count + 1)
        cuts[0], cuts[-1] = 0, total
        cores, lefts, rights = (
            np.searchsorted(edges, np.clip(cuts + shift, 0, total)).tolist()
            for shift in (0, -self._margin, self._margin)
        )
        for n in range(count):
            yield range(lefts[n], rights[n + 1]), range(cores[n], cores[n + 1])
