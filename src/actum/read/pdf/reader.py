"""Open a PDF and read it page by page."""

import re
from collections.abc import Callable, Iterator

import pypdfium2 as pdfium

from actum.document import Document
from actum.read.layout import Sheet, Word, lay_out
from actum.read.options import ReadOptions


def read_pdf(data: bytes, id: str, options: ReadOptions, on_page: Callable[[int, int], None]) -> Document:
    def sheets(pdf: pdfium.PdfDocument) -> Iterator[Sheet]:
        for number, page in enumerate(pdf, 1):
            yield printed_sheet(page, number)
            on_page(number, len(pdf))

    return lay_out(sheets(pdfium.PdfDocument(data)), id)


def printed_sheet(page: pdfium.PdfPage, number: int) -> Sheet:
    text, (width, height), words = page.get_textpage(), page.get_size(), []
    for run in re.finditer(r"\S+", text.get_text_range()):
        left, bottom, _, top = text.get_charbox(run.start(), loose=True)
        words.append(Word(run[0], left, height - top, text.get_charbox(run.end() - 1, loose=True)[2], height - bottom))
    return Sheet(number=number, width=width, height=height, words=tuple(words))
