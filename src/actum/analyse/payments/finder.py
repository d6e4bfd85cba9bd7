"""Runs the steps over a document."""

from collections.abc import Iterator
from dataclasses import replace

from actum.analyse.payments.checks import private_aid_flag
from actum.analyse.payments.claims import Claim
from actum.analyse.payments.clauses import Matter, items_of, matters_of
from actum.analyse.payments.details import Details
from actum.analyse.payments.learnt import Learnt
from actum.analyse.payments.merging import without_repeats
from actum.analyse.payments.money import find_figures
from actum.analyse.payments.notices import with_awards
from actum.analyse.payments.parties import Parties
from actum.analyse.payments.prose import ProseReader
from actum.analyse.payments.settle import settle
from actum.analyse.payments.source import Index, Source
from actum.analyse.payments.tables import Tables
from actum.document import Document, Flag, Item

# Laws and tender documents name sums and firms, but pay nobody.
_WITHOUT_PAYMENTS = ("law", "consultation_rules", "ccap", "cctp")


def find_payments(document: Document) -> Document:
    """The document with its payments and flags. It needs the spans, and uses relations, tables and items."""
    if document.kind == "procurement_notice" and document.fields:
        return with_awards(document)
    if document.lang is None or document.kind in _WITHOUT_PAYMENTS:
        return document
    return _Finder(Source(document, document.lang)).run()


class _Finder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._figures, self._parties = find_figures(source), Parties(source)
        self._tables = Tables(source, self._parties, self._figures)
        self._learnt = Learnt(source, self._parties, self._figures)
        self._unbroken = Index(span for span in source.document.spans if span.label in ("ORG", "AMOUNT"))
        self._flags: list[Flag] = []

    def run(self) -> Document:
        document = self._source.document
        found = without_repeats([pair for item in items_of(self._source) for pair in self._settled(item)])
        public = [
            (c, matter) for c, matter in found if not (c.kind == "grant" and c.party and c.party.sort == "person")
        ]
        if len(public) < len(found):
            self._flags.append(private_aid_flag(len(found) - len(public)))
        details = Details(self._source, self._figures)
        payments = tuple(details.payment(claim, matter, len(public) == 1) for claim, matter in public)
        return replace(document, payments=payments, flags=(*document.flags, *dict.fromkeys(self._flags)))

    def _settled(self, item: Item) -> Iterator[tuple[Claim, Matter]]:
        source = self._source
        figures = self._figures.within(item.start, item.end)
        deals = source.deals
        if not (figures or source.find(f"{deals.contract}|{deals.grant}|{deals.awards}", item.start, item.end)):
            return
        matters = Index(matters_of(source, item, self._unbroken))
        readings = self._tables.readings(item, matters)
        rows = Index(claim for reading in readings for claim in reading.claims)
        taken = Index(row for reading in readings for row in reading.taken)
        self._flags += (flag for reading in readings for flag in reading.flags)
        prose = ProseReader(source, self._parties, Index(f for f in figures if not taken.over(f.start, f.end)), rows)
        claims: list[Claim] = []
        for matter, following in zip(
            matters.all, [*(matter.start for matter in matters.all[1:]), item.end], strict=False
        ):
            earlier, claims = claims, Index([*rows.within(matter.start, following), *prose.claims(matter)]).all
            settlement = settle(source, self._parties, self._learnt, matter, claims, earlier)
            yield from ((claim, matter) for claim in settlement.payments)
            self._flags += settlement.flags
