"""`actum query`."""

import csv
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from actum.cli.console import printable
from actum.errors import UsageError

if TYPE_CHECKING:
    from pyoxigraph import QuerySolutions


def query(
    graph: Annotated[Path, typer.Argument(metavar="GRAPH", help="A .ttl or .nt file from `actum extract`.")],
    sparql: Annotated[
        str, typer.Argument(metavar="QUERY", help="The query, a file that holds it, or - for standard input.")
    ],
    format: Annotated[
        Literal["table", "csv", "json"] | None,
        typer.Option(help="For SELECT and ASK. Without it, a table on a terminal and CSV elsewhere."),
    ] = None,
) -> None:
    """Answer a SPARQL query from an RDF file.

    The prefixes actum, schema, org, prov, eli, rdf, rdfs and xsd are known. Only the given file is read:
    SERVICE, LOAD and other updates are refused. CONSTRUCT and DESCRIBE give Turtle.

    \b
    Example:
      actum extract minutes/ -o graph.ttl
      actum query graph.ttl 'SELECT DISTINCT ?name { [] schema:recipient/schema:name ?name }'
    """
    from pyoxigraph import QueryBoolean, QueryResultsFormat, QueryTriples, RdfFormat

    from actum.export.sparql import run_query

    answer = run_query(graph, _text_of(sparql))
    format = format or ("table" if sys.stdout.isatty() else "csv")
    if isinstance(answer, QueryTriples):
        _put((answer.serialize(format=RdfFormat.TURTLE) or b"").decode())
    elif format == "json":
        _put((answer.serialize(format=QueryResultsFormat.JSON) or b"").decode() + "\n")
    elif isinstance(answer, QueryBoolean):
        _put("true\n" if answer else "false\n")
    elif format == "csv":
        _put(_csv(answer))
    else:
        _show_table(answer)


def _text_of(argument: str) -> str:
    """Every query has a brace or an IRI, which a file's name does not."""
    if any(mark in argument for mark in "{<"):
        return argument
    try:
        return (sys.stdin.buffer.read() if argument == "-" else Path(argument).read_bytes()).decode("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise UsageError(f"{argument!r} is neither a query nor a UTF-8 file that holds one.") from error


def _put(text: str) -> None:
    sys.stdout.buffer.write((printable(text) if sys.stdout.isatty() else text).encode())


def _csv(solutions: "QuerySolutions") -> str:
    from actum.export.delimited import inert

    def field(term: object) -> str:
        value = str(getattr(term, "value", term or ""))
        return value if value.removeprefix("-").replace(".", "", 1).isdigit() else inert(value)

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(variable.value for variable in solutions.variables)
    writer.writerows(map(field, solution) for solution in solutions)
    return text.getvalue()


def _show_table(solutions: "QuerySolutions") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(variable.value, overflow="fold") for variable in solutions.variables), box=box.SIMPLE_HEAD)
    for solution in solutions:
        table.add_row(*(printable(" ".join(str(getattr(term, "value", term or "")).split())) for term in solution))
    Console(markup=False, emoji=False, highlight=False).print(table)
