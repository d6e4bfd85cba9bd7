"""Call one PDFium function for many items, without a Python statement for each."""

import ctypes
from collections import deque
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium_c
from numpy.typing import NDArray


def address(handle: Any) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0


@cache
def by_address(name: str) -> Any:
    """The function with plain addresses for its pointers, which ctypes need not build or check."""
    function = getattr(pdfium_c, name)
    result, *arguments = (
        ctypes.c_void_p if hasattr(kind, "contents") else kind for kind in (function.restype, *function.argtypes)
    )
    # Keeps the interpreter's lock, as releasing it would cost more than the call.
    return ctypes.PYFUNCTYPE(result, *arguments)(address(function))


def gather(name: str, count: int, width: int, *arguments: Iterable[int], apart: bool = False) -> NDArray[np.float64]:
    """The `width` floats that each call writes: through its last argument, or through one argument each if `apart`."""
    found = np.zeros((count, width), np.float32)
    start, step = found.ctypes.data, found.itemsize * width
    targets = [range(start + 4 * field, start + step * count, step) for field in range(width if apart else 1)]
    deque(map(by_address(name), *arguments, *targets), maxlen=0)
    found[~np.isfinite(found)] = 0
    return found.astype(np.float64)


def each(name: str, handle: int, indices: Iterable[int]) -> list[Any]:
    return list(map(by_address(name), repeat(handle), indices))
