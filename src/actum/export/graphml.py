"""The graph as GraphML, for Gephi, Cytoscape or networkx. Edges are directed, and one pair may have several."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from lxml import etree

from actum.errors import InputError
from actum.export.tables import PAYMENTS, Value, cells, codes_text, writable
from actum.territory import Territory

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_TYPES = {"money": "double", "share": "double", "whole": "int", "truth": "boolean"}
_NODE_KEYS = dict.fromkeys(("label", "kind", "other_names", "codes", "linked_by"), "string")
_EDGE_COLUMNS = [column for column in PAYMENTS if not column.name.startswith(("payer", "recipient"))]
_EDGE_KEYS = {"label": "string", **{column.name: _TYPES.get(column.type, "string") for column in _EDGE_COLUMNS}}
_UNKNOWN_PAYER = "unknown-payer"

Part = tuple[str, dict[str, str], Mapping[str, Value]]  # tag, attributes and data


def write_graphml(territory: Territory, path: Path, _: Sequence[InputError]) -> None:
    with path.open("wb") as file, etree.xmlfile(file, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element("graphml", xmlns=_NAMESPACE):
            for tag, keys in (("node", _NODE_KEYS), ("edge", _EDGE_KEYS)):
                for name, kind in keys.items():
                    key = {"id": f"{tag}_{name}", "for": tag, "attr.name": name, "attr.type": kind}
                    xml.write(etree.Element("key", key), "\n")
            with xml.element("graph", edgedefault="directed"):
                for part in (*_nodes(territory), *_edges(territory)):
                    xml.write(_element(*part), "\n")


def _element(tag: str, attributes: dict[str, str], data: Mapping[str, Value]) -> Any:
    element = etree.Element(tag, attributes)
    for name, value in data.items():
        if value is not None and value != "":
            text = str(value).lower() if isinstance(value, bool) else writable(str(value))
            etree.SubElement(element, "data", key=f"{tag}_{name}").text = text
    return element


def _nodes(territory: Territory) -> Iterator[Part]:
    for body in territory.bodies:
        facts = (body.name, body.kind, " | ".join(body.other_names), codes_text(body), body.linked_by)
        yield "node", {"id": body.id}, dict(zip(_NODE_KEYS, facts, strict=True))
    if any(row.payer is None for row in territory.rows):
        yield "node", {"id": _UNKNOWN_PAYER}, {"label": "Unknown payer", "kind": "unknown"}


def _edges(territory: Territory) -> Iterator[Part]:
    """A repeated payment has no edge, so that edges can be added up."""
    counted = [row for row in territory.rows if row.counted]
    names = [column.name for column in _EDGE_COLUMNS]
    for row, values in zip(counted, cells(_EDGE_COLUMNS, counted), strict=True):
        ends = {"source": row.payer.id if row.payer else _UNKNOWN_PAYER, "target": row.recipient.id}
        data = {"label": row.payment.kind, **dict(zip(names, values, strict=True))}
        yield "edge", {"id": f"payment-{row.number}", **ends}, data
    for number, link in enumerate(territory.links, 1):
        data = {"label": link.label, "file": link.source.id, "page": link.evidence.page, "quote": link.evidence.text}
        yield "edge", {"id": f"link-{number}", "source": link.head.id, "target": link.tail.id}, data
