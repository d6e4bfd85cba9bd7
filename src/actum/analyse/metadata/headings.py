"""The lines of minutes that could head an item, sorted into families by how they are numbered."""

import re
from collections import defaultdict
from dataclasses import dataclass

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.title import clean_title
from actum.analyse.values.matching import squeeze

_CODE = (
    r"(?:[a-z]{1,6}[\x20._/-]{0,2}){0,2}?[0-9]{1,12}+(?:(?:[._/-]|\x20?[/-]\x20?(?=[0-9]{2}))[a-z]{0,4}[0-9]{1,8}+)*+"
)
_ROMAN = {"i": 1, "v": 5, "x": 10}
_DATE = re.compile(r"[0-3]?[0-9][./-][01]?[0-9][./-](?:19|20)?[0-9]{2}")
_OUTLINE = re.compile(r"[0-9]{1,3}(?:[.-][0-9]{1,2}){0,2}")
_LONGEST_LINE = 400
_TITLE_LINES = 4


@dataclass(frozen=True, slots=True)
class Heading:
    """`order` is the number as figures. A heading is `marked` if its case or a blank line sets it off."""

    start: int
    title_start: int
    number: str | None = None
    order: tuple[int, ...] = ()
    marked: bool = False


def numbered_headings(text: Front) -> dict[str, list[Heading]]:
    """Families are "outline" and "roman", those two with a word such as "point" before, and one per shape of code."""
    words = text.words
    line = pattern(
        rf"(?m)^[^a-z0-9\n(]{{0,80}}+(?P<all>(?:(?P<lead>{words.items.leads})[\x20\t:]*+)?"
        rf"(?P<sign>(?:{words.acts.number_sign})[\x20:]*+)?(?P<number>{_CODE}|[ivx]{{1,6}}+))(?![a-z0-9,'])"
        r"(?P<mark>[\x20\t]*+[-.):/°]*+)[\s:*)-]{0,80}+"
    )
    families: dict[str, list[Heading]] = defaultdict(list)
    for match in line.finditer(text.folded):
        if (family := _family(match, text)) and _opens_title(text, match):
            start, number = match.start("all"), squeeze(text.raw[match.start("number") : match.end("number")])
            families[family].append(
                Heading(start, match.end(), number, _order(match["number"]), _is_marked(text, start, match.end()))
            )
    return families


def subject_headings(text: Front) -> list[Heading]:
    """Lines that open with "Objet :" or its like."""
    label = pattern(rf"(?m)^[^a-z0-9\n]{{0,80}}+(?P<label>{text.words.acts.title_labels})\x20*:\s*+")
    return [
        Heading(match.start("label"), match.end(), marked=True)
        for match in label.finditer(text.folded)
        if text.raw[match.start("label")].isupper()
    ]


def bare_headings(text: Front) -> list[Heading]:
    """Short lines with no number and no full stop, between the end of a sentence and the words that open a report."""
    words = text.words.items
    line = pattern(
        rf"(?:[.!»)][^\S\n]*+|\n[^\S\n]*+)\n[^a-z0-9\n]{{0,80}}+(?!{words.no_title})"
        rf"(?P<title>[a-z][^\n\t]{{3,150}}+)(?<![.,;])(?=\n\s{{0,80}}+(?P<report>{words.report})?)"
    )
    report = pattern(words.report)
    headings = []
    for match in line.finditer(text.folded, text.heading_end):
        start, title = match.start("title"), text.raw[match.start("title") : match.end("title")].rstrip()
        if title[0].isupper() and title[-1] not in ".,;" and not report.match(text.folded, start):
            reported = match["report"] and text.raw[match.start("report")].isupper()
            if reported or (title.isupper() and " " in title and not re.search(r"\d[,.]\d|  ", title)):
                headings.append(Heading(start, start, marked=bool(reported)))
    return headings


def title_of(heading: Heading, text: Front, end: int) -> str | None:
    """The rest of the heading's line, with the lines that it wraps onto."""
    words = text.words
    label = pattern(rf"(?:{words.acts.title_labels}) ?: ?").match(text.folded, heading.title_start)
    start = label.end() if label else heading.title_start
    end = min(end, start + _TITLE_LINES * _LONGEST_LINE)
    first, *rest = text.raw[start:end].split("\n")[:_TITLE_LINES]
    title, position = first, start + len(first) + 1
    for line in rest:
        following = line.strip()
        opens_text = pattern(rf"\s*(?:{words.items.report}|{words.items.no_title})").match(text.folded, position)
        last_word = "".join(text.folded[start : position - 1].split()[-1:])
        if not following or title.rstrip().endswith((".", ":")):
            break
        in_capitals = title.isupper() and following.isupper() and len(first) > 40
        unfinished = following[0].islower() or last_word in words.issuers.links or last_word.endswith(("-", ","))
        if not unfinished and (opens_text or not in_capitals):
            break
        title, position = f"{title}\n{line}", position + len(line) + 1
    return None if pattern(words.items.report).match(text.folded, start) else clean_title(title)


def _family(match: re.Match[str], text: Front) -> str | None:
    number, mark = match["number"], match["mark"].strip()
    named = bool(match["lead"] or match["sign"])
    written = text.raw[match.start("all") : match.end("all")]
    if written[0].islower() and not match["sign"]:
        return None
    if number.isalpha():
        return "roman" if mark and written[-1].isupper() else None
    if _OUTLINE.fullmatch(number):
        if named:
            return f"outline {(match['lead'] or '')[:3]}"
        return "outline" if "\n" not in match[0] or mark else None
    prefix = "".join(re.findall("[a-z]", re.split("[0-9]", number)[0]))
    letters = text.raw[match.start("number") : match.end("number")]
    if not named and (_DATE.fullmatch(number) or (prefix and not letters.isupper())):
        return None
    parts = len(_order(number))
    return f"code {prefix[:3]} {min(parts, 3)}" if parts > 1 or named or (prefix and len(number) > 5) else None


def _opens_title(text: Front, match: re.Match[str]) -> bool:
    """A title starts with a capital and is no table row. A bare number must not go on from the line above."""
    start = match.end()
    line = text.raw[start : start + _LONGEST_LINE].partition("\n")[0]
    if match["lead"] and "\n" in match[0]:
        return True
    if not line.lstrip('«"“„ ')[:1].isupper() or line.count("\t") > 1 or "....." in line:
        return False
    above = text.folded[max(match.start() - 20, 0) : match.start()].rstrip(" ")
    if not above.endswith("\n\n") and text.words.issuers.links.intersection(above.split()[-1:]):
        return False
    if len(re.findall(r"[^\W\d_]", line[:40])) < 4:
        return False
    return bool(match["lead"]) or not pattern(text.words.items.no_title).match(text.folded, start)


def _is_marked(text: Front, start: int, title_start: int) -> bool:
    line = text.raw[title_start : title_start + _LONGEST_LINE].partition("\n")[0].rstrip()
    above = text.raw[max(start - 100, 0) : start]
    blank_above = above[len(above.rstrip()) :].count("\n") > 1
    return line.isupper() or (blank_above and not line.endswith((";", ",", ".")))


def _order(number: str) -> tuple[int, ...]:
    if not number.isalpha():
        return tuple(map(int, re.findall("[0-9]+", number)))
    values = [_ROMAN[letter] for letter in number]
    return (sum(-value if value < later else value for value, later in zip(values, [*values[1:], 0], strict=True)),)
