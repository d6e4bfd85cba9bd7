"""The ruling lines of a page: straight strokes, and filled shapes as thin as one."""

import ctypes
from itertools import pairwise

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from actum.read.layout import Rule
from actum.read.pdf.calls import by_address, each, gather
from actum.read.pdf.objects import matrix_of, objects_of
from actum.read.pdf.space import Floats, Matrix, boxes, moved

# Points. PDFium's bounds of a stroke are twice as wide as the stroke.
_THICKEST, _SHORTEST = 3.2, 2.0
# Past these a page is a map or a drawing, and its lines are no table's.
_MOST_PATHS, _MOST_SEGMENTS = 20_000, 20_000
_RECTANGLE_SEGMENTS = 5


def ruling_lines(page: pdfium.PdfPage) -> list[Rule]:
    groups = [(paths, matrix) for found, matrix in objects_of(page) if (paths := found[pdfium_c.FPDF_PAGEOBJ_PATH])]
    if sum(len(paths) for paths, _ in groups) > _MOST_PATHS:
        return []
    rules: list[Rule] = []
    budget = _MOST_SEGMENTS
    for paths, placing in groups:
        bounds = boxes(gather("FPDFPageObj_GetBounds", len(paths), 4, paths, apart=True), placing)
        rules += _thin(bounds)
        for index in np.flatnonzero((bounds[:, 2:] - bounds[:, :2]).min(axis=1) > _THICKEST):
            count = by_address("FPDFPath_CountSegments")(paths[index])
            stroked = _is_stroked(paths[index])
            # A single filled rectangle is shading, which word processors paint line by line.
            if 1 < count <= budget and (stroked or count > _RECTANGLE_SEGMENTS):
                budget -= count
                rules += _outline(paths[index], count, stroked, matrix_of(paths[index]).multiply(placing))
    return rules


def _is_stroked(path: int) -> bool:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    by_address("FPDFPath_GetDrawMode")(path, ctypes.addressof(filled), ctypes.addressof(stroked))
    return bool(stroked.value)


def _thin(bounds: Floats) -> list[Rule]:
    rules = []
    for left, top, right, bottom in bounds.tolist():
        width, height = right - left, bottom - top
        if height <= _THICKEST and width > max(height, _SHORTEST):
            rules.append(Rule(left, top + height / 2, right, top + height / 2))
        elif width <= _THICKEST and height > max(width, _SHORTEST):
            rules.append(Rule(left + width / 2, top, left + width / 2, bottom))
    return rules


def _outline(path: int, count: int, stroked: bool, matrix: Matrix) -> list[Rule]:
    segments = each("FPDFPath_GetPathSegment", path, range(count))
    kinds = list(map(by_address("FPDFPathSegment_GetType"), segments))
    if not stroked and pdfium_c.FPDF_SEGMENT_BEZIERTO in kinds:  # A logo, or a letter drawn as a shape.
        return []
    points = moved(gather("FPDFPathSegment_GetPoint", count, 2, segments, apart=True), matrix)
    if stroked:
        steps = zip(pairwise(points.tolist()), kinds[1:], strict=True)
        return [Rule(*start, *end) for (start, end), kind in steps if kind == pdfium_c.FPDF_SEGMENT_LINETO]
    starts = [index for index, kind in enumerate(kinds) if kind == pdfium_c.FPDF_SEGMENT_MOVETO or not index]
    return _thin(np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)]))
