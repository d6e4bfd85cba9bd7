"""Figures, and the sums that they state: a net figure, its tax and its gross figure are one sum."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from actum.analyse.payments.source import Index, Source, cue
from actum.analyse.values.figures import parse_figure
from actum.document import Amount
from actum.document.values import Basis

Role = Literal["plain", "increment", "revised", "asked", "cost", "estimate", "aside", "tax", "unit"]

_WITH_CENTS = re.compile(r"(?<![\w.,/°-])(?:\d{1,3}(?:[ .]\d{3})+|[1-9]\d*|0)[.,]\d\d(?![\w/]|[.,-]\d| ?%)")
_SAME_SUM, _NEXT_TO, _ROLE_REACH = 130, 30, 70
_SMALLEST_PAYMENT = 10  # below it are rates and token prices
_ROUNDING = Decimal("0.06")
_MOST_TAX = Decimal("1.3")


@dataclass(frozen=True, slots=True, kw_only=True)
class Sum:
    """`value` is the net figure if there is one, and then `gross` is the figure beside it."""

    start: int
    end: int
    value: Decimal
    currency: str | None = None
    basis: Basis | None = None
    gross: Decimal | None = None
    role: Role = "plain"
    #: Nothing but its place or its cents says that it is money.
    bare: bool = False

    @property
    def figures(self) -> set[Decimal]:
        return {abs(self.value), abs(self.gross or self.value)}

    @property
    def is_payable(self) -> bool:
        return self.role in ("plain", "increment") and self.value != 0


def find_figures(source: Source) -> Index[Sum]:
    """The amounts, and the figures that are written with cents but no currency."""
    values = Index(span for span in source.document.spans if hasattr(span, "value") and span.label != "CITATION")
    figures = [
        Sum(start=span.start, end=span.end, value=span.value, currency=span.currency, basis=span.basis)
        for span in values.all
        if isinstance(span, Amount)
    ]
    for match in _WITH_CENTS.finditer(source.folded):
        if not values.over(*match.span()) and (value := parse_figure(match[0])) is not None:
            figures.append(Sum(start=match.start(), end=match.end(), value=value, bare=True))
    return Index(figures)


def is_taxed(source: Source, net: Decimal, gross: Decimal) -> bool:
    """Whether `gross` is `net` with VAT at one of the country's rates."""
    rates = (Decimal(rate) / 100 for rate in source.sums.vat_rates)
    slack = 1 if net % 1 == gross % 1 == 0 and abs(net) > 500 else _ROUNDING
    return abs(net) > 1 and any(abs(net * (1 + rate) - gross) < slack for rate in rates)


def totals_of(sums: Iterable[Sum]) -> set[Decimal]:
    """What they add up to, net and gross."""
    net = gross = Decimal()
    for found in sums:
        net, gross = net + found.value, gross + (found.gross or found.value)
    return {net, gross}


def with_gross(net: Sum, gross: Sum) -> Sum:
    start, end = min(net.start, gross.start), max(net.end, gross.end)
    currency = net.currency or gross.currency
    return replace(net, start=start, end=end, basis="net", gross=gross.value, currency=currency, bare=False)


def sums_in(source: Source, figures: list[Sum], floor: int) -> list[Sum]:
    """The sums that the figures of one clause state, each with its role. The clause starts at `floor`."""
    figures = [figure for figure in figures if not figure.bare or _is_introduced(source, figure)]
    sums: list[Sum] = []
    at = 0
    while at < len(figures):
        found, used = _joined(source, figures[at : at + 3])
        role = _role(source, figures[at], max(floor, figures[at].start - _ROLE_REACH))
        if sums and sums[-1].role == "revised" and len(source.text[floor : found.start].split()) < 4:
            role = "revised"  # from one total to another
        sums.append(replace(found, role=role))
        at += used
        floor = figures[at - 1].end
    return sums


def _is_introduced(source: Source, figure: Sum) -> bool:
    return bool(
        source.closes(rf"(?:{source.sums.amount}) ?(?::|{source.sums.in_prose})", figure.start - 30, figure.start)
    )


def _joined(source: Source, figures: list[Sum]) -> tuple[Sum, int]:
    """The sum that starts at the first figure, and how many figures it takes."""
    first, tax_words = figures[0], f"{source.sums.tax}|{source.tables.net}"
    if len(figures) == 3 and figures[2].start - first.end < 2 * _SAME_SUM:
        tax, net, gross = sorted(figures, key=lambda figure: figure.value)
        adds_up = abs(tax.value + net.value - gross.value) < _ROUNDING and gross.value < net.value * _MOST_TAX
        if adds_up and gross.basis != "net" and source.find(tax_words, first.start, figures[2].end + _NEXT_TO):
            return with_gross(net, gross), 3
    if len(figures) > 1 and figures[1].start - first.end < _SAME_SUM:
        second = figures[1]
        net, gross = sorted((first, second), key=lambda figure: abs(figure.value))
        if net.basis != "gross" and gross.basis != "net":
            marked = net.basis or gross.basis or source.find(tax_words, first.start, second.end + _NEXT_TO)
            if marked and is_taxed(source, net.value, gross.value):
                return with_gross(net, gross), 2
        if {first.basis, second.basis} == {"net", "gross"} and _restates(source, first, second):
            return (with_gross(first, second) if first.basis == "net" else with_gross(second, first)), 2
    return first, 1


def _restates(source: Source, first: Sum, second: Sum) -> bool:
    """Whether the words between two figures make them one sum, whatever their ratio."""
    gap = source.folded[first.end : second.start]
    is_near = len(gap) < _NEXT_TO and cue(source.sums.that_is).search(gap) is not None
    low, high = sorted((abs(first.value), abs(second.value)))
    return is_near or len(gap.split()) < 3 or high < low * _MOST_TAX


def _role(source: Source, figure: Sum, floor: int) -> Role:
    words, start = source.sums, figure.start
    after = source.folded[figure.end : figure.end + _NEXT_TO].lstrip(" .\n")
    if cue(rf"(?:[a-z.]{{2,6}} ?)?(?:{words.per_unit})").match(after):
        return "unit"
    rate = r"(?: ?\(?(?:\w+ )?[\d,.]+ ?%\)?)?"
    is_tax = cue(rf"(?:{words.in_prose}) (?:{words.tax})").match(after) or source.closes(
        rf"(?:{words.tax}){rate} ?(?::|{words.that_is}|{words.in_prose})?", floor, start
    )
    if is_tax and not figure.basis:
        return "tax"
    if abs(figure.value) < _SMALLEST_PAYMENT:
        return "aside"
    if source.closes(rf"(?:{words.revised})(?: \S+){{0,5}} ?", floor, start):
        return "revised"
    cues: dict[Role, str] = {
        "aside": words.aside,
        "asked": words.asked,
        "cost": words.cost,
        "estimate": words.estimate,
        "increment": words.increment,
    }
    # Of several cues, the nearest speaks of this figure, unless a new phrase such as "pour un montant" follows it.
    near = [(match.end(), role) for role, pattern in cues.items() for match in source.find_all(pattern, floor, start)]
    end, role = max(near, default=(start, "plain"))
    is_far = start - end > _ROLE_REACH / 2 and ":" not in source.folded[start - 3 : start]
    is_reopened = source.find(rf"(?:{words.in_prose}) \w+ (?:{words.amount})", end, start)
    return "plain" if role != "increment" and (is_far or is_reopened) else role
