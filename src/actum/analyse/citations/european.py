"""Acts of the European Union, identified by their CELEX number."""

import re
from collections.abc import Iterator
from functools import partial

from actum.analyse.citations.acts import DATE_AFTER, NUMBER_SIGN, Act, Path
from actum.analyse.values.dates import full_year
from actum.analyse.values.matching import Lexicon, loose
from actum.lang.citations import citation_words

_UNION = "(?:ue|eu|cee|ewg|ce|eg|euratom)(?![a-z])"
_YEARS = range(1952, 2040)
_YEAR_FIRST_SINCE = 2015


class EuropeanActs:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._words = words = citation_words(lang).european
        self._kinds = Lexicon(words.kinds)
        self._known = Lexicon({celex: pattern for celex, (_, pattern) in words.known.items()})
        self._named = loose(f"(?:{self._known.pattern})(?![a-z])")
        self._numbered = loose(
            rf"(?P<kind>{self._kinds.pattern}) ?(?:\(? ?(?P<union>{_UNION})(?: ?, ?euratom)? ?\)? ?)?"
            rf"(?P<sign>{NUMBER_SIGN})?(?P<first>\d{{1,4}}) ?/ ?(?P<second>\d{{1,4}})(?!\d)"
            rf"(?: ?/ ?(?P<suffix>{_UNION}))?(?: (?:{words.authors}))?"
        )
        self._start = loose(rf"(?<![a-z])(?:(?:{self._kinds.pattern}) ?[(\dnuec]|{self._known.pattern})")

    def starts(self, text: str, folded: str) -> Iterator[int]:
        return (match.start() for match in self._start.finditer(folded))

    def read(self, text: str, folded: str, start: int, *, after_provision: bool) -> Act | None:
        if match := self._numbered.match(folded, start):
            kind = self._kinds.meaning(match["kind"])
            parts = _year_and_number(match, kind)
            if parts is None:
                return None
            date = DATE_AFTER.match(folded, match.end())
            name = f"{self._words.names[kind]} {match['first']}/{match['second']}"
            return self._act(name, f"3{parts[0]}{kind}{parts[1]:04}", (date or match).end())
        if match := self._named.match(folded, start):
            celex = self._known.meaning(match[0])
            return self._act(self._words.known[celex][0], celex, match.end())
        return None

    def _act(self, name: str, celex: str, end: int) -> Act:
        return Act(name=name, end=end, id=f"celex:{celex}", link=partial(_link, celex, self._lang), abbreviated=True)


def _year_and_number(match: re.Match[str], kind: str) -> tuple[int, int] | None:
    """Regulations put the number first until 2014; all else puts the year first. Writers often swap them."""
    first, second, union = match["first"], match["second"], match["union"] or match["suffix"]
    if (
        union is None
        and not (kind == "L" and len(first) == 4)
        and not re.search("europ|commun|comuni|e[ug]-", match[0])
    ):
        return None  # it may as well be a town's own
    leads, trails = int(first) in _YEARS, int(second) in _YEARS
    if leads and trails:
        old_style = union not in ("ue", "eu", None) or int(first) < _YEAR_FIRST_SINCE
        leads = kind != "R" or not (old_style or (match["sign"] and int(second) < _YEAR_FIRST_SINCE))
    elif not (leads or trails):
        leads = kind != "R" and len(first) == 2
    year, number = (first, second) if leads else (second, first)
    return (full_year(year), int(number)) if len(year) in (2, 4) and full_year(year) in _YEARS else None


def _link(celex: str, lang: str, path: Path) -> str:
    if celex.startswith("1"):  # each article of a treaty has its own number
        celex += path[0][1].zfill(3) if path and path[0][0] == "art" and path[0][1].isdigit() else "/TXT"
    return f"https://eur-lex.europa.eu/legal-content/{lang.upper()}/TXT/?uri=CELEX:{celex}"
