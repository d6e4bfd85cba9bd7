"""The little that the graph needs from a document, so that its text can be let go."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from actum.analyse.names import plain_words
from actum.analyse.values.matching import fold, squeeze
from actum.document import MONEY_RELATIONS, Citation, Document, Evidence, Flag, Payment, Span
from actum.territory.acronyms import abbreviates, split_definition
from actum.territory.bodies import short_hash
from actum.territory.mentions import Mention, body_codes
from actum.territory.vocabulary import authority, place_key

_HEADING_LENGTH = 1000
_POST_CODE_BEFORE = re.compile(r"(?<![\d.,])(\d\d) ?(\d{3})[\s,–-]{1,3}(?:(?i:l[ae]s? |l['’]))?\Z")
_AREA_AFTER = re.compile(r"[\s,–-]{0,3}(?:\(([^()\n]{2,30})\)|(\d{5})(?!\d|[,.]\d| ?€))")
_CLUES_IN_NAME = re.compile(r"\(([^()]{2,30})\)|\b(\d{5})\b")
_OPENING_BRACKET = re.compile(r"[\s»”\"]*\([\s«“\"]*")


class Stated(NamedTuple):
    """A payment with the mentions of its parties."""

    payment: Payment
    payer: Mention | None
    recipient: Mention
    place: Mention | None


class Tie(NamedTuple):
    """A relation that moves no money."""

    label: str
    head: Mention
    tail: Mention
    evidence: Evidence


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Source:
    """A document without its text. `fingerprint` is the same for copies; `problems` are warnings and unread pages."""

    id: str
    fingerprint: str
    lang: str | None
    title: str | None
    kind: str | None
    date: str | None
    act_number: str | None
    flags: tuple[Flag, ...]
    problems: tuple[str, ...]
    cited: tuple[str, ...]
    #: The plain words of the letterhead and the first page's margins, which say where the issuer is.
    heading: str
    issuer: Mention | None
    mentions: frozenset[Mention]
    payments: tuple[Stated, ...]
    ties: tuple[Tie, ...]


def digest(document: Document) -> Source:
    fingerprint = short_hash(squeeze(document.text), document.issuer, document.date)
    gatherer = _Gatherer(document, fingerprint)
    issuer = gatherer.payer(document.issuer)
    payments = tuple(map(gatherer.stated, document.payments))
    ties = tuple(
        gatherer.tie(relation.label, relation.head, relation.tail)
        for relation in document.relations
        if relation.tail and relation.label not in MONEY_RELATIONS
    )
    gatherer.add_organisations()
    references = (found for span in document.spans if isinstance(span, Citation) for found in span.references)
    margins = document.pages[0].margins if document.pages else ()
    return Source(
        id=document.id,
        fingerprint=fingerprint,
        lang=document.lang,
        title=document.title,
        kind=document.kind,
        date=document.date,
        act_number=document.act_number,
        flags=document.flags,
        problems=(*document.warnings, *(f"page {page.number}: {page.error}" for page in document.pages if page.error)),
        cited=tuple(sorted({reference.url for reference in references if reference.url})),
        heading=" ".join(plain_words("\n".join([document.text[:_HEADING_LENGTH], *margins]))),
        issuer=issuer,
        mentions=frozenset(gatherer.mentions),
        payments=payments,
        ties=ties,
    )


class _Gatherer:
    def __init__(self, document: Document, fingerprint: str) -> None:
        self._document = document
        self.mentions: set[Mention] = set()
        self._blank = Mention("", short_hash(document.id, fingerprint), scope=fingerprint, lang=document.lang or "")
        self._organisations = [span for span in document.spans if span.label == "ORG"]
        self._people = {(span.start, span.end) for span in document.spans if span.label == "PER"}
        self._page_starts = [page.start for page in document.pages]
        self._seats = {r.head.start: r.tail.text for r in document.relations if r.label == "based_in" and r.tail}
        self._payers: dict[str, Mention] = {}
        self._clues: dict[str, set[str]] = defaultdict(set)
        for span in document.spans:
            if span.label == "LOC" or (span.label == "ORG" and authority(span.text)):
                self._clues[_town(span.text)].update(_clues_around(document.text, span.start, span.end))

    def _add(self, name: str, **facts: object) -> Mention:
        mention = self._blank._replace(name=squeeze(name), **facts)  # type: ignore[arg-type]
        if definition := split_definition(mention.name):
            mention = mention._replace(name=definition[0])
            self.mentions.add(self._blank._replace(name=definition[1], stands_for=definition[0]))
        if town := mention.place or (name if mention.label == "LOC" or authority(name) else ""):
            written = {"".join(plain_words(area or code)) for area, code in _CLUES_IN_NAME.findall(town)}
            mention = mention._replace(clues=tuple(sorted(written.union(self._clues.get(_town(town), ())))))
        self.mentions.add(mention)
        return mention

    def payer(self, name: str | None) -> Mention | None:
        if not name or not name.strip():
            return None
        if name not in self._payers:
            if name == self._document.issuer and (public := authority(name)) and public.place:
                # Its address is often in a margin, where no names are marked.
                margins = {margin for page in self._document.pages for margin in page.margins}
                text = fold("\n".join([self._document.text, *sorted(margins)]))
                for found in re.finditer(r"\W{1,3}(?:\w{1,3}\W){0,2}".join(public.place.split()) + r"\b", text):
                    self._clues[public.place].update(_clues_around(text, *found.span()))
            self._payers[name] = self._add(name, role="payer")
        return self._payers[name]

    def stated(self, payment: Payment) -> Stated:
        place = payment.recipient_place or self._seats.get(payment.recipient_start, "")
        recipient = self._add(
            payment.recipient,
            label="PER" if (payment.recipient_start, payment.recipient_end) in self._people else "ORG",
            role=payment.kind,
            codes=body_codes((identifier.label, identifier.value) for identifier in payment.identifiers),
            place=squeeze(place),
        )
        light = replace(payment, evidence=tuple(replace(quote, boxes=()) for quote in payment.evidence))
        payer = self.payer(payment.payer or self._document.issuer)
        return Stated(light, payer, recipient, self._add(place, label="LOC") if place else None)

    def _span(self, span: Span, **facts: object) -> Mention:
        return self._add(span.text, label=span.label, place=squeeze(self._seats.get(span.start, "")), **facts)

    def tie(self, label: str, head: Span, tail: Span) -> Tie:
        start, end = min(head.start, tail.start), max(head.end, tail.end)
        at = bisect_right(self._page_starts, start)
        page = self._document.pages[at - 1].number if at else None
        quote = Evidence(start=start, end=end, text=self._document.text[start:end], page=page)
        return Tie(label, self._span(head), self._span(tail), quote)

    def add_organisations(self) -> None:
        meanings = {}
        for first, second in pairwise(self._organisations):
            if _OPENING_BRACKET.fullmatch(self._document.text, first.end, second.start):
                for short, full in ((second, first), (first, second)):
                    if abbreviates(short.text, full.text):
                        meanings[short.start] = squeeze(full.text)
        for span in self._organisations:
            self._span(span, stands_for=meanings.get(span.start, ""))


def _town(name: str) -> str:
    public = authority(name)
    return public.place if public else place_key(name)


def _clues_around(text: str, start: int, end: int) -> list[str]:
    """The post code before a town, and the post code or bracketed area after it, each as one plain word."""
    before, after = _POST_CODE_BEFORE.search(text, max(start - 14, 0), start), _AREA_AFTER.match(text, end)
    return ["".join(plain_words("".join(found.groups("")))) for found in (before, after) if found]
