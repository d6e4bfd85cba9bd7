"""German acts: by abbreviation, by title, or as a book of the Sozialgesetzbuch."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from actum.analyse.citations.acts import DATE_AFTER, Act, Path
from actum.analyse.values.matching import Lexicon, loose, squeeze
from actum.lang.de import citations as words
from actum.lang.de.laws import LAWS

_INFLECTION = re.compile(r"(?<=gesetz)es\b|(?<=buch)e?s\b|(?<=lich|mein)e[ns]?\b|[\s-]")
_GENITIVE = re.compile(r"(?i)(?:(?<=gesetz)|(?<=buch)|(?<=vertrag)|(?<=abkommen))e?s\b")
_ENDING = re.compile("gesetz|ordnung")
_WORD_START = re.compile(r"(?:Bürgerliche[ns]?\s+|Allgemeine[ns]?\s+|(?<![\w-]))[A-ZÄÖÜ][\w-]*\Z")
_BARE_KIND = re.compile(words.BARE_KINDS)
_NOT_ABBREVIATION = re.compile(words.NOT_ABBREVIATIONS)


def _title_key(title: str) -> str:
    """The same for every case, spelling and line break of a title."""
    return _INFLECTION.sub("", title.casefold())


class GermanActs:
    def __init__(self) -> None:
        self._by_title = {_title_key(title): law for law, (_, *titles) in LAWS.items() for title in titles}
        self._by_abbreviation = {law.casefold(): law for law in LAWS}
        long_titles = [title for _, *titles in LAWS.values() for title in titles if title.startswith("Gesetz ")]
        self._long_title = loose("|".join(title.replace("Gesetz ", "Gesetz(?:es)? ") for title in long_titles))
        self._books = Lexicon(
            {
                numeral: f"{ordinal}[ns]?|{numeral.lower()}|{number}\\.?"
                for number, (numeral, ordinal) in enumerate(
                    zip(words.BOOK_NUMERALS, words.BOOK_ORDINALS, strict=True), 1
                )
            }
        )
        book, code = f"{self._books.pattern}", r"(?:des )?sozialgesetzbuch(?:e?s)?"
        self._book = loose(
            rf"(?:sgb|{code})(?: ?-? ?)(?P<after>{book})(?: buch)?(?<!\.)(?![a-z0-9])"
            rf"|(?P<before>{book}) buch(?:e?s)?(?: {code}|(?![a-z]| de[sr] [\w\s]{{0,20}}(?:gesetz|ordnung)))"
        )
        self._name, self._subject = loose(words.NAME), loose(words.SUBJECT)
        self._act_ending = re.compile(rf"(?:{words.ACT_ENDINGS})\Z")
        self._abbreviation = loose(words.ABBREVIATION)
        self._in_brackets = loose(rf" ?\( ?(?P<law>{words.ABBREVIATION}|SGB [IVX]+) ?\)")
        self._state, self._edition, self._current = (
            loose(words.STATE),
            loose(words.EDITION),
            loose(words.CURRENT_EDITION),
        )
        self._lone = loose(words.LONE_ABBREVIATION)

    def starts(self, text: str, folded: str) -> Iterator[int]:
        starts = {match.start() for match in self._lone.finditer(text)}
        for ending in _ENDING.finditer(folded):
            if word := _WORD_START.search(text, max(0, ending.start() - 40), ending.end()):
                starts.add(word.start())
        return iter(sorted(starts))

    def read(self, text: str, folded: str, start: int, *, after_provision: bool) -> Act | None:
        act = self._sgb(folded, start) or self._titled(text, folded, start) or self._abbreviated(text, start)
        if act is None or not (after_provision or act.link):
            return None
        if not act.abbreviated and (brackets := self._in_brackets.match(text, act.end)):
            named = self._abbreviated(text, brackets.start("law"))
            act = replace(act if act.link or named is None else named, end=brackets.end())
        return self._qualified(text, act)

    def _sgb(self, folded: str, start: int) -> Act | None:
        match = self._book.match(folded, start)
        if match is None:
            return None
        law = f"SGB {self._books.meaning(match['after'] or match['before'])}"
        return _act(law, match.end(), abbreviated=match[0].startswith("sgb"))

    def _titled(self, text: str, folded: str, start: int) -> Act | None:
        if title := self._long_title.match(text, start):
            return _act(self._by_title[_title_key(title[0])], title.end())
        name = self._name.match(text, start)
        if name is None or not self._act_ending.search(folded, name.start("noun"), name.end()):
            return None
        end = name.end()
        if _BARE_KIND.fullmatch(folded, name.start("noun"), end):
            subject = self._subject.match(text, end)
            end = subject.end() if subject else end
            date = DATE_AFTER.match(folded, end)
            end = date.end() if date else end
        law = self._by_title.get(_title_key(text[start:end]))
        return _act(law, end) if law else Act(name=_GENITIVE.sub("", squeeze(text[start:end]), count=1), end=end)

    def _abbreviated(self, text: str, start: int) -> Act | None:
        match = self._abbreviation.match(text, start)
        if match is None or _NOT_ABBREVIATION.fullmatch(match[0]):
            return None
        written = squeeze(match[0]).replace(" / ", "/")
        law = self._by_abbreviation.get(written.casefold())
        letters = written.replace("-", "").replace("/", "")
        is_a_word = (letters.isupper() and len(letters) > 7) or all(
            part.istitle() and len(part) > 3 for part in written.split("-")
        )
        return None if law is None and is_a_word else _act(law or written, match.end(), abbreviated=True)

    def _qualified(self, text: str, act: Act) -> Act:
        """A state's act of the same name, or an earlier edition, is not the text that the link would show."""
        if state := self._state.match(text, act.end):
            name = f"{act.name} {squeeze(state['state'])}"
            act = (
                replace(_act(name, state.end()), abbreviated=act.abbreviated)
                if act.id
                else replace(act, name=name, end=state.end())
            )
        if edition := self._edition.match(text, act.end):
            return replace(act, end=edition.end(), link=None)
        current = self._current.match(text, act.end)
        return replace(act, end=current.end()) if current else act


def _act(law: str, end: int, *, abbreviated: bool = False) -> Act:
    link = partial(_link, LAWS[law][0]) if law in LAWS else None
    return Act(
        name=law, end=end, id="de:" + law.replace(". ", ".").replace(" ", "-"), link=link, abbreviated=abbreviated
    )


def _link(folder: str, path: Path) -> str:
    """The Grundgesetz has a page for each article, the other laws one for each §."""
    unit, number = path[0] if path else ("", "")
    page = (
        f"art_{number}.html"
        if (folder, unit) == ("gg", "art")
        else f"__{number}.html"
        if unit == "par" and folder != "gg"
        else ""
    )
    return f"https://www.gesetze-im-internet.de/{folder}/{page}"
