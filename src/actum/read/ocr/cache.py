"""Keep what OCR has read, by the picture's content. A cache that does not work only costs time."""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from actum.read.layout.sheet import Rule, Sheet, Word
from actum.read.ocr.arrays import Pixels

VARIABLE = "ACTUM_OCR_CACHE"


def key_of(grey: Pixels, engine: str) -> str:
    digest = hashlib.sha256(f"{_code_version()} {engine} {grey.shape}".encode())
    digest.update(np.ascontiguousarray(grey).data)
    return digest.hexdigest()


def load(key: str) -> Sheet | None:
    # The gzip checksum catches a damaged entry.
    with suppress(OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
        if path := _path(key):
            fields = json.loads(gzip.decompress(path.read_bytes()))
            words, rules = (Word(*word) for word in fields["words"]), (Rule(*rule) for rule in fields["rules"])
            return Sheet(**fields | {"words": tuple(words), "rules": tuple(rules)})
    return None


def store(key: str, sheet: Sheet) -> None:
    with suppress(OSError):
        if path := _path(key):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")  # for its owner's eyes only
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(gzip.compress(json.dumps(asdict(sheet)).encode()))
                Path(draft).replace(path)
            finally:
                Path(draft).unlink(missing_ok=True)


def _path(key: str) -> Path | None:
    setting = os.environ.get(VARIABLE, "")
    if setting.lower() == "off":
        return None
    folder = Path(os.path.expanduser(setting)) if setting else user_cache_path("actum", appauthor=False) / "ocr"  # noqa: PTH111 - Path's raises without a home
    return folder / f"{key}.json.gz"


@cache
def _code_version() -> str:
    """Changes with this package's code, so that nobody has to remember to raise a number."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))).hexdigest()
