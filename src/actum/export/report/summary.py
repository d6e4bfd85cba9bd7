"""The top of the report: the payments with their links, and for each currency who got the most."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from actum.export.report.marked import quote_anchor
from actum.export.report.network import Network, draw_network
from actum.territory import Row, Source, Territory, Total
from actum.territory.graph import add_up

_TOP_RECIPIENTS = 20


class LinkedRow(NamedTuple):
    """`quotes` has the anchor and the page of each piece of evidence. `document` is an anchor too."""

    row: Row
    document: str
    quotes: list[tuple[str, int | None]]


class Account(NamedTuple):
    """The counted payments in one currency."""

    currency: str | None
    amount: Decimal
    proposed: Decimal | None
    top: list[Total]
    recipient_count: int
    network: Network


def linked_rows(territory: Territory, anchors: Mapping[Source, str]) -> list[LinkedRow]:
    seen: Counter[Source] = Counter()
    rows = []
    for row in territory.rows:
        anchor, number = anchors[row.source], seen[row.source]
        seen[row.source] += 1
        quotes = [(quote_anchor(anchor, number, at), quote.page) for at, quote in enumerate(row.payment.evidence)]
        rows.append(LinkedRow(row, anchor, quotes))
    return rows


def accounts(territory: Territory) -> list[Account]:
    """The currency with the most recipients first."""
    by_currency = defaultdict(list)
    for total in territory.totals():
        if total.amount is not None:
            by_currency[total.currency].append(total)
    found = []
    for currency, totals in sorted(by_currency.items(), key=lambda item: -len(item[1])):
        rows = [row for total in totals for row in total.rows]
        amount = add_up(rows) or Decimal(0)
        proposed = add_up(row for row in rows if row.payment.status == "proposed")
        top = totals[:_TOP_RECIPIENTS]
        found.append(Account(currency, amount, proposed, top, len(totals), draw_network(totals, len(top))))
    return found
