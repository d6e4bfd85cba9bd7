"""Joins provisions to their act, whichever comes first."""

import heapq
import re
from dataclasses import replace
from functools import cache

from actum.analyse.citations.acts import Act, ActReader, reference
from actum.analyse.citations.european import EuropeanActs
from actum.analyse.citations.provisions import Provision, Provisions, grammar, inner_before, read_provisions
from actum.analyse.values.matching import Before, Text, loose
from actum.analyse.values.mending import MendedText
from actum.analyse.values.quantities import skip_back
from actum.document import Citation
from actum.lang.citations import citation_words

_HEADING_TAIL = re.compile(r"[^\S\n]*+(?:[\n(:.–-]|[A-ZÄÖÜÈÉ]|\Z)")


def _national_reader(lang: str) -> ActReader:
    """Imported here, so that a run loads the tables of its own languages only."""
    if lang == "fr":
        from actum.analyse.citations.french import FrenchActs

        return FrenchActs()
    if lang == "it":
        from actum.analyse.citations.italian import ItalianActs

        return ItalianActs()
    from actum.analyse.citations.german import GermanActs

    return GermanActs()


class _Patterns:
    def __init__(self, lang: str) -> None:
        words = citation_words(lang)
        self.readers: tuple[ActReader, ...] = (EuropeanActs(lang), _national_reader(lang))
        of = f"(?:(?:{words.of})(?:(?<!\\w)|(?![a-z])) ?)"
        self.opener = loose(rf"(?:{words.openers})(?:(?<![a-z])|(?![a-z]))")
        self.to_act = loose(rf" ?(?P<comma>[,-] ?)?(?P<of>{of})?")
        self.to_sibling = loose(
            rf" ?(?:(?:, ?)?(?P<read_with>{words.read_with}) ?|(?:, ?)?(?:{words.conjunctions}) |, ?){of}?"
        )
        self.to_provision = loose(f" ?{words.act_to_provision}")
        self.this_text = loose(f" ?,? ?(?:{words.this_text})(?![a-z])")
        self.same_act = loose(f" ?,? ?(?:{words.same_act})(?![a-z])")
        self.elided = Before(words.elided, 4)
        self.budget_line = Before(words.budget_lines)


_patterns = cache(_Patterns)


def find_citations(text: str, lang: str) -> list[Citation]:
    """The legal citations in `text`, in order and without overlap."""
    source = MendedText(text, lang)
    return source.restore(_Finder(source).run())


