"""The payments, the totals by recipient and the checks as an Excel workbook."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from actum.errors import InputError
from actum.export.tables import NOTICES, PAYMENTS, TOTALS, Column, Item, Notice, Value, cells, notices
from actum.territory import Territory

#: Excel's limits: rows below the header, UTF-16 units in a cell, and digits in a number.
MOST_ROWS = 1_048_575
_LONGEST_TEXT = 32_767
_MOST_DIGITS = 15
_FIRST_DAY = date(1900, 3, 1)
_CUT = " [… cut here: too long for Excel]"
# Excel shows these with the separators and the order of day and month of its own language.
_NUMBER_FORMATS = {"text": "@", "money": "#,##0.00", "date": 14, "whole": "0", "share": "0.00", "truth": "@"}


def write_xlsx(territory: Territory, path: Path, failures: Sequence[InputError]) -> None:
    try:
        with (
            TemporaryDirectory() as folder,
            Workbook(path, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as workbook,
        ):
            sheets = _Sheets(workbook)
            sheets.add("Payments", PAYMENTS, territory.rows, frozen=2)
            sheets.add("Totals by recipient", TOTALS, territory.totals())
            sheets.add("Checks", NOTICES, notices(territory, failures) + sheets.notices)
    except FileCreateError as error:
        raise OSError(error) from error


class _Sheets:
    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self.notices: list[Notice] = []
        self._header = workbook.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": "#1F3A5F"})
        self._formats = {
            (kind, greyed): workbook.add_format({"num_format": code, **({"font_color": "#808080"} if greyed else {})})
            for kind, code in _NUMBER_FORMATS.items()
            for greyed in (False, True)
        }

    def add(self, title: str, columns: Sequence[Column[Item]], items: Sequence[Item], *, frozen: int = 1) -> None:
        """Rows that do not fit go on in "title 2" and so on."""
        for part, start in enumerate(range(0, len(items) or 1, MOST_ROWS), 1):
            sheet = self._workbook.add_worksheet(title if part == 1 else f"{title} {part}")
            if part > 1:
                self.notices.append(Notice("", "sheet_full", f"'{title}' goes on in the sheet '{sheet.name}'."))
            for at, column in enumerate(columns):
                sheet.set_column(at, at, column.width)
                sheet.write_string(0, at, column.name, self._header)
            rows = items[start : start + MOST_ROWS]
            sheet.freeze_panes(1, frozen)
            sheet.autofilter(0, 0, len(rows), len(columns) - 1)
            for line, (item, values) in enumerate(zip(rows, cells(columns, rows), strict=True), 1):
                greyed = not getattr(item, "counted", True)
                for at, (column, value) in enumerate(zip(columns, values, strict=True)):
                    if value is not None:
                        self._write(sheet, line, at, value, self._formats[column.type, greyed])

    def _write(self, sheet: Any, line: int, at: int, value: Value, style: object) -> None:
        """Text is only ever written as text, so it is never a formula or a link."""
        match value:
            case bool():
                sheet.write_string(line, at, "yes" if value else "no", style)
            case date() if value >= _FIRST_DAY:
                sheet.write_datetime(line, at, value, style)
            case int() | float() | Decimal() if len(Decimal(str(value)).normalize().as_tuple().digits) <= _MOST_DIGITS:
                sheet.write_number(line, at, float(value), style)
            case _:
                text = self._fitted(str(value), sheet, line, at)
                # XlsxWriter takes a string of this shape for ready-made XML.
                sheet.write_string(line, at, f"{text} " if text.startswith("<r>") else text, style)

    def _fitted(self, text: str, sheet: Any, line: int, at: int) -> str:
        units = text.encode("utf-16-le")
        if len(units) < 2 * _LONGEST_TEXT:
            return text
        where = f"Sheet '{sheet.name}', line {line + 1}, column {at + 1}"
        self.notices.append(Notice("", "cell_cut", f"{where} is too long for Excel. Other formats hold all of it."))
        return units[: 2 * (_LONGEST_TEXT - 1 - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
