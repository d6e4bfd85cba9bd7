"""Accuracy and time of OCR, beside Tesseract's: python benchmarks/ocr.py DATA [--pages N] [--seed N]

Born-digital pages from the PDFs under DATA are rendered, skewed and compressed, then read as JPEG files.
Their words, body and margins together, are compared with those of `pdftotext`.
"""

import argparse
import io
import os
import random
import re
import subprocess
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from actum.read.ocr import cache
from actum.read.ocr.garbage import is_garbled

DPI = 200
MAX_SKEW = 2.0
JPEG_QUALITY = 50
WORD, PUNCTUATED = r"[^\W_]+", r"\S+"


class Sample(NamedTuple):
    name: str
    jpeg: bytes
    text: str


def samples(data: Path, seed: int) -> Iterator[Sample]:
    """One page of text without images from each folder in turn, so that no issuer dominates."""
    chance = random.Random(seed)
    paths = sorted(data.rglob("*.pdf"))
    chance.shuffle(paths)
    taken: Counter[Path] = Counter()
    rounds = {path: taken.update([path.parent]) or taken[path.parent] for path in paths}
    for path in sorted(paths, key=rounds.__getitem__):
        try:
            pdf = pdfium.PdfDocument(path)
        except pdfium.PdfiumError:
            continue
        number = chance.randrange(len(pdf)) + 1
        text = output_of("pdftotext", "-f", str(number), "-l", str(number), str(path), "-")
        page = pdf[number - 1]
        images = [image.get_bounds() for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
        if len(text.split()) < 100 or is_garbled(text) or any(right - left > 100 for left, _, right, _ in images):
            continue
        picture = page.render(DPI / 72, grayscale=True).to_pil().convert("L")
        picture = picture.rotate(chance.uniform(-MAX_SKEW, MAX_SKEW), Image.Resampling.BICUBIC, True, fillcolor=255)
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, dpi=(DPI, DPI))
        yield Sample(f"{path.relative_to(data)}#{number}", jpeg.getvalue(), text)


def output_of(*command: str, given: bytes = b"") -> str:
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    return subprocess.run(command, input=given, capture_output=True, check=True, env=environment).stdout.decode()


def words(text: str, pattern: str = WORD) -> Counter[str]:
    """Case and accents count. A word broken at a line's end is joined."""
    plain = unicodedata.normalize("NFKC", text).replace("’", "'")
    return Counter(re.findall(pattern, re.sub(r"(?<=\w)-\n", "", plain)))


def f1(texts: list[tuple[str, str]], pattern: str = WORD) -> float:
    pairs = [(words(found, pattern), words(true, pattern)) for found, true in texts]
    return sum(2 * (found & true).total() for found, true in pairs) / sum(
        (found + true).total() for found, true in pairs
    )


def actum(engine: str) -> Callable[[bytes], str]:
    from actum.read.image import read_image
    from actum.read.options import ReadOptions

    def read(jpeg: bytes) -> str:
        document = read_image(jpeg, "page", ReadOptions(ocr=engine), lambda done, total: None)
        return "\n".join([document.text, *document.pages[0].margins])

    return read


READERS = {
    "default": actum("rapidocr"),
    "--ocr tesseract": actum("tesseract"),
    "tesseract alone": lambda jpeg: output_of("tesseract", "stdin", "stdout", "-l", "fra+deu+ita", given=jpeg),
}


def measure(read: Callable[[bytes], str], pages: list[Sample]) -> str:
    """Times include loading the models once."""
    cpu, wall = sum(os.times()[:4]), time.perf_counter()
    texts = [(read(page.jpeg), page.text) for page in pages]
    cpu, wall = (sum(os.times()[:4]) - cpu) / len(pages), (time.perf_counter() - wall) / len(pages)
    worst = min(f1([pair]) for pair in texts)
    return f"{f1(texts):.4f} | {worst:.4f} | {f1(texts, PUNCTUATED):.4f} | {cpu:.2f} | {wall:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pages", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--reader", choices=READERS, action="append")
    arguments = parser.parse_args()
    os.environ[cache.VARIABLE] = "off"
    pages = [page for _, page in zip(range(arguments.pages), samples(arguments.data, arguments.seed), strict=False)]
    if not pages:
        parser.error(f"{arguments.data} holds no born-digital PDF")
    print(f"{len(pages)} pages, {sum(words(page.text).total() for page in pages)} words\n")
    print(
        "| reader | word F1 | worst page | with punctuation | CPU s a page | wall s a page |\n|---|---|---|---|---|---|"
    )
    for name in arguments.reader or READERS:
        print(f"| {name} | {measure(READERS[name], pages)} |", flush=True)


if __name__ == "__main__":
    main()
