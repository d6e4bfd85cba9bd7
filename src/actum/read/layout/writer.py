"""Write lines and tables into one text, and keep the box of every word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from actum.document import Cell, Document, Layout, Page, Table
from actum.document.layout import PrintedWord
from actum.read.builder import CellText, TextBuilder
from actum.read.layout.grid import Extent, Grid
from actum.read.layout.sheet import Word
from actum.read.layout.upright import Turn
from actum.read.words import Spelling, is_broken


@dataclass(frozen=True, slots=True)
class _Held:
    """A line that waits for the next, which settles its last hyphen."""

    words: list[Word]
    page: int
    back: Turn


class Writer:
    """Call `start_page`, then `line` and `table` in reading order."""

    def __init__(self, spelling: Spelling) -> None:
        #: The columns of the table that was written last, as long as nothing has followed it.
        self.open_columns: Sequence[Extent] = ()
        self._spelling = spelling
        self._builder = TextBuilder()
        self._packed = bytearray()
        self._pages: list[Page] = []
        self._pages_begun = 1
        self._held: _Held | None = None
        self._tables: list[list[Cell]] = []
        self._table_page = 0

    def start_page(self, page: Page) -> None:
        self._pages.append(page)

    def line(self, words: list[Word], back: Turn, *, apart: bool | None) -> None:
        """A line that stands `apart` opens a paragraph. At the top of a page or a column, None leaves it open."""
        held = self._held
        if held and not apart and is_broken(held.words[-1].text) and words[0].text[0].isalnum():
            self._release(self._spelling.joint(held.words[-1].text, words[0].text))
        else:
            if apart is None:
                apart = not held or (held.words[-1].text[-1] in ".!?" and not words[0].text[0].islower())
            self._release()
            (self._builder.end_paragraph if apart else self._builder.end_line)()
        self._begin_pages()
        self._held, self.open_columns = _Held(words, self._pages[-1].number, back), ()

    def table(self, grid: Grid, back: Turn) -> None:
        self._release()
        self._builder.end_paragraph()
        self._begin_pages()
        page = self._pages[-1].number
        rest = grid.under(self.open_columns) if self.open_columns and page != self._table_page else None
        grid = rest or grid
        contents = [self._pieces(cell.words) for cell in grid.cells]
        table = self._builder.table(_listed(grid, ["".join(pieces) for pieces in contents]))
        assert table  # every cell has words
        for cell, pieces, written in zip(grid.cells, contents, table.cells, strict=True):
            self._record(cell.words, pieces, written.start, page, back)
        if rest:
            first_row = max(cell.row + cell.row_span for cell in self._tables[-1][-200:])
            self._tables[-1] += (replace(cell, row=cell.row + first_row) for cell in table.cells)
        else:
            self._tables.append(list(table.cells))
        self.open_columns, self._table_page = grid.columns, page

    def document(self, id: str) -> Document:
        self._release()
        self._begin_pages()
        ranges = self._builder.pages() if self._pages else ()
        return replace(
            self._builder.document(id),
            pages=tuple(
                replace(page, start=at.start, end=at.end) for page, at in zip(self._pages, ranges, strict=True)
            ),
            tables=tuple(Table(start=cells[0].start, end=cells[-1].end, cells=tuple(cells)) for cells in self._tables),
            layout=Layout(bytes(self._packed)),
        )

    def _begin_pages(self) -> None:
        while self._pages_begun < len(self._pages):
            self._builder.page_break()
            self._pages_begun += 1

    def _release(self, joint: str | None = None) -> None:
        if held := self._held:
            pieces = [word.text + " " for word in held.words]
            pieces[-1] = held.words[-1].text if joint is None else held.words[-1].text[:-1] + joint
            start, _ = self._builder.write("".join(pieces))
            self._record(held.words, pieces, start, held.page, held.back)
            self._held = None

    def _pieces(self, words: list[Word]) -> list[str]:
        """Each word of a cell as it is written, with what follows it."""
        pieces = [
            word.text[:-1] + self._spelling.joint(word.text, after.text)
            if is_broken(word.text) and _opens_line(word, after) and after.text[0].isalnum()
            else word.text + " "
            for word, after in pairwise(words)
        ]
        return [*pieces, words[-1].text]

    def _record(self, words: list[Word], pieces: list[str], start: int, page: int, back: Turn) -> None:
        printed = []
        before = None
        for word, shown, piece in zip(words, back.words(words), pieces, strict=True):
            opens = before is None or _opens_line(before, word)
            printed.append(PrintedWord(start, start + len(piece.rstrip()), page, *shown[1:6], opens))
            start, before = start + len(piece), word
        self._packed += Layout.of(printed).packed


def _opens_line(before: Word, word: Word) -> bool:
    if word.turns % 2:
        return not before.left < (word.left + word.right) / 2 < before.right
    return word.top > (before.top + before.bottom) / 2 or word.bottom < before.top


def _listed(grid: Grid, texts: list[str]) -> list[list[CellText | str]]:
    """The rows as the builder takes them: empty places are listed, and those under a merged cell are not."""
    rows: list[list[CellText | str]] = []
    covered_until: dict[int, int] = {}
    for row, cells in groupby(zip(grid.cells, texts, strict=True), lambda pair: pair[0].row):
        rows.append([])
        column = 0
        for cell, text in cells:
            rows[-1] += ("" for place in range(column, cell.column) if covered_until.get(place, 0) <= row)
            rows[-1].append(CellText(text, cell.row_span, cell.column_span))
            column = cell.column + cell.column_span
            covered_until.update(dict.fromkeys(range(cell.column, column), row + cell.row_span))
    return rows
