"""Plain text."""

import re
from dataclasses import replace

from actum.document import Document
from actum.errors import InputError
from actum.read.builder import TextBuilder
from actum.read.decode import decode
from actum.read.layout import find_text_tables
from actum.read.words import clean

_LINE_END = re.compile(r"\r\n?")


def read_text(data: bytes, id: str) -> Document:
    """Form feeds, as `pdftotext` writes them, separate pages."""
    decoded, warnings = decode(data, id)
    pages = _LINE_END.sub("\n", decoded).rstrip().split("\f")
    builder = TextBuilder()
    for number, page in enumerate(pages):
        if number:
            builder.page_break()
        builder.paragraph("\n".join(line.rstrip() for line in clean(page).split("\n")).strip("\n"))
    document = builder.document(id)
    if not document.text:
        raise InputError(id, "the file is empty but for white space", "Download or export it again")
    return replace(
        document,
        pages=builder.pages() if len(pages) > 1 else (),
        tables=find_text_tables(document.text),
        warnings=warnings,
    )
