"""Documents out, in the format that a file's extension names."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from actum.document import Document
from actum.errors import InputError, UsageError
from actum.files import replacing
from actum.formats.records import to_line, to_record


def _jsonl(documents: Iterable[Document], _: Sequence[InputError]) -> Iterator[str]:
    return (to_line(to_record(document)) for document in documents)


def _html(documents: Iterable[Document], failures: Sequence[InputError]) -> Iterator[str]:
    from actum.export.report import render

    return render(documents, failures)


_FORMATS: dict[str, Callable[[Iterable[Document], Sequence[InputError]], Iterator[str]]] = {
    ".jsonl": _jsonl,
    ".html": _html,
}


def check_output(
    path: Path | None, *, inputs: Iterable[str | os.PathLike[str]] = (), suffixes: Collection[str] = tuple(_FORMATS)
) -> None:
    """Refuse, before any work is done, an output that cannot or must not be written."""
    if path is None:
        return
    if path.suffix.lower() not in suffixes:
        raise UsageError(f"{path}: Actum cannot write that format here. End the name in {' or '.join(suffixes)}.")
    if path.is_dir() or not path.parent.is_dir():
        raise UsageError(f"{path} is a folder, or lies in one that does not exist. Name a file in an existing folder.")
    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise UsageError(f"{path} is also an input, and would be lost. Choose another name for the output.")


def write(
    documents: Iterable[Document], path: str | os.PathLike[str] | None, *, failures: Sequence[InputError] = ()
) -> bool:
    """Write to a .jsonl or .html file atomically, or JSONL to standard output.

    A report lists `failures` as they stand after the last document. An existing file is not
    replaced by one with no documents; then the result is False.
    """
    if path is None:
        for line in _jsonl(documents, failures):
            sys.stdout.buffer.write(line.encode())
        sys.stdout.buffer.flush()
        return True
    path = Path(path)
    check_output(path)
    rest = iter(documents)
    first = next(rest, None)
    if first is None and path.exists():
        return False
    with replacing(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(_FORMATS[path.suffix.lower()](chain([first] if first else [], rest), failures))
    return True
