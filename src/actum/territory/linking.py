"""Which entry of a register a name means. A homonym that nothing settles stays open."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from actum.analyse.names import parse_name
from actum.territory.mentions import Mention
from actum.territory.registers.entries import Entry
from actum.territory.vocabulary import Authority, authority, place_key, vocabulary

_LONGEST_AREA_NAME = 4
# The préfecture's stamp on a French act opens with the département: 093-219300662-20240328.
_STAMP = re.compile(r"\b(?:0|(?=97))(\d[\dab]|97\d) 2\d{8} 20\d{6}")


class Match(NamedTuple):
    """`how` is a value of `Body.linked_by`."""

    entry: Entry | None
    how: str


NO_MATCH = Match(None, "")
_OPEN = Match(None, "open")


def authority_of(mention: Mention) -> Authority | None:
    """What to look up. A payer with no type word may still be a union: "Plaine Commune"."""
    if mention.label == "LOC":
        return Authority("town", place_key(mention.name))
    if mention.label == "PER" or parse_name(mention.name).form:
        return None
    return authority(mention.name) or (Authority("union", place_key(mention.name)) if mention.role == "payer" else None)


def heading_clues(heading: str, name: str) -> set[str]:
    """The SIREN numbers and possible names of areas in a letterhead, without the issuer's own name."""
    small, own = vocabulary().small, f" {name} "
    words = f" {' '.join(word for word in heading.split() if word not in small)} ".replace(own, " | ").split()
    numbers = {word[:9] for word in words if word.isdigit() and len(word) in (9, 14)}
    numbers.update(_STAMP.findall(heading))
    openings = {opening[0] for opening, level in vocabulary().authorities.items() if level == "county"}
    # Many areas have the name of a common word (Lot, Nord, Somme), so only "Département de" announces one.
    starts = [at + 1 for at, word in enumerate(words) if word in openings]
    areas = {"".join(words[at : at + length]) for at in starts for length in range(1, _LONGEST_AREA_NAME + 1)}
    return numbers | areas


def match_authority(entries: Sequence[Entry], mention: Mention, surroundings: Collection[str]) -> Match:
    """By the clues beside the name, and then by `surroundings`: the letterhead, or the issuer's area."""
    entries = [entry for entry in entries if entry.suits(mention.lang)]
    post_codes = [clue for clue in mention.clues if len(clue) == 5 and clue.isdigit()]

    def is_near(entry: Entry) -> bool:
        # A CEDEX code is in no list, but starts like the others of its département.
        return any(known[:2] == code[:2] for known in entry.post_codes for code in post_codes)

    def fits(clues: Collection[str]) -> Callable[[Entry], bool]:
        return lambda entry: not entry.areas.isdisjoint(clues)

    def is_numbered(clues: Collection[str]) -> Callable[[Entry], bool]:
        return lambda entry: any(code in clues for code in (*entry.post_codes, dict(entry.codes).get("SIREN")))

    possible = [entry for entry in entries if not (post_codes and entry.post_codes) or is_near(entry)]
    tests = (is_numbered(mention.clues), is_near, fits(mention.clues), is_numbered(surroundings), fits(surroundings))
    return _narrow(possible, tests, named_alone=len(entries) == 1) if entries else NO_MATCH


def match_body(
    entries: Iterable[Entry], mentions: Sequence[Mention], homes: Sequence[tuple[str, Entry | None]], *, local: bool
) -> Match:
    """By legal form and seat, and then by `homes`, the towns of the issuers. A `local` name needs a place."""
    forms = {parse_name(mention.name).form for mention in mentions} - {""}
    seats = {place_key(mention.place) for mention in mentions if mention.place}
    clues = {clue for mention in mentions if mention.place for clue in mention.clues}
    home_towns = {town for town, _ in homes}
    home_codes = {code for _, entry in homes if entry for code in entry.post_codes}

    def has_form(entry: Entry) -> bool:
        return not (entry.form and forms) or any(entry.form.startswith(f) or f.startswith(entry.form) for f in forms)

    def is_at_seat(entry: Entry) -> bool:
        return not (entry.towns.isdisjoint(seats) and entry.post_codes.isdisjoint(clues))

    def is_at_home(entry: Entry) -> bool:
        if home_codes and entry.post_codes and entry.post_codes.isdisjoint(home_codes):
            return False
        return not seats and not entry.towns.isdisjoint(home_towns)

    named = [entry for entry in dict.fromkeys(entries) if entry.suits(mentions[0].lang) and has_form(entry)]
    possible = [entry for entry in named if not (seats and entry.towns) or is_at_seat(entry)]
    if local or len(named) > 1:
        possible = [entry for entry in possible if is_at_seat(entry) or is_at_home(entry)]
    return _narrow(possible, (), named_alone=len(named) == 1 and not local) if named else NO_MATCH


def _narrow(entries: list[Entry], tests: Iterable[Callable[[Entry], bool]], *, named_alone: bool) -> Match:
    for test in tests:
        entries = list(filter(test, entries)) or entries
    return Match(entries[0], "name" if named_alone else "name and place") if len(entries) == 1 else _OPEN
