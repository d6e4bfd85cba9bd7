"""Which mentions name the same body. Mentions meet only through shared keys, never in all pairs."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from actum.analyse.names import parse_name
from actum.lang.names import ASSOCIATION
from actum.territory.acronyms import full_names
from actum.territory.clusters import Clusters, Profile
from actum.territory.mentions import OPEN, Mention, identity
from actum.territory.slips import respellings, shape
from actum.territory.vocabulary import Words, authority, is_generic, place_key, vocabulary


class Reading(NamedTuple):
    """A name as it is compared. `sort` keeps places and each level of authority apart from other bodies."""

    sort: str
    words: Words
    form: str


class Merger:
    """Merges on creation. Mentions are sorted first, so their order has no effect.

    `towns` has the keys of known towns. `homes` gives the town of each scope that is one.
    """

    def __init__(
        self, mentions: Iterable[Mention], *, towns: Container[str] = (), homes: dict[str, str] | None = None
    ) -> None:
        self.mentions = sorted(set(mentions))
        self._towns, self._homes = towns, homes or {}
        self._home_towns = set(self._homes.values())
        read, profile = cache(_read), cache(_profile)
        names = full_names(self.mentions)
        self.readings = [read(name, mention.label) for name, mention in zip(names, self.mentions, strict=True)]
        self.clusters = Clusters(
            profile(mention.codes, read(mention.name, mention.label).form or reading.form, mention.place)
            for mention, reading in zip(self.mentions, self.readings, strict=True)
        )
        self._mended = self._mend()
        self.join_identified()
        self._join_local()
        self.is_local = self._local_names()
        for key in (self._exact, self._loose):
            everywhere = (number for number, local in enumerate(self.is_local) if not local)
            self.clusters.join(((key(number), number) for number in everywhere), by="name")

    def join_identified(self) -> None:
        keys = (
            ((self.readings[number].sort == "place", identity(*code)), number)
            for number in range(len(self.mentions))
            for code in self.clusters.codes(number)
            if code[1] != OPEN
        )
        self.clusters.join(keys, by="identifier")

    def _join_local(self) -> None:
        """The nearest context first: "Dupont" is the "SARL Dupont" of its document, whatever others have."""
        numbered = list(enumerate(self.mentions))
        self.clusters.join((((m.document, self._exact(n)), n) for n, m in numbered), by="local name")
        # A surname alone says who is meant only inside its document.
        scoped = [(n, m) for n, m in numbered if m.label != "PER" or m.role or self.readings[n].words[1:]]
        for key in (self._exact, self._loose, self._unordered):
            self.clusters.join((((m.scope, key(n)), n) for n, m in scoped), by="local name")

    def _exact(self, number: int) -> Hashable:
        reading = self.readings[number]
        return reading.sort, _closed_up(reading.words)

    def _loose(self, number: int) -> Hashable:
        return self.readings[number].sort, _closed_up(self._mended[number])

    def _unordered(self, number: int) -> Hashable:
        """Equal for "Rossi Mario" and "Mario Rossi", and for a town's "CCAS" and "CCAS de" that town."""
        reading, words = self.readings[number], self._mended[number]
        home = self._homes.get(self.mentions[number].scope)
        if home and not reading.sort and is_generic(reading.words):
            words += tuple(map(shape, home.split()))
        ordered = reading.sort or any(len(word) == 1 or not word.isalpha() for word in words)
        return reading.sort, words if ordered else tuple(sorted(words))

    def _mend(self) -> list[Words]:
        """Each name without its slips. Towns are left alone: too many differ by one letter."""
        uses: dict[Words, dict[str, str]] = defaultdict(dict)
        for reading, mention in zip(self.readings, self.mentions, strict=True):
            if not reading.sort and mention.label == "ORG":
                uses[reading.words][mention.document] = mention.scope
        usual = respellings({words: list(scopes.values()) for words, scopes in uses.items()}, self._towns)

        @cache
        def mend(words: Words, label: str) -> Words:
            return tuple(map(shape, usual.get(words, words) if label == "ORG" else words))

        return [
            reading.words if reading.sort else mend(reading.words, mention.label)
            for reading, mention in zip(self.readings, self.mentions, strict=True)
        ]

    def _local_names(self) -> list[bool]:
        """Whether each name means another body for another issuer. All spellings of a name share the answer."""
        uses: dict[Hashable, list[int]] = defaultdict(list)
        for number in range(len(self.mentions)):
            uses[self._loose(number)].append(number)
        local = [False] * len(self.mentions)
        for numbers in uses.values():
            if self._is_local([self.readings[n] for n in numbers], [self.mentions[n] for n in numbers]):
                for number in numbers:
                    local[number] = True
        return local

    def _is_local(self, readings: list[Reading], mentions: list[Mention]) -> bool:
        sort, words, _ = readings[0]
        if sort:
            return sort == "place" or any(OPEN in dict(mention.codes).values() for mention in mentions)
        known = vocabulary()
        if words in known.national:
            return False
        kinds = {reading.form.partition("/")[0] for reading in readings} - {""}
        trades = bool(kinds - {ASSOCIATION})
        if any(map(is_generic, {reading.words for reading in readings})):
            return True
        if not trades and any(mention.label == "PER" for mention in mentions):
            return True
        if any(ending in self._home_towns for ending in _endings(words)):
            return False
        if not trades and not known.dedicated.isdisjoint(words):
            return True
        roles = {mention.role for mention in mentions}
        is_club = not trades and "contract" not in roles and (ASSOCIATION in kinds or "grant" in roles)
        # Clubs everywhere choose the same short names: "Arc-en-ciel", "Les P'tits Loups".
        return is_club and sum(len(word) > 1 for word in words) < 3 and not any(map(str.isdigit, words))


def _read(name: str, label: str) -> Reading:
    if label == "LOC":
        return Reading("place", tuple(place_key(name).split()) or (name,), "")
    words, form = parse_name(name)
    if not form and (public := authority(name)) and public.level != "union":
        return Reading(public.level, tuple(public.place.split()) or (name,), "")
    return Reading("", words or (name,), form)


def _profile(codes: tuple[tuple[str, str], ...], form: str, place: str) -> Profile:
    kind, _, legal_form = form.partition("/")
    return Profile(codes, *(frozenset(filter(None, [fact])) for fact in (kind, legal_form, place_key(place))))


def _closed_up(words: Words) -> str:
    """Equal for "Euro Via" and "Eurovia", but not for "Lot 1 2" and "Lot 12"."""
    return "".join(f"{word} " if word[-1:].isdigit() else word for word in words)


def _endings(words: Words) -> Iterator[str]:
    return (" ".join(words[start:]) for start in range(1, len(words)))
