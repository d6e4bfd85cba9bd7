"""Word's Office Open XML, as it reads with all tracked changes accepted."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from actum.document import Document
from actum.errors import InputError
from actum.read.blocks import PAGE_BREAK, Block, Grid, GridCell, Group, Paragraph, to_document, whole_number, with_label
from actum.read.numerals import raised
from actum.read.office.docx_styles import Styles, setting
from actum.read.office.package import Package, unread_objects
from actum.read.options import ReadOptions
from actum.read.xml_tree import Element

# `Fallback` repeats a text box for older versions of Word.
_NOT_SHOWN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-", "sym": " "}
_ON_THE_SAME_PAGE = ("continuous", "nextColumn")
_ON = ("true", "1", "on")


def read_docx(data: bytes, id: str, options: ReadOptions) -> Document:
    package = Package(data, id, options)
    main = next(_targets(package, "", "officeDocument"), "word/document.xml")
    root = package.part(main)
    if root is None:
        raise InputError(id, "the Word file has no main text", "Download or save it again")

    def parts(*relations: str) -> list[Element]:
        names = (name for relation in relations for name in _targets(package, main, relation))
        return [part for name in names if (part := package.part(name)) is not None]

    styles = Styles(next(iter(parts("styles")), None), next(iter(parts("numbering")), None))
    body = _Body(styles, _page_ending_sections(root))
    blocks = body.blocks(root)
    for note in (note for part in parts("footnotes", "endnotes") for note in part):
        if number := body.note_numbers.get((note.tag, note.get("id"))):
            blocks.append(Group("footnote", with_label(raised(number), body.blocks(note)), number))
    margins = [block for part in parts("header", "footer") for block in body.blocks(part)]
    unread = sum(1 for _ in _shown(root, "blip", "imagedata", "altChunk", "chart", "relIds"))
    return replace(to_document(blocks, id, margins, paged=True), warnings=unread_objects(unread))


def _targets(package: Package, source: str, relation: str) -> Iterator[str]:
    folder, name = posixpath.split(source)
    links = package.part(posixpath.join(folder, "_rels", f"{name}.rels"))
    for link in () if links is None else links:
        if link.get("Type", "").endswith(f"/{relation}"):
            yield posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")


def _shown(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with one of `tags`, through content controls, links and insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _shown(child, *tags)


def _page_ending_sections(root: Element) -> set[Element]:
    """It is the section after a break that says whether it starts on a new page."""
    sections = [*root.iterfind(".//p/pPr/sectPr"), *root.iterfind("body/sectPr")]
    return {one for one, following in pairwise(sections) if setting(following, "type") not in _ON_THE_SAME_PAGE}


class _Body:
    """Pages start at the breaks that were asked for, and where Word marked them when it saved. Many are both."""

    def __init__(self, styles: Styles, page_ending_sections: set[Element]) -> None:
        self.note_numbers: dict[tuple[str, str | None], str] = {}
        self._styles = styles
        self._page_ending_sections = page_ending_sections
        self._page_is_new = True

    def blocks(self, container: Element) -> list[Block]:
        blocks: list[Block] = []
        for element in _shown(container, "p", "tbl"):
            blocks += self._paragraph(element) if element.tag == "p" else [self._table(element)]
        return blocks

    def _paragraph(self, element: Element) -> list[Block]:
        opens_page = not self._page_is_new and self._styles.inherited(element, "pPr/pageBreakBefore") in _ON
        text = self._new_page() if opens_page else ""
        text += "".join(map(self._run, _shown(element, "r")))
        blocks: list[Block] = [Paragraph(text, self._styles.heading_level(element))]
        is_deleted = element.find("pPr/rPr/del") is not None
        if not is_deleted and (label := self._styles.next_label(element)) is not None and text.strip():
            blocks = with_label(label, blocks)
        blocks += [block for box in _shown(element, "txbxContent") for block in self.blocks(box)]
        if element.find("pPr/sectPr") in self._page_ending_sections:
            blocks.append(Paragraph(self._new_page()))
        return blocks

    def _new_page(self) -> str:
        self._page_is_new = True
        return PAGE_BREAK

    def _run(self, run: Element) -> str:
        if setting(run, "rPr/vanish") in _ON:
            return ""
        text = "".join(map(self._piece, run))
        return raised(text) if setting(run, "rPr/vertAlign") == "superscript" else text

    def _piece(self, element: Element) -> str:
        if element.tag in ("t", "drawing"):
            self._page_is_new = False
            return (element.text or "") if element.tag == "t" else ""
        if element.tag == "lastRenderedPageBreak":
            return "" if self._page_is_new else self._new_page()
        if element.tag == "br" and element.get("type") == "page":
            return "\n" + self._new_page()
        if element.tag in ("footnoteReference", "endnoteReference"):
            note = (element.tag.removesuffix("Reference"), element.get("id"))
            return raised(self.note_numbers.setdefault(note, str(len(self.note_numbers) + 1)))
        return _CHARACTERS.get(element.tag, "")

    def _table(self, element: Element) -> Grid:
        rows: list[list[GridCell]] = []
        above: dict[int, GridCell] = {}
        for row in _shown(element, "tr"):
            if row.find("trPr/del") is not None:
                continue
            column = whole_number(setting(row, "trPr/gridBefore"), 0)
            cells = [GridCell([], column_span=column)] if column > 0 else []
            current = {}
            for source in _shown(row, "tc"):
                cell = GridCell(self.blocks(source), column_span=whole_number(setting(source, "tcPr/gridSpan"), 1))
                if setting(source, "tcPr/vMerge") not in (None, "restart") and column in above:
                    above[column].row_span += 1
                    above[column].blocks += cell.blocks
                else:
                    cells.append(cell)
                    above[column] = cell
                current[column] = above[column]
                column += cell.column_span
            rows.append(cells)
            above = current
        return Grid(rows)
