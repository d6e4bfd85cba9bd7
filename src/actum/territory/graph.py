"""The graph of a set of documents: bodies, the payments between them, and their other links."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from actum.document import Document, Evidence, Flag, Payment
from actum.territory.bodies import Body
from actum.territory.claims import Claim
from actum.territory.counting import count_once
from actum.territory.gathering import Source, digest
from actum.territory.mentions import Mention
from actum.territory.registers.files import Register
from actum.territory.resolving import Resolver


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """One payment as one document states it. Rows are numbered from 1.

    A row that `repeats` another, for `reason`, is left out of totals. `date` and `act` fall back on the document's.
    """

    number: int
    source: Source
    payment: Payment
    payer: Body | None
    recipient: Body
    place: Body | None
    date: str | None
    act: str | None
    flags: tuple[Flag, ...]
    repeats: int | None
    reason: str

    @property
    def counted(self) -> bool:
        return self.repeats is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """A `represents` or `based_in` relation, as one document states it."""

    label: str
    head: Body
    tail: Body
    source: Source
    evidence: Evidence


@dataclass(frozen=True, slots=True, kw_only=True)
class Total:
    """The counted rows of one recipient in one currency. `amount` is None if none of them has one."""

    recipient: Body
    currency: str | None
    amount: Decimal | None
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Territory:
    """Nothing in it depends on the order in which the documents came."""

    sources: tuple[Source, ...]
    bodies: tuple[Body, ...]
    rows: tuple[Row, ...]
    links: tuple[Link, ...]
    body_of: dict[Mention, Body]

    def totals(self) -> list[Total]:
        """By currency, the largest first. Rows with no amount join their recipient's first total."""
        groups: dict[Body, dict[str | None, list[Row]]] = defaultdict(dict)
        for row in sorted((row for row in self.rows if row.counted), key=lambda row: row.payment.amount is None):
            by_currency = groups[row.recipient]
            currency = next(iter(by_currency), None) if row.payment.amount is None else row.payment.currency
            by_currency.setdefault(currency, []).append(row)
        totals = [
            Total(recipient=recipient, currency=currency, amount=add_up(rows), rows=tuple(rows))
            for recipient, by_currency in groups.items()
            for currency, rows in by_currency.items()
        ]
        return sorted(totals, key=lambda t: (t.currency or "~", t.amount is None, -(t.amount or 0), t.recipient.name))


def add_up(rows: Iterable[Row]) -> Decimal | None:
    """The sum of rows in one currency, or None if none has an amount."""
    amounts = [row.payment.amount for row in rows if row.payment.amount is not None]
    return sum(amounts, Decimal(0)) if amounts else None


def build_territory(documents: Iterable[Document], *, registers: Sequence[Register] = ()) -> Territory:
    """Holds one document at a time."""
    return connect(map(digest, documents), registers=registers)


def connect(sources: Iterable[Source], *, registers: Sequence[Register] = ()) -> Territory:
    ordered = tuple(sorted(sources, key=lambda source: (source.id, source.fingerprint)))
    resolver = Resolver(ordered, registers)
    body_of = resolver.bodies
    stated = [(source, one) for source in ordered for one in source.payments]
    claims = [
        Claim(one.payment, source, resolver.payer_key(one.payer) if one.payer else "", body_of[one.recipient].id)
        for source, one in stated
    ]
    count_once(claims)
    numbers = {claim: number for number, claim in enumerate(claims, 1)}
    rows = tuple(
        Row(
            number=numbers[claim],
            source=source,
            payment=one.payment,
            payer=body_of[one.payer] if one.payer else None,
            recipient=body_of[one.recipient],
            place=body_of[one.place] if one.place else None,
            date=claim.when or None,
            act=one.payment.act or source.act_number,
            flags=one.payment.flags + ((_possible_repeat(numbers[claim.resembles]),) if claim.resembles else ()),
            repeats=numbers[claim.repeats] if claim.repeats else None,
            reason=claim.reason,
        )
        for claim, (source, one) in zip(claims, stated, strict=True)
    )
    links = tuple(
        Link(label=tie.label, head=body_of[tie.head], tail=body_of[tie.tail], source=source, evidence=tie.evidence)
        for source in ordered
        for tie in source.ties
    )
    bodies = tuple(sorted(set(body_of.values()), key=lambda body: (body.name, body.id)))
    return Territory(sources=ordered, bodies=bodies, rows=rows, links=links, body_of=body_of)


def _possible_repeat(number: int) -> Flag:
    return Flag(code="possible_repeat", message=f"Row {number} may be the same payment. Both are counted.")
