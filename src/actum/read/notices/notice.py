"""Collect a notice's fields under names that are the same for every vocabulary."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal

from actum.document import Document, Field
from actum.read.languages import language_code
from actum.read.notices.outline import Outline, currency_of, value_of
from actum.read.xml_tree import Element

# Field names, each with the paths at which its value may stand, best first and separated by spaces.
Paths = Mapping[str, str]

_AMOUNT = re.compile(r"\d+(?:\.\d+)?")


class Notice:
    def __init__(self, parts: Iterable[Element]) -> None:
        self._outline = Outline(parts)
        self._fields: list[Field] = []
        self._groups: Counter[str] = Counter()

    def new_group(self, kind: str) -> str:
        self._groups[kind] += 1
        return f"{kind} {self._groups[kind]}"

    def take(self, element: Element | None, paths: Paths, group: str | None = None) -> None:
        """Add the fields that `element` has. An amount is followed by its currency."""
        if element is None:
            return
        for name, candidates in paths.items():
            found = (inner for path in candidates.split() for inner in element.iterfind(path))
            source = next((inner for inner in found if inner in self._outline.places), None)
            if source is None or not (value := _normalised(name, source)):
                continue
            start, end = self._outline.places[source]
            self._fields.append(Field(name=name, value=value, start=start, end=end, group=group))
            if "amount" in name and (currency := currency_of(source)):
                self._fields.append(Field(name="currency", value=currency, start=start, end=end, group=group))

    def take_split_date(self, name: str, element: Element | None, group: str) -> None:
        """A date written as DAY, MONTH and YEAR."""
        parts = {} if element is None else {part.tag: part for part in element if part in self._outline.places}
        if parts.keys() == {"YEAR", "MONTH", "DAY"}:
            value = _iso_date("-".join(value_of(parts[part]).zfill(2) for part in ("YEAR", "MONTH", "DAY")))
            starts, ends = zip(*(self._outline.places[part] for part in parts.values()), strict=True)
            if value:
                self._fields.append(Field(name=name, value=value, start=min(starts), end=max(ends), group=group))

    def document(self, id: str, language: str | None) -> Document:
        stated = {field.name: field.value for field in reversed(self._fields) if field.group is None}
        return replace(
            self._outline.document(id),
            lang=language_code(language),
            kind="procurement_notice",
            issuer=stated.get("buyer"),
            date=stated.get("date"),
            act_number=stated.get("notice_id"),
            title=stated.get("title"),
            fields=tuple(self._fields),
        )


def _normalised(name: str, element: Element) -> str | None:
    value = " ".join(value_of(element).split())
    if name.endswith("date"):
        return _iso_date(value)
    if "amount" in name:
        # eForms writes -1 for an amount that is withheld. Older TED forms print "1 200,50".
        figure = element.get("FMTVAL") or value.replace(" ", "").replace(",", ".")
        return f"{Decimal(figure):.2f}" if _AMOUNT.fullmatch(figure) else None
    return None if value == "unpublished" else value


def _iso_date(written: str) -> str | None:
    try:
        return date.fromisoformat(written[:10]).isoformat()
    except ValueError:
        return None
