"""A register as people save it: any usual separator and encoding, perhaps zipped. Rows are streamed."""

import codecs
import csv
import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, cast

from actum.analyse.names import plain_words
from actum.errors import UsageError
from actum.territory.registers.columns import Columns, read_header

_LINES_BEFORE_HEADER = 20
_SAMPLE_LENGTH = 1 << 16


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    error = cast(UnicodeDecodeError, error)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


# The first accent may come after millions of rows, so the encoding cannot be told from a sample.
codecs.register_error("actum.cp1252", _as_windows)


@dataclass(frozen=True, slots=True)
class Register:
    path: Path
    separator: str
    header_row: int
    columns: Columns

    def rows(self) -> Iterator[list[str]]:
        """The rows below the header, each at least as long as it."""
        with _opened(self.path) as text:
            rows = islice(csv.reader(text, delimiter=self.separator), self.header_row, None)
            width = len(next(rows))
            for row in rows:
                yield row if len(row) >= width else row + [""] * (width - len(row))


def open_register(path: str | os.PathLike[str]) -> Register:
    """Read the header only, so that a wrong file is refused before any work is done."""
    path = Path(path)
    scheme = "_".join(plain_words(path.name.partition(".")[0])).upper() or "CODE"
    with _opened(path) as text:
        sample = text.read(_SAMPLE_LENGTH)
        for separator in ";,\t|":
            rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
            for number, row in enumerate(islice(rows, _LINES_BEFORE_HEADER)):
                if columns := read_header(row, scheme):
                    return Register(path, separator, number, columns)
    raise UsageError(
        f"{path}: no header names both a code and a name. Give a CSV file of ISTAT or SIRENE as published, "
        "or any other with the columns 'code' and 'name'."
    )


@contextmanager
def _opened(path: Path) -> Iterator[IO[str]]:
    try:
        with ExitStack() as stack:
            data: IO[bytes] = stack.enter_context(path.open("rb"))
            magic = _peek(data)
            if magic == b"\x1f\x8b":
                data = cast(IO[bytes], stack.enter_context(gzip.open(data)))
            elif magic == b"PK":
                archive = stack.enter_context(zipfile.ZipFile(data))
                data = stack.enter_context(archive.open(_table_in(archive, path)))
            if _peek(data) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                yield io.TextIOWrapper(data, "utf-16", "replace", newline="")
            else:
                yield io.TextIOWrapper(data, "utf-8-sig", "actum.cp1252", newline="")
    except (OSError, EOFError, RuntimeError, csv.Error, zipfile.BadZipFile, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UsageError(f"{path}: the register cannot be read ({cause}). Give a whole CSV file.") from error


def _peek(data: IO[bytes]) -> bytes:
    start = data.read(2)
    data.seek(0)
    return start


def _table_in(archive: zipfile.ZipFile, path: Path) -> str:
    names = [name for name in archive.namelist() if name.lower().endswith(".csv") and "__MACOSX" not in name]
    if len(names) != 1:
        raise UsageError(f"{path} is a spreadsheet, or a ZIP without exactly one CSV file. Save the register as CSV.")
    return names[0]
