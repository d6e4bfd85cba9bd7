"""The notices of BOAMP, the French bulletin of public contracts."""

from actum.document import Document
from actum.read.notices.notice import Notice
from actum.read.xml_tree import Element

_NOTICE = {
    "notice_id": "GESTION/REFERENCE/IDWEB",
    "date": "GESTION/INDEXATION/DATE_PUBLICATION",
    "title": "DONNEES/OBJET/TITRE_MARCHE DONNEES/OBJET/OBJET_COMPLET GESTION/INDEXATION/RESUME_OBJET",
    "reference": "DONNEES/OBJET/REF_MARCHE DONNEES/CONDITION_ADMINISTRATIVE/REFERENCE_MARCHE",
    "cpv": "DONNEES/OBJET/CPV/PRINCIPAL",
    "estimated_amount": "DONNEES/OBJET/CARACTERISTIQUES/VALEUR_TOTALE DONNEES/OBJET/CARACTERISTIQUES/VALEUR",
    "total_amount": "DONNEES/ATTRIBUTION/VALEUR_TOTALE",
    "buyer": "DONNEES/IDENTITE/DENOMINATION",
    "buyer_id": "DONNEES/IDENTITE/CODE_IDENT_NATIONAL",
}
_LOT = {"lot": "NUM", "lot_title": "INTITULE DESCRIPTION", "cpv": "CPV/PRINCIPAL", "estimated_amount": "VALEUR"}
_DECISION = {"lot": "NUM_LOT", "lot_title": "INTITULE DESCRIPTION"}
_WINNER = {"winner": "DENOMINATION", "winner_id": "CODE_IDENT_NATIONAL"}
_TERMS = {
    "amount": "MONTANT",
    "minimum_amount": "MONTANT_MINI",
    "maximum_amount": "MONTANT_MAXI",
    "lowest_amount": "OFFRE_BASSE",
    "highest_amount": "OFFRE_ELEVEE",
    "contract": "NUM_MARCHE",
    "award_date": "DATE_ATTRIBUTION",
}


def read_boamp(root: Element, id: str) -> Document:
    notice = Notice([*root.iterfind("DONNEES"), *(part for part in root if part.tag != "DONNEES")])
    notice.take(root, _NOTICE)
    for lot in root.iterfind("DONNEES/OBJET/LOTS/LOT"):
        notice.take(lot, _LOT, notice.new_group("lot"))
    for decision in root.iterfind("DONNEES/ATTRIBUTION/DECISION"):
        for winners, terms in _awards(decision):
            group = notice.new_group("award")
            notice.take(decision, _DECISION, group)
            for winner in winners:
                notice.take(winner, _WINNER, group)
            notice.take(terms, _TERMS, group)
    return notice.document(id, "fr")


def _awards(decision: Element) -> list[tuple[list[Element], Element | None]]:
    """Each RENSEIGNEMENT gives the terms for the holders listed just before it."""
    awards: list[tuple[list[Element], Element | None]] = []
    winners: list[Element] = []
    for part in decision:
        if part.tag == "TITULAIRE":
            winners.append(part)
        elif part.tag == "RENSEIGNEMENT" and winners:
            awards.append((winners, part))
            winners = []
    return [*awards, (winners, None)] if winners else awards
