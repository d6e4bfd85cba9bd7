"""Find every place where a known person is named."""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from actum.analyse.pseudonyms.rewrite import Edit, apply
from actum.document import Document, Span

#: The words of a name, in any order and case.
Name = frozenset[str]

_WORD = re.compile(r"[^\W\d_]++(?:[\u0300-\u036f\xad]++[^\W\d_]*+)*+")
_WITHIN_NAME = re.compile(r"[\s_.'’-]{1,4}")
_PARTICLES = frozenset("del dei della delle degli dal dalla den der des les van von".split())  # noqa: SIM905
_LONGEST_NAME = 6
# An address or an Italian tax code spells its owner's name.
_PERSONAL = re.compile(
    r"(?<![\w.+'’-])[\w.+'’-]{1,64}+(?= ?@ ?\w)"
    r"|(?i:\b[A-Z]{3} ?[A-Z]{3} ?[0-9L-V]{2} ?[A-EHLMPRST] ?[0-9L-V]{2} ?[A-Z] ?[0-9L-V]{3} ?[A-Z]\b)"
)


@lru_cache(maxsize=100_000)
def _plain(word: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word.casefold())))


def _name(mention: str) -> Name:
    return frozenset(map(_plain, _WORD.findall(mention)))


def _telling(name: Name) -> Name:
    return frozenset(word for word in name if len(word) > 2) - _PARTICLES


class People:
    """The names of a whole run, and their pseudonyms."""

    def __init__(self) -> None:
        self.full_names: set[Name] = set()
        self.words: set[str] = set()
        self._numbers: dict[Name, int] = {}

    def add(self, mentions: Iterable[str]) -> None:
        for name in map(_name, mentions):
            if len(_telling(name)) > 1:
                self.full_names.add(name)
                self.words |= name

    def pseudonym(self, name: Name) -> str:
        return f"Person {self._numbers.setdefault(name, len(self._numbers) + 1)}"


class Scrubber:
    """A full name counts in every document. One word of a name counts only in a document that names that person."""

    def __init__(self, people: People, mentions: Sequence[str], document: Document) -> None:
        self._people = people
        self._bearers: dict[str, set[Name]] = defaultdict(set)
        self._surnames: set[str] = set()
        for mention in set(mentions):
            name = _name(mention)
            for word in _telling(name):
                self._bearers[word].add(name)
            in_capitals = {_plain(word) for word in _WORD.findall(mention) if word.isupper() and not mention.isupper()}
            self._surnames |= _telling(name) if len(_telling(name)) == 1 else in_capitals
        prose = re.findall(r"(?<!\S)[^\W\d_]++(?![^\s,;:])", document.text)
        self._common_words = {_plain(word) for word in set(prose) if word.islower()}
        self._places = {_plain(span.text) for span in document.spans if span.label == "LOC"}
        self._bodies = {_name(span.text): span.label for span in document.spans if span.label in ("ORG", "LOC")}

    def scrub(self, text: str) -> str:
        """For a string that has no spans, such as a title, a file's name or a recipient."""
        label = self._bodies.get(_name(text))
        return apply(text, self.edits(text, [Span(label=label, start=0, end=len(text), text=text)] if label else ()))

    def edits(self, text: str, spans: Sequence[Span]) -> list[Edit]:
        found: list[tuple[int, int, Name | None]] = [(*match.span(), None) for match in _PERSONAL.finditer(text)]
        found += ((span.start, span.end, _name(span.text)) for span in spans if span.label == "PER")
        found += self._known(text, [span for span in spans if span.label in ("ORG", "LOC")])
        edits: list[Edit] = []
        for start, end, name in sorted(found, key=lambda place: (place[0], -place[1])):
            if edits and start < edits[-1].end:
                edits[-1] = edits[-1]._replace(end=max(end, edits[-1].end))
            else:
                edits.append(Edit(start, end, "[withheld]" if name is None else self._pseudonym(name)))
        return edits

    def _pseudonym(self, name: Name) -> str:
        """ "M. Roux" and "A. Roux" are Anne Roux, if the document has no other Roux that fits."""
        words = _telling(name)
        fuller = {
            other
            for other in self._bearers.get(min(words, default=""), ())
            if words < _telling(other) and all(any(word.startswith(start) for word in other) for start in name - words)
        }
        return self._people.pseudonym(fuller.pop() if len(fuller) == 1 else name)

    def _known(self, text: str, bodies: Sequence[Span]) -> Iterator[tuple[int, int, Name]]:
        starts = [span.start for span in bodies]
        words = list(_WORD.finditer(text))
        for number, word in enumerate(words):
            plain = _plain(word[0])
            if plain in self._people.words and (full := self._full_name(text, words[number : number + _LONGEST_NAME])):
                yield word.start(), *full
            elif plain in self._bearers:
                at = bisect_right(starts, word.start())
                if self._names_someone(
                    word, bodies[at - 1].label if at and word.start() < bodies[at - 1].end else None
                ):
                    yield *word.span(), frozenset([plain])

    def _full_name(self, text: str, words: Sequence[re.Match[str]]) -> tuple[int, Name] | None:
        name, longest = frozenset([_plain(words[0][0])]), None
        for previous, word in zip(words, words[1:], strict=False):  # noqa: RUF007
            if not _WITHIN_NAME.fullmatch(text, previous.end(), word.start()) or _plain(word[0]) in name:
                break
            name |= {_plain(word[0])}
            if name in self._people.full_names:
                longest = word.end(), name
        return longest

    def _names_someone(self, word: re.Match[str], within: str | None) -> bool:
        """A firm may bear its owner's surname. A place that shares a word with someone does not name them."""
        plain = _plain(word[0])
        if within:
            joined = word.string.endswith("-", 0, word.start()) or word.string.startswith("-", word.end())
            return within == "ORG" and plain in self._surnames and plain not in self._places and not joined
        return word[0].isupper() or plain not in self._common_words
