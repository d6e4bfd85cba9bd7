"""The checks that an analyst would make. Their messages give figures, and name nobody."""

from collections.abc import Iterable
from decimal import Decimal

from actum.analyse.payments.money import Sum, is_taxed
from actum.analyse.payments.source import Source
from actum.document import Flag

_ROUNDING = Decimal("0.05")


def total_flag(total: Decimal, rows: list[Decimal], earlier_rows: Iterable[Decimal] = ()) -> list[Flag]:
    """A printed total may close the rows since the last one, or all rows so far."""
    recent = sum(rows, Decimal())
    whole = sum(earlier_rows, recent)
    if min(abs(total - recent), abs(total - whole)) <= _ROUNDING:
        return []
    return [
        Flag(code="total_mismatch", message=f"The rows add up to {recent or whole:.2f}, but the total is {total:.2f}.")
    ]


def tax_flag(source: Source, found: Sum | None) -> list[Flag]:
    if found is None or found.gross is None or found.gross == found.value:
        return []
    if is_taxed(source, abs(found.value), abs(found.gross)):
        return []
    message = f"No usual VAT rate leads from the net {found.value:.2f} to the gross {found.gross:.2f}."
    return [Flag(code="vat_mismatch", message=message)]


def two_figures_flag(kept: Sum, other: Sum) -> list[Flag]:
    """A figure that is far larger is the cost of the project, and no second figure."""
    if abs(other.value) >= 2 * abs(kept.value):
        return []
    message = f"The document gives both {kept.value:.2f} and {other.value:.2f} for this payment."
    return [Flag(code="two_figures", message=message)]


def no_recipient_flag(found: Sum) -> Flag:
    return Flag(code="no_recipient", message=f"A sum of {found.value:.2f} is decided, but no recipient is named.")


def private_aid_flag(count: int) -> Flag:
    return Flag(code="private_aid", message=f"Aid to private individuals is left out of the payments ({count} found).")


SHARED_SUM = Flag(code="shared_sum", message="The document gives one sum for several recipients, and not their shares.")
UNIT_PRICE = Flag(code="unit_price", message="The document gives a unit price, and no total.")
