"""Where the name of a public body ends, and how it is written cleanly."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from actum.analyse.metadata.front import Front
from actum.analyse.values.matching import fold, squeeze
from actum.lang.metadata import IssuerWords

_WORD = re.compile(r"(?P<gap>[\s«“„]*+)(?P<word>[^\W\d_]\w*+(?:(?:[./]|-\n?)[^\W_]\w*+)*+'?)")
_PARTS = re.compile(r"[^\W_]+['’]?")
_MOST_WORDS = 12


class Name(NamedTuple):
    """`key` is the first word that tells this name from others, so that its variants can be counted together."""

    start: int
    end: int
    key: str


def name_after(front: Front, start: int, *, town: bool) -> Name | None:
    """Capitalised words and the small words between them."""
    words = front.words.issuers
    ends = [*islice(_word_ends(front, start, town), _MOST_WORDS)]
    key = _key(front.folded[start : ends[-1]], words) if ends else None
    if key is None:
        return None
    if words.town_links and town and front.rest_of_line(ends[-1]).lstrip()[:1].isalpha():
        return Name(start, _end_in_sentence(front, start, ends, key, words.town_links), key)
    return Name(start, ends[-1], key)


def _word_ends(front: Front, position: int, town: bool) -> Iterator[int]:
    """The places where the name could end. A line break ends one that could be complete, and a column always does."""
    words = front.words.issuers
    links: list[str] = []
    begun, complete, capitals = False, False, False
    while match := _WORD.match(front.folded, position):
        gap, word, written = match["gap"], match["word"], front.raw[match.start("word") : match.end()]
        wraps = "\n" in gap
        is_apart = "\t" in gap or (begun and (gap.count("\n") > 1 if wraps else len(gap) > 3))
        if is_apart or word in words.stops or word in links or (town and begun and word in words.town_stops):
            return
        if word in words.links:
            if begun and wraps and (town or not written.islower()):
                return
            links.append(word)
            complete = False
        elif not written[0].isupper() or (capitals and not written.isupper()) or (wraps and complete):
            return
        else:
            yield match.end()
            links.clear()
            begun, complete, capitals = True, word not in words.prefixes, written.isupper() and len(word) > 4
        position = match.end()


def _end_in_sentence(front: Front, start: int, ends: list[int], key: str, links: frozenset[str]) -> int:
    """Inside a sentence the next noun has a capital too, so only "am Main" may follow the name proper."""
    first = next(index for index, end in enumerate(ends) if key in front.folded[start:end])
    if first + 1 < len(ends) and front.folded[ends[first] : ends[first + 1]].split()[0] in links:
        return ends[first + 1]
    return ends[first]


def name_before(front: Front, start: int, end: int) -> Name | None:
    """The capitalised words on the same line before the type word at `start:end`, and any after it."""
    words, floor = front.words.issuers, max(start - 60, 0)
    first = None
    for match in reversed(list(_WORD.finditer(front.folded, floor, start))):
        word = match["word"]
        if front.folded[match.end() : start] != " " or word in words.stops or word in words.links:
            break
        if not front.raw[match.start("word")].isupper():
            break
        first = start = match.start("word")
    key = None if first is None else _key(front.folded[first:end], words)
    if key is None:
        return None
    rest = None if front.rest_of_line(end).strip() == "" else name_after(front, end, town=False)
    return Name(start, rest.end if rest and front.raw[end + 1 : end + 2].isupper() else end, key)


def _key(name: str, words: IssuerWords) -> str | None:
    parts: list[str] = _PARTS.findall(name)
    return next((part for part in parts if len(part) > 1 and part not in words.links | words.prefixes), None)


def tidy(name: str, front: Front, *, town: bool = False) -> str:
    """`name` without line breaks and shouting. Where the text also spells it in lower case, that spelling is used."""
    name = squeeze(re.sub(r"[«“„]|(?<=-)\n", "", name)).replace("’", "'").replace("' ", "'")
    words = front.words.issuers
    parts = list(_PARTS.finditer(name))
    proper = next((part.start() for part in parts if fold(part[0]) not in words.links), 0)
    if name[proper:].isupper():
        spelling = r"[\s-]{0,2}".join(map(re.escape, _PARTS.findall(fold(name[proper:]))))
        for match in re.finditer(rf"\b{spelling}\b", front.folded):
            written = front.raw[match.start() : match.end()]
            if written[0].isupper() and not written.isupper() and "\n" not in written:
                name = name[:proper] + written.replace("’", "'")
                break

    def calm(part: re.Match[str]) -> str:
        word, folded = part[0], fold(part[0])
        if town and part.start() < proper and folded in words.articles:
            return word.capitalize()
        if folded in words.links and "." not in name[max(part.start() - 1, 0) : part.end() + 1]:
            return word.lower()
        is_acronym = not word.rstrip("'").isalpha() or (not town and not re.search("[aeiouy].|.[aeiouy].", folded))
        return word.capitalize() if word.isupper() and not is_acronym else word

    return _PARTS.sub(calm, name)
