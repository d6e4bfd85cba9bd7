"""Tell which build of an engine is installed, without loading it."""

import subprocess
from functools import cache
from importlib.metadata import version
from shutil import which

from actum.errors import InputError
from actum.read.options import OcrEngine

TESSERACT_LANGUAGES = ("fra", "deu", "ita")


class MissingEngineError(InputError):
    """No page can be read, so the whole file fails. Its reader fills in the source."""

    def of(self, id: str) -> InputError:
        return InputError(id, self.cause, self.remedy)


def engine_version(engine: OcrEngine) -> str:
    return _tesseract_version(which("tesseract")) if engine == "tesseract" else _rapidocr_version()


@cache
def _rapidocr_version() -> str:
    return f"rapidocr {version('rapidocr')}"


def _tesseract_version(program: str | None) -> str:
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


def _missing(cause: str, *packages: str) -> MissingEngineError:
    remedy = f"Install it (on Debian: apt install {' '.join(packages)}), or use the default OCR engine"
    return MissingEngineError("a scanned page", f"the file needs OCR and {cause}", remedy)
