"""Payers on the left, recipients on the right, and the money between them. The small ones share one node."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from statistics import fmean
from typing import NamedTuple

from actum.territory import Body, Total

_MOST_PAYERS = 8
_LINE_HEIGHT, _PAYER_HEIGHT, _MARGIN = 28, 44, 6
_THINNEST, _THICKEST = 1.2, 18
_LONGEST_LABEL = 30
_COLOURS = ("#2563b0", "#c26a12", "#2b8040", "#b83c70", "#7b48b0", "#13807a", "#9a7d00", "#b5382b")
_GREY = "#8a90a0"


class Node(NamedTuple):
    """`label` is `name`, shortened to fit."""

    name: str
    label: str
    amount: Decimal
    y: float
    colour: str


class Edge(NamedTuple):
    payer: Node
    recipient: Node
    amount: Decimal
    width: float


class Network(NamedTuple):
    height: int
    payers: list[Node]
    recipients: list[Node]
    edges: list[Edge]


def draw_network(totals: Sequence[Total], shown: int) -> Network:
    """`totals` are in one currency, largest first. The first `shown` get a node of their own."""
    paid: dict[Body | None, Decimal] = defaultdict(Decimal)
    for row in (row for total in totals for row in total.rows):
        paid[row.payer] += row.payment.amount or 0
    payers = sorted(paid, key=lambda payer: -paid[payer])
    payer_names = _names([payer.name if payer else "Unknown payer" for payer in payers], _MOST_PAYERS, "payers")
    recipient_names = _names([total.recipient.name for total in totals], shown, "recipients")
    left_of = {payer: min(at, len(payer_names) - 1) for at, payer in enumerate(payers)}

    flows: dict[tuple[int, int], Decimal] = defaultdict(Decimal)
    for at, total in enumerate(totals):
        for row in total.rows:
            flows[left_of[row.payer], min(at, len(recipient_names) - 1)] += row.payment.amount or 0
    by_size = sorted(flows, key=lambda ends: flows[ends])
    main_payer = {right: left for left, right in by_size}
    # Recipients stand beside their main payer, so that few lines cross.
    order = sorted(main_payer, key=lambda right: (right >= shown, main_payer[right], right))

    height = max(len(order) * _LINE_HEIGHT, len(payer_names) * _PAYER_HEIGHT)
    colours = [*_COLOURS, _GREY]

    def node(name: str, side: int, at: int, level: float, colour: str) -> Node:
        amount = sum((flow for ends, flow in flows.items() if ends[side] == at), Decimal(0))
        label = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1].rstrip() + "…"
        return Node(name, label, amount, round(_MARGIN + level, 1), colour)

    levels = {at: (line + 0.5) * height / len(order) for line, at in enumerate(order)}
    rights = {
        at: node(recipient_names[at], 1, at, level, colours[main_payer[at] if at < shown else -1])
        for at, level in levels.items()
    }
    own = [[levels[at] for at in order if at < shown and main_payer[at] == left] for left in range(len(payer_names))]
    spread = _spread([fmean(some) if some else height for some in own], height)
    lefts = [node(name, 0, at, spread[at], colours[at]) for at, name in enumerate(payer_names)]
    largest = max(map(abs, flows.values())) or 1
    edges = [
        Edge(lefts[left], rights[right], flow, round(max(_THINNEST, _THICKEST * float(abs(flow) / largest)), 1))
        for left, right in reversed(by_size)
        for flow in [flows[left, right]]
    ]
    return Network(height + 2 * _MARGIN, lefts, list(rights.values()), edges)


def _spread(wanted: list[float], height: int) -> list[float]:
    """Each payer as near to its wanted level as the room for the others' labels allows."""
    levels = [height + _PAYER_HEIGHT / 2]
    for above, level in reversed(list(enumerate(wanted))):
        levels.append(max(min(level, levels[-1] - _PAYER_HEIGHT), (above + 0.5) * _PAYER_HEIGHT))
    return levels[:0:-1]


def _names(names: list[str], most: int, noun: str) -> list[str]:
    return names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} other {noun}"]
