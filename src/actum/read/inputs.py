"""Take each input to its reader, through the archives and envelopes around it."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, TypeVar

from actum.document import Document
from actum.errors import InputError
from actum.read.archive import Unpacked, list_members, office_format, open_archive, open_member
from actum.read.folders import Paths, walk
from actum.read.isolation import run_isolated
from actum.read.limits import check_size, out_of_memory, over_limit
from actum.read.opening import open_file
from actum.read.options import ReadOptions
from actum.read.recognise import HEAD_BYTES, Format, recognise

Results = Iterator[Document | InputError]
Result = TypeVar("Result")

UNVERIFIED = "The file is a signed envelope. Its signature is not verified."

_TEXT_FORMATS = (Format.TEXT, Format.MARKDOWN, Format.HTML, Format.XML)
_DEFAULTS = ReadOptions()


def read(
    paths: Paths, options: ReadOptions = _DEFAULTS, on_page: Callable[[str, int, int], None] | None = None
) -> Results:
    """Read files, folders and archives lazily and in order. What cannot be read is yielded as an error, not raised.

    `on_page(id, done, total)` reports progress through a PDF or an image.
    """
    for path in walk(paths):
        # A name that is not valid UTF-8 could not be written to any output.
        id = path.encode(errors="surrogateescape").decode(errors="backslashreplace")
        yield from _Input(id, id, options, on_page, Unpacked()).read(open_file(path, id, options))


@dataclass(frozen=True, slots=True)
class _Input:
    """A file, an archive's member or an envelope's content."""

    id: str
    name: str
    options: ReadOptions
    on_page: Callable[[str, int, int], None] | None
    unpacked: Unpacked
    depth: int = 0

    def read(self, opening: AbstractContextManager[IO[bytes]], size: int | None = None) -> Results:
        try:
            with opening as stream:
                yield from self._read_stream(stream, stream.seek(0, io.SEEK_END) if size is None else size)
        except InputError as error:
            # Without its traceback, an error that the caller keeps does not keep the file's bytes.
            yield InputError(error.source, error.cause, error.remedy)
        except OSError as error:
            cause = f"the file cannot be read ({error.strerror or error})"
            yield InputError(self.id, cause, "Check the path and its permissions")
        except MemoryError:
            yield out_of_memory(self.id)

    def _read_stream(self, stream: IO[bytes], size: int) -> Results:
        stream.seek(0)
        head = stream.read(HEAD_BYTES)
        found = recognise(head, self.id, self.name)
        stream.seek(0)
        if found is Format.JSONL:
            from actum.read.jsonl import read_jsonl

            yield from read_jsonl(stream, head, size, self.id, self.options)
            return
        check_size(size, self.id, "max_text_bytes" if found in _TEXT_FORMATS else "max_file_bytes", self.options)
        # Without a size, `zipfile` would unpack all of a member that understates its own.
        content = partial(stream.read, size)
        if found is Format.ZIP:
            # An archive inside another is unpacked first, because each step back would unpack it again.
            yield from self._read_archive(io.BytesIO(content()) if self.depth else stream, size)
        elif found is Format.SIGNED:
            yield from self._read_envelope(content())
        elif found is Format.TEXT:
            from actum.read.text import read_text

            yield read_text(content(), self.id)
        else:
            yield self._read_isolated(found, content(), Document)

    def _read_archive(self, stream: IO[bytes], size: int) -> Results:
        with open_archive(stream, self.id, self.options) as archive:
            if found := office_format(archive, self.id):
                stream.seek(0)
                yield self._read_isolated(found, stream.read(), Document)
                return
            inner = self._one_level_down()
            for name, entry in list_members(archive, size, self.id, self.unpacked, self.options):
                member = replace(inner, id=f"{self.id}/{name}", name=name)
                yield from member.read(open_member(archive, entry, member.id), entry.file_size)

    def _read_envelope(self, data: bytes) -> Results:
        # `act.xml.p7m` holds `act.xml`; of `act.p7m` the name says nothing more.
        inner = replace(self._one_level_down(), name=re.sub(r"(?i)\.p7m$", "", self.name))
        content = self._read_isolated(Format.SIGNED, data, bytes)
        for result in inner._read_stream(io.BytesIO(content), len(content)):
            if isinstance(result, Document) and UNVERIFIED not in result.warnings:
                yield replace(result, warnings=(UNVERIFIED, *result.warnings))
            else:
                yield result

    def _one_level_down(self) -> "_Input":
        if self.depth >= self.options.max_nesting:
            what = "archives and envelopes are nested deeper than"
            raise over_limit(self.id, what, "max_nesting", self.options, "Unpack it first")
        return replace(self, depth=self.depth + 1)

    def _read_isolated(self, found: Format, data: bytes, expected: type[Result]) -> Result:
        result = run_isolated(found, data, self.id, self.options, self.on_page)
        assert isinstance(result, expected)
        return result
