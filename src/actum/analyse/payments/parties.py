"""The names that may be recipients: the tagger's, and those that a word such as "entreprise" or "GmbH" marks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from actum.analyse.names import parse_name
from actum.analyse.payments.source import Index, Source, cue
from actum.document import ENTITY_LABELS, MONEY_RELATIONS, Relation, Span
from actum.lang.names import ASSOCIATION

Sort = Literal["firm", "club", "body", "person", "place"]

_WORD = r"(?:[A-ZÀ-Ý]|\d++[A-Z])[\w'’&+.-]{0,40}+"
_QUOTED = re.compile(r"(?: [a-zà-ÿ]{4,20})?\s{0,3}[«\"“„]\s{0,2}([^«»\"“”„]{2,90}?)\s{0,2}[»\"”“]")
_CELL, _LINE = (
    re.compile(r"\S+(?:(?: {1,2}|[^\S\t\n]*\n[^\S\t\n]*|\u00a0)\S+)*"),
    re.compile(r"\S+(?:[ \u00a0]{1,2}\S+)*"),
)
_CAPITALS = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý\d.&'-]{2,}(?![a-zà-ÿ])")
_CAPITALISED = re.compile(r"[A-ZÀ-Ý]\w{2,}")
_FULL_LINE = 30
_SORTS: dict[str, Sort] = {"ORG": "body", "PER": "person", "LOC": "place"}
_LEAD_REACH, _OFFICE_BEFORE, _OFFICE_AFTER = 45, 90, 30
_LIKELY = 0.5  # the score from which a relation counts
_STEM = 9  # letters that are compared, since endings vary


@dataclass(frozen=True, slots=True, kw_only=True)
class Party:
    """`opening` is where its lead word or title starts. `relation` is a contract or grant that it heads."""

    start: int
    end: int
    opening: int
    words: frozenset[str]
    sort: Sort
    relation: Relation | None = field(default=None, compare=False)
    #: The end of a name that wraps round the figures of its row.
    rest: str = ""

    @property
    def backing(self) -> float:
        return 0.0 if self.relation is None else self.relation.score or 1.0

    def is_paid(self, start: int, end: int, sure: float = _LIKELY) -> bool:
        """Whether the relation model gives it a sum that starts in `start:end`."""
        tail = self.relation.tail if self.relation else None
        return tail is not None and start <= tail.start < end and self.backing >= sure

    def is_like(self, other: "Party") -> bool:
        """Whether both can be the same body, where one of them may be a short form."""
        return (
            self.words <= other.words
            or other.words <= self.words
            or len(self.words & other.words) > len(self.words ^ other.words)
        )


def party_at(source: Source, start: int, end: int, sort: Sort) -> Party:
    return Party(start=start, end=end, opening=start, words=_words(source.text[start:end]), sort=sort)


def _words(name: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in parse_name(name).words)


@cache
def _name_patterns(links: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A run of capitalised words, forwards from a place and backwards from one."""
    joint = rf"(?: (?:&|\+|{links})){{0,2}}(?: |(?<=['’]))".replace("'|", "['’]|")
    name = rf"{_WORD}(?:(?<![a-z]\.){joint}{_WORD}){{0,6}}"
    return re.compile(rf"(?: ?:)? ?\n? ?(?<=\s)({name})"), re.compile(rf"(?<!\w)(?:{_WORD} (?:[&+] )?){{1,4}}\Z")


def _by_cell(source: Source, span: Span) -> Iterator[Span]:
    """The tagger may run a name on into the next cell. A name in prose wraps only at the end of a full line."""
    is_in_column = "\n" in span.text and span.start - source.line_start(
        span.start, span.start - _FULL_LINE
    ) < _FULL_LINE - len(span.text.partition("\n")[0])
    for piece in (_LINE if is_in_column and span.text.isupper() else _CELL).finditer(source.text, span.start, span.end):
        yield replace(span, start=piece.start(), end=piece.end(), text=piece[0])


