import csv
import json
import re
import socket
from pathlib import Path

import pytest
from command import EXAMPLES, actum
from paying import small_territory

from actum import InputError, UsageError
from actum.export import write
from actum.export.sparql import run_query

DOCUMENTED = re.findall(
    r"```sparql\n(.*?)```", (Path(__file__).parents[2] / "docs/exports.md").read_text("utf-8"), re.S
)
NAMES = "SELECT DISTINCT ?name { [] schema:recipient/schema:name ?name } ORDER BY ?name"


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    path = tmp_path_factory.mktemp("query") / "graph.ttl"
    write(small_territory(), path)
    return path


def test_the_five_queries_of_the_manual(graph):
    answers = [[[term.value for term in row] for row in run_query(graph, query)] for query in DOCUMENTED]
    assert answers == [
        [["SARL Dupont", "EUR", "1500.5", "2"], ["Tennis Club", "EUR", "170", "2"], ["SARL Dupont", "CHF", "7", "1"]],
        [["SARL Dupont", "2"]],
        [["Ville de Grasse", "2023", "EUR", "80"], ["Ville de Grasse", "2024", "EUR", "90"]],
        [["Tennis Club", "90", "The rows add up to 1.00, not 2.00.", "c.pdf", "2", "Tennis Club reçoit 90."]],
        [["Anne Roux", "Ville de Grasse", "Tennis Club"]],
    ]


def test_a_query_is_text_a_file_or_standard_input(graph, tmp_path):
    (tmp_path / "names.rq").write_text(NAMES, "utf-8-sig")
    assert actum("query", graph, tmp_path / "names.rq").stdout == "name\nSARL Dupont\nTennis Club\n"
    answer = json.loads(actum("query", graph, "-", "--format", "json", input=NAMES).stdout)
    assert answer["results"]["bindings"][1]["name"]["value"] == "Tennis Club"
    assert "Tennis Club" in actum("query", graph, NAMES, "--format", "table").stdout
    assert actum("query", graph, 'ASK { [] schema:name "Nobody" }').stdout == "false\n"
    assert '"Anne Roux"' in actum("query", graph, "DESCRIBE ?x { ?x a schema:Person }").stdout
    assert actum("query", graph, 'SELECT ("=1+1" AS ?a) (-2.5 AS ?b) ?c {}').stdout == "a,b,c\n'=1+1,-2.5,\n"


@pytest.fixture
def server():
    """The address of a port of our own, at which nobody may knock."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { service silent <URL> {} }",
        "ASK { ?s ?p 1.SeRvIcE#\n<URL>{} }",
        "PREFIX : <URL> ASK { ?s ?p ?o FILTER(1<2)SERVICE:x#>\n{} }",
        "PREFIX : <URL> PREFIX service: <urn:x:> ASK { service:x {} }",
        "ASK { VALUES ?at { <URL> } FILTER EXISTS { SERVICE ?at {} } }",
        "ASK { SER\\u0056ICE <URL> {} }",
        "LOAD <URL>",
    ],
)
def test_no_query_reaches_the_network(query, graph, server):
    with pytest.raises(UsageError, match="is refused"):
        run_query(graph, query.replace("URL", server))


def test_from_reads_neither_the_network_nor_a_file(graph, server):
    assert list(run_query(graph, f"SELECT * FROM <{server}> FROM <{graph.as_uri()}> {{ ?s ?p ?o }}")) == []


def test_the_word_service_is_no_offence(graph):
    query = 'SELECT ?service { BIND ("Service <des> eaux" AS ?service) } # SERVICE <urn:x>'
    assert [row["service"].value for row in run_query(graph, query)] == ["Service <des> eaux"]


def test_errors_say_what_is_wrong(graph, tmp_path):
    done = actum("query", graph, "SELECT ?x { ?x")
    assert (done.returncode, done.stdout) == (2, "")
    assert "not valid SPARQL (error at 1:" in done.stderr
    (tmp_path / "cut.ttl").write_text("<urn:a> <urn:b> ")
    for name, message in (("cut.ttl", "not valid RDF"), ("gone.ttl", "No such file")):
        with pytest.raises(InputError, match=message):
            run_query(tmp_path / name, NAMES)
    with pytest.raises(UsageError, match=r"no \.ttl"):
        run_query(tmp_path / "payments.xlsx", NAMES)


@pytest.mark.parametrize(("output", "only"), [("out.xlsx", "entities,values"), ("out.ttl", "values")])
def test_an_export_that_only_would_leave_empty_is_a_wrong_call(output, only, tmp_path):
    done = actum("extract", EXAMPLES, "-o", output, "--only", only, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "leaves out" in done.stderr


def test_from_a_document_and_a_register_to_a_table(tmp_path):
    (tmp_path / "comuni.csv").write_text("istat;comune\n15999;Castelverano\n")
    done = actum("extract", EXAMPLES / "determina.html", "-o", "out.csv", "--register", "comuni.csv", cwd=tmp_path)
    assert done.returncode == 0
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert (row["amount"], row["payer_codes"]) == ("18400,00", "ISTAT 015999")
