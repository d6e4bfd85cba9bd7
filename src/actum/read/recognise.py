"""Tell a file's format from its first bytes."""

import binascii
import re
from enum import StrEnum

from actum.errors import InputError

HEAD_BYTES = 16_384


class Format(StrEnum):
    PDF = "PDF"
    IMAGE = "an image"
    SIGNED = "a signed envelope"
    ZIP = "ZIP"
    DOCX = "DOCX"
    ODT = "ODT"
    DOC = "a Word 97-2003 or RTF document"
    XML = "XML"
    HTML = "HTML"
    MARKDOWN = "Markdown"
    JSONL = "JSONL"
    TEXT = "plain text"


# A SEQUENCE that opens with a PKCS #7 content type.
_ENVELOPE = re.compile(rb"\x30(?:[\x0b-\x80]|[\x81-\x88].{1,8}?)\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07", re.DOTALL)
_BASE64_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:-----BEGIN [^\r\n]*\s+)?(M[A-Za-z0-9+/]{31})")
_SIGNATURES = {
    Format.PDF: (b"%PDF-",),
    Format.IMAGE: (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"II+\x00", b"MM\x00+"),
    Format.ZIP: (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"),
    Format.DOC: (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"{\\rtf"),
}
_UNSUPPORTED = [
    (
        re.compile(rb"(?s)\x1f\x8b\x08|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar *\0"),
        "an archive other than ZIP",
        "Unpack it first",
    ),
    (re.compile(rb"GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyphei", re.DOTALL), "this image format", "Save it as PNG"),
]
# Viewers accept up to 1,024 bytes of junk before the header, and some portals add it.
_LATE_PDF = re.compile(rb".{0,1024}?%PDF-\d\.\d.{0,200}?[\r\n]\d+ \d+ obj", re.DOTALL)

_PROLOGUE = rb"(?:\s|<\?[^>]*>|<!--.*?-->)*+"
_HTML_TAGS = (
    rb"html|head|body|meta|title|link|style|script|div|span|p|br|h[1-6]|table|ul|ol|dl|pre|font|center|a|b|i|img"
    rb"|main|article|section|header|nav|form|strong"
)
_HTML = re.compile(_PROLOGUE + rb"<(?:!doctype\s+html|" + _HTML_TAGS + rb")[\s>/]", re.DOTALL | re.IGNORECASE)
_XHTML = re.compile(_PROLOGUE + rb"<(?:!doctype\s+)?html[\s>]", re.DOTALL | re.IGNORECASE)
_DTD = re.compile(_PROLOGUE + rb"<!(?:ELEMENT|ENTITY|ATTLIST)", re.DOTALL)
_XML = re.compile(rb"<\?xml\s|" + _PROLOGUE + rb"<(?:!DOCTYPE\s|[\w:.-]+\s+[\w:.-]+\s*=|[\w:.-]+>\s*<)", re.DOTALL)
_JSON = re.compile(rb'(?:\[\s*)?\{\s*"')
_MARKDOWN = re.compile(rb"#{1,6} \S")

_EXTENSIONS = {
    "jsonl": Format.JSONL,
    "ndjson": Format.JSONL,
    "md": Format.MARKDOWN,
    "markdown": Format.MARKDOWN,
    "html": Format.HTML,
    "htm": Format.HTML,
    "xml": Format.XML,
    "txt": Format.TEXT,
}
_NEVER_TEXT = {"pdf", "png", "jpg", "jpeg", "tif", "tiff", "p7m", "zip", "docx", "odt"}


def recognise(head: bytes, id: str, name: str) -> Format:
    """The content decides. The extension of `name` only settles what kind of text it is."""
    if not head:
        raise InputError(id, "the file is empty", "Download or export it again")
    if found := _binary_format(head):
        return found
    for signature, what, remedy in _UNSUPPORTED:
        if signature.match(head):
            raise InputError(id, f"{what} is not read", remedy)
    if b"%PDF-" in head and _LATE_PDF.match(head):
        return Format.PDF
    extension = name.rpartition(".")[2].lower() if "." in name else ""
    found = _text_format(head, extension)
    # What a failed download leaves behind: an error page or a message under the document's name.
    if found in (Format.TEXT, Format.HTML) and extension in _NEVER_TEXT:
        content = "a web page" if found is Format.HTML else "something else"
        raise InputError(
            id,
            f"the file is named .{extension} but is not a {extension.upper()} file: it holds {content}",
            "Download it again or, if that is the document, correct its extension",
        )
    return found


def _binary_format(head: bytes) -> Format | None:
    for candidate, signatures in _SIGNATURES.items():
        if head.startswith(signatures):
            return candidate
    base64 = _BASE64_START.match(head)
    return Format.SIGNED if _ENVELOPE.match(binascii.a2b_base64(base64[1]) if base64 else head) else None


def _text_format(head: bytes, extension: str) -> Format:
    # Markup is ASCII, so without its zero bytes and byte-order mark it reads alike in every encoding.
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    named = _EXTENSIONS.get(extension)
    if _JSON.match(start):
        return Format.JSONL
    # Other vocabularies have an `article` or a `table` too.
    if (_XHTML if named is Format.XML or start.startswith(b"<?xml") else _HTML).match(start):
        return Format.MARKDOWN if named is Format.MARKDOWN else Format.HTML
    if _XML.match(start) and not _DTD.match(start):
        return Format.XML
    return named or (Format.MARKDOWN if _MARKDOWN.match(start) else Format.TEXT)
