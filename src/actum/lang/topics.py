"""Loads one topic of one language, so that a run pays only for the languages that it meets."""

from importlib import import_module
from types import ModuleType

from actum.errors import UsageError

_LANGUAGES = ("fr", "de", "it")


def load_topic(lang: str, topic: str) -> ModuleType:
    if lang not in _LANGUAGES:
        raise UsageError(f"{lang!r}: there are no {topic} rules for this language. Use one of {', '.join(_LANGUAGES)}.")
    return import_module(f"actum.lang.{lang}.{topic}")
