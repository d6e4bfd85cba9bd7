"""Which spellings are slips of OCR or of typing, and which are other names."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from rapidfuzz.distance import OSA, Levenshtein

from actum.territory.vocabulary import Words, vocabulary

_SHAPES = str.maketrans("i1058", "llosb")
_DIGIT_FOR_LETTER = re.compile(r"(?=(?:\d*[a-z]){3})(?!.*\d\d)[a-z0158]+")
_UMLAUT = re.compile(r"(?<=[aou])e(?=[a-z]{2})")
_LOOKALIKES = {frozenset(pair) for pair in ("ce", "co", "nu", "hb", "ft", "lt", "it", "ij", "ef", "uv", "oq", "gq")}
_LEAST_LETTERS, _LONG_WORD = 6, 9
_LARGEST_BLOCK = 60


@lru_cache(maxsize=1 << 16)
def shape(word: str) -> str:
    """Equal for words that print alike: "c0lerne" and "coleme". Numbers and short words stay as they are."""
    if not (len(word) > 4 if word.isalpha() else _DIGIT_FOR_LETTER.fullmatch(word)):
        return word
    return _UMLAUT.sub("", word.translate(_SHAPES).replace("rn", "m").replace("vv", "w"))


def respellings(uses: Mapping[Words, Sequence[str]], towns: Container[str]) -> dict[Words, Words]:
    """For each name that is one slip from exactly one better attested name, that name.

    `uses` has the scope of each document with that name, and `towns` the known towns. Only names that agree in all
    other words, and in one end of the differing word, are compared.
    """
    blocks = defaultdict(list)
    for name in uses:
        for at, word in enumerate(name):
            if len(word) >= _LEAST_LETTERS - 1 and word.isalpha():
                rest = hash((name[:at], name[at + 1 :]))
                blocks[rest, word[:3], ""].append((name, at))
                blocks[rest, "", word[-3:]].append((name, at))
    generic = vocabulary().generic
    better = defaultdict(set)
    for block in blocks.values():
        if len(block) <= _LARGEST_BLOCK:
            for (first, at), (second, other_at) in combinations(block, 2):
                if at == other_at and _is_slip(first, second, at, uses, towns):
                    rare, usual = sorted((first, second), key=lambda name: (name[at] in generic, len(uses[name]), name))
                    better[rare].add(usual)
    # A slip of a slip is two letters away, and so may be anything.
    return {rare: usual for rare, (usual, *others) in better.items() if not others and usual not in better}


def _is_slip(first: Words, second: Words, at: int, uses: Mapping[Words, Sequence[str]], towns: Container[str]) -> bool:
    one, other = first[at], second[at]
    if OSA.distance(one, other, score_cutoff=1) != 1 or first[:at] + first[at + 1 :] != second[:at] + second[at + 1 :]:
        return False
    length, generic = max(len(one), len(other)), vocabulary().generic
    if length < _LEAST_LETTERS or (one in towns and other in towns):
        return False
    if len(first) > 1 and (one in generic or other in generic):
        return (one in generic) != (other in generic) or one.rstrip("s") == other.rstrip("s")
    if min(len(uses[first]), len(uses[second])) > 2:
        return False
    (edit, *_) = Levenshtein.editops(one, other)
    if edit.tag == "replace" and frozenset((one[edit.src_pos], other[edit.dest_pos])) in _LOOKALIKES:
        return length > _LEAST_LETTERS or len(first) > 1
    # Surnames and towns differ at their ends (Martinet, Martinez), and short ones anywhere (Lefebvre, Lefevre).
    is_inside = one[0] == other[0] and one[-2:] == other[-2:]
    return is_inside and length >= _LONG_WORD and not set(uses[first]).isdisjoint(uses[second])
