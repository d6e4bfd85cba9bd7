"""All that can be said of a page without a look at its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from actum.read.layout.columns import in_order
from actum.read.layout.lines import Line, find_lines, find_phrases, lines_of
from actum.read.layout.ruled import take_tables
from actum.read.layout.rules import Stroke, mend
from actum.read.layout.sheet import Sheet, Word
from actum.read.layout.stamps import take_stamps
from actum.read.layout.upright import Turn
from actum.read.words import SOFT_HYPHEN, plain

# The share of the page's width or height in which turned text is a note on the edge.
_EDGE = 0.12


@dataclass(frozen=True, slots=True)
class Layer:
    """The text that runs in one direction, turned upright. `back` returns its words to where they are displayed."""

    lines: list[Line]
    back: Turn
    rules: Sequence[Stroke] = ()


@dataclass(frozen=True, slots=True)
class Draft:
    """`sheet` is without its content."""

    sheet: Sheet
    main: Layer
    turned: list[Layer]
    stamps: list[str]


def draft(sheet: Sheet) -> Draft:
    turn = Turn.upright(sheet)
    back = turn.back()
    words = list(turn.words(_plain_words(sheet.words)))
    marked = [word for word in words if word.stamp]
    stamps = [text for turns in range(4) for text in _texts([word for word in marked if word.turns == turns], turns)]
    stamped, _ = take_stamps(phrases := find_phrases([word for word in words if not word.turns and not word.stamp]))
    if stamped:
        stamps += [line.text for line in find_lines(stamped)]
        taken = {id(word) for phrase in stamped for word in phrase.words}
        words = [word for word in words if id(word) not in taken]
    level, plumb = mend(turn.rules(sheet.rules))
    tables, words = take_tables(words, level, plumb)
    if stamped or tables:
        phrases = find_phrases([word for word in words if not word.turns and not word.stamp])
    main = Layer(in_order(find_lines(phrases), tables), back, level)
    turned = []
    for turns in sorted({word.turns for word in words} - {0}):
        aside = [word for word in words if word.turns == turns and not word.stamp]
        on_edge = [_is_on_edge(word, back) for word in aside]
        stamps += _texts([word for word, is_note in zip(aside, on_edge, strict=True) if is_note], turns)
        if inner := [word for word, is_note in zip(aside, on_edge, strict=True) if not is_note]:
            own = Turn(sheet.width, sheet.height, (turn.turns - turns) % 4, turn.skew)
            turned.append(Layer(lines_of(own.words(back.words(inner))), own.back()))
    return Draft(replace(sheet, words=(), rules=()), main, turned, stamps)


def _plain_words(words: Sequence[Word]) -> Sequence[Word]:
    texts = [word.text for word in words]
    cleaned = list(map(_plain, texts))
    if cleaned == texts and all(texts):
        return words
    return [
        word if text == word.text else word._replace(text=text)
        for word, text in zip(words, cleaned, strict=True)
        if text
    ]


@lru_cache(maxsize=20_000)
def _plain(text: str) -> str:
    """A soft hyphen at the end of a word was printed, at the end of a line."""
    cleaned = " ".join(plain(text).split())
    return cleaned + "-" * (text[-1:] == SOFT_HYPHEN)


def _texts(words: list[Word], turns: int) -> list[str]:
    return [line.text for line in lines_of(Turn(0, 0, -turns % 4).words(words))]


def _is_on_edge(word: Word, page: Turn) -> bool:
    if word.turns % 2:
        return not _EDGE < (word.left + word.right) / 2 / page.width < 1 - _EDGE
    return not _EDGE < (word.top + word.bottom) / 2 / page.height < 1 - _EDGE
