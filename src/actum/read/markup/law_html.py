"""The pages of gesetze-im-internet.de: a single section, or a whole law."""

import re
from dataclasses import replace

from actum.document import Document
from actum.read.blocks import one_line, texts
from actum.read.markup.flow import flow
from actum.read.markup.law import Norm, law_document
from actum.read.markup.nodes import Node

_NAMES = re.compile(r"\((?:(?P<short_title>[^()]+) [-–] )?(?P<abbreviation>[^()]+)\)$")


def law_from_html(body: Node, id: str) -> Document | None:
    """None if this is another page. The site's menus are left out."""
    if not body.of_class("jnenbez") or not body.of_class("jnhtml"):
        return None
    # A single section's page has the law's title and the section's heading in one h1.
    first_heading = next(body.outermost(lambda node: node.tag == "h1"), Node("h1"))
    title = one_line(flow([child for child in first_heading.children if not _is_section_heading(child)]))
    names = _NAMES.search(title)
    norms = [_norm(node) for node in body.of_class("jnnorm") or [body]]
    return law_document(id, [title, *_status(body)], norms, names.groupdict("") if names else {})


def _status(body: Node) -> list[str]:
    """What a whole law's page says under the title: the date, the full citation, the last change."""
    header = next(iter(body.of_class("jnheader")), Node("div"))
    return [one_line(flow([part])) for part in header.elements() if part.tag in ("p", "table")]


def _is_section_heading(node: Node | str) -> bool:
    return isinstance(node, Node) and (node.has_class("jnenbez") or node.has_class("jnentitel"))


def _norm(node: Node) -> Norm:
    parts = node.of_class("jnhtml", "jnfussnote")
    norm = Norm(
        label=one_line(flow(node.of_class("jnenbez"))),
        title=one_line(flow(node.of_class("jnentitel"))),
        body=[piece for part in parts if part.has_class("jnhtml") for piece in _paragraphs(part)],
        footnotes=[part for part in parts if part.has_class("jnfussnote")],
    )
    division = next(node.outermost(lambda inner: inner.tag == "h2"), None)
    if norm.label or division is None:
        return norm
    # The page does not say how its divisions nest.
    label, _, title = "\n".join(texts(flow(division.children))).partition("\n")
    return replace(norm, label=label, title=" ".join(title.split()), depth=1)


def _paragraphs(node: Node) -> list[Node]:
    """Takes the wrappers off, so that each `jurAbsatz` stands alone, and keeps what lies between them."""
    if node.has_class("jurAbsatz") or not node.of_class("jurAbsatz"):
        return [node]
    children = [child if isinstance(child, Node) else Node("p", children=[child]) for child in node.children]
    return [piece for child in children for piece in _paragraphs(child)]
