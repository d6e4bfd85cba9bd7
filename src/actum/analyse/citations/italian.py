"""Italian acts, identified by URN:NIR."""

import re
from collections.abc import Iterator
from functools import partial

from actum.analyse.citations.acts import DATE, NUMBER_SIGN, Act, Path, partition, read_date
from actum.analyse.values.dates import full_year
from actum.analyse.values.matching import Lexicon, loose
from actum.lang.it.citations import ACT_KINDS, ALIAS, CONSTITUTION, NAMED_ACTS, NAMES_AFTER_PROVISION

_YEARS = range(1861, 2040)
_SERIAL = rf"(?:{NUMBER_SIGN})?(?P<serial>\d{{1,4}})(?!\d)"
_FORMS = (
    loose(rf",? ?(?:del(?:l')? ?|n\. ?)?(?P<date>{DATE}) ?,? ?(?:{NUMBER_SIGN})(?P<serial>\d{{1,4}})(?!\d)"),
    loose(rf",? ?{_SERIAL},? (?:del(?:l')?|in data) ?(?P<date>{DATE})"),
    loose(rf",? ?{_SERIAL}(?: ?//? ?'?| del (?=\d{{4}})|-)(?P<year>\d{{4}}|\d\d)(?!\d|[/.]\d\d|(?<=-\d\d)-\d)"),
    loose(rf" ?(?:del(?:l')? ?)?(?P<date>{DATE})"),
)


class ItalianActs:
    def __init__(self) -> None:
        self._kinds = Lexicon({name: pattern for name, (_, pattern) in ACT_KINDS.items()})
        self._kind = loose(rf"(?:{self._kinds.pattern})(?=,? ?(?:n|\d|del))")
        self._names = Lexicon({name: pattern for name, (_, pattern) in NAMED_ACTS.items()})
        self._named = loose(rf"(?:{self._names.pattern})(?:(?<=\.)|(?![a-z]))")
        self._alias = loose(ALIAS)
        self._short_names = Lexicon(NAMES_AFTER_PROVISION)
        self._short = loose(rf"(?:{self._short_names.pattern})(?![a-z])")
        self._start = re.compile(
            r"(?<![a-z])(?<![a-z]\.)(?:[dlrt][.\s]|d(?:ecreto|l|p[rc]|m)|l(?:egge|r)|regio\s|rd|t(?:esto|u)|cod[i.])"
        )

    def starts(self, text: str, folded: str) -> Iterator[int]:
        return (match.start() for match in self._start.finditer(folded))

    def read(self, text: str, folded: str, start: int, *, after_provision: bool) -> Act | None:
        alias = self._alias.match(folded, start) if after_provision else None
        if alias and (match := self._kind.match(folded, alias.end())) and (act := self._numbered(match)):
            return act
        if match := self._named.match(folded, start):
            name = self._names.meaning(match[0])
            numbered = _FORMS[2].match(folded, match.end())  # "TUEL 267/2000"
            return _act(name, NAMED_ACTS[name][0], (numbered or match).end())
        if (match := self._kind.match(folded, start)) and (act := self._numbered(match)):
            return act
        if after_provision and (match := self._short.match(folded, start)):
            name = self._short_names.meaning(match[0])
            urn = CONSTITUTION if name == "Costituzione" else NAMED_ACTS[name][0] if name in NAMED_ACTS else None
            return _act(name, urn, match.end())
        return None

    def _numbered(self, word: re.Match[str]) -> Act | None:
        kind = self._kinds.meaning(word[0])
        match = next(filter(None, (form.match(word.string, word.end()) for form in _FORMS)), None)
        if match is None:
            return None
        parts = match.groupdict()
        date = read_date(parts.get("date"), "it")
        if "serial" not in parts:  # a lone L before a date is more often an article that lost its apostrophe
            return _act(f"{kind} del {date}", None, match.end()) if date and word[0] != "l" else None
        year = int(date[:4]) if date else full_year(parts["year"]) if "year" in parts else 0
        if year not in _YEARS:
            return None
        nir_type, serial = ACT_KINDS[kind][0], int(parts["serial"])
        if kind == "regio decreto" and year > 2000:  # "827/24" is of 1924
            year -= 100
        # The id has the year only, so that every way to cite an act gives the same one.
        return _act(f"{kind} {serial}/{year}", nir_type and f"{nir_type}:{year};{serial}", match.end())


def _act(name: str, urn: str | None, end: int) -> Act:
    if urn is None:
        return Act(name=name, end=end)
    return Act(name=name, end=end, id=f"urn:nir:stato:{urn}", link=partial(_link, urn))


def _link(urn: str, path: Path) -> str:
    """Normattiva serves one article a page."""
    article = path[:1] if path and path[0][0] == "art" else ()
    return f"https://www.normattiva.it/uri-res/N2Ls?urn:nir:stato:{urn}{partition(article)}"
