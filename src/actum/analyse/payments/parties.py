"""The names that may be recipients: the tagger's, and those that a word such as "entreprise" or "GmbH" marks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from actum.analyse.names import parse_name
from actum.analyse.payments.source import Index, Source, cue
from actum.document import ENTITY_LABELS, MONEY_RELATIONS, Span

Sort = Literal["firm", "club", "body", "person", "place"]

_WORD = r"(?:[A-ZÀ-Ý]|\d++[A-Z])[\w'’&+.-]{0,40}+"
_QUOTED = re.compile(r"\s{0,3}[«\"“„]\s{0,2}([^«»\"“”„]{2,90}?)\s{0,2}[»\"”“]")
_SORTS: dict[str, Sort] = {"ORG": "body", "PER": "person", "LOC": "place"}
_LEAD_REACH, _OFFICE_REACH = 45, 30
#: The standing from which a name is taken for a recipient.
ELIGIBLE = 1.6


@dataclass(frozen=True, slots=True, kw_only=True)
class Party:
    """`opening` is where its lead word or title starts. `backing` is the score of a relation that it heads."""

    start: int
    end: int
    opening: int
    words: frozenset[str]
    sort: Sort
    backing: float = 0.0

    def is_like(self, other: "Party") -> bool:
        """Whether both can be the same body, where one of them may be a short form."""
        return 2 * len(self.words & other.words) > min(len(self.words), len(other.words))


def party_at(source: Source, start: int, end: int, sort: Sort) -> Party:
    return Party(
        start=start, end=end, opening=start, words=frozenset(parse_name(source.text[start:end]).words), sort=sort
    )


@cache
def _name_patterns(links: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A run of capitalised words, forwards from a place and backwards from one."""
    joint = rf"(?: (?:&|\+|{links})){{0,2}}(?: |(?<=['’]))".replace("'|", "['’]|")
    name = rf"{_WORD}(?:{joint}{_WORD}){{0,6}}"
    return re.compile(rf"\s{{1,3}}({name})"), re.compile(rf"(?<!\w)(?:{_WORD} (?:[&+] )?){{1,4}}\Z")


class Parties:
    """Finds names stretch by stretch, since most of a document has no payment."""

    def __init__(self, source: Source) -> None:
        self._source, document = source, source.document
        self.tagged = Index(span for span in document.spans if span.label in ENTITY_LABELS)
        relations = (relation for relation in document.relations if relation.label in MONEY_RELATIONS)
        self._backing = {relation.head.start: relation.score or 1.0 for relation in relations}
        self._issuer = parse_name(document.issuer).words if document.issuer else ()
        self._officials = {
            word
            for span in self.tagged.all
            if span.label == "PER" and self._holds_office(span)
            for word in parse_name(span.text).words
        }

    def _holds_office(self, span: Span) -> bool:
        source = self._source
        return bool(source.find(source.parties.office, span.start - _OFFICE_REACH, span.end + _OFFICE_REACH))

    def within(self, start: int, end: int) -> list[Party]:
        source = self._source
        tagged = [self._with_lead(self._of(span), start) for span in self.tagged.within(start, end)]
        found = [party for party in tagged if party.sort != "place"]
        for party in self._marked(start, end):
            if not any(other.start < party.end and party.start < other.end for other in found):
                found.append(self._with_lead(party, start))
        named = (party for party in found if not self.is_nobody(party) and source.text[party.start].isalnum())
        return sorted(named, key=lambda party: party.start)

    def is_nobody(self, party: Party) -> bool:
        source, words = self._source, self._source.parties
        if party.sort == "person":
            return party.words <= self._officials
        if party.words == frozenset(self._issuer) or not party.words:
            return True
        generic = cue(f"{words.nobody}|{words.firm}|{words.club}")
        return generic.fullmatch(source.folded, party.start, party.end) is not None or (
            party.sort == "body" and cue(words.nobody).match(source.folded, party.start, party.end) is not None
        )

    def _of(self, span: Span) -> Party:
        party = party_at(self._source, span.start, span.end, _SORTS[span.label])
        return replace(party, backing=self._backing.get(span.start, 0.0))

    def _with_lead(self, party: Party, floor: int) -> Party:
        source, words = self._source, self._source.parties
        floor = max(floor, party.start - _LEAD_REACH)
        leads: tuple[tuple[Sort, str], ...] = (("club", words.club), ("firm", f"{words.firm}|{words.professional}"))
        for sort, lead in leads:
            if match := source.closes(rf"(?:(?:{lead}) ?:? ?){{1,2}}(?:(?:{words.courtesy}) )?", floor, party.start):
                return replace(party, sort=sort, opening=match.start())
            if party.sort != "place" and cue(lead).match(source.folded, party.start, party.end):
                return replace(party, sort=sort)
        if form := parse_name(source.text[party.start : party.end]).form:
            return replace(party, sort="club" if form.startswith("association") else "firm")
        title = source.closes(words.courtesy, floor, party.start)
        return replace(party, opening=title.start(), sort="person") if title else party

    def _marked(self, start: int, end: int) -> Iterator[Party]:
        source, words, text = self._source, self._source.parties, self._source.text
        after, before = _name_patterns(words.links)
        for lead in source.find_all(rf"(?:{words.firm}|{words.club})(?: ?:)?", start, end):
            if name := _QUOTED.match(text, lead.end(), end) or after.match(text, lead.end(), end):
                yield party_at(source, name.start(1), name.start(1) + len(name[1].rstrip(".-")), "body")
        for form in source.find_all(words.closing_form, start, end):
            if name := before.search(text, max(start, form.start() - 80), form.start()):
                yield party_at(source, name.start(), form.end(), "body")
        for common in source.find_all(words.common_names, start, end):
            yield party_at(source, *common.span(), "club")


def standing(source: Source, party: Party, start: int, end: int) -> float:
    """How much the words around a name, in the clause `start:end`, make it the recipient."""
    words = source.parties
    floor = max(start, party.opening - _LEAD_REACH)

    def follows(pattern: str) -> bool:
        return source.closes(rf"(?:{pattern}) ?(?:(?:{words.articles}) ?)?", floor, party.opening) is not None

    score = {"firm": 2.0, "club": 2.0, "body": 1.0, "person": 0.0, "place": -2.0}[party.sort] + party.backing
    if follows(words.aside):
        return score - 3
    if follows(words.to) or cue(words.receives).match(source.folded, party.end + 1, end):
        score += 2
    elif follows(words.weakly_to):
        score += 0.7
    elif _opens_entry(source, party, start):
        score += 1.7 if party.sort == "person" and party.opening == party.start else 1
    return score - 2 * (party.sort == "body" and is_authority(source, party))


def is_authority(source: Source, party: Party) -> bool:
    return cue(source.parties.authorities).match(source.folded, party.start, party.end) is not None


def _opens_entry(source: Source, party: Party, start: int) -> bool:
    before = source.folded[max(start, party.opening - 6) : party.opening].rstrip(' «"“„')
    return source.first_word(start, party.end) >= party.opening or before.endswith((":", "-", "\n", "\t"))
