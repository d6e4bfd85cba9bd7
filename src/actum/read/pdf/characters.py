"""The printed words of a page.

PDFium puts white space between words, so only the first and the last character of each is measured. Where those two
do not fit together, every character is.
"""

import re
from itertools import chain, islice, repeat

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from numpy.typing import NDArray

from actum.read.layout import Word
from actum.read.pdf.calls import address, each, gather
from actum.read.pdf.space import Floats, Matrix, boxes, moved

# PDFium marks a hyphen at a line's end with U+0002 or U+FFFE, and leaves the line break out.
_RUN = re.compile(r"[^\s\0\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_DOUBLED = re.compile(r"(?:(.)\1++){2,}")
# How far a line of type reaches above and below its baseline, in font sizes.
_ASCENT, _DESCENT = 0.8, 0.2
_SPACE, _WIDEST_TRACKING = 0.15, 0.6
# Degrees off a quarter turn from which text is a watermark.
_DIAGONAL = 12.0

#: The characters from one index up to another.
Run = tuple[int, int]


def printed_words(page: pdfium.PdfPage, matrix: Matrix) -> tuple[list[Word], float]:
    """The words in the order of printing, and the degrees by which most of them are skewed."""
    text_page = page.get_textpage()
    try:
        handle = address(text_page.raw)
        text = _characters(text_page)
        runs = [run.span() for run in _RUN.finditer(text)]
        if not runs:
            return [], 0.0
        text = text.replace("\x02", "-").replace("\ufffe", "-")
        words, skews, doubtful = _measure(handle, text, runs, matrix)
        if doubtful:
            singles = [(at, at + 1) for index in doubtful for at in range(*runs[index])]
            letters = iter(_measure(handle, text, singles, matrix)[0])
            parts = {index: list(islice(letters, len(words[index].text))) for index in doubtful}
            words = [part for index, word in enumerate(words) for part in parts.get(index, (word,))]
        return words, float(np.median(skews))
    finally:
        text_page.close()


def _characters(text_page: pdfium.PdfTextPage) -> str:
    """One character for each of PDFium's, so that both have the same index."""
    count = text_page.count_chars()
    units = np.zeros(2 * count + 1, np.uint16)
    pointer = units.ctypes.data_as(pdfium_c.FPDFText_GetText.argtypes[-1])
    if count and pdfium_c.FPDFText_GetText(text_page, 0, count, pointer) - 1 == count:
        codes = units[:count].astype("<u4")
    else:  # The text leaves out some characters, such as those without a Unicode value.
        codes = np.array(each("FPDFText_GetUnicode", address(text_page.raw), range(count)), "<u4")
        codes[codes > 0x10FFFF] = 0xFFFD
    return codes.tobytes().decode("utf-32-le", "surrogatepass")


def _measure(handle: int, text: str, runs: list[Run], matrix: Matrix) -> tuple[list[Word], Floats, list[int]]:
    """A word for each run, the skew of each, and the runs that may be more than one word."""
    spans = np.fromiter(chain.from_iterable(runs), np.int64).reshape(-1, 2)
    count, firsts = len(runs), spans[:, 0].tolist()
    first, last = _boxes(handle, spans[:, 0], matrix), _boxes(handle, spans[:, 1] - 1, matrix)
    placing = gather("FPDFText_GetMatrix", count, 6, repeat(handle), firsts)
    font_size = np.array(each("FPDFText_GetFontSize", handle, firsts))
    axes = moved(placing[:, :4], Matrix(matrix.a, matrix.b, matrix.c, matrix.d)) * font_size[:, None]
    angle = np.degrees(np.arctan2(axes[:, 1], axes[:, 0]))
    turns = np.rint(angle / 90).astype(int)
    skew, turns = angle - 90 * turns, turns % 4

    # Columns of a box: across the line are 1 and 3 for level text, 0 and 2 for text on its side.
    rows, across = np.arange(count), 1 - turns % 2
    box = np.hstack([np.minimum(first[:, :2], last[:, :2]), np.maximum(first[:, 2:], last[:, 2:])])
    low, high = first[rows, across], first[rows, across + 2]
    size = np.abs(axes[rows, 2 + across])
    baseline = moved(placing[:, 4:], matrix)[rows, across]
    # Fonts state all kinds of heights, so the baseline and the size count. A Type 3 font has no true size.
    sound = (np.abs(skew) < 0.05) & (low - 1 < baseline) & (baseline < high + 1)
    sound &= (size < 2 * (high - low)) & (high - low < 6 * size)
    before = np.where((turns == 0) | (turns == 3), _ASCENT, _DESCENT) * size
    box[rows, across] = np.where(sound, baseline - before, box[rows, across])
    box[rows, across + 2] = np.where(sound, baseline - before + size, box[rows, across + 2])

    _settle_spaces(handle, text, spans, box, np.where(turns == 0, size, 0), matrix)

    texts = [text[start:end] for start, end in runs]
    diagonal = np.abs(skew) > _DIAGONAL
    fields = zip(texts, *box.T.tolist(), turns.tolist(), diagonal.tolist(), strict=True)
    words = list(map(tuple.__new__, repeat(Word), fields))  # Word._make, without a Python call for each

    length = box[rows, 3 - across] - box[rows, 1 - across]
    letters = spans[:, 1] - spans[:, 0]
    shift = np.maximum(np.abs(last[rows, across] - low), np.abs(last[rows, across + 2] - high))
    uneven = (sound & (shift > 0.25 * size)) | (length > 1.1 * letters * np.maximum(size, high - low))
    doubtful = set(np.flatnonzero(uneven & (letters > 1) & ~diagonal).tolist())
    doubtful.update(
        index
        for index, run in enumerate(texts)
        if run[0] == run[1:2] and _DOUBLED.fullmatch(run) and not diagonal[index]
    )
    return words, skew, sorted(doubtful)


def _settle_spaces(handle: int, text: str, runs: NDArray[np.int64], box: Floats, size: Floats, matrix: Matrix) -> None:
    """Move the right edges of level words, so that two touch if and only if they are one."""
    starts, ends = runs.T
    gaps = (box[1:, 0] - box[:-1, 2]) / np.maximum(size[:-1], 1e-9)
    is_space = np.array([text[end] == " " for end in ends[:-1].tolist()], bool)
    close = np.flatnonzero(is_space & (np.abs(gaps) < _WIDEST_TRACKING))
    is_guess = np.array(each("FPDFText_IsGenerated", handle, ends[close].tolist()), bool)

    # A printed space parts words even where their boxes touch, as they do in the text layer of a scan.
    tight = close[~is_guess & (gaps[close] < _SPACE)]
    box[tight, 2] = np.maximum(box[tight + 1, 0] - _SPACE * size[tight], box[tight, 0])

    # In letter-spaced text PDFium guesses at spaces that are no wider than the gaps between the letters.
    is_long = ends - starts > 1
    guessed = close[is_guess & (gaps[close] > 0) & (is_long[close] | is_long[close + 1])]
    if len(guessed):
        pairs = np.where(is_long[guessed], ends[guessed] - 2, starts[guessed + 1])
        tracking = (_boxes(handle, pairs + 1, matrix)[:, 0] - _boxes(handle, pairs, matrix)[:, 2]) / size[guessed]
        joined = guessed[np.abs(gaps[guessed] - tracking) < 0.06]
        box[joined, 2] = box[joined + 1, 0]


def _boxes(handle: int, indices: NDArray[np.int64], matrix: Matrix) -> Floats:
    return boxes(gather("FPDFText_GetLooseCharBox", len(indices), 4, repeat(handle), indices.tolist()), matrix)
