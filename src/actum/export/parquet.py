"""The payments table as Parquet, with exact decimals."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path

from arro3 import io
from arro3.core import Array, DataType, Field, Schema, Table

from actum.errors import InputError
from actum.export.tables import PAYMENTS, Type, Value, cells
from actum.territory import Territory

_PLAIN_TYPES = {"text": DataType.string, "whole": DataType.int64, "share": DataType.float64, "truth": DataType.bool}
_DIGITS, _MOST_DECIMALS = 38, 10


def write_parquet(territory: Territory, path: Path, _: Sequence[InputError]) -> None:
    rows = list(cells(PAYMENTS, territory.rows))
    arrays = [_array(column.type, [row[at] for row in rows]) for at, column in enumerate(PAYMENTS)]
    fields = [Field(column.name, array.type, nullable=True) for column, array in zip(PAYMENTS, arrays, strict=True)]
    with path.open("wb") as file:
        io.write_parquet(Table.from_arrays(arrays, schema=Schema(fields)), file, compression="snappy")


def _array(kind: Type, values: Sequence[Value]) -> Array:
    """arro3 builds decimals and dates only by casting text."""
    if kind == "money":
        texts = [f"{value:f}" if isinstance(value, Decimal) else None for value in values]
        decimals = max([2, *(len(text.partition(".")[2]) for text in texts if text)])
        return Array(texts, DataType.string()).cast(DataType.decimal128(_DIGITS, min(decimals, _MOST_DECIMALS)))
    if kind == "date":
        texts = [value.isoformat() if isinstance(value, date) else None for value in values]
        return Array(texts, DataType.string()).cast(DataType.date32())
    return Array(values, _PLAIN_TYPES[kind]())
