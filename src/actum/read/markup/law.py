"""A German federal law, in the same shape whether it came as XML or as a web page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from actum.document import Document, Field
from actum.read.blocks import Block, Group, Paragraph, one_line, texts, to_document
from actum.read.markup.flow import flow
from actum.read.markup.nodes import Node

_PARAGRAPH_NUMBER = re.compile(r"\((\d+[a-z]*)\)")
_ANNEX = ("Anlage", "Anhang")
_SECTION_SIGN = re.compile(r"(?:\(XXXX\) )?(?:§+|Art(?:ikel)?\b\.?) ?")


@dataclass(frozen=True, slots=True, kw_only=True)
class Norm:
    """A section or an annex. With a `depth`, from 1, it is the heading of a division such as "Abschnitt 2"."""

    label: str = ""
    title: str = ""
    depth: int = 0
    body: list[Node] = field(default_factory=list)
    footnotes: list[Node] = field(default_factory=list)


def law_document(id: str, heading: Iterable[str], norms: Iterable[Norm], stated: dict[str, str]) -> Document:
    """`heading` holds the lines above the first norm, title first. `stated` values found there become fields."""
    lines = [line for line in heading if line]
    blocks: list[Block] = [Paragraph(line, tight=True) for line in lines]
    open_divisions = [(0, blocks)]
    in_annexes = False
    for norm in norms:
        while norm.depth and open_divisions[-1][0] >= norm.depth:
            open_divisions.pop()
        group = _group(norm)
        # Annexes follow the last division without belonging to it.
        if group.kind == "annex" and not in_annexes:
            del open_divisions[1:]
        open_divisions[-1][1].extend([group] if norm.label or norm.title else group.blocks)
        if norm.depth:
            open_divisions.append((norm.depth, group.blocks))
            in_annexes = in_annexes or norm.label.startswith(_ANNEX)
    document = to_document(blocks, id)
    fields = [
        Field(name=name, value=value, start=start, end=start + len(value))
        for name, value in stated.items()
        if value and (start := document.text.find(value)) >= 0
    ]
    return replace(document, lang="de", kind="law", title=lines[0] if lines else None, fields=tuple(fields))


def _group(norm: Norm) -> Group:
    blocks: list[Block] = [Paragraph(f"{norm.label} {norm.title}".strip())]
    for node in norm.body:
        content = _tight(flow([node]))
        if numbered := _PARAGRAPH_NUMBER.match(next(texts(content), "")):
            blocks.append(Group("paragraph", content, numbered[1]))
        elif isinstance(last := blocks[-1], Group):  # A table or a closing sentence of the paragraph before.
            last.blocks.extend(content)
        else:
            blocks += content
    if one_line(footnotes := _tight(flow(norm.footnotes))):
        blocks.append(Group("footnote", footnotes))
    kind, number = _kind_and_number(norm)
    return Group(kind, blocks, number or None, norm.title or None)


def _kind_and_number(norm: Norm) -> tuple[str, str]:
    if norm.depth:
        return "division", norm.label
    if sign := _SECTION_SIGN.match(norm.label):
        return "section", norm.label[sign.end() :]
    if norm.label.startswith("Inhalts"):
        return "contents", ""
    return "annex" if norm.label.startswith(_ANNEX) else "part", norm.label


def _tight(blocks: list[Block]) -> list[Block]:
    """A law has one line a paragraph or item, and blank lines only between sections."""
    tightened: list[Block] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            tightened.append(Paragraph(block.text, tight=True))
        else:
            tightened.append(replace(block, blocks=_tight(block.blocks)) if isinstance(block, Group) else block)
    return tightened
