"""The readers that run in the reading process, each imported when its format is first met."""

from collections.abc import Callable
from pkgutil import resolve_name

from actum.document import Document
from actum.read.options import ReadOptions
from actum.read.recognise import Format

_PAGED = {Format.PDF: "pdf:read_pdf", Format.IMAGE: "image:read_image"}
_OFFICE = {Format.DOCX: "office.docx:read_docx", Format.ODT: "office.odt:read_odt", Format.DOC: "office.doc:read_doc"}
_OTHERS = {
    Format.SIGNED: "signed:unwrap",
    Format.HTML: "markup.html:read_html",
    Format.MARKDOWN: "markup.markdown:read_markdown",
    Format.XML: "markup.xml:read_xml",
}


def read_format(
    found: Format, data: bytes, id: str, options: ReadOptions, on_page: Callable[[int, int], None]
) -> Document | bytes:
    """A document, or the content of an envelope."""
    reader: Callable[..., Document | bytes] = resolve_name(f"actum.read.{(_PAGED | _OFFICE | _OTHERS)[found]}")
    if found in _PAGED:
        return reader(data, id, options, on_page)
    return reader(data, id, options) if found in _OFFICE else reader(data, id)
