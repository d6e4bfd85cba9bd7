"""CommonMark with tables, read by way of HTML."""

from dataclasses import replace

from markdown_it import MarkdownIt

from actum.document import Document
from actum.read.decode import decode
from actum.read.markup.flow import SUFFIX
from actum.read.markup.html import document_from_html

# Deeper nesting than `maxNesting` is dropped, so leave it to the recursion limit, which is reported.
_MARKDOWN = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100_000}).enable(["table", "strikethrough"])


def read_markdown(data: bytes, id: str) -> Document:
    source, warnings = decode(data, id)
    tokens = _MARKDOWN.parse(source)
    for token in tokens:
        # An act's numbers are cited, so they stay as written and are not counted anew.
        if token.type == "list_item_open" and token.info:
            token.attrSet("value", token.info)
            token.attrSet(SUFFIX, token.markup)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return replace(document_from_html(html, id), warnings=warnings)
