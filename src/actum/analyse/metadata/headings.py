"""The lines of minutes that could head an item, sorted into families by how they are numbered."""

import re
from collections import defaultdict
from dataclasses import dataclass

from actum.analyse.metadata.front import Front, pattern
from actum.analyse.metadata.title import clean_title
from actum.analyse.values.matching import squeeze

_CODE = (
    r"20[0-9]{2,6}(?:\x20[0-9]{1,3}\b){1,3}|(?:[a-z]{1,4}[\x20._/-]{0,2}){0,2}?[0-9]{1,12}+"
    r"(?:(?:[._/-]|\x20?[/-]\x20?(?=[0-9]{2}))[a-z]{0,4}[0-9]{1,8}+)*+(?:(?<=[/-][0-9]{2})[a-z]\b)?"
)
_ROMAN = {"i": 1, "v": 5, "x": 10}
_OUTLINE = re.compile(r"[0-9]{1,3}(?:[.-][0-9]{1,2}){0,2}")
# A date, a page count, a sum, a post code.
_NO_CODE = re.compile(
    r"[0-3]?[0-9][./-][01]?[0-9][./-](?:19|20)?[0-9]{2}|[0-9]{1,3} ?/ ?[0-9]{1,3}|[0-9]{1,3}(?:\.[0-9]{3})+"
    r"|[0-9]+\.[0-9]{2}|.*\b[0-9]{5}"
)
# Of a table, of a table of contents, or of accounts.
_ROW = re.compile(r"\t.*\t|\.{5}|\d[.,]\d\d\s*$")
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
    line_end: int = 0
    #: Whether a register number follows the number on the agenda.
    twice: bool = False


def numbered_headings(text: Front) -> dict[str, list[Heading]]:
    """The families are "roman", "outline", one for each word like "point" before that, and one a shape of code."""
    words = text.words
    numbered = (
        rf"(?P<all>(?:(?P<lead>{words.items.leads})[\x20\t:]*+)?(?P<sign>(?:{words.acts.number_sign})[\x20:]*+)?"
        rf"(?P<number>{_CODE}|[ivx]{{1,6}}+))(?![a-z0-9,'])(?P<mark>[\x20\t]*+[-.):/°]*+)(?=(?P<gap>[\s:*)-]{{0,80}}+))"
    )
    families: dict[str, list[Heading]] = defaultdict(list)
    for line in pattern(rf"(?m)^[^a-z0-9\n(]{{0,80}}+{numbered}").finditer(text.folded):
        start, matches = line.start("all"), [line]
        if inner := pattern(numbered).match(text.folded, line.end("gap")):  # 3) Délibération n° 2024-12 : …
            matches += [inner] if (_family(inner, text) or "").startswith("code") else []
        title_start = matches[-1].end("gap")
        if _opens_title(text, line, title_start):
            number = squeeze(text.raw[matches[-1].start("number") : matches[-1].end("number")])
            marked, line_end = _is_marked(text, start, title_start), title_start + len(text.rest_of_line(title_start))
            for match in matches:
                if family := _family(match, text):
                    order, twice = _order(match["number"]), len(matches) > 1
                    families[family].append(Heading(start, title_start, number, order, marked, line_end, twice))
    return families


def title_of(heading: Heading, text: Front, end: int) -> str | None:
    """The rest of the heading's line, with the lines that it wraps onto."""
    words = text.words
    label = pattern(rf"(?:{words.acts.title_labels}) ?: ?").match(text.folded, heading.title_start)
    start = label.end() if label else heading.title_start
    lines = text.raw[start : min(end, start + _TITLE_LINES * _LONGEST_LINE)].partition("\t")[0].split("\n")
    title, position = lines[0], start + len(lines[0]) + 1
    for line in lines[1:_TITLE_LINES]:
        following = line.strip()
        if not following or title.rstrip().endswith((".", ":")):
            break
        opens_text = pattern(rf"\s*(?:{words.items.report}|{words.items.no_title})").match(text.folded, position)
        in_capitals = title.isupper() and following.isupper() and len(lines[0]) > 40
        unfinished = following[0].islower() or text.follows_link(position) or title.rstrip().endswith(("-", "–", ","))
        if not unfinished and (opens_text or not in_capitals):
            break
        title, position = f"{title}\n{line}", position + len(line) + 1
    return None if pattern(words.items.report).match(text.folded, start) else clean_title(title)


def _family(match: re.Match[str], text: Front) -> str | None:
    number, mark = match["number"], match["mark"].strip()
    named = bool(match["lead"] or match["sign"])
    written = text.raw[match.start("all") : match.end("all")]
    if written[0].islower() and (match["lead"] or not match["sign"]) and text.line_before(match.start() - 1).strip():
        return None
    if number.isalpha():
        return "roman" if mark and written[-1].isupper() else None
    if _OUTLINE.fullmatch(number):
        if named:
            return f"outline {(match['lead'] or '')[:3]}"
        return "outline" if "\n" not in match["gap"] or mark else None
    prefix = "".join(re.findall("[a-z]", re.split("[0-9]", number)[0]))
    is_a_word = bool(prefix) and not text.raw[match.start("number") : match.start("number") + len(prefix)].isupper()
    if (is_a_word and not match["sign"]) or (not named and _NO_CODE.fullmatch(number)):
        return None
    parts = len(_order(number))
    is_long = (prefix and len(number) > 5 and " " not in number) or (number.startswith("20") and len(number) > 6)
    return f"code {prefix[:3]} {min(parts, 3)}" if parts > 1 or named or is_long else None


def _opens_title(text: Front, match: re.Match[str], start: int) -> bool:
    """A title starts with a capital and is no table row. Its number must not go on from the line above."""
    line = text.raw[start : start + _LONGEST_LINE].partition("\n")[0]
    if text.line_before(match.start() - 1).strip() and text.follows_link(match.start()):
        return False
    if match["lead"] and "\n" in match["gap"]:
        return True
    opens = line.lstrip('«"“„ ')[:1].isupper() or re.match(r"\d+\w* [A-Z]{4}", line)  # 60ème ANNIVERSAIRE
    if not opens or _ROW.search(line):
        return False
    if len(re.findall(r"[^\W\d_]", line[:40])) < 3:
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
