"""A text as the relation model sees it: word stems, with each name and value reduced to its kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from actum.analyse.values.figures import parse_figure
from actum.analyse.values.matching import fold
from actum.document import Amount, Span
from actum.lang.topics import load_topic

LINE, PARAGRAPH, CELL = "⏎", "¶", "→"
_STEM = 6
_TOKEN = re.compile(
    r"(?P<figure>(?<![\w/.,])(?:\d{1,3}(?:[ .\xa0\u202f]\d{3}){1,3}+(?:,\d\d)?|\d{1,9},\d\d|[1-9]\d{0,3}0)"
    r"(?![\w/]|[.,]\d| ?%))"
    r"|(?P<number>\d++(?:[.,/]\d++)*+)|(?P<word>[^\W\d_]++)|(?P<gap>\s{2,}+|[\t\n])|(?P<sign>[^\w\s'’])(?P=sign)*+"
)
_CELL_EDGE = re.compile(r"[^\S\n ]|  | ?\n|\Z| ?\|")


@dataclass(frozen=True, slots=True)
class Tokens:
    """Parallel lists. `cues` has the meaning of a word that the language's list knows, else the token again."""

    stems: list[str]
    cues: list[str]
    spans: list[Span | None]


def tokenise(text: str, lang: str, spans: Sequence[Span]) -> Tokens:
    """A figure that may be money without a currency, as in a table, gets an `Amount` of its own."""
    tokens, done = Tokens([], [], []), 0
    for span in chain(sorted(spans, key=lambda span: (span.start, -span.end)), [None]):
        if span is None or span.start >= done:
            found = list(_between(text, lang, done, span.start if span else len(text)))
            if span:
                found.append((span.label, span.label, span))
                done = span.end
            for stem, cue, source in found:
                tokens.stems.append(stem)
                tokens.cues.append(cue)
                tokens.spans.append(source)
    return tokens


def _between(text: str, lang: str, start: int, end: int) -> Iterator[tuple[str, str, Span | None]]:
    for match in _TOKEN.finditer(text, start, end):
        piece, kind, span = match[0], match.lastgroup, None
        if kind == "word":
            yield *_word(piece, lang), None
            continue
        if kind == "gap":
            stem = (CELL, LINE, PARAGRAPH)[min(piece.count("\n"), 2)]
        elif kind == "sign":
            stem = piece[0] if piece[0] in ".,;:()%/=+" else '"' if piece[0] in '"«»“”„' else "-"
        elif kind == "figure" and ("," in piece or _CELL_EDGE.match(text, match.end())) and (v := parse_figure(piece)):
            stem, span = "FIGURE", Amount(start=match.start(), end=match.end(), text=piece, value=v)
        else:
            stem = "YEAR" if re.fullmatch(r"(?:19|20)\d\d", piece) else f"N{min(len(piece), 6)}"
        yield stem, stem, span


def name_words(span: Span, lang: str) -> list[str]:
    """The words that say what sort of body or place a name is: "commune", "rue", "SARL"."""
    words = [] if span.label == "PER" else re.findall(r"[^\W\d_]+", span.text.replace(".", ""))
    return [_word(word, lang)[1] for word in words[:1] + words[1:][-1:]] + [f"{min(len(words), 4)} words"]


@lru_cache(maxsize=100_000)
def _word(word: str, lang: str) -> tuple[str, str]:
    folded = fold(word)
    cue = _cues(lang).fullmatch(folded)
    return folded[:_STEM], (cue and cue.lastgroup) or folded[:_STEM]


@cache
def _cues(lang: str) -> re.Pattern[str]:
    meanings: dict[str, str] = load_topic(lang, "relations").CUES
    return re.compile("|".join(f"(?P<{cue}>{words.replace('*', '.*')})" for cue, words in meanings.items()))
