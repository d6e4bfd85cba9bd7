"""One self-contained HTML page: the payments, then each highlighted text. It has no script and asks for nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from actum.document import Document
from actum.errors import InputError
from actum.export.report.facts import GROUPS, fact_tables, figure
from actum.export.report.marked import marked_blocks
from actum.export.report.summary import accounts, linked_rows
from actum.export.tables import codes_text, payers_of
from actum.territory import Register, Source, connect, digest


class Listed(NamedTuple):
    anchor: str
    source: Source


def write_report(
    documents: Iterable[Document], path: Path, failures: Sequence[InputError], registers: Sequence[Register]
) -> None:
    """The summary comes first but needs every document, so their texts wait in a nameless file beside `path`."""
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters.update(figure=figure, codes=codes_text, payers=payers_of, counted=_counted)
    environment.globals.update(groups=GROUPS)
    listed: list[Listed] = []
    groups_seen: set[str] = set()
    with TemporaryFile("w+", encoding="utf-8", errors="replace", newline="", dir=path.parent) as articles:
        for number, document in enumerate(documents, 1):
            anchor, tables = f"d{number}", fact_tables(document)
            listed.append(Listed(anchor, digest(document)))
            groups_seen.update(tables)
            parts = {"document": document, "anchor": anchor, "tables": tables}
            articles.writelines(
                environment.get_template("article.html").generate(parts, blocks=marked_blocks(document, anchor))
            )
        articles.seek(0)
        territory = connect((source for _, source in listed), registers=registers)
        page = environment.get_template("report.html").generate(
            listed=listed,
            groups_seen=groups_seen,
            rows=linked_rows(territory, {source: anchor for anchor, source in listed}),
            accounts=accounts(territory),
            failures=failures,
            articles=map(Markup, iter(lambda: articles.read(1 << 20), "")),
        )
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            file.writelines(page)


def _counted(count: int, noun: str) -> str:
    return f"{figure(count)} {noun}{'s' * (count != 1)}"
