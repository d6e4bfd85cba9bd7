"""Write lines and tables into one text, and keep the box of every word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from actum.document import Cell, Document, Page, Table
from actum.read.builder import TextBuilder
from actum.read.layout.boxes import Boxes
from actum.read.layout.figures import is_marker
from actum.read.layout.grid import Extent, Grid
from actum.read.layout.lines import Line
from actum.read.layout.sheet import Word
from actum.read.layout.upright import Turn
from actum.read.words import Spelling, is_broken

# In heights of the type.
_TAB = 2.5


@dataclass(frozen=True, slots=True)
class _Held:
    """A line that waits for the next, which settles its last hyphen."""

    words: list[Word]
    #: Each word as it is written, with what follows it.
    pieces: list[str]
    page: int
    back: Turn


class Writer:
    """Call `start_page`, then `line` and `table` in reading order."""

    def __init__(self, spelling: Spelling) -> None:
        #: The columns of the table that was written last, as long as nothing has followed it.
        self.open_columns: Sequence[Extent] = ()
        self._spelling = spelling
        self._builder = TextBuilder()
        self._boxes = Boxes()
        self._pages: list[Page] = []
        self._pages_begun = 1
        self._held: _Held | None = None
        self._tables: list[list[Cell]] = []
        self._table_page = 0
        self._heading: list[str] = []

    def start_page(self, page: Page) -> None:
        self._pages.append(page)

    def line(self, line: Line, back: Turn, *, apart: bool | None) -> None:
        """A line that stands `apart` opens a paragraph. At the top of a page or a column, None leaves it open."""
        held, words = self._held, line.words
        if held and not apart and _runs_on(held.words, words[0]):
            self._release(self._spelling.joint(held.words[-1].text, words[0].text))
        else:
            if apart is None:
                apart = not held or (held.words[-1].text[-1] in ".!?" and not words[0].text[0].islower())
            self._release()
            (self._builder.end_paragraph if apart else self._builder.end_line)()
        self._begin_pages()
        self._held, self.open_columns = _Held(words, _spaced(line), self._pages[-1].number, back), ()

    def table(self, grid: Grid, back: Turn) -> None:
        """At the top of a page, a table goes on with the one that ended the page before, if their columns match."""
        self._release()
        page = self._pages[-1].number
        rest = grid.under(self.open_columns) if self.open_columns and page != self._table_page else None
        if rest and not rest.has_other_heading(self._heading):
            grid = rest
        else:
            self._heading = grid.row_texts(0)
            self._builder.end_paragraph()
            self._tables.append([])
        self._builder.end_line()
        self._begin_pages()
        cells = self._tables[-1]
        first_row = cells[-1].row + 1 if cells else 0
        for row, contents in groupby(grid.cells, lambda cell: cell.row + first_row):
            self._builder.end_line()
            tabs = 0
            for _, column, words, down, across in contents:
                opens = [True, *map(_opens_line, words, words[1:])]
                pieces = self._pieces(words, opens)
                text = "".join(pieces)
                _, end = self._builder.write("\t" * (column - tabs) + text)
                start, tabs = end - len(text), column
                self._boxes.add(words, pieces, start, opens, page, back)
                cells.append(Cell(row=row, column=column, start=start, end=end, row_span=down, column_span=across))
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
            layout=self._boxes.layout(),
        )

    def _begin_pages(self) -> None:
        while self._pages_begun < len(self._pages):
            self._builder.page_break()
            self._pages_begun += 1

    def _release(self, joint: str | None = None) -> None:
        if held := self._held:
            pieces = held.pieces
            pieces[-1] = held.words[-1].text if joint is None else held.words[-1].text[:-1] + joint
            start, _ = self._builder.write("".join(pieces))
            self._boxes.add(held.words, pieces, start, [True] + [False] * (len(pieces) - 1), held.page, held.back)
            self._held = None

    def _pieces(self, words: list[Word], opens: list[bool]) -> list[str]:
        """Each word of a cell as it is written, with what follows it."""
        pieces = [
            word.text[:-1] + self._spelling.joint(word.text, after.text)
            if ends_line and _runs_on([word], after)
            else word.text + " "
            for (word, after), ends_line in zip(pairwise(words), opens[1:], strict=True)
        ]
        return [*pieces, words[-1].text]


def _spaced(line: Line) -> list[str]:
    """A tab stands for a gap that parts two texts, so that `Lot 2` and `150 000 €` do not become one number."""
    pieces = [word.text + " " for word in line.phrases[0].words]
    for before, phrase in pairwise(line.phrases):
        between_digits = before.text[-1].isdigit() and phrase.text[0].isdigit()
        if between_digits or (phrase.left - before.right > _TAB * line.size and not is_marker(before.text)):
            pieces[-1] = pieces[-1][:-1] + "\t"
        pieces += [word.text + " " for word in phrase.words]
    return pieces


def _runs_on(words: list[Word], following: Word) -> bool:
    between_dashes = words[0].text[0] == "-" and words[0].text[1:2].isupper() and not following.text[0].islower()
    return is_broken(words[-1].text) and following.text[0].isalnum() and not between_dashes


def _opens_line(before: Word, word: Word) -> bool:
    if word.turns % 2:
        return not before.left < (word.left + word.right) / 2 < before.right
    return word.top > (before.top + before.bottom) / 2 or word.bottom < before.top
