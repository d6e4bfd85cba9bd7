"""Read one picture: set it upright, find its ruling lines, and hand it to an engine."""

from actum.read.layout.sheet import Sheet
from actum.read.ocr import ppocr, tesseract
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.detect import find_lines
from actum.read.ocr.ink import ink_of, letter_size, letters_in, skew_of
from actum.read.ocr.orientation import turns_of
from actum.read.ocr.rules import find_ruling, without
from actum.read.ocr.views import View
from actum.read.options import OcrEngine

_MAX_SPECKS = 30


def scan(grey: Pixels, engine: OcrEngine) -> Sheet:
    """A sheet measured in the picture's pixels."""
    height, width = grey.shape
    letters = letters_in(ink_of(grey))
    if len(letters.left) < _MAX_SPECKS and not (letters.height > max(height, width) / 300).any():
        return Sheet(number=1, width=width, height=height)
    letter = letter_size(letters)
    skew = skew_of(letters, letter)
    view = View.of(grey).straightened(skew)
    lines = find_lines(view.pixels, letter)
    if turns := turns_of(view.pixels, lines):
        view = view.turned_back(turns)
        letter = letter_size(letters._replace(height=letters.width)) if turns % 2 else letter
        lines = find_lines(view.pixels, letter)
    ruling = find_ruling(view.pixels, letter)
    clean = without(view.pixels, ruling.upright, letter)
    words = tesseract.read_words(clean) if engine == "tesseract" else ppocr.read_words(clean, lines, ruling, letter)
    return Sheet(
        number=1,
        width=width,
        height=height,
        words=tuple(map(view.word_at_origin, words)),
        rules=tuple(map(view.rule_at_origin, ruling.rules)),
        turns=turns,
        skew=skew,
        ocr=True,
    )
