"""Documents with payments, built by hand."""

from dataclasses import replace
from decimal import Decimal

from actum.document import Document, Evidence, Flag, Identifier, Page, Payment, Relation, Span

ORVAL = "Commune de Saint-Orval"


def pay(recipient, amount="100", *, kind="contract", currency="EUR", codes=(), **facts):
    """`codes` are written as "SIRET 123"."""
    identifiers = tuple(
        Identifier(label=label, start=0, end=0, text="", value=value) for label, value in map(str.split, codes)
    )
    return Payment(
        kind=kind,
        recipient=recipient,
        recipient_start=0,
        recipient_end=0,
        amount=None if amount is None else Decimal(amount),
        currency=currency,
        identifiers=identifiers,
        confidence=0.9,
        evidence=(),
        **facts,
    )


def act(id, *payments, issuer=ORVAL, lang="fr", heading=None, **facts):
    """The heading is page 1. Page 2 has one line for each payment, which is its evidence. A name alone is paid 100."""
    text, placed = f"{id if heading is None else heading}\n", []
    first_page = Page(number=1, start=0, end=len(text))
    for payment in (pay(one) if isinstance(one, str) else one for one in payments):
        start, line = len(text), f"{payment.recipient} reçoit {payment.amount}."
        quote = Evidence(start=start, end=start + len(line), text=line, page=2)
        end = start + len(payment.recipient)
        placed.append(replace(payment, recipient_start=start, recipient_end=end, evidence=(quote,)))
        text += line + "\n"
    pages = (first_page, Page(number=2, start=first_page.end, end=len(text)))
    return Document(id=id, text=text, lang=lang, issuer=issuer, pages=pages, payments=tuple(placed), **facts)


def acting_for(document, person, *bodies):
    """`document`, with a line that says that `person` represents each of `bodies`, given as (label, name)."""
    text, spans = document.text, []
    for label, name in (("PER", person), *bodies):
        spans.append(Span(label=label, start=len(text), end=len(text) + len(name), text=name))
        text += f"{name}, "
    relations = tuple(Relation(label="represents", head=spans[0], tail=span) for span in spans[1:])
    return replace(document, text=text, spans=tuple(spans), relations=relations)


def small_territory():
    """Dupont gets 1,500.50 EUR from two towns, one award being stated twice. A club gets two yearly grants."""
    roof = pay("SARL Dupont", "1200.50", basis="net", purpose="toiture", lot="1-2", codes=["SIRET 01234567800011"])
    mismatch = Flag(code="total_mismatch", message="The rows add up to 1.00, not 2.00.")
    grasse = {"issuer": "Ville de Grasse", "kind": "deliberation"}
    first = act(
        "a.pdf", roof, pay("Tennis Club", "80", kind="grant"), date="2023-03-28", act_number="12/2023", **grasse
    )
    return [
        acting_for(first, "Anne Roux", ("LOC", "Grasse"), ("ORG", "Tennis Club")),
        act("b.pdf", replace(roof, recipient="DUPONT", status="proposed"), date="2023-03-01", **grasse),
        act("c.pdf", pay("Tennis Club", "90", kind="grant", flags=(mismatch,)), date="2024-03", **grasse),
        act("d.pdf", pay("Dupont", "300"), pay("Dupont", "7", currency="CHF"), flags=(mismatch,)),
    ]
