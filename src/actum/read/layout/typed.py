"""Tables typed into plain text with spaces or tabs."""

import re

from actum.document import Cell, Table

_ROWS = re.compile(r"(?:^.*\S(?: {2,}|\t)[ \t]*\S.*\n?){3,}", re.MULTILINE)
_CELL = re.compile(r"\S+(?: \S+)*")


def find_text_tables(text: str) -> tuple[Table, ...]:
    tables = []
    for rows in _ROWS.finditer(text):
        cells = [
            Cell(row=row, column=column, start=cell.start(), end=cell.end())
            for row, line in enumerate(re.compile(".+").finditer(text, *rows.span()))
            for column, cell in enumerate(_CELL.finditer(text, *line.span()))
        ]
        tables.append(Table(start=cells[0].start, end=cells[-1].end, cells=tuple(cells)))
    return tuple(tables)
