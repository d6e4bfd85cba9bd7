"""The optional engine: the `tesseract` program."""

import csv
import os
import subprocess

import cv2

from actum.read.layout.sheet import Word
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.engines import TESSERACT_LANGUAGES, EngineError

_LINE, _WORD = "4", "5"


def read_words(grey: Pixels) -> list[Word]:
    """Of an upright page."""
    result = subprocess.run(
        ["tesseract", "stdin", "stdout", "-l", "+".join(TESSERACT_LANGUAGES), "-c", "tessedit_create_tsv=1"],
        input=cv2.imencode(".pgm", grey)[1].tobytes(),
        capture_output=True,
        env={"OMP_THREAD_LIMIT": "1", **os.environ},  # Its threads mostly wait for each other.
    )
    if result.returncode:
        said = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise EngineError(f"Tesseract failed (status {result.returncode}: {said})", "Use the default OCR engine")
    words, line_top, line_bottom = [], 0, 0
    for row in csv.DictReader(result.stdout.decode().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        left, top, width, height = (int(row[name]) for name in ("left", "top", "width", "height"))
        if row["level"] == _LINE:
            line_top, line_bottom = top, top + height
        elif row["level"] == _WORD and (text := "".join(row["text"].split())):
            words.append(Word(text, left, line_top, left + width, line_bottom))
    return words
