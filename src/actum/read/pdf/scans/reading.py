"""Read a PDF page, or parts of it, by OCR."""

from collections.abc import Sequence
from dataclasses import replace

import pypdfium2 as pdfium

from actum.read.layout.sheet import Sheet, Word
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.garbage import is_garbled, malformed_share
from actum.read.ocr.picture import read_picture
from actum.read.options import ReadOptions
from actum.read.pdf.scans.drawings import Area
from actum.read.pdf.scans.merge import placed, uncovered, unsaid, with_stamps
from actum.read.pdf.scans.render import render

# Fewer words in a picture amid text are those of a logo, a seal or a photograph.
_MIN_PASTED_WORDS = 8


def read_again(page: pdfium.PdfPage, printed: Sheet, doubtful: Sequence[Word], options: ReadOptions) -> Sheet:
    """Put OCR in place of the doubtful words, if it reads better. A list of codes looks as odd either way."""
    whole = Area(0, 0, printed.width, printed.height)
    seen = _read(render(page, whole, with_text=True), whole, printed, options)
    dropped = set(doubtful)
    kept = [word for word in printed.words if word not in dropped]
    read = uncovered(seen.words, [word for word in kept if not word.stamp])
    if not read or _faults(read) >= _faults(doubtful):
        return printed
    return replace(seen, words=(*kept, *unsaid(read, kept)))


def read_whole(page: pdfium.PdfPage, printed: Sheet, options: ReadOptions) -> Sheet:
    """A page that has no text of its own, or only a stamp."""
    whole = Area(0, 0, printed.width, printed.height)
    seen = _read(render(page, whole, with_text=False), whole, printed, options)
    read = unsaid(seen.words, printed.words)
    if len(read) < (_MIN_PASTED_WORDS if printed.words else 1):
        return printed
    # A stamp is short beside the scan, and does not repeat it as an earlier OCR does.
    is_stamp = len(printed.words) < len(read) and len(seen.words) - len(read) < len(printed.words) / 3
    own = with_stamps(printed.words, read, whole) if is_stamp else printed.words
    return replace(seen, words=(*read, *own))


def read_pasted(page: pdfium.PdfPage, printed: Sheet, area: Area, options: ReadOptions) -> Sheet:
    """Add the text of a picture amid the page's own."""
    grey = render(page, area, with_text=False)
    if (grey[::4, ::4] > 170).mean() < 0.5:  # Not print on paper.
        return printed
    seen = _read(grey, area, printed, options)
    read = unsaid(seen.words, printed.words)
    if sum(len(word.text) > 2 for word in read) < _MIN_PASTED_WORDS:
        return printed
    return replace(printed, words=(*printed.words, *read), rules=printed.rules + seen.rules, ocr=True)


def _read(grey: Pixels, area: Area, printed: Sheet, options: ReadOptions) -> Sheet:
    part = Sheet(number=printed.number, width=area.right - area.left, height=area.bottom - area.top)
    return placed(read_picture(grey, part, options), area)


def _faults(words: Sequence[Word]) -> float:
    # In steps, so that OCR has to be clearly better than the text that it replaces.
    return is_garbled(" ".join(word.text for word in words)) + round(malformed_share(words), 1)
