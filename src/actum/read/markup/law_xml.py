"""The XML of gesetze-im-internet.de (gii-norm.dtd)."""

from dataclasses import replace

from actum.document import Document
from actum.read.blocks import one_line, whole_number
from actum.read.markup.flow import flow
from actum.read.markup.law import Norm, law_document
from actum.read.markup.nodes import Node
from actum.read.numerals import raised
from actum.read.xml_tree import Element

# The other tags are HTML's in capitals, or do not affect the text.
_AS_HTML = {
    "row": "tr",
    "entry": "td",
    **dict.fromkeys(("LA", "Ident", "Title", "Subtitle", "Footnote", "kommentar", "Revision", "Split"), "p"),
}
_AS_TEXT = {"QuoteL": "„", "QuoteR": "“"}
_DIGITS_PER_LEVEL = 3


def law_from_xml(root: Element, id: str) -> Document:
    _mark_footnotes(root)
    about = root.findall("norm")[0]
    title, short_title = _line(about.find("*/langue")), _line(about.find("*/kurzue"))
    abbreviation = _line(about.find("*/amtabk")) or _line(about.find("*/jurabk"))
    names = " - ".join(filter(None, (short_title, abbreviation)))
    status = [_line(comment) for comment in about.iterfind("*/standangabe/standkommentar")]
    stated = {"short_title": short_title, "abbreviation": abbreviation, "status": "\n".join(status)}
    heading = [f"{title} ({names})" if title and names else title or names, *status]
    document = law_document(id, heading, map(_norm, root.iterfind("norm")), stated)
    if pictures := sum(1 for _ in root.iter("IMG", "FILE")):
        document = replace(document, warnings=(f"{pictures} picture(s) or attached file(s) are not read.",))
    return replace(document, date=_line(about.find("*/ausfertigung-datum")) or None)


def _mark_footnotes(root: Element) -> None:
    """Only a note itself says which sign refers to it. Titles stay bare, and `FnArea` only places the notes."""
    signs = {}
    for note in root.iter("Footnote"):
        signs[note.get("ID")] = sign = raised(note.get("FnZ", ""))
        note.text = f"{sign} {note.text or ''}"
    for reference in root.iterfind("norm/textdaten//FnR"):
        if next(reference.iterancestors("FnArea"), None) is None:
            reference.text = signs.get(reference.get("ID"))


def _norm(element: Element) -> Norm:
    norm = Norm(
        label=_line(element.find("*/enbez")),
        title=_line(element.find("*/titel")),
        body=[_node(part) for part in element.iterfind("textdaten/text/*/*") if part.tag != "Footnote"],
        footnotes=[
            _node(part) for path in ("text/Footnotes", "fussnoten") for part in element.iterfind(f"textdaten/{path}")
        ],
    )
    division = element.find("*/gliederungseinheit")
    if division is None or norm.label:
        return norm
    label, title = _line(division.find("gliederungsbez")), _line(division.find("gliederungstitel"))
    depth = max(1, len(_line(division.find("gliederungskennzahl"))) // _DIGITS_PER_LEVEL)
    return replace(norm, label=label, title=title, depth=depth)


def _line(element: Element | None) -> str:
    return "" if element is None else one_line(flow([_node(element)]))


def _node(element: Element) -> Node:
    node = Node(
        _AS_HTML.get(element.tag, element.tag.lower()), children=[_AS_TEXT.get(element.tag, element.text or "")]
    )
    for child in element:
        node.children += (_node(child), child.tail or "")
    if element.tag == "table":
        # In CALS each group of rows has its own columns, so each is a table.
        node.tag = "div"
    elif element.tag == "tgroup":
        node.tag = "table"
    elif element.tag == "entry":
        node.attributes = _spans(element)
    return node


def _spans(entry: Element) -> dict[str, str]:
    spans = {"rowspan": str(whole_number(entry.get("morerows"), 0) + 1)}
    first, last = entry.get("namest"), entry.get("nameend")
    if first and last:
        columns = [spec.get("colname") for group in entry.iterancestors("tgroup") for spec in group.iterfind("colspec")]
        if first in columns and last in columns:
            spans["colspan"] = str(columns.index(last) - columns.index(first) + 1)
    return spans
