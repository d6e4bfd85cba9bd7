"""Write sheets out as one text."""

from collections.abc import Iterable
from dataclasses import replace

from actum.document import Document, Layout
from actum.document.layout import PrintedWord
from actum.read.builder import TextBuilder
from actum.read.layout.sheet import Sheet
from actum.read.words import clean


def lay_out(sheets: Iterable[Sheet], id: str) -> Document:
    builder, printed, states = TextBuilder(), [], []
    for sheet in sheets:
        if states:
            builder.page_break()
        states.append((sheet.ocr, sheet.error))
        bottom = -1e9
        for word in sheet.words:
            opens_line = abs(word.bottom - bottom) > (word.bottom - word.top) / 2
            builder.end_line() if opens_line else builder.write(" ")
            bottom = word.bottom
            printed.append(PrintedWord(*builder.write(clean(word.text)), sheet.number, *word[1:6], opens_line))
        builder.end_line()
    pages = (replace(page, ocr=ocr, error=error) for page, (ocr, error) in zip(builder.pages(), states, strict=True))
    return replace(builder.document(id), pages=tuple(pages), layout=Layout.of(printed))
