"""Where the text stands in the original."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Box:
    """Left, top, right and bottom in points, from the top left corner of the page as displayed."""

    page: int
    box: tuple[float, float, float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    """One page's share of the text."""

    number: int
    start: int
    end: int
    ocr: bool = False
    margins: tuple[str, ...] = ()
