from decimal import Decimal

import networkx
import pytest
import rdflib
from paying import act, small_territory
from rdflib.namespace import ORG, PROV, RDF, SDO

from actum.export import write

ACTUM, ELI = rdflib.Namespace("urn:actum:term:"), rdflib.Namespace("http://data.europa.eu/eli/ontology#")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graphs")
    for suffix in (".ttl", ".nt", ".graphml"):
        write([*small_territory(), act("e.pdf", "A <&> B", issuer=None)], folder / f"graph{suffix}")
    return folder


def test_networkx_finds_the_bodies_and_can_add_up_the_edges(folder):
    graph = networkx.read_graphml(folder / "graph.graphml", force_multigraph=True)
    node = {facts["label"]: id for id, facts in graph.nodes(data=True)}
    received = [facts for *_, facts in graph.in_edges(node["SARL Dupont"], data=True)]
    assert sum(facts["amount"] for facts in received if facts["currency"] == "EUR") == 1500.5
    assert (received[0]["page"], received[0]["quote"]) == (2, "SARL Dupont reçoit 1200.50.")
    assert graph.nodes[node["Ville de Grasse"]]["codes"] == "INSEE 06069, SIREN 210600698"
    assert [facts["label"] for *_, facts in graph.out_edges(node["Anne Roux"], data=True)] == ["represents"] * 2
    assert graph.has_edge(node["Unknown payer"], node["A <&> B"])


def test_rdflib_follows_a_payment_to_its_page_and_act(folder):
    graph = rdflib.Graph().parse(folder / "graph.ttl")
    assert set(graph) == set(rdflib.Graph().parse(folder / "graph.nt"))
    payment = graph.resource(graph.value(None, ACTUM.row, rdflib.Literal(1)))
    assert payment.value(SDO.price).toPython() == Decimal("1200.50")
    assert (payment.value(SDO.recipient).identifier, RDF.type, ORG.Organization) in graph
    quote = payment.value(PROV.wasDerivedFrom)
    assert (str(quote.value(PROV.value)), int(quote.value(ACTUM.page))) == ("SARL Dupont reçoit 1200.50.", 2)
    document = quote.value(PROV.wasQuotedFrom)
    assert (str(document.value(ACTUM.file)), str(document.value(ELI.number))) == ("a.pdf", "12/2023")
    assert document.value(ELI.passed_by) == payment.value(SDO.agent)
    statement = graph.resource(graph.value(None, RDF.predicate, ORG.memberOf))
    assert str(statement.value(PROV.wasDerivedFrom).value(PROV.value)) == "Anne Roux, Grasse, Tennis Club"


def test_standard_terms_are_spelt_as_in_their_vocabularies(folder):
    terms = {term for triple in rdflib.Graph().parse(folder / "graph.nt") for term in triple[1:]}
    for vocabulary in (ORG, PROV, SDO):
        used = {term for term in terms if term.startswith(str(vocabulary))}
        assert used
        assert used <= set(dir(vocabulary))
