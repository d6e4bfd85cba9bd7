"""Checked facts from French, German and Italian public-administration documents."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from actum.document import Document, Span
    from actum.errors import ActumError, FailedInputsError, InputError, UsageError
    from actum.formats.records import to_record
    from actum.pipeline import Pipeline, extract
    from actum.read.options import ReadOptions

__all__ = [
    "ActumError",
    "Document",
    "FailedInputsError",
    "InputError",
    "Pipeline",
    "ReadOptions",
    "Span",
    "UsageError",
    "extract",
    "to_record",
]

# Loaded on first use, so that `actum --help` and the reading process start quickly.
_HOMES = {
    "document": ("Document", "Span"),
    "errors": ("ActumError", "FailedInputsError", "InputError", "UsageError"),
    "formats.records": ("to_record",),
    "pipeline": ("Pipeline", "extract"),
    "read.options": ("ReadOptions",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"actum.{home}"), name)
    raise AttributeError(f"module 'actum' has no attribute {name!r}")
