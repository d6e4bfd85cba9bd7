"""What a page prints as text and lines."""

from collections import Counter

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.read.layout import Sheet
from actum.read.pdf.characters import printed_words
from actum.read.pdf.mending import mend
from actum.read.pdf.space import display_matrix
from actum.read.pdf.strokes import ruling_lines

_WITH_TEXT = (pdfium_c.FPDF_ANNOT_WIDGET, pdfium_c.FPDF_ANNOT_FREETEXT, pdfium_c.FPDF_ANNOT_STAMP)
_LEAST_SKEW, _MOST_SKEW = 0.1, 12.0


def load_page(pdf: pdfium.PdfDocument, index: int) -> pdfium.PdfPage:
    """The page, with its filled fields, typed notes and stamps made part of its content. The file is not changed."""
    page = pdf[index]
    if not any(_shows_text(page, number) for number in range(pdfium_c.FPDFPage_GetAnnotCount(page))):
        return page
    # Flattening knows of no inherited box, and would make the page US Letter.
    box = page.get_bbox()
    page.set_mediabox(*box)
    page.set_cropbox(*box)
    pdfium_c.FPDFPage_Flatten(page, pdfium_c.FLAT_NORMALDISPLAY)
    page.close()
    return pdf[index]


def printed_sheet(page: pdfium.PdfPage, number: int) -> Sheet:
    width, height = page.get_size()
    matrix = display_matrix(page)
    found, skew = printed_words(page, matrix)
    # What lies outside the crop box is not displayed.
    words = mend([word for word in found if word.right > 0 < word.bottom and word.left < width and word.top < height])
    directions = Counter([word.turns for word in words if not word.stamp])
    return Sheet(
        number=number,
        width=width,
        height=height,
        words=tuple(words),
        rules=tuple(ruling_lines(page)) if words else (),
        turns=max(directions, key=directions.__getitem__, default=0),
        skew=skew if _LEAST_SKEW < abs(skew) < _MOST_SKEW else 0.0,
    )


def _shows_text(page: pdfium.PdfPage, number: int) -> bool:
    annotation = pdfium_c.FPDFPage_GetAnnot(page, number)
    kind = pdfium_c.FPDFAnnot_GetSubtype(annotation)
    pdfium_c.FPDFPage_CloseAnnot(annotation)
    return kind in _WITH_TEXT
