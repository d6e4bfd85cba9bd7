"""ZIP archives. Members are read in memory and never written out, so their paths are only names."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO

from actum.errors import InputError
from actum.read.folders import is_clutter
from actum.read.limits import over_limit
from actum.read.options import MEGABYTE, ReadOptions
from actum.read.recognise import Format

# Text packs about 5 to 1 and XML 20 to 1; deflate ends near 1,000 to 1.
MAX_RATIO = 200

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DIRECTORY_ENTRY = b"PK\x01\x02"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
_OTHER_OFFICE_PARTS = {"xl/workbook.xml": "an Excel workbook", "ppt/presentation.xml": "a PowerPoint presentation"}


@dataclass(slots=True)
class Unpacked:
    """What one input has unpacked so far, over all the archives nested in it."""

    members: int = 0
    size: int = 0


@contextmanager
def damage_reported(id: str) -> Iterator[None]:
    """`zipfile` lets the errors of its parts through, and raises them as late as the last read."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError) as error:
        raise InputError(id, f"the ZIP data is cut short or damaged ({error})", "Download it again") from error


def open_archive(stream: IO[bytes], id: str, options: ReadOptions) -> zipfile.ZipFile:
    # Opening loads the whole directory, whatever count it declares. The factor leaves room for stored inner archives.
    entries = sum(piece.count(_DIRECTORY_ENTRY) for piece in iter(partial(stream.read, MEGABYTE), b""))
    if entries > 20 * options.max_archive_members:
        raise _too_many_members(id, options)
    with damage_reported(id):
        archive = zipfile.ZipFile(stream)
        if any(not 0 <= entry.header_offset < archive.start_dir for entry in archive.infolist()):
            raise zipfile.BadZipFile("a member lies outside the archive")
        return archive


def office_format(archive: zipfile.ZipFile, id: str) -> Format | None:
    """Word processors' files are ZIP archives too."""
    names = set(archive.namelist())
    other = next((what for part, what in _OTHER_OFFICE_PARTS.items() if part in names), None)
    if "mimetype" in names:
        with open_member(archive, archive.getinfo("mimetype"), id) as member:
            media_type = member.read(100)
        if media_type.startswith(_OPEN_DOCUMENT + b"text"):
            return Format.ODT
        if media_type.startswith(_OPEN_DOCUMENT):
            other = "an OpenDocument spreadsheet, presentation or drawing"
    if other:
        raise InputError(id, f"{other} is not read", "Export it as PDF")
    is_word = "[Content_Types].xml" in names and any(name.startswith("word/") for name in names)
    return Format.DOCX if is_word else None


def list_members(
    archive: zipfile.ZipFile, size: int, id: str, unpacked: Unpacked, options: ReadOptions
) -> list[tuple[str, zipfile.ZipInfo]]:
    """Names and entries in archive order. Declared sizes can be trusted, as no member is read past its own."""
    named = [(_name(entry), entry) for entry in archive.infolist()]
    members = [
        (name, entry) for name, entry in named if not name.endswith("/") and not any(map(is_clutter, name.split("/")))
    ]
    if not members:
        raise InputError(id, "the archive holds no files", "Pack it again")
    total = sum(entry.file_size for _, entry in members)
    if unpacked.members + len(members) > options.max_archive_members:
        raise _too_many_members(id, options)
    if unpacked.size + total > options.max_archive_bytes:
        raise over_limit(id, "the archive unpacks to more than", "max_archive_bytes", options, "Unpack it first")
    if unpacked.size + total > options.max_text_bytes and total > MAX_RATIO * size:
        cause = f"the archive unpacks to {total // size:,} times its size, past the limit of {MAX_RATIO}"
        raise InputError(id, cause, "If you trust it, unpack it first")
    unpacked.members += len(members)
    unpacked.size += total
    return members


@contextmanager
def open_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, id: str) -> Iterator[IO[bytes]]:
    if entry.flag_bits & _ENCRYPTED:
        raise InputError(id, "the file is encrypted", "Unpack the archive with its password first")
    # `zipfile` unpacks the other methods without a bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(id, "the file is packed by a method other than deflate", "Unpack the archive first")
    with damage_reported(id), archive.open(entry) as member:
        yield member


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    if entry.flag_bits & _UTF8_NAME:
        return name
    # The format says code page 437, but macOS writes UTF-8 without saying so and Windows writes its own code page.
    try:
        return name.encode("cp437").decode()
    except UnicodeDecodeError:
        return name.encode("cp437").decode("cp850")
    except UnicodeEncodeError:  # Python 3.12 and later take the name from an extra field.
        return name


def _too_many_members(id: str, options: ReadOptions) -> InputError:
    return over_limit(id, "the archive holds more files than", "max_archive_members", options, "Unpack it first")
