"""French codes, laws, decrees and ordinances."""

import re
from collections.abc import Iterator

from actum.analyse.citations.acts import DATE, NUMBER_SIGN, Act, read_date
from actum.analyse.values.matching import Before, Lexicon, fold, loose, squeeze
from actum.lang.fr.citations import ACT_KINDS, CODES, ORDER, OTHER_CODE, PROCUREMENT_CODE, UNLINKED


def _title_pattern(title: str) -> str:
    """Writers drop the "de" of "de l'", and notices lose their apostrophes."""
    return fold(title).replace(" de l'", "(?: de)? l'").replace("'", "'? ?")


class FrenchActs:
    def __init__(self) -> None:
        self._codes = Lexicon(
            {key: "|".join([_title_pattern(title), *others]) for key, (title, *others) in CODES.items()}
        )
        self._code = loose(f"(?:{self._codes.pattern})(?:(?![a-z])|(?<=[a-z]{8}))")  # notices run words together
        self._after_procurement_article = Before(PROCUREMENT_CODE[1], 40)
        self._unlinked = Lexicon(UNLINKED)
        self._other = loose(f"(?:{self._unlinked.pattern})(?![a-z])")
        self._kinds = Lexicon({key: pattern for key, (_, pattern) in ACT_KINDS.items()})
        self._numbered = loose(
            rf"(?P<kind>{self._kinds.pattern})(?: modifiee?)?"
            rf"(?: ?(?:{NUMBER_SIGN})?(?P<year>(?:19|20)?\d\d) ?[-.] ?(?P<serial>\d{{1,4}})(?!\d|[-./]\d))?"
            rf"(?:(?: modifiee?)?,? (?:en date )?du (?P<date>{DATE}))?"
        )
        self._dated = loose(rf"{ORDER},? (?:en date )?du (?P<date>{DATE})")
        self._other_code = loose(OTHER_CODE)
        self._start = loose(r"(?<![a-z])(?:code |c\.?g\.?c\.?t|loi |decret|ordonnance|arrete |livre des)")

    def starts(self, text: str, folded: str) -> Iterator[int]:
        return (match.start() for match in self._start.finditer(folded))

    def read(self, text: str, folded: str, start: int, *, after_provision: bool) -> Act | None:
        if match := self._code.match(folded, start):
            return _code(self._codes.meaning(match[0]), match.end())
        procurement, _, initials = PROCUREMENT_CODE
        if folded.startswith(initials, start) and self._after_procurement_article(folded, start):
            return _code(procurement, start + len(initials))
        if (match := self._other.match(folded, start)) and (after_provision or match[0].startswith("code")):
            return Act(name=self._unlinked.meaning(match[0]), end=match.end())
        if match := self._numbered.match(folded, start):
            key = self._kinds.meaning(match["kind"])
            if match["serial"]:
                number = f"{match['year']}-{match['serial']}"
                return Act(name=f"{ACT_KINDS[key][0]} n° {number}", end=match.end(), id=f"fr:{key}:{number}")
            return _by_date(ACT_KINDS[key][0], match)
        if after_provision and (match := self._other_code.match(folded, start)):
            return Act(name=squeeze(text[start : match.end()]).capitalize(), end=match.end())
        match = self._dated.match(folded, start)
        return match and _by_date("arrêté", match)


def _code(number: int, end: int) -> Act:
    """An article's own page has an opaque number, so every link leads to the code."""
    text_id = f"LEGITEXT{number:012}"
    url = f"https://www.legifrance.gouv.fr/codes/texte_lc/{text_id}"
    return Act(name=CODES[number][0], end=end, id=f"fr:{text_id}", link=lambda _: url)


def _by_date(kind: str, match: re.Match[str]) -> Act | None:
    """Several acts share a day, so a date gives a name and no id."""
    date = read_date(match["date"], "fr")
    return Act(name=f"{kind} du {date}", end=match.end()) if date else None
