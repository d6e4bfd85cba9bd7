"""What a document says about itself: issuer, date, number, title, kind and items. What is unclear stays empty."""

from dataclasses import replace

from actum.analyse.metadata.acts import find_acts
from actum.analyse.metadata.front import Front
from actum.analyse.metadata.issuer import find_issuer
from actum.analyse.metadata.items import find_items
from actum.analyse.metadata.kinds import Caption, find_caption
from actum.analyse.metadata.reference import find_date, find_number
from actum.analyse.metadata.title import find_title
from actum.document import Document, Item

_MARGIN_PAGES = 2
_SPLIT = ("minutes", "collection", "deliberation", "decision", "order")


def describe(document: Document) -> Document:
    """Fill in what is still empty. A source with fields, such as a notice in XML, has stated all that it will."""
    text, lang = document.text, document.lang
    if lang is None or document.fields:
        return document
    front = Front(text, lang)
    margins = Front("\n".join(line for page in document.pages[:_MARGIN_PAGES] for line in page.margins), lang)
    caption, items = _split(document, find_caption(front, margins, text), lang)
    number, title = find_number(front, caption), find_title(front, caption)
    if caption.kind == "deliberation" and items:
        (only,), items = items, ()
        number, title = number or only.number, find_title(front, caption, only.title)
    headings = (section.title for section in document.sections if section.kind == "heading" and section.start == 0)
    return replace(
        document,
        kind=document.kind or caption.kind,
        issuer=document.issuer or find_issuer(front, margins, text, caption),
        date=document.date or find_date(front, margins, text, caption),
        act_number=document.act_number or number,
        title=document.title or title or next(headings, None),
        items=document.items or items,
    )


def _split(document: Document, caption: Caption, lang: str) -> tuple[Caption, tuple[Item, ...]]:
    """The items, and the caption in their light: what opens as one act may hold many, and a meeting only one."""
    if caption.kind not in _SPLIT:
        return caption, ()
    text = Front(document.text, lang, len(document.text))
    is_collection = caption.kind == "collection"
    if caption.kind != "minutes" and (acts := find_acts(document, text, is_collection)):
        return caption if is_collection else Caption("collection"), acts
    if caption.kind in ("decision", "order"):
        return caption, ()
    items = find_items(document, text, caption)
    if len(items) > 1 and caption.kind == "deliberation":
        return caption._replace(kind="minutes", stated=False), items
    if len(items) == 1 and caption.kind == "minutes" and not caption.stated:
        return caption._replace(kind="deliberation"), items
    return caption, items
