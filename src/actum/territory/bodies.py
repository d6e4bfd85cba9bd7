"""The nodes of the graph."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

from actum.analyse.names import parse_name
from actum.territory.acronyms import abbreviates, acronym
from actum.territory.mentions import OPEN, Codes, Mention


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Body:
    """An organisation, a person or a town. All its text comes from the documents; registers give only codes.

    `linked_by` says where `codes` come from: "document", "name", "name and place", or "open" for a homonym that
    nothing settles. It is empty for a body with no code.
    """

    id: str
    kind: Literal["organisation", "person", "place"]
    name: str
    other_names: tuple[str, ...]
    codes: Codes
    linked_by: str


def short_hash(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=8).hexdigest()


def make_body(mentions: Sequence[Mention], codes: Codes, linked_by: str) -> Body:
    """`mentions` are sorted. The id is the same in every run over the same documents."""
    labels = Counter(mention.label for mention in mentions)
    counts = Counter(mention.name for mention in mentions)
    spellings = Counter(parse_name(mention.name).words for mention in mentions) if len(counts) > 1 else Counter()

    def merit(name: str) -> tuple[object, ...]:
        words, form = parse_name(name)
        misread = sum(not word.isalpha() and not word.isdigit() for word in words)
        is_short = bool(acronym(name)) and any(abbreviates(name, other) for other in counts)
        well_cased = not name[:1].islower(), counts[name], not name.isupper()
        return not is_short, -misread, spellings[words], "/" in form, *well_cased, name

    name = max(counts, key=merit) if len(counts) > 1 else mentions[0].name
    return Body(
        id=short_hash(mentions[0]),
        kind="place" if labels["LOC"] else "person" if labels["PER"] > labels["ORG"] else "organisation",
        name=name,
        other_names=tuple(other for other in counts if other != name),
        codes=tuple(code for code in codes if code[1] != OPEN),
        linked_by=linked_by,
    )
