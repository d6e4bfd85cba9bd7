"""The name in the label of a row or in the entry of a list, where no tagger need have marked it."""

import re

from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Parties, Party, party_at
from actum.analyse.payments.source import Source, cue

_LETTERS = re.compile(r"[^\W\d_]")
_ASIDE = re.compile(r"\s\(|\s?:|\t|[^\S\n]{3,}|\s?\.{3,}|…|\s\||,\s+[a-zà-ÿ]")
_LEDGER_NUMBER = re.compile(r"(?:\d{1,7}[\s.|-]+)+(?=[^\W\d_])")
_LONGEST_NAME, _MOST_PLAIN_WORDS = 140, 5


def name_in_label(source: Source, parties: Parties, start: int, end: int) -> Party | None:
    """What `start:end` says before any bracket, colon or sum, unless that is no name."""
    text, words = source.text, source.parties
    start = source.first_word(start, end)
    if number := _LEDGER_NUMBER.match(text, start, end):
        start = number.end()
    lead = cue(rf"(?:{words.weakly_to}) ?(?:(?:{words.articles}) ?)?").match(source.folded, start, end)
    start = lead.end() if lead and text[start].islower() else start
    if aside := _ASIDE.search(text, start + 1, end):
        end = aside.start()
    tail = source.find(rf"(?:(?:{source.sums.in_prose}) ?)?(?:\w+ )?(?:{source.sums.amount})", start + 3, end)
    end = tail.start() if tail and text[tail.start()].islower() else end
    name = text[start:end].rstrip(" \n\r\f\u00a0,;:/|*=_–—-")
    if len(_LETTERS.findall(name)) < 2 or len(name) > _LONGEST_NAME:
        return None
    if name[0].islower() and len(name.split()) > _MOST_PLAIN_WORDS:
        return None
    is_person = cue(words.courtesy, " ").match(source.folded, start, end)
    party = party_at(source, start, start + len(name), "person" if is_person else "club")
    return None if parties.is_nobody(party) else party


def name_in_entry(source: Source, parties: Parties, start: int, end: int, found: Sum) -> Party | None:
    """The name before the sum or, where the sum opens the entry, after it."""
    if source.first_word(start, end) >= found.start:
        start, end = found.end, start + len(source.text[start:end].rstrip("."))
    else:
        end = found.start
        colon = source.text.find(":", start, end)
        start = colon + 1 if colon >= 0 and source.text[colon + 1 : end].strip()[:1].isupper() else start
    for purpose in source.find_all(source.deals.purpose, start, end):
        if len(source.text[start : purpose.start()].split()) > 2:
            end = purpose.start()
            break
    if tie := source.closes(source.sums.in_prose, start, end):
        end = tie.start()
    party = name_in_label(source, parties, start, end)
    return None if party is None or source.opens(source.tables.funders, party.start, party.end) else party
