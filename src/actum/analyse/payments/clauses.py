"""Splits a document into matters, each with one decision, and those into clauses that decide, propose or recall."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import pairwise

from actum.analyse.payments.source import Index, Source, cue
from actum.analyse.sentences import split_sentences
from actum.analyse.values.matching import loose
from actum.document import Item, Span
from actum.lang.payments import StanceWords

_MARK = r"[-•·▪●◦■□✓✔➢➔►▸→*+>⁃\uf000-\uf8ff]"
_BULLET = rf"(?:{_MARK}(?!\d)|\d{{1,2}}[.)](?=\s)|[a-z]\)(?=\s)|o(?=\s))"
_OPENS_ENTRY = re.compile(rf"\s*+(?:{_BULLET}|[a-zà-ÿ])")
_INLINE_BULLET = re.compile(rf"(?<=[.:;,] )(?:{_MARK}) |(?<= )[•●▪➢✓\uf000-\uf8ff]")
# The number of a decision opens its entry, even in a list that has lost its line breaks.
_REFERENCE = re.compile(r"(?:(?<=[.;] )|(?<=\n))[A-Z._-]{0,6}(?:19|20)?\d\d[-_/]\d{2,4}(?= (?:[-–:] )?[A-ZÉ])")
_ENTRY_END = r"(?::|(?:€|euros?|\d,\d\d|h\.?t|t\.?t\.?c|brutto|netto)[ .,;)]{0,4})[^\S\n]*+\n"
_LINE_BREAK = re.compile(rf"{_ENTRY_END}\s*+(?!(?:h\.?t|t\.?t\.?c|iva|euro|netto|brutto)\b)(?=[a-z])")
_AFTER_ENTRY = re.compile(r"(?:;\s*+|(?::|(?:€|euros?|\d,\d\d|ht|ttc|brutto|netto),?)[^\S\n]*+\n\s*+)\Z")
_AFTER_BULLET = re.compile(rf"(?:\n|\A)\s*+{_BULLET}\s*+\Z")
_LONGEST_CLAUSE, _SHORT_ENTRY = 1500, 160


class Stance(IntEnum):
    """How far the document commits itself."""

    RECALLED = 0
    QUOTED = 1
    PROPOSED = 2
    REPORTED = 3
    DECIDED = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Clause:
    """`is_entry` marks what goes on from the clause before it, as the entries of a list do."""

    start: int
    end: int
    stance: Stance
    is_entry: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Matter:
    """An item, or the part of one that ends with a decision."""

    start: int
    end: int
    item: Item
    clauses: list[Clause]
    has_operative_part: bool
    is_draft: bool
    is_decided: bool

    def clauses_within(self, start: int, end: int) -> list[Clause]:
        """Those that overlap `start:end`."""
        first = bisect_right(self.clauses, start, key=lambda clause: clause.end)
        return self.clauses[first : bisect_left(self.clauses, end, key=lambda clause: clause.start)]


@cache
def _patterns(words: StanceWords) -> tuple[re.Pattern[str], ...]:
    line = r"(?<![^\n])[^\S\n]*+"
    heading = rf"{line}(?:(?P<opens>{words.operative})|{words.after_operative})(?=[^\S\n]*+(?::|\n|\Z))"
    verb = rf"(?:{words.clause_verb})(?![a-z])"
    return (
        loose(heading),
        loose(rf"{line}(?:{_BULLET}|(?P<verb>{verb}))"),
        loose(rf" (?:{words.and_then}) (?={verb})"),
        loose(rf"[,\n] ?(?=(?:{words.assembly})(?![a-z]))"),
    )


def items_of(source: Source) -> Iterator[Item]:
    """The document's items, and what lies between them."""
    at = 0
    for item in source.document.items:
        if item.start > at:
            yield Item(start=at, end=item.start)
        yield item
        at = item.end
    if at < len(source.text):
        yield Item(start=at, end=len(source.text), title=None if at else source.document.title)


def matters_of(source: Source, item: Item, unbroken: Index[Span]) -> Iterator[Matter]:
    """No clause ends inside one of the `unbroken` spans."""
    headings = _headings(source, item)
    openings = [heading for heading in headings if heading["opens"]]
    is_draft = bool(openings) and all(source.stance.draft and _is_draft(source, opening) for opening in openings)
    clauses: list[Clause] = []
    operative = closed = False
    lead = Stance.REPORTED
    for start, end in _clauses(source, item, unbroken, [heading.start() for heading in headings]):
        while headings and headings[0].start() < end:
            operative, lead = bool(headings.pop(0)["opens"]), Stance.REPORTED
        is_entry = _is_entry(source, start, end)
        votes = source.find(source.stance.vote, start, end) is not None
        stance = Stance.DECIDED if operative else _stance(source, start, end, votes)
        if stance is None:
            stance = _stance_alone(source, start, end)
            if is_entry and (stance is Stance.REPORTED or lead is Stance.DECIDED):
                stance = lead
        if closed and not (is_entry or votes or stance is Stance.DECIDED) and _stands_apart(source, clauses[-1], start):
            yield _matter(item, clauses, bool(openings), is_draft)
            clauses, closed = [], False

        closed = closed or votes or (stance is Stance.DECIDED and not openings)
        lead = stance if not is_entry or stance is Stance.DECIDED or source.folded[end - 1] == ":" else lead
        stance = min(stance, Stance.PROPOSED) if openings and not operative else stance
        clauses.append(Clause(start=start, end=end, stance=stance, is_entry=is_entry))
    if clauses:
        yield _matter(item, clauses, bool(openings), is_draft)


