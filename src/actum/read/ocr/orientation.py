"""Tell which way up a page is."""

from actum.read.ocr.arrays import Pixels
from actum.read.ocr.detect import Line
from actum.read.ocr.recognise import read_strip
from actum.read.ocr.strips import strip_of
from actum.read.ocr.views import View

_SAMPLES = 8
_SAMPLE_HEIGHTS = 8
# In characters read with confidence.
_DECISIVE = 20


def turns_of(grey: Pixels, lines: list[Line]) -> int:
    """Quarter turns clockwise. The lines' shapes give the axis, and reading a few both ways gives the direction."""
    level = [line for line in lines if line.width > 1.5 * line.height]
    standing = [line for line in lines if line.height > 1.5 * line.width]
    sideways = int(sum(line.height for line in standing) > sum(line.width for line in level))
    longest = sorted(standing if sideways else level, key=lambda line: -max(line.width, line.height))
    page, lead = View.of(grey), 0.0
    for line in longest[:: max(1, len(longest) // (2 * _SAMPLES))][:_SAMPLES]:
        length = _SAMPLE_HEIGHTS * min(line.width, line.height)
        sample = page.cut(line.x, line.y, min(line.width, length), min(line.height, length), line.degrees)
        lead += _legibility(sample.turned_back(sideways)) - _legibility(sample.turned_back(sideways + 2))
        if abs(lead) > _DECISIVE:
            break
    return sideways + (2 if lead < 0 else 0)


def _legibility(view: View) -> float:
    strip = strip_of(view.pixels)
    return float((read_strip(strip).chances ** 4).sum()) if strip else 0.0
