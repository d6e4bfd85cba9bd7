"""Procurement notices in XML. The text holds every value; the fields name those of the buyer, lots and awards."""

from actum.document import Document
from actum.read.notices.boamp import read_boamp
from actum.read.notices.eforms import read_eforms
from actum.read.notices.ted import read_ted
from actum.read.xml_tree import Element


def notice_from_xml(root: Element, id: str) -> Document | None:
    """None if `root` is no notice."""
    if root.tag == "TED_EXPORT" and root.find("FORM_SECTION/*") is not None:
        return read_ted(root, id)
    if root.find("NoticeTypeCode") is not None or root.find(".//EformsExtension") is not None:
        return read_eforms(root, id)
    if root.tag == "ANNONCE" and root.find("DONNEES") is not None:
        return read_boamp(root, id)
    return None
