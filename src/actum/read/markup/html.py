"""Web pages."""

from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from actum.document import Document
from actum.read.blocks import to_document
from actum.read.decode import decode
from actum.read.markup.flow import flow
from actum.read.markup.law_html import law_from_html
from actum.read.markup.nodes import Node

_NOT_SHOWN = {"script", "style", "template", "title", "svg", "iframe", "noembed", "noframes", "datalist"}
_MARGIN_ROLES = {"navigation", "banner", "contentinfo", "search"}
_CONTENT = {"main", "article", "section", "table"}


def read_html(data: bytes, id: str) -> Document:
    source, warnings = decode(data, id)
    return replace(document_from_html(source, id), warnings=warnings)


def document_from_html(source: str, id: str) -> Document:
    """The site's menus and footer go to the margins, and its header too if the page marks its main content."""
    tree = LexborHTMLParser(source)
    margins: list[Node] = []
    margin_tags = {"nav", "footer", "header"} if tree.css_first("main, [role=main]") else {"nav", "footer"}

    def convert(element: LexborNode, in_content: bool) -> Node:
        node = Node(element.tag or "", {name: value or "" for name, value in element.attributes.items()})
        in_content = in_content or node.tag in _CONTENT or node.attributes.get("role") == "main"
        for child in element.iter(include_text=True):
            if child.is_text_node:
                node.children.append(child.text_content or "")
            elif child.is_element_node and child.tag not in _NOT_SHOWN:
                inner = convert(child, in_content)
                is_margin = inner.tag == "nav" or (inner.tag in margin_tags and not in_content)
                if is_margin or inner.attributes.get("role") in _MARGIN_ROLES:
                    margins.append(inner)
                    node.children.append(Node("div"))
                else:
                    node.children.append(inner)
        return node

    body = convert(tree.body, False) if tree.body else Node("body")
    return law_from_html(body, id) or to_document(flow([body]), id, flow(margins))
