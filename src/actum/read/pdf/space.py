"""From a PDF's own coordinates to those of the page as displayed."""

from typing import TypeAlias

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

#: Six numbers as in PDF: (x, y) becomes (a x + c y + e, b x + d y + f).
Matrix: TypeAlias = pdfium.PdfMatrix
Floats = NDArray[np.float64]


def display_matrix(page: pdfium.PdfPage) -> Matrix:
    """Takes account of the crop box and of /Rotate."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: Matrix(1, 0, 0, -1, -left, top),
        90: Matrix(0, 1, 1, 0, -bottom, -left),
        180: Matrix(-1, 0, 0, 1, right, -bottom),
        270: Matrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def moved(points: Floats, matrix: Matrix) -> Floats:
    """Each row holds one or more points, as x and y in turn."""
    x, y = points[:, 0::2], points[:, 1::2]
    result = np.empty_like(points)
    result[:, 0::2], result[:, 1::2] = matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f
    return result


def boxes(corners: Floats, matrix: Matrix) -> Floats:
    """Left, top, right and bottom, from two opposite corners."""
    points = moved(corners, matrix)
    return np.hstack([np.minimum(points[:, :2], points[:, 2:]), np.maximum(points[:, :2], points[:, 2:])])
