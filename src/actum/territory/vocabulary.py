"""What the words of a name tell: a town, an authority, or only the sort of body that every town has."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from actum.analyse.names import parse_name, plain_words
from actum.lang.names import name_words

Words = tuple[str, ...]


class Vocabulary(NamedTuple):
    small: frozenset[str]
    generic: frozenset[str]
    dedicated: frozenset[str]
    postal: frozenset[str]
    national: frozenset[Words]
    abbreviations: dict[str, str]
    #: Opening words, each with its level.
    authorities: dict[Words, str]


class Authority(NamedTuple):
    """`level` is town, union, county or region. `place` is a `place_key`."""

    level: str
    place: str


@cache
def vocabulary() -> Vocabulary:
    languages = name_words()
    dedicated = frozenset(word for words in languages for word in words.dedicated.split())
    return Vocabulary(
        small=frozenset(word for words in languages for word in f"{words.articles}|{words.links}".split("|")),
        generic=dedicated.union(*(words.generic.split() for words in languages)),
        dedicated=dedicated,
        postal=frozenset(word for words in languages for word in words.postal.split()),
        national=frozenset(parse_name(name).words for words in languages for name in words.national.split("|")),
        abbreviations={short: full for words in languages for short, full in words.abbreviations.items()},
        authorities={
            tuple(opening.split()): level
            for words in languages
            for level, openings in words.authorities.items()
            for opening in openings.split("|")
        },
    )


@lru_cache(maxsize=4096)
def place_key(name: str) -> str:
    """The same for "Le Mans", "72000 LE MANS Cedex 2" and "du Mans (Sarthe)"."""
    return _place(plain_words(name.partition("(")[0]))


def _place(words: Sequence[str]) -> str:
    known = vocabulary()
    words = [word for word in words if not word.isdigit() and word not in known.postal]
    telling = [word for word in words[:-1] if word not in known.small] + words[-1:]
    return " ".join(known.abbreviations.get(word, word) for word in telling)


@lru_cache(maxsize=1 << 17)
def authority(name: str) -> Authority | None:
    """The territorial authority that `name` is worded as, if any."""
    openings, words = vocabulary().authorities, tuple(plain_words(name.partition("(")[0]))
    length = next((length for length in (4, 3, 2, 1) if length < len(words) and words[:length] in openings), 0)
    level, rest = openings.get(words[:length]), words[length:]
    if level in (None, "union") and rest[1:] and openings.get(rest[-1:]) == "union":
        level, rest = "union", rest[:-1]
    # A union's type is shortened and repeated in every way: "Communauté agglo", "CA Agglomération de".
    while level == "union" and rest[1:] and (openings.get(rest[:1]) == level or rest[0] in vocabulary().small):
        rest = rest[1:]
    # Figures tell unions apart ("des 3 Rivières"), but in a town's name they are a post code.
    figures = [word for word in rest if word.isdigit() and (level == "union" or len(word) < 2)]
    return Authority(level, " ".join([*figures, _place(rest)])) if level else None


def is_generic(words: Words) -> bool:
    """Whether the name says only what the body does: "Comité des fêtes", "Lot 2", "Pro Loco"."""
    generic = vocabulary().generic
    return all(word in generic or len(word) == 1 or (word.isdigit() and "lot" in words[0]) for word in words)
