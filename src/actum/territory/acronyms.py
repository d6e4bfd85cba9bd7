"""Which full name an acronym stands for."""

import re
from collections import defaultdict
from collections.abc import Sequence

from actum.analyse.names import parse_name, plain_words
from actum.territory.mentions import Mention
from actum.territory.vocabulary import authority, vocabulary

_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)\s*")
#: Among more names than this, three initials match by chance too often.
_MOST_NAMES_FOR_THREE_LETTERS = 150


def acronym(name: str) -> str | None:
    """The letters of a name that is one short word, mostly in capitals."""
    words = parse_name(name).words
    if len(words) != 1 or not 2 <= len(words[0]) <= 10:
        return None
    capitals = "".join(plain_words("".join(filter(str.isupper, name))))
    return words[0] if 2 * sum(letter in capitals for letter in words[0]) > len(words[0]) else None


def abbreviates(short: str, full: str) -> bool:
    """Whether `short` can be made from `full`, which "Dupont (LYON)" cannot."""
    letters, words = acronym(short), plain_words(full)
    if letters is None or letters in words or len(words) < 2:
        return False
    rest = iter("".join(words))
    opens = letters[0] in (words[0][0], parse_name(full).words[0][0])
    return opens and all(letter in rest for letter in letters if letter.isalpha())


def split_definition(name: str) -> tuple[str, str] | None:
    """The full name and the acronym of "Office des sports (ODS)" or "ODS (Office des sports)"."""
    if name.endswith(")") and (match := _BRACKETED.fullmatch(name)):
        for full, short in (match.groups(), match.groups()[::-1]):
            if abbreviates(short, full):
                return full.strip(), short.strip()
    return None


def full_names(mentions: Sequence[Mention]) -> list[str]:
    """For each mention its name, or the one full name that it can stand for.

    A definition counts in its document, then for its issuer, then, from four letters, everywhere.
    Without one, initials count in the document, and then for the issuer.
    """
    letters_of = {name: acronym(name) for name in {mention.name for mention in mentions}}
    wanted = set(letters_of.values())
    initials_of = {name: _initials(name) & wanted for name, letters in letters_of.items() if not letters}
    meanings: dict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    names_in = defaultdict(set)

    def note(how: str, places: tuple[str, ...], letters: str, full: str) -> None:
        for place in places:
            meanings[how, place, letters].setdefault("".join(parse_name(full).words), full)

    for mention in mentions:
        if mention.label == "ORG":
            names_in[mention.scope].add(mention.name)
            if mention.stands_for and (letters := letters_of[mention.name]):
                note("defined", (mention.document, mention.scope, ""), letters, mention.stands_for)
            for letters in initials_of.get(mention.name, ()):
                note("initials", (mention.document, mention.scope), letters, mention.name)

    def resolve(mention: Mention) -> str:
        letters = letters_of[mention.name]
        if mention.stands_for or not letters or mention.label != "ORG":
            return mention.stands_for or mention.name
        tries = [("defined", mention.document), ("defined", mention.scope), ("initials", mention.document)]
        if len(letters) > 3 or len(names_in[mention.scope]) <= _MOST_NAMES_FOR_THREE_LETTERS:
            tries.append(("initials", mention.scope))
        if len(letters) > 3:
            tries.append(("defined", ""))
        for how, place in tries:
            if found := meanings.get((how, place, letters)):
                return next(iter(found.values())) if len(found) == 1 else mention.name
        return mention.name

    return [resolve(mention) for mention in mentions]


def _initials(name: str) -> set[str]:
    """With and without the lead word and the small words: APE, APEL. Towns do not go by their initials."""
    if (public := authority(name)) and public.level == "town":
        return set()
    written, small = plain_words(name), vocabulary().small
    telling, form = parse_name(name)
    readings: list[Sequence[str]] = (
        [telling] if "/" in form else [telling, written, [word for word in written if word not in small]]
    )
    return {"".join(word[0] for word in words) for words in readings if len(words) >= 3}
