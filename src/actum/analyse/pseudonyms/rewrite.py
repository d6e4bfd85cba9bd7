"""Edit a document's text, and keep all that points into it true."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from actum.document import Document

# These hold Actum's own words. Any other string is taken to come from the document, so a new field is safe as it is.
_CODES = frozenset({"label", "lang", "kind", "code", "currency", "basis", "stage", "status", "days"})


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def apply(text: str, edits: Sequence[Edit]) -> str:
    """`edits` are in order and do not overlap."""
    kept_from = [0, *(edit.end for edit in edits)]
    pieces = (text[start : edit.start] + edit.text for start, edit in zip(kept_from, edits, strict=False))
    return "".join(pieces) + text[kept_from[-1] :]


def rewrite(document: Document, edits: Sequence[Edit], scrub: Callable[[str], str]) -> Document:
    """Offsets and quotes follow the edits, and every other string goes through `scrub`."""
    text, scrub = apply(document.text, edits), cache(scrub)
    starts, ends = [edit.start for edit in edits], [edit.end for edit in edits]
    shifts = list(accumulate((len(edit.text) - (edit.end - edit.start) for edit in edits), initial=0))

    def moved(offset: int, is_end: bool) -> int:
        done = bisect_right(ends, offset)
        if done < bisect_left(starts, offset):  # inside an edit, which a range takes whole
            return ends[done] + shifts[done + 1] if is_end else starts[done] + shifts[done]
        return offset + shifts[done]

    def changed(value: Any, name: str) -> Any:
        if isinstance(value, str):
            return value if name in _CODES else scrub(value)
        if isinstance(value, int) and name.endswith(("start", "end")):
            return moved(value, name.endswith("end"))
        if isinstance(value, tuple):
            return tuple(changed(item, name) for item in value)
        if not is_dataclass(value) or isinstance(value, type):
            return value
        names = [field.name for field in fields(value)]
        parts = {name: changed(getattr(value, name), name) for name in names if name != "text"}
        if "text" in names:
            parts["text"] = text[parts.get("start") : parts.get("end")]
        return replace(value, **parts)

    result: Document = changed(replace(document, layout=None), "")
    return result
