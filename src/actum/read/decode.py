"""Bytes to text."""

import chardet

from actum.errors import InputError

# What French, German and Italian offices write. Each rarer candidate costs right answers on short texts.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "iso8859-15")


def decode(data: bytes, id: str) -> tuple[str, tuple[str, ...]]:
    """The text, and a warning if some of it is lost."""
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise InputError(
            id,
            "the file is binary data in no known format",
            "Give a PDF, image, Word, ODT, HTML, Markdown, XML, JSONL or text file, or a ZIP or p7m of these",
        )
    text = data.decode(encoding, errors="replace")
    lost = text.count("\ufffd")
    return text, (f"{lost} character(s) are not valid {encoding} and show as U+FFFD.",) if lost else ()
