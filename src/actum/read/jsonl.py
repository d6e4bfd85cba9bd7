"""JSON Lines, a record at a time, or the same records as one JSON array."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import IO, cast

from actum.document import Document
from actum.errors import InputError
from actum.read.languages import language_code
from actum.read.layout import find_text_tables
from actum.read.limits import check_size, over_limit
from actum.read.options import ReadOptions

Results = Iterator[Document | InputError]

_SHAPE = 'Write one object a line, such as {"id": "a", "text": "..."}'
_OPENS_ONE_VALUE = re.compile(r"\s*(?:\[\s*\{|\{[ \t]*[\r\n])")
# After this, the opening was only a bad line. An array's member would be followed by a comma or a bracket.
_LONE_RECORD = re.compile(r'\n\{".*\}\s*(?:\n\{|\Z)')

# Undecodable bytes become a lone surrogate, which is then refused with its line. `surrogateescape` fails on UTF-16.
_MARK_BAD_BYTES = "actum.jsonl"
codecs.register_error(_MARK_BAD_BYTES, lambda error: ("\udc80", cast(UnicodeDecodeError, error).end))


def read_jsonl(stream: IO[bytes], head: bytes, size: int, id: str, options: ReadOptions) -> Results:
    """Each record's `text` is kept as it is. A bad line costs only that line."""
    encoding = json.detect_encoding(head)
    start = head.decode(encoding, errors="ignore")
    with io.TextIOWrapper(stream, encoding, errors=_MARK_BAD_BYTES) as source:
        if _OPENS_ONE_VALUE.match(start) and not _LONE_RECORD.search(start):
            check_size(size, id, "max_text_bytes", options)
            yield from _read_value(source.read(size), id)
        else:
            yield from _read_lines(source, id, options)


def _read_lines(source: IO[str], id: str, options: ReadOptions) -> Results:
    next_line = partial(source.readline, options.max_text_bytes + 1)
    found = False
    for number, line in enumerate(iter(next_line, ""), 1):
        place, what = f"{id}:{number}", f"line {number}"
        if line.isspace():
            continue
        found = True
        if len(line.removesuffix("\n")) > options.max_text_bytes:
            while line and not line.endswith("\n"):
                line = next_line()
            yield over_limit(place, f"{what} is longer than", "max_text_bytes", options)
            continue
        try:
            # Files joined with `cat` keep their byte-order marks.
            yield _document(_parse(line.removeprefix("\ufeff").removesuffix("\n"), place, what), place, what)
        except InputError as error:
            yield error
    if not found:
        raise InputError(id, "the file is empty but for white space", _SHAPE)


def _read_value(source: str, id: str) -> Results:
    value = _parse(source, id, "the file")
    records = value if isinstance(value, list) else [value]
    if not any(isinstance(record, dict) and "text" in record for record in records):
        raise InputError(id, 'the file is JSON, but no record in it has a "text"', _SHAPE)
    for number, record in enumerate(records, 1):
        try:
            yield _document(record, f"{id}:{number}", f"record {number}")
        except InputError as error:
            yield error


def _parse(source: str, place: str, what: str) -> object:
    try:
        return json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}" if "\n" in source else f"column {error.colno}"
        cause = f"is not valid JSON ({error.msg.removesuffix(' at')} at {where})"
    except (RecursionError, ValueError):
        cause = "holds a value that is nested too deeply or too long"
    raise InputError(place, f"{what} {cause}", _SHAPE)


def _document(record: object, place: str, what: str) -> Document:
    def refusal(cause: str, remedy: str = _SHAPE) -> InputError:
        return InputError(place, f"{what} {cause}", remedy)

    if not isinstance(record, dict):
        raise refusal("is not a JSON object")
    text, id, lang = record.get("text"), record.get("id"), record.get("lang")
    if not isinstance(text, str):
        raise refusal('has a "text" that is not a string' if "text" in record else 'has no "text"')
    if isinstance(id, bool | list | dict):
        raise refusal('has an "id" that is neither a string nor a number')
    if not isinstance(lang, str | None):
        raise refusal('has a "lang" that is not a string', 'Write "fr", "de" or "it", or leave it out')
    try:
        f"{text}{id}{lang}".encode()
    except UnicodeEncodeError:
        raise refusal("is not valid UTF-8, or holds half a surrogate pair", "Save the file as UTF-8") from None
    id = place if id is None or id == "" else str(id)
    return Document(id=id, text=text, lang=language_code(lang), tables=find_text_tables(text))
