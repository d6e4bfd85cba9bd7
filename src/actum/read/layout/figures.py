"""Tell figures and list markers from words. Their values are no concern of layout."""

import re

from actum.lang.pages import any_pattern, recital_pattern

_UNIT = rf"(?:[€$%]|{any_pattern('unit')})"
_FIGURE = re.compile(rf"[-+−–(=: ]*(?:{_UNIT}[. ]*)?[-+−]?\d[\d .,'’]*+[-–)]*(?: ?{_UNIT}){{0,3}}[ .,;*]*", re.I)
_MONEY = re.compile(rf"€|\d ?{_UNIT}|\d[.,]\d\d(?![.,]?\d)", re.I)
_UNITS = re.compile(rf"{_UNIT}(?: {_UNIT})?", re.I)
# "Vu" and "VISTO" hang before their paragraphs as bullets do.
_BULLET = re.compile(rf"[^\w€%?]|o|{recital_pattern()}")
_NUMBERING = re.compile(r"\(?(?:\d{1,3}|[IVX]{1,5}|[ivx]{1,4}|[A-Za-z])(?:\.\d{1,2}){0,5}(?:[.)°/]{0,2}| ?[-–])")


def is_figure(text: str) -> bool:
    """A number and its unit, with nothing else."""
    return _FIGURE.fullmatch(text) is not None


def is_money(text: str) -> bool:
    return is_figure(text) and _MONEY.search(text) is not None


def is_unit(text: str) -> bool:
    return _UNITS.fullmatch(text) is not None


def is_bullet(text: str) -> bool:
    return _BULLET.fullmatch(text) is not None


def is_marker(text: str) -> bool:
    """What opens a list item or a numbered heading."""
    return is_bullet(text) or _NUMBERING.fullmatch(text) is not None
