"""Send an XML file to the reader of its vocabulary."""

from dataclasses import replace

from actum.document import Document
from actum.read.markup.law_xml import law_from_xml
from actum.read.notices import notice_from_xml
from actum.read.notices.outline import Outline
from actum.read.xml_tree import parse_xml


def read_xml(data: bytes, id: str) -> Document:
    root = parse_xml(data, id)
    if root.tag == "dokumente" and root.find("norm") is not None:
        return law_from_xml(root, id)
    if notice := notice_from_xml(root, id):
        return notice
    warning = f"<{root.tag}> is no XML vocabulary that Actum knows. Its values are read as text, with no fields."
    return replace(Outline([root]).document(id), warnings=(warning,))
