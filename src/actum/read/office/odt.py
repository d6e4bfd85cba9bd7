"""OpenDocument text, as it reads with all tracked changes accepted."""

import re
from dataclasses import replace

from actum.document import Document
from actum.errors import InputError
from actum.read.blocks import PAGE_BREAK, Block, Grid, GridCell, Group, Paragraph, to_document, whole_number, with_label
from actum.read.numerals import raised
from actum.read.office.odt_styles import Numbering, Styles
from actum.read.office.package import Package, unread_objects
from actum.read.options import ReadOptions
from actum.read.xml_tree import Element, text_of

_NOT_SHOWN = {"tracked-changes", "annotation", "forms", "ruby-text", "binary-data", "script"}
_CHARACTERS = {"tab": "\t", "line-break": "\n", "soft-page-break": PAGE_BREAK}
_FLOATING = {"frame", "custom-shape", "g", "rect", "ellipse", "circle", "polygon", "path", "line", "caption"}
_ROW_GROUPS = {"table-header-rows", "table-rows", "table-row-group"}
_SPACES = re.compile(r"[ \t\r\n]+")
_RAISED = re.compile(r"super|[1-9]")
# Sheets pasted into a text repeat an empty cell or row to the edge of the sheet.
_MAX_REPEATS = 1_000


def read_odt(data: bytes, id: str, options: ReadOptions) -> Document:
    package = Package(data, id, options)
    manifest = package.part("META-INF/manifest.xml")
    if manifest is not None and manifest.find(".//encryption-data") is not None:
        raise InputError(id, "the document is encrypted", "Save it again without a password")
    content, shared = package.part("content.xml"), package.part("styles.xml")
    text = None if content is None else content.find("body/text")
    if content is None or text is None:
        raise InputError(id, "the ODT file has no main text", "Download or save it again")
    # Both files name their automatic styles P1, P2 and so on.
    body = _Body(Styles([content] if shared is None else [shared, content]))
    blocks = body.blocks(text) + body.notes
    margins: list[Block] = []
    if shared is not None:
        shown = (part for part in shared.iterfind("master-styles/master-page/*") if part.get("display") != "false")
        margins = [block for part in shown for block in _Body(Styles([shared])).blocks(part)]
    unread = sum(1 for frame in text.iter("frame") if frame.find("text-box") is None)
    return replace(to_document(blocks, id, margins, paged=True), warnings=unread_objects(unread))


class _Body:
    def __init__(self, styles: Styles) -> None:
        self.notes: list[Block] = []
        self._styles = styles
        self._headings = Numbering()
        self._lists: dict[str | None, Numbering] = {}
        self._has_begun = False

    def blocks(self, container: Element) -> list[Block]:
        return [block for element in container for block in self._block(element)]

    def _block(self, element: Element, *, in_list: bool = False) -> list[Block]:
        if element.tag in _NOT_SHOWN or element.get("display") == "none":
            return []
        if element.tag == "soft-page-break":
            return [Paragraph(PAGE_BREAK)]
        if element.tag == "list":
            return self._list(element, self._numbering(element), element.get("style-name"), 1)
        if element.tag not in ("p", "h", "table"):
            return self.blocks(element)
        opening = PAGE_BREAK if self._opens_page(element) else ""
        if element.tag == "table":
            return [Paragraph(opening), Grid(self._rows(element))]
        floating: list[Block] = []
        level = max(1, whole_number(element.get("outline-level"), 1)) if element.tag == "h" else 0
        text = opening + self._inline(element, floating)
        blocks: list[Block] = [Paragraph(text, level)]
        is_numbered = (
            element.get("is-list-header") != "true" and self._styles.inherited(element, "list-style-name") != ""
        )
        if level and is_numbered and not in_list and self._styles.outline is not None:
            blocks = with_label(self._headings.next_label(self._styles.outline, level), blocks)
        return blocks + floating

    def _opens_page(self, element: Element) -> bool:
        has_begun, self._has_begun = self._has_begun, True
        inherited = self._styles.inherited
        return has_begun and (
            inherited(element, "break-before") == "page" or bool(inherited(element, "master-page-name"))
        )

    def _inline(self, element: Element, floating: list[Block]) -> str:
        pieces = [_SPACES.sub(" ", element.text or "")]
        for child in element:
            if child.tag == "s":
                pieces.append(" " * min(whole_number(child.get("c"), 1), _MAX_REPEATS))
            elif child.tag == "note":
                number = text_of(child.find("note-citation"))
                self.notes.append(Group("footnote", with_label(raised(number), self.blocks(child)), number))
                pieces.append(raised(number))
            elif child.tag in _FLOATING:
                floating += self.blocks(child)
            elif child.tag in _CHARACTERS:
                pieces.append(_CHARACTERS[child.tag])
            elif child.tag not in _NOT_SHOWN and self._styles.inherited(child, "display") != "none":
                inner = self._inline(child, floating)
                pieces.append(
                    raised(inner) if _RAISED.match(self._styles.inherited(child, "text-position") or "") else inner
                )
            pieces.append(_SPACES.sub(" ", child.tail or ""))
        return "".join(pieces)

    def _numbering(self, element: Element) -> Numbering:
        """A list goes on from the one that it names, or from the last one in its style."""
        same_style = f"style {element.get('style-name')}"
        earlier = element.get("continue-list") or (same_style if element.get("continue-numbering") == "true" else "")
        numbering = self._lists.get(earlier) or Numbering()
        self._lists[same_style] = self._lists[element.get("id")] = numbering
        return numbering

    def _list(self, element: Element, numbering: Numbering, style_name: str | None, depth: int) -> list[Block]:
        blocks: list[Block] = []
        style_name = element.get("style-name", style_name)
        for item in element:
            needs_label = item.tag == "list-item"
            for child in item:
                if child.tag == "list":
                    blocks += self._list(child, numbering, style_name, depth + 1)
                elif needs_label and child.tag in ("p", "h"):
                    needs_label = False
                    style = self._styles.list_style(style_name or self._styles.inherited(child, "list-style-name"))
                    label = numbering.next_label(style, depth, item.get("start-value"))
                    blocks += with_label(label if text_of(child) else "", self._block(child, in_list=True))
                else:
                    blocks += self._block(child, in_list=True)
        return blocks

    def _rows(self, element: Element) -> list[list[GridCell]]:
        rows: list[list[GridCell]] = []
        opens_page = False
        for child in element:
            if child.tag in _ROW_GROUPS:
                rows += self._rows(child)
            elif child.tag == "table-row":
                cells = [cell for source in child.iterfind("table-cell") for cell in self._cells(source)]
                if opens_page and cells:
                    cells[0] = replace(cells[0], blocks=[Paragraph(PAGE_BREAK), *cells[0].blocks])
                rows += [cells] * _repeats(child, "number-rows-repeated")
            opens_page = child.tag == "soft-page-break"
        return rows

    def _cells(self, element: Element) -> list[GridCell]:
        spans = (whole_number(element.get(f"number-{way}-spanned"), 1) for way in ("rows", "columns"))
        return [GridCell(self.blocks(element), *spans)] * _repeats(element, "number-columns-repeated")


def _repeats(element: Element, attribute: str) -> int:
    count = max(1, whole_number(element.get(attribute), 1))
    return count if count <= _MAX_REPEATS or text_of(element) else 1
