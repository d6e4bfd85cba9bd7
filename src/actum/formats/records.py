"""Documents as JSON records."""

import json
import re
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from actum.document import Document

# Valid inside JSON strings, but some programs split lines at them, and UTF-8 has no lone surrogates.
_UNSAFE = re.compile(r"[\x85\u2028\u2029\ud800-\udfff]")


def to_record(document: Document) -> dict[str, Any]:
    """The document as plain JSON values. Every top-level key is there; below that, unset options are left out."""
    return {name: plain(getattr(document, name)) for name, _ in _fields(Document) if name != "layout"}


def plain(value: Any) -> Any:
    """A part of the data model as JSON values. Decimals become strings, so that no cent is lost."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if is_dataclass(value):
        items = ((name, getattr(value, name), optional) for name, optional in _fields(type(value)))  # type: ignore[arg-type]
        return {name: plain(item) for name, item, optional in items if item is not None or not optional}
    return str(value)


def to_line(record: dict[str, Any]) -> str:
    """One line of JSONL."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(record, ensure_ascii=False)) + "\n"


@cache
def _fields(kind: Any) -> tuple[tuple[str, bool], ...]:
    return tuple((field.name, field.default is None) for field in fields(kind))
