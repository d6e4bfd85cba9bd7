"""Decide whether a page needs OCR, and which part of it."""

from collections.abc import Sequence
from functools import reduce

import pypdfium2 as pdfium

from actum.read.layout.sheet import Sheet, Word
from actum.read.ocr.garbage import garbled_words, malformed_share
from actum.read.options import ReadOptions
from actum.read.pdf.scans.drawings import Area, drawn_areas

# Shares of the page. Smaller pictures are logos, seals and signatures.
_MIN_PASTED = 0.025
_MIN_PASTED_WIDTH = 0.35
_MIN_SCAN = 0.4
# Words over a picture as large as the page. With more, the picture is a background or has been read before.
_MAX_STAMP_WORDS = 60
_MAX_MALFORMED = 0.15


def read_if_scanned(page: pdfium.PdfPage, printed: Sheet, options: ReadOptions) -> Sheet:
    """`printed` itself, unless the page shows text that its text layer lacks or garbles."""
    if not printed.words and _is_empty(page):
        return printed
    whole = Area(0, 0, printed.width, printed.height)
    drawn = drawn_areas(page, whole) if printed.words else []
    sparse = bool(drawn) and not _is_written_over(whole, printed.words, whole)
    areas = [area for area in drawn if _may_hold_text(area, whole)]
    if sparse and sum(area.common(whole.inner()).size for area in drawn) > _MIN_PASTED * whole.size and len(drawn) > 2:
        # Software that compresses a scan may leave a picture of each line, however short.
        areas = [reduce(Area.joined, drawn)]
    is_scan = sum(area.size for area in areas) > _MIN_SCAN * whole.size
    unread = [area for area in areas if not _is_written_over(area, printed.words, whole)]
    doubtful: Sequence[Word] = garbled_words(printed.words)
    if is_scan and malformed_share(list(filter(whole.inner().holds, printed.words))) > _MAX_MALFORMED:
        doubtful = printed.words
    if printed.words and not unread and not doubtful:
        return printed

    from actum.read.pdf.scans import reading

    if doubtful and (again := reading.read_again(page, printed, doubtful, options)) is not printed:
        return again
    if not printed.words or (is_scan and unread and sparse):
        return reading.read_whole(page, printed, options)
    for area in unread:
        printed = reading.read_pasted(page, printed, area, options)
    return printed


def _is_empty(page: pdfium.PdfPage) -> bool:
    return not pdfium.raw.FPDFPage_CountObjects(page) and not pdfium.raw.FPDFPage_GetAnnotCount(page)


def _may_hold_text(area: Area, whole: Area) -> bool:
    """A letterhead or a banner at the foot lies mostly in the margin."""
    large = area.size > _MIN_PASTED * whole.size and area.right - area.left > _MIN_PASTED_WIDTH * whole.right
    return large and area.common(whole.inner()).size > 0.3 * area.size


def _is_written_over(area: Area, words: Sequence[Word], whole: Area) -> bool:
    inner = area.inner()
    return sum(inner.holds(word) for word in words if not word.stamp) > _MAX_STAMP_WORDS * area.size / whole.size + 3
