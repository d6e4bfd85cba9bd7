"""The graph as RDF, on ORG, PROV, ELI and schema.org. What these lack is in Actum's own namespace."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import NamedNode, RdfFormat, Triple, serialize

from actum.document import Evidence, Flag
from actum.errors import InputError
from actum.export.tables import writable
from actum.export.triples import PREFIXES, about, date_literal, resource, term
from actum.territory import Body, Link, Row, Source, Territory
from actum.territory.bodies import short_hash
from actum.territory.claims import whole_date

_CLASSES = {
    "organisation": ("org:Organization", "schema:Organization"),
    "person": ("schema:Person",),
    "place": ("schema:Place",),
}
_RELATIONS = {"represents": "org:memberOf", "based_in": "schema:location"}
_ACTS = {"deliberation", "decision", "order", "law"}


def write_turtle(territory: Territory, path: Path, failures: Sequence[InputError]) -> None:
    with path.open("wb") as file:
        serialize(_Graph(territory).triples(failures), file, RdfFormat.TURTLE, prefixes=PREFIXES)


def write_ntriples(territory: Territory, path: Path, failures: Sequence[InputError]) -> None:
    with path.open("wb") as file:
        serialize(_Graph(territory).triples(failures), file, RdfFormat.N_TRIPLES)


class _Graph:
    def __init__(self, territory: Territory) -> None:
        self._territory = territory
        self._documents = {source: short_hash(source.id, source.fingerprint) for source in territory.sources}

    def triples(self, failures: Sequence[InputError]) -> Iterator[Triple]:
        for body in self._territory.bodies:
            yield from self._body(body)
        for source in self._territory.sources:
            yield from self._source(source)
        for row in self._territory.rows:
            yield from self._row(row)
        for link in self._territory.links:
            yield from self._link(link)
        for error in sorted(failures, key=str):
            facts = ("rdf:type", term("actum:UnreadFile")), ("actum:file", error.source), ("rdfs:comment", error.cause)
            yield from about(resource("unread", short_hash(error.source)), *facts)

    def _body(self, body: Body) -> Iterator[Triple]:
        yield from about(
            _body_node(body),
            *(("rdf:type", term(name)) for name in _CLASSES[body.kind]),
            ("schema:name", body.name),
            *(("schema:alternateName", name) for name in body.other_names),
            ("actum:linkedBy", body.linked_by),
        )
        yield from _identifiers(_body_node(body), body.codes)

    def _source(self, source: Source) -> Iterator[Triple]:
        node, body_of = resource("document", self._documents[source]), self._territory.body_of
        issuer = _body_node(body_of[source.issuer]) if source.issuer else None
        cited = [NamedNode(quote(url, safe="%/:?=&#;,+~!@")) for url in source.cited]
        mentioned = sorted({body_of[mention].id for mention in source.mentions})
        yield from about(
            node,
            ("rdf:type", term("prov:Entity")),
            ("rdf:type", term("schema:DigitalDocument")),
            ("actum:file", source.id),
            ("schema:name", source.title),
            ("schema:inLanguage", source.lang),
            ("schema:dateCreated", date_literal(source.date)),
            ("actum:kind", source.kind),
            ("prov:wasAttributedTo", issuer),
            *(("schema:mentions", resource("body", id)) for id in mentioned),
            *(("schema:citation", law) for law in cited),
            *(("rdfs:comment", problem) for problem in source.problems),
        )
        if source.kind in _ACTS:
            yield from about(
                node,
                ("rdf:type", term("eli:LegalResource")),
                ("eli:number", source.act_number),
                ("eli:date_document", date_literal(source.date) if whole_date(source.date) else None),
                ("eli:passed_by", issuer),
                *(("eli:cites", law) for law in cited),
            )
        yield from _flags(node, source.flags)

    def _row(self, row: Row) -> Iterator[Triple]:
        node, payment = self._payment_node(row.number), row.payment
        yield from about(
            node,
            ("rdf:type", term("actum:Payment")),
            ("rdf:type", term("schema:PayAction")),
            ("schema:agent", _body_node(row.payer) if row.payer else None),
            ("schema:recipient", _body_node(row.recipient)),
            ("schema:price", payment.amount),
            ("schema:priceCurrency", payment.currency),
            ("schema:description", payment.purpose),
            ("actum:counted", row.counted),
            ("actum:repeats", self._payment_node(row.repeats) if row.repeats else None),
            ("actum:repeatReason", row.reason),
            ("actum:row", row.number),
            ("actum:kind", payment.kind),
            ("actum:stage", payment.stage),
            ("actum:status", payment.status),
            ("actum:basis", payment.basis),
            ("actum:grossAmount", payment.gross_amount),
            ("actum:lot", payment.lot),
            ("actum:date", date_literal(row.date)),
            ("actum:act", row.act),
            ("actum:confidence", Decimal(f"{payment.confidence:.2f}")),
            ("actum:recipientAsWritten", payment.recipient),
            ("prov:hadPrimarySource", resource("document", self._documents[row.source])),
        )
        yield from self._quotes(node, row.source, payment.evidence)
        yield from _identifiers(node, [(identifier.label, identifier.value) for identifier in payment.identifiers])
        yield from _flags(node, row.flags)
        yield from about(_body_node(row.recipient), ("schema:location", _body_node(row.place) if row.place else None))

    def _payment_node(self, number: int) -> NamedNode:
        """Named by its document and row, so that two files can be loaded together."""
        return resource("payment", f"{self._documents[self._territory.rows[number - 1].source]}-{number}")

    def _link(self, link: Link) -> Iterator[Triple]:
        head, tail = _body_node(link.head), _body_node(link.tail)
        # "Maire de Grasse" has a town for its tail, which is no org:Organization.
        is_office = link.label == "represents" and link.tail.kind == "place"
        predicate = "actum:holdsOfficeIn" if is_office else _RELATIONS.get(link.label, f"actum:{link.label}")
        yield from about(head, (predicate, tail))
        node = resource("statement", short_hash(link.head.id, predicate, link.tail.id))
        parts = ("rdf:subject", head), ("rdf:predicate", term(predicate)), ("rdf:object", tail)
        yield from about(node, ("rdf:type", term("rdf:Statement")), *parts)
        yield from self._quotes(node, link.source, [link.evidence])

    def _quotes(self, subject: NamedNode, source: Source, quotes: Sequence[Evidence]) -> Iterator[Triple]:
        document = self._documents[source]
        for evidence in quotes:
            node = resource("quote", f"{document}-{evidence.start}-{evidence.end}")
            yield from about(subject, ("prov:wasDerivedFrom", node))
            yield from about(
                node,
                ("rdf:type", term("schema:Quotation")),
                ("prov:value", evidence.text),
                ("prov:wasQuotedFrom", resource("document", document)),
                ("actum:page", evidence.page),
                ("actum:start", evidence.start),
                ("actum:end", evidence.end),
            )


def _body_node(body: Body) -> NamedNode:
    return resource("body", body.id)


def _identifiers(subject: NamedNode, codes: Sequence[tuple[str, str]]) -> Iterator[Triple]:
    nodes = {
        resource("code", quote(writable(f"{scheme}:{value}"), safe=":")): (scheme, value) for scheme, value in codes
    }
    yield from about(subject, *(("schema:identifier", node) for node in nodes))
    for node, (scheme, value) in nodes.items():
        facts = ("rdf:type", term("schema:PropertyValue")), ("schema:propertyID", scheme), ("schema:value", value)
        yield from about(node, *facts)


def _flags(subject: NamedNode, flags: Sequence[Flag]) -> Iterator[Triple]:
    for flag in flags:
        node = resource("flag", short_hash(flag.code, flag.message))
        yield from about(subject, ("actum:flag", node))
        yield from about(node, ("actum:code", flag.code), ("rdfs:comment", flag.message))
