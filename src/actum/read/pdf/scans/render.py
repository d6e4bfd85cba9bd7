"""Draw a part of a PDF page for OCR."""

import math

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.read.ocr.arrays import Pixels
from actum.read.ocr.picture import MAX_SIDE
from actum.read.pdf.calls import by_address
from actum.read.pdf.objects import objects_of
from actum.read.pdf.scans.drawings import Area

_DOTS_A_POINT = 240 / 72
# Some scanners make a page one point a dot, or shrink it to a stamp. So the long side is held within bounds.
_MIN_SIDE = 1600


def render(page: pdfium.PdfPage, area: Area, *, with_text: bool) -> Pixels:
    """Without its text objects, a page shows just what they do not say, and what a stamp would cover."""
    width, height = page.get_size()
    side = max(width, height)
    scale = min(max(_DOTS_A_POINT * side, _MIN_SIDE), MAX_SIDE) / side
    texts = (
        [] if with_text else [text for objects, _ in objects_of(page) for text in objects[pdfium_c.FPDF_PAGEOBJ_TEXT]]
    )
    size = math.ceil((area.right - area.left) * scale), math.ceil((area.bottom - area.top) * scale)
    bitmap = pdfium.PdfBitmap.new_native(*size, pdfium_c.FPDFBitmap_Gray)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    for handle in texts:
        by_address("FPDFPageObj_SetIsActive")(handle, False)
    place = (round(length * scale) for length in (-area.left, -area.top, width, height))
    pdfium_c.FPDF_RenderPageBitmap(bitmap, page, *place, 0, pdfium_c.FPDF_ANNOT)
    for handle in texts:
        by_address("FPDFPageObj_SetIsActive")(handle, True)
    return np.array(bitmap.to_numpy()).reshape(size[::-1])
