"""Send an XML file to the reader of its vocabulary."""

from dataclasses import replace

from actum.document import Document
from actum.read.decode import decode
from actum.read.markup.law_xml import law_from_xml
from actum.read.notices import notice_from_xml
from actum.read.notices.outline import Outline
from actum.read.xml_tree import Element, parse_xml


def read_xml(data: bytes, id: str) -> Document:
    # A file that was saved again keeps its old declaration of the encoding.
    source, warnings = decode(data, id)
    document = _document(parse_xml(source.encode(), id, "utf-8"), id)
    return replace(document, warnings=(*warnings, *document.warnings))


def _document(root: Element, id: str) -> Document:
    if root.tag == "dokumente" and root.find("norm") is not None:
        return law_from_xml(root, id)
    if notice := notice_from_xml(root, id):
        return notice
    warning = f"<{root.tag}> is no XML vocabulary that Actum knows. Its values are read as text, with no fields."
    return replace(Outline([root]).document(id), warnings=(warning,))
