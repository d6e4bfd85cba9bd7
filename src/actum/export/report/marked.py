"""A document's text as HTML, with its spans marked, its tables as tables and its pages numbered."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from markupsafe import Markup, escape

from actum.document import Document, Table
from actum.export.report.facts import group_of, values_of


def quote_anchor(anchor: str, payment: int, quote: int) -> str:
    """The id at the start of a payment's quote, which is also the class of all its pieces."""
    return f"{anchor}-p{payment}-{quote}"


def marked_blocks(document: Document, anchor: str) -> Iterator[Markup]:
    """Prose and tables in turn. Span number n can be linked to as `anchor`-n."""
    marker, done = _Marker(document, anchor), 0
    for table in sorted(document.tables, key=lambda table: table.start):
        if table.start >= done:  # else it lies in a cell of the table before, and has been shown there
            yield marker.prose(done, table.start)
            yield marker.table(table)
            done = table.end
    yield marker.prose(done, len(document.text))


class _Marker:
    """Cuts the text wherever a span, quote or page starts or ends, so that marks nest however spans overlap."""

    def __init__(self, document: Document, anchor: str) -> None:
        self._document, self._anchor = document, anchor
        quotes = {
            quote_anchor(anchor, number, at): quote
            for number, payment in enumerate(document.payments)
            for at, quote in enumerate(payment.evidence)
        }
        edges = {edge for span in document.spans for edge in (span.start, span.end)}
        edges.update(edge for quote in quotes.values() for edge in (quote.start, quote.end))
        self._cuts = sorted(edges | {0} | {page.start for page in document.pages})
        self._covering: list[list[int]] = [[] for _ in self._cuts]
        for number, span in enumerate(document.spans):
            for piece in range(bisect_left(self._cuts, span.start), bisect_left(self._cuts, span.end)):
                self._covering[piece].append(number)
        self._quoted: dict[int, list[str]] = defaultdict(list)
        for name, quote in quotes.items():
            for piece in range(bisect_left(self._cuts, quote.start), bisect_left(self._cuts, quote.end)):
                self._quoted[piece].append(name)
        self._quotes_to_come = sorted(((quote.start, name) for name, quote in quotes.items()), reverse=True)
        self._pages_to_come = list(reversed(document.pages))
        self._anchored: set[int] = set()

    def prose(self, start: int, end: int) -> Markup:
        text = self._document.text[start:end]
        start, end = end - len(text.lstrip("\r\n")), start + len(text.rstrip())
        return Markup("<p>{}</p>").format(self._inline(start, end)) if start < end else Markup()

    def table(self, table: Table) -> Markup:
        rows = []
        for cells in table.rows():
            column, row = 0, Markup()
            for cell in cells:
                row += Markup("<td></td>") * (cell.column - column)
                content = self._inline(cell.start, cell.end)
                row += Markup('<td colspan="{}">{}</td>').format(cell.column_span, content)
                column = cell.column + cell.column_span
            rows.append(Markup("<tr>{}</tr>").format(row))
        return Markup("<table>{}</table>").format(Markup().join(rows))

    def _inline(self, start: int, end: int) -> Markup:
        first = bisect_right(self._cuts, start)
        cuts = [start, *self._cuts[first : bisect_left(self._cuts, end)], end]
        parts = []
        for piece, (left, right) in enumerate(pairwise(cuts), first - 1):
            while self._pages_to_come and self._pages_to_come[-1].start <= left:
                parts.append(Markup('<i class="page" data-page="{}"></i>').format(self._pages_to_come.pop().number))
            while self._quotes_to_come and self._quotes_to_come[-1][0] <= left:
                parts.append(Markup('<a class="from" id="{}"></a>').format(self._quotes_to_come.pop()[1]))
            html = escape(self._document.text[left:right])
            for number in reversed(self._covering[piece]):
                html = self._mark(number, html)
            if names := self._quoted.get(piece):
                html = Markup('<span class="quoted {}">{}</span>').format(" ".join(names), html)
            parts.append(html)
        return Markup().join(parts)

    def _mark(self, number: int, inner: Markup) -> Markup:
        span = self._document.spans[number]
        title = "; ".join(text for text, _ in values_of(span)) or span.label
        if span.score is not None:
            title += f" ({span.score:.0%})"
        target = "" if number in self._anchored else Markup(' id="{}-{}"').format(self._anchor, number)
        self._anchored.add(number)
        return Markup('<mark class="{}" title="{}"{}>{}</mark>').format(group_of(span), title, target, inner)