class Parties:
    """Finds names stretch by stretch, since most of a document has no payment."""

    def __init__(self, source: Source) -> None:
        self._source, document = source, source.document
        self.tagged = Index(
            piece for span in document.spans if span.label in ENTITY_LABELS for piece in _by_cell(source, span)
        )
        relations = (relation for relation in document.relations if relation.label in MONEY_RELATIONS)
        self._relations = {relation.head.start: relation for relation in relations}
        issuer = document.issuer or ""
        initials = "".join(word[0] for word in _CAPITALISED.findall(issuer))
        self._issuer = {_words(issuer), _words(initials if len(initials) > 2 else "")}
        self._officials: dict[str, set[frozenset[str]]] = defaultdict(set)
        for span in self.tagged.all:
            if span.label == "PER" and self._holds_office(span):
                for word in (words := _words(span.text)):
                    self._officials[word].add(words)

    def _holds_office(self, span: Span) -> bool:
        """An office stands beside the name, or on the line above it as in a signature."""
        source = self._source
        line = source.line_start(span.start, span.start - _OFFICE_BEFORE)
        is_signature = len(source.text[line : span.start].split()) < 3 and line > span.start - _OFFICE_BEFORE
        start = source.line_start(line - 1, line - 2 * _OFFICE_BEFORE) if is_signature else span.start - _OFFICE_AFTER
        return bool(source.find(source.parties.office, start, span.end + _OFFICE_AFTER))

    def within(self, start: int, end: int) -> list[Party]:
        tagged = (self._with_lead(self._of(span)) for span in self.tagged.within(start, end))
        found = [party for party in tagged if party.sort != "place" and not self.is_nobody(party)]
        for party in self._marked(start, end):
            if not any(other.start < party.end and party.start < other.end for other in found):
                found += [] if self.is_nobody(party) else [self._with_lead(party)]
        return sorted(found, key=lambda party: party.start)

    def paid(self, start: int, end: int) -> list[Party]:
        """Those to whom the relation model gives a sum in the same stretch."""
        heads = (self._of(span) for span in self.tagged.within(start, end) if span.start in self._relations)
        found = (self._with_lead(party) for party in heads if party.is_paid(start, end))
        return [party for party in found if not self.is_nobody(party)]

    def is_nobody(self, party: Party) -> bool:
        source, words = self._source, self._source.parties
        name = source.folded[party.start : party.end]
        officials = self._officials.get(min(party.words, default=""), ())
        if any(party.words <= official for official in officials) and party.sort in ("person", "firm"):
            return party.sort == "person" or bool(source.closes(words.professional, party.opening, party.start))
        if (
            party.words in self._issuer
            or not party.words
            or party.end - party.start < 2
            or cue(words.unnamed).match(name)
            or (
                source.text[party.start : party.end].islower() and len(party.words) == 1 and party.opening < party.start
            )
        ):
            return True
        is_verb = cue(source.stance.clause_verb).match(name) and party.opening == party.start
        if is_verb or cue(f"{words.firm}|{words.club}|{words.trade}|{words.articles}|{words.office}").fullmatch(name):
            return True
        heads = cue(f"{source.head_words}|{source.deals.contract}|{source.sums.total}|{source.tables.cost}")
        if " " in name and not heads.sub("", name).strip():
            return True
        nobody = cue(rf"(?:(?:{words.articles}) ?)?(?:{words.nobody})").match(name)
        return (
            nobody is not None
            and not (party.sort in ("firm", "club") and parse_name(name).form)
            and not source.find(words.club, party.opening, party.end)
        )

    def _of(self, span: Span) -> Party:
        party = party_at(self._source, span.start, span.end, _SORTS[span.label])
        return replace(party, relation=self._relations.get(span.start))

    def _with_lead(self, party: Party) -> Party:
        source, words = self._source, self._source.parties
        floor = party.start - _LEAD_REACH
        leads: tuple[tuple[Sort, str], ...] = (
            ("club", words.club),
            ("firm", f"{words.firm}|{words.trade}|{words.professional}"),
        )
        for sort, lead in leads:
            if match := source.closes(rf"(?:(?:{lead}) ?:? ?){{1,2}}(?:(?:{words.courtesy}) )?", floor, party.start):
                return replace(party, sort=sort, opening=match.start())
            if party.sort != "place" and cue(lead).match(source.folded, party.start, party.end):
                return replace(party, sort=sort)
        if form := parse_name(source.text[party.start : party.end]).form:
            return replace(party, sort="club" if form.startswith(ASSOCIATION) else "firm")
        title = source.closes(words.courtesy, floor, party.start)
        return replace(party, opening=title.start(), sort="person") if title else party

    def _name_end(self, name: re.Match[str]) -> int:
        source, start = self._source, name.start(1)
        after = source.find(source.parties.after_name, start + 2, name.end(1) + 8)
        written = source.text[start : min(after.start(), name.end(1)) if after else name.end(1)].rstrip(" -")
        return start + len(written if "." in written[-4:-1] else written.rstrip("."))

    def _marked(self, start: int, end: int) -> Iterator[Party]:
        source, words, text = self._source, self._source.parties, self._source.text
        after, before = _name_patterns(words.links)
        for lead in source.find_all(rf"(?P<kept>{words.trade})|{words.firm}|{words.club}", start, end):
            quoted = _QUOTED.match(text, lead.end(), end)
            ends_heading = text.startswith("\n", lead.end()) and cue(source.tables.groups).fullmatch(lead[0])
            if not ends_heading and (name := quoted or after.match(text, lead.end(), end)):
                first = lead.start() if lead["kept"] and not quoted and text[lead.start()].isupper() else name.start(1)
                party = party_at(source, first, name.end(1) if quoted else self._name_end(name), "body")
                is_club = cue(words.club).fullmatch(lead[0])
                yield replace(party, sort="club" if is_club else "firm", opening=lead.start()) if quoted else party
        for word in source.find_all(words.to, start, end):
            name = after.match(text, word.end(), end)
            if name and _CAPITALS.match(name[1]) and text[word.start() : word.end()].islower():
                yield party_at(source, name.start(1), self._name_end(name), "body")
        for form in source.find_all(words.closing_form, start, end):
            if name := before.search(text, max(start, form.start() - 80), form.start()):
                yield party_at(source, name.start(), form.end(), "body")
        for common in source.find_all(words.common_names, start, end):
            yield party_at(source, *common.span(), "club")
