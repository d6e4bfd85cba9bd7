"""Reads "§§ 3 Abs. 1 und 2, 5 bis 7" one token at a time, so that the time stays linear on any list."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from actum.analyse.citations.numbering import canonical, completed, expand, leading_number
from actum.analyse.values.matching import Before, Lexicon, loose
from actum.lang.citations import Unit, citation_words

Step = tuple[Unit, str]
_LONGEST_INNER_JUMP = 8
_LONGEST_EXPANDED_LIST = 500
_LIST_ITEM = re.compile(r"\n[^\S\n]*+(?:[0-9]{1,3}[a-z]?\.|[a-z0-9]{1,3}\))\s")


class Provision(NamedTuple):
    path: tuple[Step, ...]
    through: str | None = None


@dataclass
class Provisions:
    """The provisions that follow one opening word."""

    start: int
    end: int
    items: list[Provision] = field(default_factory=list)
    plural: bool = False
    #: Whether the last number came after "and", which ends a list.
    closed: bool = False

    @property
    def path(self) -> tuple[Step, ...]:
        return self.items[-1].path if self.items else ()


class Grammar:
    def __init__(self, lang: str) -> None:
        words = citation_words(lang)
        self.units = words.units
        self.ordinals = Lexicon(words.ordinals)
        names = "|".join(f"(?P<{unit.key}>{unit.words})" for unit in words.units)
        self.by_key = {unit.key: unit for unit in words.units}
        self.unit = loose(f"(?:{names})(?:(?<![a-z])|(?![a-z])) ?(?:da )?")
        inner = "|".join(f"(?P<{unit.key}>{unit.words})" for unit in words.units if unit.depth)
        self.ordinal_unit = loose(rf"({self.ordinals.pattern}) ?(?:{inner})(?![a-z]| ?\d+(?![\d.]| ?\. ))")
        self.wordless = loose("|".join(f"(?P<{unit.key}>{unit.wordless})" for unit in words.units))
        # Not the start of a date, an amount or an act's number.
        ends = r"(?:(?<=[)°])|(?=ff|er\b)|(?![\wß]|[.,]\d{3}(?! ?[a-z,])|/ ?\d|\.\d))"
        self.numbers = {unit.key: loose(f"(?:{unit.number}){ends}") for unit in words.units}
        self.separator = loose(
            rf" ?(?:(?P<range>(?:{words.range_words})(?:(?<![a-z])|(?![a-z.)]))) ?"
            rf"|(?P<list>(?:, ?)?(?:{words.conjunctions})(?![a-z)]) ?|, ?)|[-–] ?)?"
        )
        self.following = loose(rf" ?(?:{words.following})(?![a-z])")
        self.counted = loose(rf" ?(?:{words.counted})(?![a-z])")
        self.then_article = loose(rf" ?,? ?(?:{words.of}) ?(?=art|§)")
        self.plural = loose(words.plural)
        self.inner_first = Before(
            rf"(?:(?P<ordinal>{self.ordinals.pattern}) ?(?:{'|'.join(u.words for u in words.units if u.depth)})"
            rf"|(?<![0-9-])(?:{'|'.join(u.wordless for u in words.units if u.depth)})) (?:de l'|dell') ?",
            36,
        )


grammar = cache(Grammar)


def read_provisions(folded: str, start: int, lang: str) -> Provisions | None:
    """The provisions whose first unit word stands at `start`."""
    rules = grammar(lang)
    first = _named_step(folded, start, rules) or _wordless_step(folded, start, rules)
    if first is None:
        return None
    found = Provisions(start, first[1], [Provision((first[0],))], plural=rules.plural.match(folded, start) is not None)
    while _advance(folded, found, rules):
        pass
    return found


def inner_before(folded: str, start: int, floor: int, lang: str) -> tuple[int, Step] | None:
    """An inner unit that precedes its article, as in "premier alinéa de l'article 3", and its start."""
    rules = grammar(lang)
    match = rules.inner_first(folded, start, floor) if folded[start - 1 : start] == "'" else None
    step = match and (_ordinal_step(folded, match.start(), rules) or _wordless_step(folded, match.start(), rules))
    return (match.start(), step[0]) if match and step else None


def _advance(folded: str, found: Provisions, rules: Grammar) -> bool:
    """Take the next token into `found`, if it belongs there."""
    if following := rules.following.match(folded, found.end):
        found.items[-1] = found.items[-1]._replace(through="ff")
        found.end = following.end()
        return True
    separator = rules.separator.match(folded, found.end)
    if separator is None or separator[0].count("\n") > 2 or _LIST_ITEM.search(folded, found.end, separator.end() + 6):
        return False
    position, joined = separator.end(), separator["list"] or separator["range"]
    step = _named_step(folded, position, rules) or _ordinal_step(folded, position, rules)
    if step is None and joined:
        step = _bare_step(folded, position, found, rules, is_range=bool(separator["range"]))
    if step is None and "\n" not in separator[0] and (step := _wordless_step(folded, position, rules)):
        step = step if step[0][0].depth > found.path[-1][0].depth and separator["range"] is None else None
    if step is None:
        return False
    (unit, number), end = step
    if unit.depth == 0 and found.path[0][0].depth > 0:
        return False  # "Absatz 2 und § 5": another citation
    is_inside = not joined and [each.key for each, _ in found.path] == ["art"] and unit.key == "par"  # Art. 229 § 5
    if unit.depth == 0 and not (separator["range"] or is_inside) and rules.unit.match(folded, position):
        return False  # it has its own sign, and perhaps its own act
    if separator["list"] and found.path[0][0].depth == 0 and rules.then_article.match(folded, end):
        return False  # "art. 3 e comma 4 dell'art. 5"
    found.end, found.closed = end, bool(separator["list"] and separator["list"].strip() != ",")
    _place(found, unit, number, separator)
    return True


def _place(found: Provisions, unit: Unit, number: str, separator: re.Match[str]) -> None:
    """Narrow the last provision, or add its sibling, or add the range that leads up to `number`."""
    path = found.path
    if (unit.depth > path[-1][0].depth or not (separator["list"] or separator["range"])) and all(
        unit is not other for other, _ in path
    ):
        narrower = Provision((*path, (unit, number)))
        if found.closed:
            found.items.append(narrower)
        else:
            found.items[-1] = found.items[-1]._replace(path=narrower.path)
        return
    same = next((index for index, (other, _) in enumerate(path) if other is unit), None)
    outer = path[:same] if same is not None else tuple(step for step in path if step[0].depth < unit.depth)
    numbers: list[str] | None = [number]
    if separator["range"] and same == len(path) - 1:
        numbers = expand(path[-1][1], number) if len(found.items) < _LONGEST_EXPANDED_LIST else None
    if numbers is None:
        found.items[-1] = found.items[-1]._replace(through=number)
    else:
        found.items.extend(Provision((*outer, (unit, each))) for each in numbers)


def _named_step(folded: str, position: int, rules: Grammar) -> tuple[Step, int] | None:
    word = rules.unit.match(folded, position)
    if word is None or word.lastgroup is None or word[0].count("\n") > 2 or "\t" in word[0]:
        return None
    number = rules.numbers[word.lastgroup].match(folded, word.end())
    unit = rules.by_key[word.lastgroup]
    return ((unit, canonical(number[0], unit)), number.end()) if number else None


def _ordinal_step(folded: str, position: int, rules: Grammar) -> tuple[Step, int] | None:
    match = rules.ordinal_unit.match(folded, position)
    if match is None or match.lastgroup is None:
        return None
    return (rules.by_key[match.lastgroup], str(rules.ordinals.meaning(match[1]))), match.end()


def _wordless_step(folded: str, position: int, rules: Grammar) -> tuple[Step, int] | None:
    match = rules.wordless.match(folded, position)
    if match is None or match.lastgroup is None:
        return None
    unit = rules.by_key[match.lastgroup]
    return (unit, canonical(match[0], unit)), match.end()


def _bare_step(
    folded: str, position: int, found: Provisions, rules: Grammar, *, is_range: bool
) -> tuple[Step, int] | None:
    """A number with no unit word takes the unit of the innermost level that it can continue."""
    path = found.path
    for index in reversed(range(len(path))):
        unit, previous = path[index]
        match = rules.numbers[unit.key].match(folded, position)
        if match is None or rules.counted.match(folded, match.end()):
            continue
        number = completed(canonical(match[0], unit), previous)
        if is_range and number.isdecimal() and previous.isdecimal() and int(number) <= int(previous):
            continue
        if match[0].endswith("°") != (unit.shown[-1] == "°") and unit.key != "com":
            continue
        if number.isalpha() and len(number) == 1 and not (number > previous and _closes_letter(folded, match)):
            continue
        gap = rules.separator.match(folded, match.end())
        after = _named_step(folded, gap.end(), rules) if gap and not gap["list"] else None
        if index > 0 and after and after[0][0].depth and after[0][0].depth <= unit.depth and not is_range:
            continue  # "Satz 2, 3 Satz 1": the 3 owns a Satz, so it lies further out
        may_leave = (found.plural or index < len(path) - 1) and index > 0 and path[0][0].depth == 0 and not is_range
        if may_leave and (_is_next_article(previous, number) or _follows_closed_list(found, number)):
            unit = path[0][0]
            match = rules.numbers[unit.key].match(folded, position) or match
            number = canonical(match[0], unit)
        return (unit, number), match.end()
    return None


def _closes_letter(folded: str, match: re.Match[str]) -> bool:
    """Italian "e" and "o" are letters only with a bracket."""
    return match[0].endswith(")") or match[0] not in "eio" or folded.startswith(("des", "der"), match.end() + 1)


def _follows_closed_list(found: Provisions, number: str) -> bool:
    """In "§§ 3 Abs. 1 und 2, 5", the plural sign still waits for its second article."""
    article = found.path[0]
    is_waiting = found.plural and found.closed and found.items[0].path[0] == article
    return is_waiting and (leading_number(number) or 0) > (leading_number(article[1]) or 0)


def _is_next_article(previous: str, number: str) -> bool:
    """In "§§ 133 Abs. 1, 157", the 157 is too far from 1 to be another Absatz."""
    before, after = leading_number(previous), leading_number(number)
    if before is None or after is None:
        return False
    return after > before + _LONGEST_INNER_JUMP or (after <= before and number <= previous)
