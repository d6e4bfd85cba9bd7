"""The tables that every export shares: their columns, and the typed value of each cell."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Generic, Literal, NamedTuple, TypeVar

from actum.document import Flag
from actum.errors import InputError
from actum.territory import Body, Row, Territory, Total
from actum.territory.claims import whole_date
from actum.territory.graph import add_up

Item = TypeVar("Item")
#: A date with no day, such as "2024-03", stays text.
Value = str | int | float | bool | Decimal | date | None
Type = Literal["text", "money", "date", "whole", "share", "truth"]

# XML cannot hold these, and UTF-8 has no lone surrogates, which stand for undecodable bytes in a file's name.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PAGE_BREAKS = re.compile(r"[\x0b\x0c]")


def writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", _PAGE_BREAKS.sub("\n", text))


class Column(NamedTuple, Generic[Item]):
    """`width` is in characters, for a spreadsheet."""

    name: str
    type: Type
    width: int
    value: Callable[[Item], Value]


def cells(columns: Sequence[Column[Item]], items: Iterable[Item]) -> Iterator[list[Value]]:
    for item in items:
        values = (column.value(item) for column in columns)
        yield [(writable(value) or None) if isinstance(value, str) else value for value in values]


def codes_text(body: Body | None) -> str:
    return ", ".join(f"{scheme} {value}" for scheme, value in body.codes) if body else ""


def flags_text(flags: Iterable[Flag]) -> str:
    return " | ".join(f"{flag.code}: {flag.message}" for flag in flags)


def quote_text(row: Row) -> str:
    return " […] ".join(" ".join(quote.text.split()) for quote in row.payment.evidence)


def page_of(row: Row) -> int | None:
    return next((quote.page for quote in row.payment.evidence if quote.page), None)


def _stated(label: str) -> Column[Row]:
    def values(row: Row) -> str:
        return ", ".join(dict.fromkeys(found.value for found in row.payment.identifiers if found.label == label))

    return Column(label.lower(), "text", 17, values)


def _code(body: Body | None, *schemes: str) -> str | None:
    return next((value for scheme, value in (body.codes if body else ()) if scheme in schemes), None)


def _year(row: Row) -> int | None:
    return int(row.date[:4]) if row.date and row.date[:4].isdigit() else None


_TOWN_SCHEMES = ("INSEE", "ISTAT", "AGS")

PAYMENTS: tuple[Column[Row], ...] = (
    Column("row", "whole", 7, lambda row: row.number),
    Column("recipient", "text", 36, lambda row: row.recipient.name),
    Column("amount", "money", 15, lambda row: row.payment.amount),
    Column("currency", "text", 11, lambda row: row.payment.currency),
    Column("basis", "text", 8, lambda row: row.payment.basis),
    Column("gross_amount", "money", 16, lambda row: row.payment.gross_amount),
    Column("counted", "truth", 11, lambda row: row.counted),
    Column("kind", "text", 9, lambda row: row.payment.kind),
    Column("purpose", "text", 44, lambda row: row.payment.purpose),
    Column("lot", "text", 7, lambda row: row.payment.lot),
    Column("payer", "text", 30, lambda row: row.payer.name if row.payer else None),
    Column("date", "date", 12, lambda row: whole_date(row.date) or row.date),
    Column("year", "whole", 7, _year),
    Column("act", "text", 14, lambda row: row.act),
    Column("stage", "text", 12, lambda row: row.payment.stage),
    Column("status", "text", 10, lambda row: row.payment.status),
    Column("confidence", "share", 13, lambda row: round(row.payment.confidence, 2)),
    Column("flags", "text", 30, lambda row: flags_text(row.flags)),
    Column("repeats_row", "whole", 14, lambda row: row.repeats),
    Column("repeat_reason", "text", 20, lambda row: row.reason),
    Column("file", "text", 30, lambda row: row.source.id),
    Column("page", "whole", 8, page_of),
    Column("quote", "text", 70, quote_text),
    Column("document_flags", "text", 30, lambda row: ", ".join(dict.fromkeys(f.code for f in row.source.flags))),
    Column("recipient_as_written", "text", 30, lambda row: " ".join(row.payment.recipient.split())),
    Column("recipient_id", "text", 18, lambda row: row.recipient.id),
    Column("recipient_codes", "text", 22, lambda row: codes_text(row.recipient)),
    Column("recipient_linked_by", "text", 21, lambda row: row.recipient.linked_by),
    Column("recipient_place", "text", 20, lambda row: row.place.name if row.place else None),
    Column("recipient_place_code", "text", 22, lambda row: _code(row.place, *_TOWN_SCHEMES)),
    Column("siren", "text", 12, lambda row: _code(row.recipient, "SIREN")),
    *map(_stated, ("SIRET", "VAT", "FISCAL_CODE", "CIG", "CUP", "CPV")),
    Column("payer_town_code", "text", 18, lambda row: _code(row.payer, *_TOWN_SCHEMES)),
    Column("payer_codes", "text", 28, lambda row: codes_text(row.payer)),
    Column("payer_linked_by", "text", 18, lambda row: row.payer.linked_by if row.payer else None),
)


def payers_of(total: Total) -> str:
    return ", ".join(sorted({row.payer.name for row in total.rows if row.payer}))


def _part(name: str, test: Callable[[Row], bool]) -> Column[Total]:
    return Column(name, "money", 19, lambda total: add_up(filter(test, total.rows)))


TOTALS: tuple[Column[Total], ...] = (
    Column("recipient", "text", 40, lambda total: total.recipient.name),
    Column("total", "money", 16, lambda total: total.amount),
    Column("currency", "text", 11, lambda total: total.currency),
    Column("payments", "whole", 12, lambda total: len(total.rows)),
    Column("without_amount", "whole", 18, lambda total: sum(row.payment.amount is None for row in total.rows)),
    _part("of_which_grants", lambda row: row.payment.kind == "grant"),
    _part("of_which_proposed", lambda row: row.payment.status == "proposed"),
    _part("of_which_gross", lambda row: row.payment.basis == "gross"),
    Column("payers", "text", 36, payers_of),
    Column("codes", "text", 24, lambda total: codes_text(total.recipient)),
    Column("other_names", "text", 40, lambda total: " | ".join(total.recipient.other_names)),
    Column("recipient_id", "text", 18, lambda total: total.recipient.id),
)


class Notice(NamedTuple):
    """Something about a whole file that its rows do not show."""

    file: str
    code: str
    message: str


NOTICES: tuple[Column[Notice], ...] = (
    Column("file", "text", 44, lambda notice: notice.file),
    Column("code", "text", 24, lambda notice: notice.code),
    Column("message", "text", 110, lambda notice: notice.message),
)


def notices(territory: Territory, failures: Iterable[InputError]) -> list[Notice]:
    """Unread files first, then each document's flags, warnings and unread pages."""
    found = sorted(Notice(error.source, "not_read", f"{error.cause}. {error.remedy}.") for error in failures)
    for source in territory.sources:
        found += (Notice(source.id, flag.code, flag.message) for flag in source.flags)
        found += (Notice(source.id, "warning", problem) for problem in source.problems)
    return found
