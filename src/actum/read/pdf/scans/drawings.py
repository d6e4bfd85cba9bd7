"""Find the parts of a PDF page that may show text without holding any: images, and letters drawn as outlines."""

from ctypes import addressof, c_int
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.read.layout.sheet import Word
from actum.read.pdf.calls import by_address, gather
from actum.read.pdf.objects import objects_of
from actum.read.pdf.space import boxes

# A letter's outline has 10 to 60 segments, a rectangle 5.
_LETTER_SEGMENTS = 9
_MIN_OUTLINE_SEGMENTS = 1000
# Points. Scanners cut a page into strips, and outlines come one to a letter or to a line.
_NEAR = 30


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


def drawn_areas(page: pdfium.PdfPage, whole: Area) -> list[Area]:
    images, outlines, segments = [], [], 0
    for objects, matrix in objects_of(page):
        images.append((objects[pdfium_c.FPDF_PAGEOBJ_IMAGE], matrix))
        paths = objects[pdfium_c.FPDF_PAGEOBJ_PATH]
        counts = zip(paths, map(by_address("FPDFPath_CountSegments"), paths), strict=True)
        letters = {path: count for path, count in counts if count >= _LETTER_SEGMENTS and _is_filled(path)}
        outlines.append((list(letters), matrix))
        segments += sum(letters.values())
    areas = [
        Area(*box).common(whole)
        for items, matrix in (images + outlines if segments >= _MIN_OUTLINE_SEGMENTS else images)
        if items
        for box in boxes(gather("FPDFPageObj_GetBounds", len(items), 4, items, apart=True), matrix).tolist()
    ]
    return _grouped([area for area in areas if area.size])


def _is_filled(path: int) -> bool:
    modes = (c_int * 2)()
    by_address("FPDFPath_GetDrawMode")(path, addressof(modes), addressof(modes) + 4)
    return bool(modes[0])


def _grouped(areas: list[Area]) -> list[Area]:
    """Bands of the page: what stands side by side or closely above each other is read together."""
    bands: list[Area] = []
    for area in sorted(areas, key=lambda area: area.top):
        if bands and area.top - bands[-1].bottom < _NEAR:
            bands[-1] = bands[-1].joined(area)
        else:
            bands.append(area)
    return bands
