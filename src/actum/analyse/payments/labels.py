"""The name in the label of a row, where no tagger need have marked it."""

import re

from actum.analyse.payments.parties import Parties, Party, party_at
from actum.analyse.payments.source import Source, cue

_LETTERS = re.compile(r"[^\W\d_]")
_ASIDE = re.compile(r"\s\(|\s?:|\t|\s{3,}|\s?\.{3,}|…|\s\|")
_LEDGER_NUMBER = re.compile(r"(?:\d{1,7}[\s.|-]+)+(?=[^\W\d_])")
_LONGEST_NAME = 140


def name_in_label(source: Source, parties: Parties, start: int, end: int) -> Party | None:
    """What `start:end` says before any bracket, colon or purpose, unless that is no name."""
    text, words = source.text, source.parties
    start = source.first_word(start, end)
    if number := _LEDGER_NUMBER.match(text, start, end):
        start = number.end()
    if lead := cue(rf"(?:{words.weakly_to}) (?:(?:{words.articles}) ?)?").match(source.folded, start, end):
        start = lead.end() if text[start].islower() else start
    if aside := _ASIDE.search(text, start + 1, end):
        end = aside.start()
    if tail := source.find(rf"(?:(?:{source.sums.in_prose}) )?(?:\w+ )?(?:{source.sums.amount})", start + 3, end):
        end = tail.start() if text[tail.start()].islower() else end
    end = start + len(text[start:end].rstrip(" \n\r\f\u00a0,;:/|*=_–—-"))
    if len(_LETTERS.findall(text, start, end)) < 2 or end - start > _LONGEST_NAME:
        return None
    if cue(words.nobody).match(source.folded, start, end) and not source.find(words.club, start, end):
        return None
    is_person = cue(words.courtesy, " ").match(source.folded, start, end)
    party = party_at(source, start, end, "person" if is_person else "club")
    return None if parties.is_nobody(party) else party
