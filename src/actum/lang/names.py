"""What a language must say about the names of bodies.

Words are in lower case, without accents or dots: "S.r.l." is `srl`. Alternatives are separated by "|".
"""

from collections.abc import Mapping
from dataclasses import dataclass

from actum.lang.topics import load_topic

#: Kinds of body. A lead word tells the kind; a legal form tells the kind and the form, as in "company/sarl".
COMPANY, ASSOCIATION = "company", "association"


@dataclass(frozen=True, kw_only=True)
class NameWords:
    #: Legal forms that are no ordinary word, and so count anywhere in a name. One form's variants share a key.
    forms: Mapping[str, str]
    #: Legal forms that count only as the first word, and those that count only as the last.
    opening_forms: Mapping[str, str]
    closing_forms: Mapping[str, str]
    #: Generic words before a name, by the kind of body that they imply ("" for none).
    leads: Mapping[str, str]
    articles: str
    #: Prepositions and conjunctions, which tell no two names apart.
    links: str
    abbreviations: Mapping[str, str]
    #: What opens the name of a territorial authority, by level. Those of a union may also close it.
    authorities: Mapping[str, str]
    #: Words that say what a body does, not which one it is. These three lists are separated by spaces.
    generic: str
    #: Institutions that many towns name after the same person.
    dedicated: str
    #: Words of an address that are no part of the town's name.
    postal: str = ""
    #: Associations that are one body in the whole country, although their names are ordinary words.
    national: str


def name_words() -> tuple[NameWords, ...]:
    """Those of every language, since a document may name a foreign body."""
    return tuple(load_topic(lang, "names").WORDS for lang in ("fr", "de", "it"))
