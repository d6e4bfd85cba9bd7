"""The ways in which sources name a language."""

import re

_NAMES = {
    "fr": "fra fre french français francais",
    "de": "deu ger german deutsch",
    "it": "ita italian italiano",
    "en": "eng english",
}
_CODES = {name: code for code, names in _NAMES.items() for name in names.split()}
_NOT_STATED = {"", "und", "mul", "auto", "unknown"}


def language_code(stated: str | None) -> str | None:
    """`fr` for `FR`, `fr-FR`, `fr_CH` or `FRA`."""
    primary = re.split("[-_]", (stated or "").strip().lower())[0]
    return None if primary in _NOT_STATED else _CODES.get(primary, primary)
