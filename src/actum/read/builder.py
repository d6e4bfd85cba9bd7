"""Assemble a text together with the offsets of its tables, sections and pages.

Lines end with a line feed and paragraphs with a blank line. A table row is one line, with a tab between cells.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from actum.document import Cell, Document, Page, Section, Table


@dataclass(frozen=True, slots=True)
class CellText:
    """A cell before it has a place in the text."""

    text: str
    row_span: int = 1
    column_span: int = 1


class TextBuilder:
    """Separators are written only before the next text, so no range starts or ends with one."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        self._separator = ""
        self._tables: list[Table] = []
        self._sections: list[Section] = []
        self._open_headings: list[tuple[int, Section]] = []
        self._page_starts = [0]

    @property
    def length(self) -> int:
        return self._length

    @property
    def position(self) -> int:
        """Where the next text will start."""
        return self._length + len(self._separator)

    def write(self, text: str) -> tuple[int, int]:
        """Append `text` as it is, and return its range."""
        if not text:
            return self._length, self._length
        start = self.position
        self._parts += (self._separator, text)
        self._length, self._separator = start + len(text), ""
        return start, self._length

    def end_line(self) -> None:
        if self._length and not self._separator:
            self._separator = "\n"

    def end_paragraph(self) -> None:
        if self._length:
            self._separator = "\n\n"

    def line(self, text: str) -> tuple[int, int]:
        self.end_line()
        written = self.write(text)
        self.end_line()
        return written

    def paragraph(self, text: str) -> tuple[int, int]:
        self.end_paragraph()
        written = self.write(text)
        self.end_paragraph()
        return written

    def heading(self, text: str, level: int) -> None:
        """A paragraph that opens a section, which runs to the next heading of the same or a smaller level."""
        if text:
            self._close_headings(level)
            start, end = self.paragraph(text)
            title = " ".join(text.split())
            self._open_headings.append((level, Section(kind="heading", start=start, end=end, title=title)))

    @contextmanager
    def section(self, kind: str, number: str | None = None, title: str | None = None) -> Iterator[None]:
        """Record what the block writes as a section that starts on a new line."""
        self.end_line()
        before, first_part = self._length, len(self._parts)
        yield
        if self._length > before:
            start = before + len(self._parts[first_part])
            self._sections.append(Section(kind=kind, start=start, end=self._length, number=number, title=title))

    def table(self, rows: Iterable[Sequence[CellText | str]]) -> Table | None:
        """Rows list their cells as in HTML: the places that a merged cell covers are left out."""
        self.end_paragraph()
        start = self.position
        cells: list[Cell] = []
        covered_until: dict[int, int] = {}
        for row, contents in enumerate(rows):
            self.end_line()
            column = tabs_written = 0
            for content in contents:
                cell = CellText(content) if isinstance(content, str) else content
                while covered_until.get(column, 0) > row:
                    column += 1
                if text := " ".join(cell.text.split()):
                    _, end = self.write("\t" * (column - tabs_written) + text)
                    tabs_written = column
                    place = Cell(row=row, column=column, start=end - len(text), end=end)
                    cells.append(replace(place, row_span=cell.row_span, column_span=cell.column_span))
                if cell.row_span > 1:
                    covered_until.update(dict.fromkeys(range(column, column + cell.column_span), row + cell.row_span))
                column += cell.column_span
        self.end_paragraph()
        if not cells:
            return None
        self._tables.append(Table(start=start, end=self._length, cells=tuple(cells)))
        return self._tables[-1]

    def page_break(self, position: int | None = None) -> None:
        """Start a page at `position`, or with the next text."""
        self._page_starts.append(max(self.position if position is None else position, self._page_starts[-1]))

    def pages(self, margins: tuple[str, ...] = ()) -> tuple[Page, ...]:
        starts = [min(start, self._length) for start in self._page_starts]
        return tuple(
            Page(number=number, start=start, end=end, margins=margins)
            for number, (start, end) in enumerate(zip(starts, [*starts[1:], self._length], strict=True), 1)
        )

    def document(self, id: str) -> Document:
        """The text with its tables and sections. Add the rest with `dataclasses.replace`."""
        self._close_headings(0)
        # Of two with the same range, the outer one was closed last and comes first.
        sections = sorted(reversed(self._sections), key=lambda section: (section.start, -section.end))  # noqa: C414
        return Document(id=id, text="".join(self._parts), tables=tuple(self._tables), sections=tuple(sections))

    def _close_headings(self, level: int) -> None:
        while self._open_headings and self._open_headings[-1][0] >= level:
            self._sections.append(replace(self._open_headings.pop()[1], end=self._length))
