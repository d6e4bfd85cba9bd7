"""One self-contained HTML page: highlighted text, a legend and tables. It has no script and asks for nothing."""

from collections.abc import Iterable, Iterator, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from actum.document import Document
from actum.errors import InputError
from actum.export.report.facts import GROUPS, fact_tables
from actum.export.report.marked import marked_blocks


def render(documents: Iterable[Document], failures: Sequence[InputError]) -> Iterator[str]:
    """The page, piece by piece, holding one document at a time."""
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    return environment.get_template("report.html").generate(
        documents=documents, failures=failures, groups=GROUPS, fact_tables=fact_tables, marked_blocks=marked_blocks
    )
