"""Expand folders into their files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

Paths = Iterable[str | os.PathLike[str]]

_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


def is_clutter(name: str) -> bool:
    """Hidden files, and what file managers and word processors leave beside documents."""
    return (name.startswith((".", "~$")) and name not in (".", "..")) or name.lower() in _SYSTEM_FILES


def list_files(paths: Paths) -> list[str]:
    """The paths in the order given, with each folder replaced by the files below it, sorted by name."""
    return list(walk(paths))


def walk(paths: Paths) -> Iterator[str]:
    """A folder that gives no file stays in the result, so that reading it can say why."""
    for path in map(os.fspath, paths):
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
        if entry.is_file(follow_symlinks=False):
            yield entry.path
        else:
            yield from _files_below(entry.path, ancestors | {folder})
