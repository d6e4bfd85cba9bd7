"""How inputs are read, and the limits past which one is refused."""

from dataclasses import dataclass
from typing import Literal, get_args

from actum.errors import UsageError

OcrEngine = Literal["rapidocr", "tesseract"]

MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions:
    """Every limit counts for one input. `docs/inputs.md` describes them."""

    ocr: OcrEngine = "rapidocr"
    ocr_cache: bool = True
    max_file_bytes: int = 500 * MEGABYTE
    max_text_bytes: int = 50 * MEGABYTE
    max_pages: int = 5_000
    max_pixels: int = 150_000_000
    max_archive_bytes: int = 2_000 * MEGABYTE
    max_archive_members: int = 20_000
    max_nesting: int = 5
    max_memory_bytes: int = 4_000 * MEGABYTE
    stall_seconds: float = 180

    def __post_init__(self) -> None:
        if self.ocr not in get_args(OcrEngine):
            raise UsageError(f"{self.ocr!r} is no OCR engine. Choose {' or '.join(get_args(OcrEngine))}.")
