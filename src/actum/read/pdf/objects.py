"""The objects that a page is drawn from."""

from collections import defaultdict
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.read.pdf.calls import address, by_address, each, gather
from actum.read.pdf.space import Matrix, display_matrix


def objects_of(page: pdfium.PdfPage) -> Iterator[tuple[dict[int, list[int]], Matrix]]:
    """For the page and each form in it: its objects by type, and the matrix that displays them."""
    own = each("FPDFPage_GetObject", address(page.raw), range(pdfium_c.FPDFPage_CountObjects(page)))
    waiting = [(own, display_matrix(page))]
    for objects, matrix in waiting:
        by_type: dict[int, list[int]] = defaultdict(list)
        for item, kind in zip(objects, map(by_address("FPDFPageObj_GetType"), objects), strict=True):
            by_type[kind].append(item)
        yield by_type, matrix
        for form in by_type[pdfium_c.FPDF_PAGEOBJ_FORM]:
            inner = each("FPDFFormObj_GetObject", form, range(by_address("FPDFFormObj_CountObjects")(form)))
            waiting.append((inner, matrix_of(form).multiply(matrix)))


def matrix_of(item: int) -> Matrix:
    return Matrix(*gather("FPDFPageObj_GetMatrix", 1, 6, [item])[0].tolist())
