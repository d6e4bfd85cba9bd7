"""The payments table as a CSV file that a French, German or Italian Excel opens rightly by double click."""

import csv
import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from actum.errors import InputError
from actum.export.tables import PAYMENTS, Value, cells
from actum.territory import Territory

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
# Text that a spreadsheet would turn into another number or a date: 01001, a SIRET, 12/2024, 12E3.
_MISREAD = re.compile(r"0\d+|\d{12,}|\d+(?:[-/.,: ]+\d+){1,3}|\d+[eE]\d+")


def write_csv(territory: Territory, path: Path, _: Sequence[InputError]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(column.name for column in PAYMENTS)
        writer.writerows(map(_field, row) for row in cells(PAYMENTS, territory.rows))


def inert(text: str) -> str:
    """`text`, behind an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def _field(value: Value) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case Decimal() | float():
            return f"{Decimal(str(value)):f}".replace(".", ",")
        case str():
            return f"'{value}" if _MISREAD.fullmatch(value) else inert(value)
        case _:
            return str(value)