class _Finder:
    def __init__(self, text: Text) -> None:
        self._patterns = _patterns(text.lang)
        self._text, self._folded, self._lang = text.raw, text.folded, text.lang
        self._citations: list[Citation] = []
        self._done = 0
        self._last_of_kind: dict[str, Act] = {}

    def run(self) -> list[Citation]:
        text, folded = self._text, self._folded
        openers = ((match.start(), False) for match in self._patterns.opener.finditer(folded))
        acts = [((start, True) for start in reader.starts(text, folded)) for reader in self._patterns.readers]
        for start, is_act in heapq.merge(openers, *acts):
            if start < self._done:
                continue
            if is_act:
                self._from_act(start)
            elif (
                folded[start] == "§" or not folded[start - 1 : start].isalpha() or self._patterns.elided(folded, start)
            ):
                self._from_provisions(self._chain(start))
        return self._citations

    def _from_act(self, start: int) -> None:
        act = self._act_at(start, after_provision=False)
        if act is None:
            return
        link = self._patterns.to_provision.match(self._folded, act.end)
        chain = self._chain(link.end()) if link and link[0].count("\n") < 2 else []
        first = chain[0][0] if chain else None
        if (
            first
            and first.path[0][0].depth == 0
            and not self._is_heading(first)
            and not self._act_after(chain[-1][0].end)
        ):
            self._add(start, chain[-1][0].end, act, [group for group, _ in chain])
        else:
            self._add(start, act.end, act, [])

    def _chain(self, start: int) -> list[tuple[Provisions, bool]]:
        """Provisions that each have their own opening word, and whether "read with" joins each to the one before."""
        chain: list[tuple[Provisions, bool]] = []
        group, read_with = self._provisions_at(start), False
        while group:
            chain.append((group, read_with))
            link = self._patterns.to_sibling.match(self._folded, group.end)
            group = self._provisions_at(link.end()) if link else None
            read_with = bool(link and link["read_with"])
            if group and group.path[0][0].depth:
                _inherit(group, chain[-1][0])
        return chain

    def _provisions_at(self, start: int) -> Provisions | None:
        folded, lang = self._folded, self._lang
        group = read_provisions(folded, start, lang) if self._patterns.opener.match(folded, start) else None
        if group is None:
            return None
        if inner := inner_before(folded, start, self._done, lang):
            group.start = inner[0]
            group.items[0] = Provision((*group.items[0].path, inner[1]))
        elif group.path[0][0].depth and (link := grammar(lang).then_article.match(folded, group.end)):
            # "comma 2 dell'art. 5"
            article = read_provisions(folded, link.end(), lang)
            if article and len(outer := article.items[0].path) == 1:
                group.items = [item._replace(path=outer + item.path) for item in group.items] + article.items[1:]
                group.end = article.end
        return group

    def _from_provisions(self, chain: list[tuple[Provisions, bool]]) -> None:
        if not chain:
            return
        groups = [group for group, _ in chain]
        act = self._act_after(groups[-1].end)
        shared = len(groups)
        if act:
            # The act reaches back over the list, but not to an "Absatz 2" of the citing text itself.
            shared -= 1
            while shared and groups[shared - 1].path[0][0].depth == 0 and (act.abbreviated or not chain[shared][1]):
                shared -= 1
        for group in groups[:shared]:
            self._without_act(group)
        if act:
            self._add(groups[shared].start, act.end, act, groups[shared:])

    def _without_act(self, group: Provisions) -> None:
        self._done = group.end
        if own := self._patterns.this_text.match(self._folded, group.end):
            self._add(group.start, own.end(), None, [group])
            return
        # French documents number their own clauses and budget lines as articles; a code's article has a letter.
        is_plain = self._lang == "fr" and not group.items[0].path[0][1][0].isupper()
        if not (is_plain or self._is_heading(group) or self._patterns.budget_line(self._folded, group.start)):
            self._add(group.start, group.end, None, [group])

    def _is_heading(self, group: Provisions) -> bool:
        """An article alone at the start of a line, which does not carry on the line before."""
        text = self._text
        if len(group.items) > 1 or len(group.path) > 1 or group.path[0][0].depth or text[group.start].islower():
            return False
        if group.path[0][1][0].isupper() and self._lang == "fr":  # only a code numbers its articles so
            return False
        previous = skip_back(text, group.start)
        gap = text[previous : group.start]
        if previous and "\n" not in gap and "\f" not in gap and text[previous - 1] not in "#*":
            return False
        last_word = text[max(0, previous - 12) : previous].rpartition(" ")[2]
        carries_on = gap.count("\n") == 1 and (last_word.endswith(",") or (last_word.isalpha() and last_word.islower()))
        return not carries_on and _HEADING_TAIL.match(text, group.end) is not None

    def _act_after(self, end: int) -> Act | None:
        link = self._patterns.to_act.match(self._folded, end)
        if link is None or link[0].count("\n") > 2:
            return None
        # After a comma, a tab or a blank line, only an act that could stand alone belongs to the provision.
        is_close = bool(link["of"]) or not (link["comma"] or "\t" in link[0] or link[0].count("\n") > 1)
        if act := self._act_at(link.end(), after_provision=is_close):
            return act
        same = self._patterns.same_act.match(self._folded, end)
        last = self._last_of_kind.get(" ".join(same["kind"].split())) if same else None
        return replace(last, end=same.end()) if same and last else None

    def _act_at(self, start: int, *, after_provision: bool) -> Act | None:
        for reader in self._patterns.readers:
            if act := reader.read(self._text, self._folded, start, after_provision=after_provision):
                return act
        return None

    def _add(self, start: int, end: int, act: Act | None, groups: list[Provisions]) -> None:
        references = tuple(reference(act, item) for group in groups for item in group.items) or (reference(act, None),)
        self._citations.append(
            Citation(start=start, end=end, text=self._text[start:end], value=references[0].id, references=references)
        )
        self._done = end
        if act:
            name = act.name.lower().replace("é", "e").replace("-", " ").split()
            self._last_of_kind[name[0]] = self._last_of_kind[" ".join(name[:2])] = act


def _inherit(group: Provisions, previous: Provisions) -> None:
    """In "§ 5 Abs. 1 i. V. m. Abs. 3", the second Absatz is of § 5 too."""
    outer = tuple(step for step in previous.path if step[0].depth < group.items[0].path[0][0].depth)
    group.items = [item._replace(path=outer + item.path) for item in group.items]
