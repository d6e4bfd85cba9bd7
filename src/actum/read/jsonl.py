"""JSON Lines, a record at a time."""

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
from actum.read.limits import over_limit
from actum.read.options import ReadOptions

_SHAPE = 'Write one object a line, such as {"id": "a", "text": "..."}'
# An array or an indented object, with no record on a line of its own after its start.
_WHOLE_FILE_JSON = re.compile(r'\s*(?:\[\s*[{\]]|\{[ \t]*[\r\n])(?!.*[\r\n]\{"[^\r\n]*\}\s*(?:\{|$))', re.DOTALL)

# Undecodable bytes become a lone surrogate, which is then refused with its line. `surrogateescape` fails on UTF-16.
_MARK_BAD_BYTES = "actum.jsonl"
codecs.register_error(_MARK_BAD_BYTES, lambda error: ("\udc80", cast(UnicodeDecodeError, error).end))


def read_jsonl(stream: IO[bytes], head: bytes, id: str, options: ReadOptions) -> Iterator[Document | InputError]:
    """Each record's `text` is kept as it is. A bad line costs only that line."""
    encoding = json.detect_encoding(head)
    if _WHOLE_FILE_JSON.match(head.decode(encoding, errors="ignore")):
        raise InputError(id, "the file is one JSON value, not JSON Lines", _SHAPE)
    with io.TextIOWrapper(stream, encoding, errors=_MARK_BAD_BYTES) as lines:
        next_line = partial(lines.readline, options.max_text_bytes + 1)
        found = False
        for number, line in enumerate(iter(next_line, ""), 1):
            place = f"{id}:{number}"
            if line.isspace():
                continue
            found = True
            if len(line.removesuffix("\n")) > options.max_text_bytes:
                while line and not line.endswith("\n"):
                    line = next_line()
                yield over_limit(place, f"line {number} is longer than", "max_text_bytes", options)
                continue
            try:
                # Files joined with `cat` keep their byte-order marks.
                yield _document(line.removeprefix("\ufeff"), place, number)
            except InputError as error:
                yield error
    if not found:
        raise InputError(id, "the file is empty but for white space", _SHAPE)


def _document(line: str, place: str, number: int) -> Document:
    def refusal(cause: str, remedy: str = _SHAPE) -> InputError:
        return InputError(place, f"line {number} {cause}", remedy)

    try:
        record = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise refusal(f"is not valid JSON ({error.msg.removesuffix(' at')} at column {error.pos + 1})") from None
    except (RecursionError, ValueError):
        raise refusal("holds a value that is nested too deeply or too long") from None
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
