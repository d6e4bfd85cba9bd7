"""The few rows of the registers that the documents could mean."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files

from actum.analyse.names import parse_name, plain_words
from actum.territory.mentions import Codes, identity
from actum.territory.registers.columns import LEGAL_CATEGORIES, CodeColumn
from actum.territory.registers.files import Register
from actum.territory.vocabulary import Authority, Words, authority, place_key, vocabulary

_FRENCH_SCHEMES = {"town": "INSEE", "union": "SIREN", "county": "INSEE_DEP", "region": "INSEE_REG"}
_LANGUAGES = {"SIREN": "fr", "RNA": "fr", "ISTAT": "it de", "IPA": "it de", "FISCAL_CODE": "it de", "AGS": "de"}
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_SEPARATORS = re.compile(r"[\s.'=\"]")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")


@dataclass(slots=True, eq=False)
class Entry:
    """One body of a register. `areas` has the names and codes of its département or province, each as one word."""

    codes: Codes
    languages: str = ""
    form: str = ""
    towns: set[str] = field(default_factory=set)
    post_codes: set[str] = field(default_factory=set)
    areas: set[str] = field(default_factory=set)

    def suits(self, lang: str) -> bool:
        return lang in self.languages or not self.languages


class Catalogue:
    """Entries by the name of their authority, by the words of their name, and by code."""

    def __init__(self) -> None:
        self.authorities: dict[Authority, list[Entry]] = defaultdict(list)
        self.names: dict[Words, list[Entry]] = defaultdict(list)
        self.codes: dict[tuple[str, str], Entry] = {}
        self.towns: set[str] = set()

    def _entry(self, codes: Codes) -> Entry:
        """Rows with the same first code, such as the sites of a company, make one entry."""
        entry = self.codes.setdefault(identity(*codes[0]), Entry((), _LANGUAGES.get(codes[0][0], "")))
        entry.codes = tuple(sorted(dict(codes + entry.codes).items()))
        for code in codes[1:]:
            self.codes.setdefault(identity(*code), entry)
        return entry

    def add_france(self, wanted: set[Authority]) -> None:
        area_names = {}
        for level, code, siren, key, areas, post_codes in _french_rows():
            if level == "county":
                area_names[code] = key.replace(" ", "")
            elif level == "town":
                self.towns.add(key)
            if (name := Authority(level, key)) in wanted:
                entry = self._entry(((_FRENCH_SCHEMES[level], code), *([("SIREN", siren)] if siren else [])))
                entry.languages = "fr"
                entry.post_codes.update(post_codes.split())
                entry.areas.update(word for area in areas.split() for word in (area.lower(), area_names[area]))
                _enlist(self.authorities[name], entry)

    def add_towns(self, register: Register, wanted: set[Authority]) -> None:
        for row in register.rows():
            for key in {place_key(row[at]) for at in register.columns.names} - {""}:
                self.towns.add(key)
                if (name := Authority("town", key)) in wanted and (entry := self._read(register, row)):
                    _enlist(self.authorities[name], entry)

    def add_bodies(self, register: Register, names: set[Words], codes: Iterable[tuple[str, str]]) -> None:
        """Keep the rows with a wanted name or code, and those that say more about an entry kept before."""
        columns = register.columns
        known = {identity(*code) for code in codes}.union(self.codes)
        digits = {value.removeprefix("IT").lstrip("0") for _, value in known}
        # Reading a name properly is the slow step, so it waits until the name has a word that is looked for.
        shortened = " ".join(vocabulary().abbreviations.values()).split()
        telling = {max(words, key=lambda word: (word not in shortened, len(word))) for words in names}
        telling.update(vocabulary().abbreviations if telling.intersection(shortened) else ())
        for row in register.rows():
            written = [row[at] for at in columns.names if row[at]]
            if not written and columns.person:
                person = [row[at] for at in columns.person]
                written = [" ".join(person), " ".join(reversed(person))]
            found = [parse_name(name) for name in written if not telling.isdisjoint(_rough_words(name))]
            found = [name for name in found if name.words in names]
            coded = any(_value(row, column).removeprefix("IT").lstrip("0") in digits for column in columns.codes)
            if (found or coded) and (entry := self._read(register, row)):
                for words, form in found:
                    entry.form = entry.form or form
                    self.names[words].append(entry)

    def _read(self, register: Register, row: list[str]) -> Entry | None:
        columns = register.columns
        codes = tuple((column.scheme, value) for column in columns.codes if (value := _value(row, column)))
        if not codes:
            return None
        entry = self._entry(codes)
        entry.towns.update(place_key(row[at]) for at in columns.towns if row[at])
        entry.post_codes.update(row[at].strip().zfill(5) for at in columns.post_codes if row[at].strip().isdigit())
        entry.areas.update(place_key(row[at]).replace(" ", "") or row[at].strip() for at in columns.areas if row[at])
        for at in columns.category:
            entry.form = LEGAL_CATEGORIES.get(row[at][:2]) or LEGAL_CATEGORIES.get(row[at], entry.form)
        return entry


def register_key(level: str, name: str) -> str:
    """How the shipped list keys a name, so that no run has to read 37,000 of them."""
    public = authority(name) if level == "union" else None
    return public.place if public and public.level == level else place_key(name)


def _french_rows() -> Iterator[list[str]]:
    """Départements come first. recipes/registers/france.py builds the file."""
    packed = (files("actum.territory.registers") / "france.tsv.gz").read_bytes()
    return csv.reader(gzip.decompress(packed).decode().splitlines()[1:], delimiter="\t")


def _enlist(entries: list[Entry], entry: Entry) -> None:
    if entry not in entries:
        entries.append(entry)


def _rough_words(name: str) -> list[str]:
    return _ASCII_WORD.findall(name.lower()) if name.isascii() and "." not in name else plain_words(name)


def _value(row: list[str], column: CodeColumn) -> str:
    """Empty for a number that a spreadsheet has rounded to 1,23E+13."""
    value = row[column.at]
    if not value.isalnum():
        value = "" if _ROUNDED.fullmatch(value) else _SEPARATORS.sub("", value) if column.digits else value.strip()
    if not column.digits or not value.isdigit():
        return value
    value = value.zfill(column.digits)
    return value[:9] if column.scheme == "SIREN" else f"IT{value}" if column.scheme == "VAT" else value
