"""Parse XML that anybody may have written."""

from typing import TypeAlias

from lxml import etree

from actum.errors import InputError

Element: TypeAlias = etree._Element


def parse_xml(data: bytes, id: str, encoding: str | None = None) -> Element:
    """Elements and attributes lose their namespaces, which differ between versions of the same format.

    No DTD and no external entity is loaded, and libxml2 bounds the growth of internal entities.
    """
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities="internal",  # type: ignore[arg-type]
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        reason = str(error.msg).strip()
        if "entity" in reason.lower():
            cause = f"the XML uses an entity that is undefined, external or too large ({reason})"
            raise InputError(id, cause, "Write its text out in the file") from error
        if "XML_PARSE_HUGE" in reason:
            cause = f"the XML is nested too deeply or has too long a value ({reason})"
            raise InputError(id, cause, "Split it, or print it to PDF") from error
        raise InputError(id, f"the XML is cut short or malformed ({reason})", "Download or export it again") from error
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
        for name, value in element.items():
            if isinstance(name, str) and name.startswith("{"):
                del element.attrib[name]
                element.set(name.rpartition("}")[2], value)
    return root


def text_of(element: Element | None) -> str:
    """All the text inside, on one line."""
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())
