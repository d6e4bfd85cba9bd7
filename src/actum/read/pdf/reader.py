"""Open a PDF and read it page by page."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.document import Document
from actum.errors import InputError
from actum.read.layout import Sheet, lay_out
from actum.read.limits import over_limit
from actum.read.ocr.engines import naming_engine_errors
from actum.read.options import ReadOptions
from actum.read.pdf.printed import load_page, printed_sheet
from actum.read.pdf.scans import read_if_scanned

# PDFium keeps every font and image that it has met until its document is closed.
_PAGES_PER_OPENING = 50
_OBJECT = re.compile(rb"(?<!\d)\d{1,10} \d{1,5} obj\b")
_REFUSALS = {
    pdfium_c.FPDF_ERR_PASSWORD: ("the PDF is encrypted with a password", "Open it and save a copy without one"),
    pdfium_c.FPDF_ERR_SECURITY: ("the PDF is encrypted for a certificate or by DRM", "Ask for an open copy"),
}
_DAMAGED = ("the PDF is damaged", "Download or export it again")


def read_pdf(data: bytes, id: str, options: ReadOptions, on_page: Callable[[int, int], None]) -> Document:
    """`on_page` is told how many pages are done, and how many there are."""
    if _is_cut_short(data):
        raise InputError(id, "the PDF is cut short", "Download it again")
    with closing(_open(data, id)) as pdf:
        total = len(pdf)
    if not total:
        raise InputError(id, "the PDF is empty: it has no pages", "Download or export it again")
    if total > options.max_pages:
        raise over_limit(id, f"the PDF has {total:,} pages, more than", "max_pages", options)

    def sheets() -> Iterator[Sheet]:
        for first in range(0, total, _PAGES_PER_OPENING):
            with closing(_open(data, id)) as pdf:
                # Gives an appearance to the fields that have only a value.
                pdf.init_forms()
                for index in range(first, min(first + _PAGES_PER_OPENING, total)):
                    yield _read_page(pdf, index, options)
                    on_page(index + 1, total)

    with naming_engine_errors(id):
        return lay_out(sheets(), id)


def _is_cut_short(data: bytes) -> bool:
    """PDFium would read what is left, and say nothing of the pages that are missing."""
    end = max(data.rfind(b"startxref"), data.rfind(b"%%EOF"))
    return end < 0 or _OBJECT.search(data, end) is not None


def _open(data: bytes, id: str) -> pdfium.PdfDocument:
    # Given the bytes, pypdfium2 would refuse a PDF without pages with the error of an earlier file.
    if handle := pdfium_c.FPDF_LoadMemDocument64(data, len(data), None):
        return pdfium.PdfDocument(handle)
    raise InputError(id, *_REFUSALS.get(pdfium_c.FPDF_GetLastError(), _DAMAGED))


def _read_page(pdf: pdfium.PdfDocument, index: int, options: ReadOptions) -> Sheet:
    try:
        with closing(load_page(pdf, index)) as page:
            return read_if_scanned(page, printed_sheet(page, index + 1), options)
    except pdfium.PdfiumError as error:
        return Sheet(number=index + 1, width=0, height=0, error=f"the page is damaged ({str(error).rstrip('.')})")