def _headings(source: Source, item: Item) -> list[re.Match[str]]:
    """Where operative parts open and close. An act's title may be the same word, but recitals follow that."""
    found = list(_patterns(source.stance)[0].finditer(source.folded, item.start, item.end))
    if not any(heading["opens"] for heading in found):
        inline = cue(rf"(?P<opens>{source.stance.operative})(?=:? (?:\d[.)] ?)?(?:{source.stance.clause_verb}))")
        found += [
            m for m in inline.finditer(source.folded, item.start, item.end) if source.text[slice(*m.span())].isupper()
        ]
        found.sort(key=re.Match.start)

    def is_title(heading: re.Match[str], following: re.Match[str] | None) -> bool:
        if not (heading["opens"] and following and following["opens"]):
            return False
        recitals = source.find_all(source.stance.recital, heading.end(), following.start())
        return sum(source.text[recital.start()].isupper() for recital in recitals) > 1

    return [heading for heading, following in pairwise([*found, None]) if heading and not is_title(heading, following)]


def _matter(item: Item, clauses: list[Clause], has_operative_part: bool, is_draft: bool) -> Matter:
    start, end = clauses[0].start, clauses[-1].end
    return Matter(
        start=start,
        end=end,
        item=item,
        clauses=clauses,
        has_operative_part=has_operative_part,
        is_draft=is_draft,
        is_decided=any(clause.stance is Stance.DECIDED for clause in clauses),
    )


def _is_draft(source: Source, opening: re.Match[str]) -> bool:
    draft = loose(source.stance.draft)
    return draft.search(opening[0]) is not None or (
        draft.search(source.folded, 0, 300) is not None and not source.find(source.stance.vote, 0, len(source.text))
    )


def _stance(source: Source, start: int, end: int, votes: bool) -> Stance | None:
    words = source.stance
    proposes = source.find(words.proposes, start, end)
    if source.opens(words.article, start, end):
        return Stance.DECIDED
    if source.opens(words.recital, start, end) and not source.find(
        rf"(?<=,\s)(?:{words.assembly})(?: \w+)? (?:{words.decides})", start, end
    ):
        return Stance.PROPOSED if proposes else min(Stance.QUOTED, _stance_alone(source, start, end))
    if proposes and not votes:
        return Stance.PROPOSED
    # Without its accent, a French participle looks like the present tense.
    verbs = (verb for verb in source.find_all(words.decides, start, end) if source.text[verb.end() - 1] not in "éÉ")
    return Stance.DECIDED if votes or any(verbs) else None


def _stance_alone(source: Source, start: int, end: int) -> Stance:
    return Stance.RECALLED if source.find(source.stance.recalls, start, end) else Stance.REPORTED


def _is_entry(source: Source, start: int, end: int) -> bool:
    return bool(
        _OPENS_ENTRY.match(source.text, start, end)
        or _AFTER_BULLET.search(source.text, max(0, start - 12), start)
        or source.opens(source.stance.clause_verb, start, end)
        or _AFTER_ENTRY.search(source.folded, max(0, start - 30), start)
    )


def _stands_apart(source: Source, previous: Clause, start: int) -> bool:
    """After a decision, the rest of its paragraph and what it announces still belong to it."""
    if source.folded[previous.end - 1] == ":" or source.closes(source.stance.decides, previous.start, previous.end):
        return False
    if source.opens(f"{source.tables.winner}|{source.tables.firm}|{source.deals.lot}", start, start + _SHORT_ENTRY):
        return False
    gap = source.text[previous.end : start]
    line_end = source.line_end(start, start + _SHORT_ENTRY)
    is_heading = "\n" in gap and line_end - start < _SHORT_ENTRY / 2 and source.text[line_end - 1] not in ".,"
    is_unwrapped = "\n" not in source.text[max(0, start - _LONGEST_CLAUSE) : start + _LONGEST_CLAUSE]
    return gap.count("\n") > 1 or is_heading or is_unwrapped or source.text[start : start + 12].isupper()


def _clauses(source: Source, item: Item, unbroken: Index[Span], more: list[int]) -> Iterator[tuple[int, int]]:
    text, folded = source.text, source.folded
    _, line_opening, coordinated, assembly = _patterns(source.stance)
    sentences = split_sentences(text[item.start : item.end], source.lang, clauses=True)
    cuts = {item.start, item.end, *more, *(item.start + start for start, _ in sentences)}
    for line in line_opening.finditer(folded, item.start, item.end):
        if not line["verb"] or text[line.start("verb")].isupper():
            cuts.add(line.start())
    bullets = (bullet.start() for bullet in _INLINE_BULLET.finditer(folded, item.start, item.end))
    cuts.update(at for at in bullets if not (text[at - 2] == "." and text[at - 4 : at - 3] == "."))  # S.A. - Paris
    openings = (*_LINE_BREAK.finditer(folded, item.start, item.end), *assembly.finditer(folded, item.start, item.end))
    cuts.update(opening.end() for opening in openings if text[opening.end()].isupper())
    cuts.update(number.start() for number in _REFERENCE.finditer(text, item.start, item.end))
    cuts.update(match.end() for match in coordinated.finditer(folded, item.start, item.end))
    kept = (cut for cut in sorted(cuts) if cut in (item.start, item.end) or not _is_inside(unbroken, cut))
    for whole_start, whole_end in pairwise(kept):
        for start in range(whole_start, whole_end, _LONGEST_CLAUSE):
            piece = text[start : min(whole_end, start + _LONGEST_CLAUSE)]
            if any(map(str.isalpha, piece)) or "€" in piece:
                yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())


def _is_inside(spans: Index[Span], at: int) -> bool:
    span = spans.over(at - 1, at)
    return span is not None and at < span.end and (span.label == "AMOUNT" or "\n" not in span.text)
