"""An act as a citation names it, and the reference to one of its provisions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from actum.analyse.citations.provisions import Provision
from actum.analyse.values.dates import find_dates, full_year
from actum.analyse.values.matching import loose, squeeze
from actum.document import Reference

Path = tuple[tuple[str, str], ...]

#: A whole date in any of the three languages; `read_date` decides whether it is one.
DATE = r"\d\d? ?[./-] ?\d\d? ?[./-] ?\d\d(?:\d\d)?(?!\d)|\d\d? ?(?:er|°|\.)? ?[a-z]{3,9}\.? \d{4}(?!\d)"
NUMBER_SIGN = r"(?:n ?[°o]|nr|n|numero)[.,]?°? ?"
_SHORT_YEAR = re.compile(r"(?<=[./-])\d\d\Z")
DATE_AFTER = loose(rf",? (?:du|del|vom|en date du) (?P<date>{DATE})")


@dataclass(frozen=True, slots=True, kw_only=True)
class Act:
    name: str
    end: int
    id: str | None = None
    #: Gives the link to a provision; the empty path is the whole act.
    link: Callable[[Path], str] | None = None
    #: An abbreviation closes a whole chain of provisions; a title may belong to the last one only.
    abbreviated: bool = False


class ActReader(Protocol):
    """Reads one legal system's acts. `text` is as written, `folded` its folded twin."""

    def starts(self, text: str, folded: str) -> Iterator[int]:
        """Where an act may be named on its own, in order."""

    def read(self, text: str, folded: str, start: int, *, after_provision: bool) -> Act | None:
        """The act named at `start`. After a provision, weaker signs are enough."""


@lru_cache(maxsize=1024)  # a document cites the same acts again and again
def read_date(written: str | None, lang: str) -> str | None:
    plain = _SHORT_YEAR.sub(lambda year: str(full_year(year[0])), squeeze(written or ""))
    dates = find_dates(plain, lang)
    return dates[0].value if dates else None


def partition(path: Path) -> str:
    """The part of an id that names the provision, as URN:NIR writes it: ~art36-com2-leta."""
    return "~" + "-".join(unit + number for unit, number in path) if path else ""


def reference(act: Act | None, provision: Provision | None) -> Reference:
    steps = provision.path if provision else ()
    path = tuple((unit.key, number) for unit, number in steps)
    # A paragraph whose article is not given cannot be told from the others of its number.
    located = path if steps and steps[0][0].depth == 0 else ()
    return Reference(
        act=act.name if act else None,
        provision=" ".join(unit.shown.format(number) for unit, number in steps) or None,
        path=path,
        through=provision.through if provision else None,
        id=act.id + partition(located) if act and act.id else None,
        url=act.link(located) if act and act.link else None,
    )
