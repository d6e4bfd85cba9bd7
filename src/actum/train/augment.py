"""Widen labelled passages: other names in the same sentences, and the damage that real files show."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

from actum.document import ENTITY_LABELS, Document, Span

Kind = tuple[str | None, str, str, bool]
_OCR_SLIPS = {"e": "cé", "é": "eè", "l": "1I", "i": "lí", "o": "0", "O": "0Q", "I": "l1", "m": "n", "à": "a", "ü": "u"}


class Augmenter:
    """`names` are further mentions to swap in, as the spans of any documents."""

    def __init__(self, documents: Sequence[Document], names: Iterable[Document] = ()) -> None:
        words = Counter(word for document in documents for word in re.findall(r"\w+", document.text))
        self._common_words = {word for word, count in words.items() if count > 2 and word.islower()}
        self._pools = [self._pool(documents), self._pool(names)]

    def _pool(self, documents: Iterable[Document]) -> dict[Kind, list[str]]:
        pool: dict[Kind, set[str]] = defaultdict(set)
        for document in documents:
            for span in document.spans:
                if span.label in ENTITY_LABELS:
                    pool[self._kind(document, span)].add(" ".join(span.text.split()))
        return {kind: sorted(mentions) for kind, mentions in pool.items()}

    def _kind(self, document: Document, span: Span) -> Kind:
        """Like replaces like, so that the sentence still reads well: "rue …" for "rue …", a surname for a surname."""
        lead, *others = span.text.split() or [""]
        typed = others and span.label != "PER" and lead.lower() in self._common_words
        acronym = not others and span.label == "ORG" and lead.isupper() and len(lead) < 7
        return document.lang, span.label, lead.lower() if typed else "ABC" if acronym else "", bool(others)

    def __call__(self, document: Document, random: Random) -> Document:
        if random.random() < 0.5:
            document = self._swap_names(document, random)
        for chance, change in _DAMAGE:
            if random.random() < chance:
                document = _rewrite(document, lambda text, _, change=change: change(text, random))  # type: ignore[misc]
        return document

    def _swap_names(self, document: Document, random: Random) -> Document:
        chosen: dict[str, str] = {}
        swaps = {}
        for span in document.spans:
            kind = self._kind(document, span)
            if span.text not in chosen:
                pools = [pool[kind] for pool in self._pools if kind in pool]
                name = random.choice(random.choice(pools)) if pools and random.random() < 0.7 else span.text
                chosen[span.text] = name.upper() if span.text.isupper() and random.random() < 0.7 else name
            swaps[span.start, span.end] = chosen[span.text]
        return _rewrite(document, lambda text, place: swaps.get(place, text))


def _rewrite(document: Document, change: Callable[[str, tuple[int, int]], str]) -> Document:
    """Change each stretch between span edges on its own, so that every span keeps its place."""
    edges = sorted({0, len(document.text)}.union(*((span.start, span.end) for span in document.spans)))
    parts = [change(document.text[start:end], (start, end)) for start, end in pairwise(edges)]
    moved = dict(zip(edges, accumulate(map(len, parts), initial=0), strict=True))
    text = "".join(parts)
    places = ((span, moved[span.start], moved[span.end]) for span in document.spans)
    spans = tuple(replace(span, start=start, end=end, text=text[start:end]) for span, start, end in places)
    return replace(document, text=text, spans=spans)


def _upper(text: str, _: Random) -> str:
    return text.upper()


def _unwrap(text: str, _: Random) -> str:
    return re.sub(r"(?<![-\s])\s+", " ", text)


def _odd_spaces(text: str, random: Random) -> str:
    return re.sub(" ", lambda _: random.choices([" ", "\n", "  ", "\n\n"], [85, 7, 7, 1])[0], text)


def _wide_spaces(text: str, _: Random) -> str:
    return text.replace(" ", "  ")


def _no_accents(text: str, _: Random) -> str:
    return re.sub("(?<=[A-Za-z])[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _ocr_slips(text: str, random: Random) -> str:
    return "".join(random.choice(_OCR_SLIPS[c]) if c in _OCR_SLIPS and random.random() < 0.03 else c for c in text)


_DAMAGE: list[tuple[float, Callable[[str, Random], str]]] = [
    (0.06, _upper),
    (0.12, _unwrap),
    (0.12, _odd_spaces),
    (0.02, _wide_spaces),
    (0.02, _no_accents),
    (0.05, _ocr_slips),
]
