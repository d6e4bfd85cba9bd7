"""Cut a text into the words that a tagger labels, and give each a plain spelling and a shape.

The encoder reads the spelling. What the spelling drops (capitals, line breaks, the form of a
number) reaches it as the shape, so "DUPONT" costs no more subwords than "Dupont".
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum

_INVISIBLE = "\xad\u200b-\u200f\u2060\ufeff"
_LETTER = r"[^\W\d_ʼ]"
_LETTERS = rf"{_LETTER}++(?:[\u0300-\u036f{_INVISIBLE}]++{_LETTER}*+)*+"
_LINE_END_HYPHEN = r"-[^\S\n]*+\n[^\S\n]*+"
_APOSTROPHES = "'’‘ʼ´`′"
_ELISION = rf"[{_APOSTROPHES}](?={_LETTER})"
_WORD = re.compile(
    rf"(?P<gap>[\s{_INVISIBLE}]*+)(?:(?P<word>"
    rf"{_LETTERS}(?:{_LINE_END_HYPHEN}(?=[a-zß-ÿ]){_LETTERS})?(?:{_ELISION})?"
    r"|\d++(?:[.,/:]\d++)*+"
    r"|(?P<sign>.)(?P=sign)*+"
    r")|\Z)"
)
_UNSPELT = re.compile(rf"{_LINE_END_HYPHEN}|[{_INVISIBLE}]")
_SIGNS = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys("“”„″", '"') | dict.fromkeys("‐‑‒–—−", "-") | {"º": "°"}
)
_BULLETS = re.compile(r"[\ud800-\uf8ff\u2190-\u21ff\u25a0-\u27bf]")


class Gap(IntEnum):
    """What stands before a word."""

    NONE = 0
    SPACE = 1
    WIDE = 2
    LINE = 3
    PARAGRAPH = 4


class Form(IntEnum):
    """How a word is written."""

    PLAIN = 0
    CAPITALISED = 1
    UPPER = 2
    DECIMAL = 3
    COMPOUND_NUMBER = 4


SHAPE_COUNT = len(Gap) + len(Form)


@dataclass(frozen=True, slots=True)
class Words:
    """Parallel lists, one item a word."""

    starts: list[int]
    ends: list[int]
    gaps: list[Gap]


def split_words(text: str) -> Words:
    """Runs of letters, numbers, and signs. A word hyphenated at a line end is one word, and so is "l'"."""
    words = Words([], [], [])
    for match in _WORD.finditer(text):
        start, end = match.span("word")
        if start >= 0:
            gap = match["gap"]
            words.starts.append(start)
            words.ends.append(end)
            words.gaps.append(Gap.SPACE if gap == " " or not words.gaps else _gap(gap))
    return words


def _gap(space: str) -> Gap:
    if breaks := space.count("\n"):
        return Gap.PARAGRAPH if breaks > 1 else Gap.LINE
    width = sum(2 if character == "\t" else character.isspace() for character in space)
    return Gap(min(width, Gap.WIDE))


def spell(word: str) -> tuple[str, Form]:
    """The spelling that the encoder reads, and the form that this hides."""
    if word[0].isdecimal():
        return _spell_number(word)
    if not word[0].isalpha():
        word = _BULLETS.sub("•", word[0] * 3 if word.startswith("..") else word[0])
    word = unicodedata.normalize("NFKC", _UNSPELT.sub("", word).translate(_SIGNS))
    if len(word.rstrip("'")) > 1 and word.isupper():
        return word, Form.UPPER
    return word, Form.CAPITALISED if word[0].isupper() else Form.PLAIN


def _spell_number(word: str) -> tuple[str, Form]:
    """Only a number's size says something about names, so one short stand-in serves for each size."""
    first, *others = re.split(r"[.,/:]", word)
    is_year = len(first) == 4 and first[:2] in ("18", "19", "20")
    spelling = first if len(first) < 3 else "2015" if is_year else "100000"[: len(first)]
    if not others:
        return spelling, Form.PLAIN
    return spelling, Form.DECIMAL if "," in word else Form.COMPOUND_NUMBER
