"""The awards that a notice in XML states in its fields."""

from collections import defaultdict
from dataclasses import replace
from decimal import Decimal

from actum.analyse.payments.checks import total_flag
from actum.analyse.payments.details import evidence
from actum.analyse.payments.source import Index
from actum.document import Document, Field, Flag, Identifier, Payment

_CONSORTIUM = "The contract goes to a group of {} members. The row names the first, with the whole amount."


def with_awards(document: Document) -> Document:
    groups: dict[str, list[Field]] = defaultdict(list)
    for field in document.fields:
        groups[field.group or ""].append(field)
    identifiers = Index(span for span in document.spans if isinstance(span, Identifier))
    awards = (fields for group, fields in groups.items() if group.startswith("award"))
    payments = [payment for fields in awards if (payment := _payment(document, fields, identifiers))]
    total = next((field.value for field in groups[""] if field.name == "total_amount"), None)
    amounts = [payment.amount for payment in payments if payment.amount is not None]
    flags = total_flag(Decimal(total), amounts) if total and payments and len(amounts) == len(payments) else []
    return replace(document, payments=tuple(payments), flags=(*document.flags, *flags))


def _payment(document: Document, fields: list[Field], identifiers: Index[Identifier]) -> Payment | None:
    stated = {field.name: field for field in reversed(fields)}
    values = {name: field.value for name, field in stated.items()}
    winners = [field for field in fields if field.name == "winner"]
    if not winners:
        return None
    winner, amount, number = winners[0], stated.get("amount"), stated.get("winner_id")
    if number and len(winners) > 1 and fields.index(number) > fields.index(winners[1]):
        number = None
    flags = [Flag(code="consortium", message=_CONSORTIUM.format(len(winners)))] if len(winners) > 1 else []
    if amount and Decimal(amount.value) <= 1:
        flags.append(Flag(code="token_amount", message=f"The notice gives {amount.value}, which is hardly the price."))
    if amount is None and (ceiling := values.get("maximum_amount")):
        flags.append(Flag(code="ceiling", message=f"The notice gives only a maximum, of {ceiling}."))
    return Payment(
        kind="contract",
        payer=document.issuer,
        recipient=winner.value,
        recipient_start=winner.start,
        recipient_end=winner.end,
        amount=Decimal(amount.value) if amount else None,
        currency=values.get("currency") if amount else None,
        purpose=values.get("lot_title") or document.title,
        lot=values.get("lot"),
        date=values.get("award_date") or document.date,
        act=values.get("contract") or document.act_number,
        identifiers=tuple(identifiers.within(number.start, number.end)) if number else (),
        confidence=1.0,
        flags=tuple(flags),
        evidence=tuple(evidence(document, field.start, field.end) for field in (winner, amount) if field),
    )
