"""Documents out, in the format that a file's extension names."""

import os
import sys
from collections.abc import Collection, Iterable, Sequence
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from actum.document import Document
from actum.errors import InputError, UsageError
from actum.files import replacing
from actum.formats.records import to_line, to_record

if TYPE_CHECKING:
    from actum.territory import Register

#: The module and function that write each format from the graph. They are loaded on first use.
_TABLES = {".csv": "delimited.write_csv", ".xlsx": "workbook.write_xlsx", ".parquet": "parquet.write_parquet"}
_GRAPHS = {".graphml": "graphml.write_graphml", ".ttl": "rdf.write_turtle", ".nt": "rdf.write_ntriples"}
SUFFIXES = (".jsonl", ".html", *_TABLES, *_GRAPHS)

Paths = Iterable[str | os.PathLike[str]]


def check_output(path: Path | None, *, inputs: Paths = (), suffixes: Collection[str] = SUFFIXES) -> None:
    """Refuse, before any work is done, an output that cannot or must not be written."""
    if path is None:
        return
    if path.suffix.lower() not in suffixes:
        raise UsageError(f"{path}: Actum cannot write that format here. End the name in {' or '.join(suffixes)}.")
    if path.is_dir() or not path.parent.is_dir():
        raise UsageError(f"{path} is a folder, or lies in one that does not exist. Name a file in an existing folder.")
    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise UsageError(f"{path} is also an input, and would be lost. Choose another name for the output.")


def check_layers(path: Path | None, only: str | None) -> None:
    """Refuse a choice of layers that would leave the output empty. `only` is as on the command line."""
    if path is None or only is None:
        return
    suffix, layers = path.suffix.lower(), {name.strip().lower() for name in only.split(",")}
    if suffix in _TABLES and "payments" not in layers:
        raise UsageError(f"{path} holds payments, which --only {only} leaves out. Add payments, or write .jsonl.")
    if suffix in _GRAPHS and layers.isdisjoint({"entities", "relations", "payments"}):
        raise UsageError(f"{path} holds bodies, which --only {only} leaves out. Add payments, or write .jsonl.")


def write(
    documents: Iterable[Document],
    path: str | os.PathLike[str] | None,
    *,
    failures: Sequence[InputError] = (),
    registers: Paths = (),
) -> bool:
    """Write a file atomically, or JSONL to standard output. One document is held at a time.

    `registers` are CSV files of official codes. `failures` are listed as they stand after the last document.
    An existing file is not replaced by one with no documents; then the result is False.
    """
    path = None if path is None else Path(path)
    registers = list(registers)
    check_output(path, inputs=registers)
    opened = _open_registers(registers, path)
    if path is None:
        sys.stdout.buffer.writelines(map(_line, documents))
        sys.stdout.buffer.flush()
        return True
    rest = iter(documents)
    first = next(rest, None)
    if first is None and path.exists():
        return False
    with replacing(path) as draft:
        _write_file(chain([first] if first else [], rest), draft, path.suffix.lower(), failures, opened)
    return True


def _line(document: Document) -> bytes:
    return to_line(to_record(document)).encode()


def _open_registers(registers: Sequence[str | os.PathLike[str]], path: Path | None) -> list["Register"]:
    if not registers:
        return []
    if path is None or path.suffix.lower() == ".jsonl":
        raise UsageError("JSONL holds each document alone, with no codes from a register. Write a table or a graph.")
    from actum.territory import open_register

    return [open_register(register) for register in registers]


def _write_file(
    documents: Iterable[Document], path: Path, suffix: str, failures: Sequence[InputError], registers: list["Register"]
) -> None:
    if suffix == ".jsonl":
        with path.open("wb") as file:
            file.writelines(map(_line, documents))
    elif suffix == ".html":
        from actum.export.report import write_report

        write_report(documents, path, failures, registers)
    else:
        from actum.territory import build_territory

        module, _, function = (_TABLES | _GRAPHS)[suffix].partition(".")
        writer = getattr(import_module(f"{__name__}.{module}"), function)
        writer(build_territory(documents, registers=registers), path, failures)
