"""The ZIP container of a DOCX or ODT file."""

import io

from actum.read.archive import open_archive, open_member
from actum.read.limits import check_size
from actum.read.options import ReadOptions
from actum.read.xml_tree import Element, parse_xml


class Package:
    def __init__(self, data: bytes, id: str, options: ReadOptions) -> None:
        self._archive = open_archive(io.BytesIO(data), id, options)
        self._entries = {entry.filename.lower(): entry for entry in self._archive.infolist()}
        self._id = id
        self._options = options
        self._unpacked = 0

    def part(self, name: str) -> Element | None:
        """Only what is in the container: a link to another file is never followed."""
        entry = self._entries.get(name.lower())
        if entry is None:
            return None
        self._unpacked += entry.file_size
        check_size(self._unpacked, self._id, "max_text_bytes", self._options, "the unpacked document")
        with open_member(self._archive, entry, self._id) as member:
            return parse_xml(member.read(entry.file_size), self._id)


def unread_objects(count: int) -> tuple[str, ...]:
    """The warning about a body's pictures, which may be scans, and its embedded files."""
    return (f"{count} picture(s) or embedded file(s) are not read. To read them, print to PDF.",) if count else ()
