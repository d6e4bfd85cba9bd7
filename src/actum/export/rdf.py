"""The graph as RDF, on ORG, PROV, ELI and schema.org. What these lack is in Actum's own namespace."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from actum.document import Evidence, Flag
from actum.errors import InputError
from actum.export.tables import writable
from actum.territory import Body, Link, Row, Source, Territory
from actum.territory.bodies import short_hash
from actum.territory.counting import whole_date

PREFIXES = {
    "actum": "urn:actum:term:",
    "eli": "http://data.europa.eu/eli/ontology#",
    "org": "http://www.w3.org/ns/org#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "https://schema.org/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_CLASSES = {
    "organisation": ("org:Organization", "schema:Organization"),
    "person": ("schema:Person",),
    "place": ("schema:Place",),
}
_RELATIONS = {"represents": "org:memberOf", "based_in": "schema:location"}
_ACTS = {"deliberation", "decision", "order", "law"}
_PARTIAL_DATES = {4: "xsd:gYear", 7: "xsd:gYearMonth"}

Object = NamedNode | Literal | str | int | Decimal | None
Fact = tuple[str, Object]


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
            facts = ("rdf:type", _term("actum:UnreadFile")), ("actum:file", error.source), ("rdfs:comment", error.cause)
            yield from _about(_node("unread", short_hash(error.source)), *facts)

    def _body(self, body: Body) -> Iterator[Triple]:
        yield from _about(
            _body_node(body),
            *(("rdf:type", _term(name)) for name in _CLASSES[body.kind]),
            ("schema:name", body.name),
            *(("schema:alternateName", name) for name in body.other_names),
            ("actum:linkedBy", body.linked_by),
        )
        yield from _identifiers(_body_node(body), body.codes)

    def _source(self, source: Source) -> Iterator[Triple]:
        node, body_of = _node("document", self._documents[source]), self._territory.body_of
        issuer = _body_node(body_of[source.issuer]) if source.issuer else None
        mentioned = sorted({body_of[mention].id for mention in source.mentions})
        yield from _about(
            node,
            ("rdf:type", _term("prov:Entity")),
            ("rdf:type", _term("schema:DigitalDocument")),
            ("actum:file", source.id),
            ("schema:name", source.title),
            ("schema:inLanguage", source.lang),
            ("schema:dateCreated", _date(source.date)),
            ("actum:kind", source.kind),
            ("prov:wasAttributedTo", issuer),
            *(("schema:mentions", _node("body", id)) for id in mentioned),
            *(("eli:cites", NamedNode(quote(url, safe="%/:?=&#;,+~!@"))) for url in source.cited),
            *(("rdfs:comment", problem) for problem in source.problems),
        )
        if source.kind in _ACTS:
            yield from _about(
                node,
                ("rdf:type", _term("eli:LegalResource")),
                ("eli:number", source.act_number),
                ("eli:date_document", _date(source.date) if whole_date(source.date) else None),
                ("eli:passed_by", issuer),
            )
        yield from _flags(node, source.flags)

    def _row(self, row: Row) -> Iterator[Triple]:
        node, payment = self._payment_node(row.number), row.payment
        yield from _about(
            node,
            ("rdf:type", _term("actum:Payment")),
            ("rdf:type", _term("schema:PayAction")),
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
            ("actum:date", _date(row.date)),
            ("actum:act", row.act),
            ("actum:confidence", Decimal(f"{payment.confidence:.2f}")),
            ("actum:recipientAsWritten", payment.recipient),
            ("prov:hadPrimarySource", _node("document", self._documents[row.source])),
        )
        yield from self._quotes(node, row.source, payment.evidence)
        yield from _identifiers(node, [(identifier.label, identifier.value) for identifier in payment.identifiers])
        yield from _flags(node, row.flags)
        yield from _about(_body_node(row.recipient), ("schema:location", _body_node(row.place) if row.place else None))

    def _payment_node(self, number: int) -> NamedNode:
        """Named by its document and row, so that two files can be loaded together."""
        return _node("payment", f"{self._documents[self._territory.rows[number - 1].source]}-{number}")

    def _link(self, link: Link) -> Iterator[Triple]:
        head, tail = _body_node(link.head), _body_node(link.tail)
        # "Maire de Grasse" has a town for its tail, which is no org:Organization.
        is_office = link.label == "represents" and link.tail.kind == "place"
        predicate = "actum:holdsOfficeIn" if is_office else _RELATIONS.get(link.label, f"actum:{link.label}")
        yield from _about(head, (predicate, tail))
        node = _node("statement", short_hash(link.head.id, predicate, link.tail.id))
        parts = ("rdf:subject", head), ("rdf:predicate", _term(predicate)), ("rdf:object", tail)
        yield from _about(node, ("rdf:type", _term("rdf:Statement")), *parts)
        yield from self._quotes(node, link.source, [link.evidence])

    def _quotes(self, subject: NamedNode, source: Source, quotes: Sequence[Evidence]) -> Iterator[Triple]:
        document = self._documents[source]
        for evidence in quotes:
            node = _node("quote", f"{document}-{evidence.start}-{evidence.end}")
            yield from _about(subject, ("prov:wasDerivedFrom", node))
            yield from _about(
                node,
                ("rdf:type", _term("schema:Quotation")),
                ("prov:value", evidence.text),
                ("prov:wasQuotedFrom", _node("document", document)),
                ("actum:page", evidence.page),
                ("actum:start", evidence.start),
                ("actum:end", evidence.end),
            )


@cache
def _term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


def _node(kind: str, id: str) -> NamedNode:
    return NamedNode(f"urn:actum:{kind}:{id}")


def _body_node(body: Body) -> NamedNode:
    return _node("body", body.id)


def _date(iso: str | None) -> Object:
    if not iso or not iso[:4].isdigit():
        return iso
    return Literal(iso, datatype=_term("xsd:date" if whole_date(iso) else _PARTIAL_DATES.get(len(iso), "xsd:string")))


def _about(subject: NamedNode, *facts: Fact) -> Iterator[Triple]:
    """Facts with no value are left out."""
    for predicate, value in facts:
        if isinstance(value, Decimal):
            value = Literal(f"{value:f}", datatype=_term("xsd:decimal"))
        elif isinstance(value, str):
            value = Literal(writable(value)) if value else None
        elif isinstance(value, int):
            value = Literal(value)
        if value is not None:
            yield Triple(subject, _term(predicate), value)


def _identifiers(subject: NamedNode, codes: Sequence[tuple[str, str]]) -> Iterator[Triple]:
    nodes = {_node("code", quote(writable(f"{scheme}:{value}"), safe=":")): (scheme, value) for scheme, value in codes}
    yield from _about(subject, *(("schema:identifier", node) for node in nodes))
    for node, (scheme, value) in nodes.items():
        facts = ("rdf:type", _term("schema:PropertyValue")), ("schema:propertyID", scheme), ("schema:value", value)
        yield from _about(node, *facts)


def _flags(subject: NamedNode, flags: Sequence[Flag]) -> Iterator[Triple]:
    for flag in flags:
        node = _node("flag", short_hash(flag.code, flag.message))
        yield from _about(subject, ("actum:flag", node))
        yield from _about(node, ("actum:code", flag.code), ("rdfs:comment", flag.message))
