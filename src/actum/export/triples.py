"""RDF terms from Python values, and the vocabularies that Actum writes."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from pyoxigraph import Literal, NamedNode, Triple

from actum.export.tables import writable
from actum.territory.claims import whole_date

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
_PARTIAL_DATES = {4: "xsd:gYear", 7: "xsd:gYearMonth"}

Object = NamedNode | Literal | str | int | Decimal | None
Fact = tuple[str, Object]


@cache
def term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


def resource(kind: str, id: str) -> NamedNode:
    return NamedNode(f"urn:actum:{kind}:{id}")


def date_literal(iso: str | None) -> Object:
    if not iso or not iso[:4].isdigit():
        return iso
    return Literal(iso, datatype=term("xsd:date" if whole_date(iso) else _PARTIAL_DATES.get(len(iso), "xsd:string")))


def about(subject: NamedNode, *facts: Fact) -> Iterator[Triple]:
    """Facts with no value are left out."""
    for predicate, value in facts:
        if isinstance(value, Decimal):
            value = Literal(f"{value:f}", datatype=term("xsd:decimal"))
        elif isinstance(value, str):
            value = Literal(writable(value)) if value else None
        elif isinstance(value, int):
            value = Literal(value)
        if value is not None:
            yield Triple(subject, term(predicate), value)
