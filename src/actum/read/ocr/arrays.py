"""Names for the arrays that OCR passes around."""

from typing import Any

from numpy.typing import NDArray

# Rows of 8-bit grey, or a mask. OpenCV's own annotations do not keep the element type.
Pixels = NDArray[Any]
Numbers = NDArray[Any]
