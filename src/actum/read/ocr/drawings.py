"""Find the parts of a PDF page that may show text without holding any: images, and letters drawn as outlines."""

from collections.abc import Iterator
from ctypes import c_float, c_int
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from actum.read.layout.sheet import Word

_MAX_DEPTH = 15
# A letter's outline has 10 to 60 segments, a rectangle 5.
_LETTER_SEGMENTS = 9
_MIN_OUTLINE_SEGMENTS = 1000
# Points. Scanners cut a page into strips, and outlines come one to a letter or to a line.
_NEAR = 14


class Area(NamedTuple):
    """In points on the page as displayed."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> float:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def holds(self, word: Word) -> bool:
        x, y = (word.left + word.right) / 2, (word.top + word.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def inner(self) -> "Area":
        """Without the margins, where stamps and letterheads are."""
        x, y = (self.right - self.left) * 0.08, (self.bottom - self.top) * 0.15
        return Area(self.left + x, self.top + y, self.right - x, self.bottom - y)

    def common(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Area") -> "Area":
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


def objects_of(parent: Any, matrix: pdfium.PdfMatrix | None = None, depth: int = 0) -> Iterator[tuple[Any, int, Any]]:
    """Each object's handle and type, and the matrix from its form to the page. Wrappers would cost ten times more."""
    count, get = (
        (raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        if depth
        else (raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    )
    for index in range(count(parent)):
        handle = get(parent, index)
        if (kind := raw.FPDFPageObj_GetType(handle)) != raw.FPDF_PAGEOBJ_FORM:
            yield handle, kind, matrix
        elif depth < _MAX_DEPTH and raw.FPDFPageObj_GetMatrix(handle, placed := raw.FS_MATRIX()):
            own = pdfium.PdfMatrix.from_raw(placed)
            yield from objects_of(handle, own.multiply(matrix) if matrix else own, depth + 1)


def drawn_areas(page: pdfium.PdfPage) -> list[Area]:
    images, outlines, segments = [], [], 0
    for handle, kind, matrix in objects_of(page.raw):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            images.append((handle, matrix))
        elif kind == raw.FPDF_PAGEOBJ_PATH and (count := raw.FPDFPath_CountSegments(handle)) >= _LETTER_SEGMENTS:
            raw.FPDFPath_GetDrawMode(handle, filled := c_int(), c_int())
            if filled.value:
                outlines.append((handle, matrix))
                segments += count
    drawn = images + outlines if segments >= _MIN_OUTLINE_SEGMENTS else images
    whole = Area(0, 0, *page.get_size())
    areas = (_displayed(page, whole, handle, matrix).common(whole) for handle, matrix in drawn)
    return _grouped([area for area in areas if area.size])


def _displayed(page: pdfium.PdfPage, whole: Area, handle: Any, matrix: pdfium.PdfMatrix | None) -> Area:
    edges = [c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    bounds = [edge.value for edge in edges]
    left, bottom, right, top = matrix.on_rect(*bounds) if matrix else bounds
    corners = []
    for point in (left, bottom), (right, top):
        x, y = c_int(), c_int()
        raw.FPDF_PageToDevice(page, 0, 0, round(10 * whole.right), round(10 * whole.bottom), 0, *point, x, y)
        corners.append((x.value / 10, y.value / 10))
    return Area(*map(min, *corners), *map(max, *corners))


def _grouped(areas: list[Area]) -> list[Area]:
    """Bands of the page: what stands side by side or closely above each other is read together."""
    bands: list[Area] = []
    for area in sorted(areas, key=lambda area: area.top):
        if bands and area.top - bands[-1].bottom < _NEAR:
            bands[-1] = bands[-1].joined(area)
        else:
            bands.append(area)
    return bands
