"""Stamps: known by their words, wherever they stand and on however few pages."""

import re

from actum.lang.pages import any_pattern
from actum.read.layout.lines import Phrase

_STAMP = re.compile(any_pattern("stamp"), re.IGNORECASE)
_DETAIL = re.compile(any_pattern("stamp_detail") + r"|\d\d/\d\d/\d{4}$", re.IGNORECASE)
# How far a stamp's lines lie from each other, in heights of their type.
_REACH_DOWN, _REACH_ACROSS = 4.0, 12.0
_MOST_LINES = 40


def take_stamps(phrases: list[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """The lines of stamps, and the other phrases."""
    stamps = [phrase for phrase in phrases if _STAMP.match(phrase.text)]
    if not stamps or len(stamps) > _MOST_LINES:  # So many are a register of transmissions.
        return [], phrases
    stamps += [
        phrase
        for phrase in phrases
        if _DETAIL.match(phrase.text) and phrase not in stamps and any(_is_near(phrase, line) for line in stamps)
    ]
    taken = set(map(id, stamps))
    return stamps, [phrase for phrase in phrases if id(phrase) not in taken]


def _is_near(phrase: Phrase, line: Phrase) -> bool:
    across = _REACH_ACROSS * line.size
    beside = line.left - 2 * line.size < phrase.left < line.right + across
    return beside and abs(phrase.top - line.top) < _REACH_DOWN * line.size
