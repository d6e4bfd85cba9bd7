"""Accuracy, speed and memory of reading born-digital PDFs: python benchmarks/reading.py DATA [--pages N] [--seed N]

Accuracy is the F1 of each page's words, body and margins together, against those of `pdftotext`, over the PDFs under
DATA. Speed is in pages per CPU second, beside pdfplumber's text and tables, on a sample of the files that need no OCR.
Memory is the peak of a fresh process that reads 100 and 1,000 pages put together from those files.
"""

import argparse
import io
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import psutil
import pypdfium2 as pdfium
from ocr import PUNCTUATED, WORD, output_of, words

from actum.document import Document
from actum.errors import InputError
from actum.read import ReadOptions
from actum.read.ocr.garbage import is_garbled
from actum.read.pdf import read_pdf

# A page with fewer is a scan under a stamp.
FEWEST_WORDS = 50


def actum(data: bytes, on_page: Callable[[int, int], None] = lambda done, total: None) -> Document:
    return read_pdf(data, "benchmark", ReadOptions(), on_page)


def plumber(data: bytes) -> None:
    import pdfplumber

    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            page.extract_text()
            page.extract_tables()
            page.close()


def accuracy(paths: list[Path]) -> dict[Path, int]:
    """Also finds the files that ask for no OCR, and their numbers of pages."""
    digital = {}
    counts: dict[str, list[tuple[int, int]]] = {WORD: [], PUNCTUATED: []}
    for path in paths:
        expected = output_of("pdftotext", str(path), "-").split("\f")
        if all(len(text.split()) < FEWEST_WORDS for text in expected):
            continue
        # OCR is made to see nothing, so that the text layer alone is scored.
        with patch("actum.read.pdf.scans.reading.read_picture", side_effect=lambda _, sheet, *rest: sheet) as ocr:
            try:
                document = actum(path.read_bytes())
            except InputError as error:
                print(f"refused {path}: {error.cause}")
                continue
        if not ocr.called:
            digital[path] = len(document.pages)
        for page, text in zip(document.pages, expected, strict=False):
            if len(text.split()) >= FEWEST_WORDS and not is_garbled(text):
                found = " ".join([document.text[page.start : page.end], *page.margins])
                for pattern, scores in counts.items():
                    ours: Counter[str] = words(found, pattern)
                    theirs: Counter[str] = words(text, pattern)
                    scores.append((2 * (ours & theirs).total(), ours.total() + theirs.total()))
    for name, scores in zip(("words", "words with their punctuation"), counts.values(), strict=True):
        shared, total = map(sum, zip(*scores, strict=True))
        low = sum(page_shared < 0.95 * page_total for page_shared, page_total in scores)
        print(f"F1 of {name}: {shared / total:.4f} on {len(scores)} pages, of which {low} are under 0.95")
    return digital


def speed(digital: dict[Path, int], most_pages: int, seed: int) -> None:
    seconds, pages = {actum: 0.0, plumber: 0.0}, 0
    for path in random.Random(seed).sample(sorted(digital), len(digital)):
        if pages >= most_pages:
            break
        data = path.read_bytes()
        if not pages:
            plumber(data)  # Its imports are not timed.
        pages += digital[path]
        for read in seconds:
            start = time.process_time()
            read(data)
            seconds[read] += time.process_time() - start
    ours, theirs = (pages / spent for spent in seconds.values())
    print(f"Pages a second on {pages} pages: Actum {ours:.0f}, pdfplumber {theirs:.1f} ({ours / theirs:.1f}x)")


def peak_memory(path: Path) -> str:
    data, process = path.read_bytes(), psutil.Process()
    sizes = [process.memory_info().rss]
    document = actum(data, lambda done, total: sizes.append(process.memory_info().rss))
    peak = max(*sizes, process.memory_info().rss)
    kept = len(document.text.encode()) + len(document.layout.packed if document.layout else b"")
    return (
        f"{len(document.pages):5} pages: peak {peak / 1e6:.0f} MB, {(peak - sizes[0]) / 1e6:.0f} MB more than before "
        f"reading; the file has {len(data) / 1e6:.0f} MB, its text and boxes {kept / 1e6:.0f} MB"
    )


def memory(digital: dict[Path, int]) -> None:
    for length in 100, 1000:
        joined, sources = pdfium.PdfDocument.new(), cycle(digital)
        while missing := length - len(joined):
            source = next(sources)
            joined.import_pages(pdfium.PdfDocument(source), list(range(min(digital[source], missing))))
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            joined.save(path := Path(folder) / "joined.pdf")
            print(fresh.submit(peak_memory, path).result())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pages", type=int, default=300, help="about how many pages to time")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    documents = arguments.data / "documents"
    digital = accuracy(sorted((documents if documents.is_dir() else arguments.data).rglob("*.pdf")))
    speed(digital, arguments.pages, arguments.seed)
    memory(digital)


if __name__ == "__main__":
    main()
