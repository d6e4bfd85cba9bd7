"""Expand folders into their files."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_CLUTTER = re.compile(
    r"\.(?!\.?$).*|~\$.*|~.*\.tmp|(?:eh)?thumbs\.db|desktop\.ini|.*zone\.identifier|icon\r"
    r"|__macosx|@eadir|\$recycle\.bin|system volume information|lost\+found",
    re.IGNORECASE,
)
_REPORT_TITLE = b"<title>Actum report</title>"
# Inside a JSON string, the quotes would be escaped.
_RECORD_KEYS = (b', "act_number": ', b', "spans": [', b', "warnings": [')
_MAX_RECORD_BYTES = 100_000_000


def is_clutter(name: str) -> bool:
    """Hidden files, and what file managers and word processors leave beside documents."""
    return _CLUTTER.fullmatch(name) is not None


def list_files(paths: Paths) -> list[str]:
    """The paths in the order given, with each folder replaced by the files below it, sorted by name."""
    return list(walk(paths))


def walk(paths: Paths) -> Iterator[str]:
    """A folder that gives no file stays in the result, so that reading it can say why."""
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = os.fspath(given)
        yield from list(_files_below(path, frozenset())) or [path]


def _files_below(path: str, ancestors: frozenset[Path]) -> Iterator[str]:
    try:
        with os.scandir(path) as listing:
            entries = sorted((entry for entry in listing if not is_clutter(entry.name)), key=lambda entry: entry.name)
    except (OSError, ValueError):
        yield path
        return
    folder = Path(path).resolve()
    if folder in ancestors:  # A link back up the tree: its files are listed already.
        return
    for entry in entries:
        if not entry.is_file(follow_symlinks=False):
            yield from _files_below(entry.path, ancestors | {folder})
        elif not _is_own_result(entry.path):
            yield entry.path


def _is_own_result(path: str) -> bool:
    """An earlier run's output, written beside the documents, would give each of their facts twice."""
    suffix = path.rpartition(".")[2].lower()
    if suffix not in ("html", "jsonl"):
        return False
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            if suffix == "html":
                return _REPORT_TITLE in file.read(1_000)
            record = file.readline(_MAX_RECORD_BYTES)
    except OSError:
        return False
    return all(key in record for key in _RECORD_KEYS)
