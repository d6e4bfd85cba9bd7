"""What a document says about itself: issuer, date, number, title, kind and items. What is unclear stays empty."""

from dataclasses import replace

from actum.analyse.metadata.acts import find_acts
from actum.analyse.metadata.front import Front
from actum.analyse.metadata.issuer import find_issuer
from actum.analyse.metadata.items import find_items
from actum.analyse.metadata.kinds import find_caption, guess_kind
from actum.analyse.metadata.reference import find_date, find_number
from actum.analyse.metadata.title import find_title
from actum.document import Document, Item
from actum.lang.metadata import Kind

_MARGIN_PAGES = 2


def describe(document: Document) -> Document:
    """Fill in what is still empty. A law or notice in XML has stated all that it will."""
    text, lang = document.text, document.lang
    if lang is None or document.fields:
        return document
    front = Front(text, lang)
    margins = Front("\n\n".join(line for page in document.pages[:_MARGIN_PAGES] for line in page.margins), lang)
    caption = find_caption(front)
    kind = caption.kind if caption else guess_kind(front, text)
    if kind is None and (running := find_caption(margins)):
        kind = running.kind
    kind, items = _split(document, kind, lang)
    number = title = None
    if kind == "deliberation" and len(items) == 1:
        number, title, items = items[0].number, items[0].title, ()
    if not items:
        number = kind and (find_number(front, caption) or number)
    if title is None and not (kind == "collection" and caption and caption.kind != kind):
        title = (
            find_title(front, caption and caption._replace(kind=kind or caption.kind)) if caption or not items else None
        )
    headings = (section.title for section in document.sections if section.kind == "heading" and section.start == 0)
    return replace(
        document,
        kind=document.kind or kind,
        issuer=document.issuer or find_issuer(front, margins, text, kind),
        date=document.date or find_date(front, margins, text, kind, caption),
        act_number=document.act_number or number,
        title=document.title or title or next(headings, None),
        items=document.items or items,
    )


def _split(document: Document, kind: Kind | None, lang: str) -> tuple[Kind | None, tuple[Item, ...]]:
    """The items, and the kind in their light: a file that opens as one act may hold many."""
    if kind not in ("minutes", "collection", "deliberation", "decision", "order"):
        return kind, ()
    text = Front(document.text, lang, len(document.text))
    if kind != "minutes" and (acts := find_acts(document, text, is_collection=kind == "collection")):
        return "collection", acts
    if kind in ("decision", "order"):
        return kind, ()
    items = find_items(document, text, least_votes=1)
    if kind == "deliberation" and len(items) > 1:
        items = find_items(document, text, least_votes=3)
        return "minutes" if items else kind, items
    return kind, items
