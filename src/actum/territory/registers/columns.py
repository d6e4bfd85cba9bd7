"""What the columns of a register hold, told from its header."""

from collections.abc import Sequence
from typing import NamedTuple

from actum.analyse.names import plain_words

#: Headers are compared without case, accents, spaces and punctuation. Of several, the first listed wins.
#: For each header of a code: its scheme, its number of digits (spreadsheets drop leading zeros) and what it lists.
_CODES = {
    "codicecomuneformatoalfanumerico": ("ISTAT", 6, "town"),
    "codicecomunealfanumerico": ("ISTAT", 6, "town"),
    "codicecomuneformatonumerico": ("ISTAT", 6, "town"),
    "siren": ("SIREN", 9, ""),
    "siret": ("SIREN", 14, ""),
    "rna": ("RNA", 0, ""),
    "identifiantassociationunitelegale": ("RNA", 0, ""),
    "codicefiscale": ("FISCAL_CODE", 11, ""),
    "codicefiscaleente": ("FISCAL_CODE", 11, ""),
    "partitaiva": ("VAT", 11, ""),
    "vat": ("VAT", 0, ""),
    "codiceipa": ("IPA", 0, ""),
    "istat": ("ISTAT", 6, "town"),
    "codiceistat": ("ISTAT", 6, "town"),
    "ags": ("AGS", 8, "town"),
    "amtlichergemeindeschlussel": ("AGS", 8, "town"),
}
_ANY_CODE = ("code", "id", "identifier", "codice", "identifiant", "nummer")
_NAMES = """
    denominationunitelegale denominationusuelle1unitelegale denominationusuelleetablissement enseigne1etablissement
    denominazioneinitaliano denominazioneitalianaestraniera denominazionealtralingua denominazioneente
    name nom nome denomination denominazione raisonsociale ragionesociale titre libelle bezeichnung gemeindename
"""
_TOWNS = "libellecommuneetablissement town city place ville commune comune ort sitz gemeinde"
_POST_CODES = "codepostaletablissement postcode postalcode zip codepostal cp cap plz postleitzahl"
_AREAS = """
    siglaautomobilistica denominazionedellunitaterritorialesovracomunalevalidaafinistatistici
    area departement provincia siglaprovincia kreis landkreis
"""
#: SIRENE's legal categories, by their first digits.
LEGAL_CATEGORIES = {"92": "association", "54": "company/sarl", "57": "company/sas", "6540": "property/sci"}


class CodeColumn(NamedTuple):
    at: int
    scheme: str
    digits: int


class Columns(NamedTuple):
    """Positions in a row. `level` is "town" for a list of towns, and empty for one of any bodies."""

    codes: tuple[CodeColumn, ...]
    level: str
    names: tuple[int, ...]
    #: First name and surname of a sole trader.
    person: tuple[int, ...]
    towns: tuple[int, ...]
    post_codes: tuple[int, ...]
    areas: tuple[int, ...]
    category: tuple[int, ...]


def read_header(header: Sequence[str], default_scheme: str) -> Columns | None:
    """None unless the row names both a code and a name. A plain `code` column takes `default_scheme`."""
    titles = ["".join(plain_words(title)) for title in header]

    def find(known: str) -> tuple[int, ...]:
        return tuple(titles.index(title) for title in known.split() if title in titles)

    known = [(titles.index(title), *facts) for title, facts in _CODES.items() if title in titles]
    known = known or [(titles.index(title), default_scheme, 0, "") for title in _ANY_CODE if title in titles]
    # Beside a body's own code, that of a town is its address.
    known = [code for code in known if not code[3]] or known
    codes: dict[str, CodeColumn] = {}
    for at, scheme, digits, _ in known:
        codes.setdefault(scheme, CodeColumn(at, scheme, digits))
    level, names, towns = known[0][3] if known else "", find(_NAMES), find(_TOWNS)
    if not names:
        level, names = "town", towns if level or len(codes) == 1 else ()
    if not codes or not names:
        return None
    return Columns(
        codes=tuple(codes.values()),
        level=level,
        names=names,
        person=find("prenomusuelunitelegale nomunitelegale"),
        towns=() if level else towns,
        post_codes=find(_POST_CODES),
        areas=find(_AREAS),
        category=find("categoriejuridiqueunitelegale"),
    )
