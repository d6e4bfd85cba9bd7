"""Tell which build of an engine is installed, without loading it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from shutil import which

from actum.errors import InputError
from actum.read.options import OcrEngine

TESSERACT_LANGUAGES = ("fra", "deu", "ita")


class EngineError(InputError):
    """The engine is at fault and not the page, so the whole file fails."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__("OCR", cause, remedy)

    def __reduce__(self) -> tuple[type[InputError], tuple[str, ...]]:
        return InputError, self.args


@contextmanager
def naming_engine_errors(id: str) -> Iterator[None]:
    """Pages do not know their file."""
    try:
        yield
    except EngineError as error:
        raise InputError(id, error.cause, error.remedy) from None


def engine_version(engine: OcrEngine) -> str:
    return (
        _tesseract_version(which("tesseract"), os.environ.get("TESSDATA_PREFIX"))
        if engine == "tesseract"
        else _rapidocr_version()
    )


@cache
def _rapidocr_version() -> str:
    return f"rapidocr {version('rapidocr')}"


@cache
def _tesseract_version(program: str | None, _data_folder: str | None) -> str:
    if program is None:
        raise _missing("Tesseract is not installed", "tesseract-ocr", *_packages(TESSERACT_LANGUAGES))
    languages, about = (
        subprocess.run([program, option], capture_output=True, text=True, errors="replace").stdout
        for option in ("--list-langs", "--version")
    )
    if absent := tuple(language for language in TESSERACT_LANGUAGES if language not in languages.split()):
        raise _missing(f"Tesseract has no data for {', '.join(absent)}", *_packages(absent))
    return about.partition("\n")[0]


def _packages(languages: tuple[str, ...]) -> list[str]:
    return [f"tesseract-ocr-{language}" for language in languages]


def _missing(cause: str, *packages: str) -> EngineError:
    remedy = f"Install it (on Debian: apt install {' '.join(packages)}), or use the default OCR engine"
    return EngineError(f"the file needs OCR and {cause}", remedy)
