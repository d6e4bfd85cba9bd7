"""Lay an HTML tree out as a browser would: paragraphs, headings, lists and tables."""

import re
from collections.abc import Iterable

from actum.read.blocks import Block, Grid, GridCell, Group, Paragraph, one_line, whole_number, with_label
from actum.read.markup.nodes import Node
from actum.read.numerals import BULLET, numeral, raised

# The attribute of an `li` that says what follows its number.
SUFFIX = "data-actum-suffix"

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details dialog div dt fieldset figcaption figure footer"  # noqa: SIM905
    " form header hgroup hr legend li main nav option p section summary".split()
)
_SPACES = re.compile(r"[ \t\r\n\f]+")
_DOUBLE_SPACES = re.compile(r"  +")
_BLANK_LINES = re.compile(r"\n\s*\n")
_MAX_LABEL_LENGTH = 12


def flow(nodes: Iterable[Node | str]) -> list[Block]:
    """The blocks that `nodes` show."""
    collector = _Flow()
    collector.add(nodes)
    collector.end_paragraph()
    return collector.blocks


class _Flow:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._inline: list[str] = []

    def add(self, nodes: Iterable[Node | str]) -> None:
        for node in nodes:
            if isinstance(node, str):
                self._inline.append(_SPACES.sub(" ", node))
            elif node.tag == "br":
                self._inline.append("\n")
            elif (blocks := _structure(node)) is not None:
                self.end_paragraph()
                self.blocks += blocks
            elif node.tag in _BLOCKS:
                self.end_paragraph()
                self.add(node.children)
                self.end_paragraph()
            elif node.tag == "sup":
                self._inline.append(raised(_SPACES.sub(" ", _verbatim(node))))
            else:
                self.add(node.children)

    def end_paragraph(self) -> None:
        text = _DOUBLE_SPACES.sub(" ", "".join(self._inline)).replace(" \n", "\n").replace("\n ", "\n")
        self.blocks += [Paragraph(part.strip()) for part in _BLANK_LINES.split(text) if part.strip()]
        self._inline.clear()


def _structure(node: Node) -> list[Block] | None:
    if node.tag in _HEADINGS:
        return [Paragraph(one_line(flow(node.children)), _HEADINGS[node.tag])]
    if node.tag in ("ul", "ol"):
        return _list(node)
    if node.tag == "dl":
        return _definitions(node)
    if node.tag == "table":
        return _table(node)
    if node.tag == "pre":
        return [Paragraph(_verbatim(node))]
    return None


def _verbatim(node: Node | str) -> str:
    if isinstance(node, str):
        return node.replace("\f", "\n")
    return "\n" if node.tag == "br" else "".join([_verbatim(child) for child in node.children])


def _list(node: Node) -> list[Block]:
    blocks: list[Block] = []
    number = whole_number(node.attributes.get("start"), 1)
    for child in node.children:
        if not isinstance(child, Node) or child.tag != "li":
            blocks += flow([child])
            continue
        number = whole_number(child.attributes.get("value"), number)
        label = numeral(number, node.attributes.get("type") or "1") + child.attributes.get(SUFFIX, ".")
        if content := flow(child.children):
            blocks += with_label(BULLET if node.tag == "ul" else label, content)
        number += 1
    return blocks


def _definitions(node: Node) -> list[Block]:
    """Laws write their numbered lists this way, with the number as the term."""
    blocks: list[Block] = []
    term = ""
    for child in node.children:
        tag = child.tag if isinstance(child, Node) else None
        content = flow([child])
        if tag == "dd" and len(term) <= _MAX_LABEL_LENGTH:
            number = term.strip("().") if any(map(str.isalnum, term)) and not term.endswith(":") else None
            blocks.append(Group("item", with_label(term, content), number))
        elif content:
            blocks += [Paragraph(term, tight=True), *([] if tag == "dt" else with_label("", content))]
        else:
            continue
        term = one_line(content) if tag == "dt" else ""
    return [*blocks, Paragraph(term, tight=True)]


def _table(node: Node) -> list[Block]:
    captions: list[Block] = []
    rows: list[list[GridCell]] = []
    # The foot is shown last wherever it is written.
    for part in sorted(node.elements(), key=lambda part: part.tag == "tfoot"):
        if part.tag == "caption":
            captions += flow(part.children)
        else:
            lines = [part] if part.tag == "tr" else part.elements()
            rows += [[_cell(cell) for cell in line.elements()] for line in lines if line.tag == "tr"]
    return [*captions, Grid(rows)]


def _cell(node: Node) -> GridCell:
    spans = (whole_number(node.attributes.get(name), 1) for name in ("rowspan", "colspan"))
    return GridCell(flow(node.children), *spans)
