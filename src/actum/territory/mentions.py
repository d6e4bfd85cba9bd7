"""One way in which one document names a body, and the identifiers that say which body it is."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

#: Pairs of scheme and value, sorted, with at most one value a scheme.
Codes = tuple[tuple[str, str], ...]
#: The value of a code that could be any of several. It differs from every real one.
OPEN = "?"

_TAX_SCHEMES = ("SIREN", "VAT", "FISCAL_CODE")
_FRENCH_VAT = re.compile(r"FR\w\w(\d{9})")


class Mention(NamedTuple):
    """`label` is ORG, PER or LOC. `role` is payer, contract, grant, or empty where no money moves.

    `scope` stands for the issuer: inside it, a name such as "CCAS" always means the same body. Until the issuer
    is known, it stands for the document and its copies.
    `clues` are the post codes and areas that the text gives beside the name, or beside its `place`.
    """

    name: str
    document: str
    scope: str = ""
    lang: str = ""
    label: str = "ORG"
    role: str = ""
    codes: Codes = ()
    place: str = ""
    clues: tuple[str, ...] = ()
    #: The full name, if the document defines this one as its acronym.
    stands_for: str = ""


def body_codes(identifiers: Iterable[tuple[str, str]]) -> Codes:
    """Those identifiers that name a body, not a contract. A SIRET or a French VAT number gives its SIREN."""
    values = defaultdict(set)
    for scheme, value in identifiers:
        if scheme in ("SIRET", "SIREN"):
            values["SIREN"].add(value[:9])
        elif scheme == "VAT" and (french := _FRENCH_VAT.fullmatch(value)):
            values["SIREN"].add(french[1])
        elif scheme in ("VAT", "FISCAL_CODE", "RNA"):
            values[scheme].add(value)
    # A consortium has several, and is none of its members.
    return tuple((scheme, "+".join(sorted(values[scheme]))) for scheme in sorted(values))


def identity(scheme: str, value: str) -> tuple[str, str]:
    """Equal for two codes of one body. An Italian company's tax code is mostly its VAT number."""
    return ("VAT", f"IT{value}") if scheme == "FISCAL_CODE" else (scheme, value)


def clash(ours: Codes, theirs: Codes) -> bool:
    """Whether the two have different values in one scheme, or tax numbers of which none is shared."""
    if not ours or not theirs:
        return False
    if len({*ours, *theirs}) > len(dict(ours + theirs)):
        return True
    first, second = ({identity(*code) for code in codes if code[0] in _TAX_SCHEMES} for codes in (ours, theirs))
    return bool(first and second) and first.isdisjoint(second)
