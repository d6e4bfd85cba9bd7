"""Dots that lead from a label to its amount are a gap between two cells."""

import re

from actum.read.layout.figures import is_money
from actum.read.layout.lines import Phrase
from actum.read.layout.sheet import Word

_LEADER = re.compile(r"(?:\. ?){4,}+|(?:[…_] ?){2,}+[. ]*+")
# The usual width of a character, in heights of the type.
_CHARACTER = 0.55


def without_leader(phrase: Phrase) -> list[Phrase]:
    """The label and the amount, or the phrase as it is."""
    text = phrase.text
    leader = _LEADER.search(text) if "." in text or "…" in text or "_" in text else None
    if not leader or not text[: leader.start()].strip() or not is_money(text[leader.end() :]):
        return [phrase]
    label: list[Word] = []
    amount: list[Word] = []
    start = 0
    for word in phrase.words:
        before, after = word.text[: max(leader.start() - start, 0)], word.text[max(leader.end() - start, 0) :]
        width = _CHARACTER * phrase.size
        if before:
            right = word.right if before == word.text else min(word.right, word.left + width * len(before))
            label.append(word._replace(text=before, right=right))
        if after:
            left = word.left if after == word.text else max(word.left, word.right - width * len(after))
            amount.append(word._replace(text=after, left=left))
        start += len(word.text) + 1
    return [Phrase.of(label), Phrase.of(amount)]
