"""Wordings that no rule knows, with the relation given, so that no test depends on the model's weights."""

from dataclasses import replace

import pytest
from marked_payments import analysed, paid

from actum.analyse.payments import find_payments
from actum.document import Relation


def paid_as_related(source, label, lang="fr", score=0.8):
    """The last name is related to the last amount."""
    document = analysed(source, lang)
    head, tail = ([span for span in document.spans if span.label == wanted][-1] for wanted in ("ORG", "AMOUNT"))
    related = replace(document, relations=(Relation(label=label, head=head, tail=tail, score=score),))
    return [f"{p.kind} {p.recipient} {p.amount}" for p in find_payments(related).payments]


def test_a_likely_relation_makes_a_payment():
    source = "Die Fenster baut [ORG Holzwerk Anger] ein. Das macht 12.400 Euro."
    assert paid_as_related(source, "contract", "de") == ["contract Holzwerk Anger 12400.00"]
    assert paid_as_related(source, "contract", "de", score=0.4) == []


@pytest.mark.parametrize(
    "source",
    [
        "Le toit avait été refait par [ORG Couverture Anjou] pour 9 000 €.",
        "La grange est cédée à [ORG Couverture Anjou]. Le prix de vente est de 9 000 €.",
        "Les devis sont les suivants :\n- [ORG Toits Malin] : 8 000 €\n- [ORG Couverture Anjou] : 9 000 €\n",
    ],
    ids=["recalled", "a sale", "one offer of several"],
)
def test_a_relation_does_not_outweigh_the_context(source):
    assert paid_as_related(source, "contract", score=0.6) == []


def test_a_relation_picks_the_result_of_a_calculation():
    source = "Le conseil décide de verser à l'association [ORG Les Ormes] le tiers de 900 €, soit 300 €."
    assert paid_as_related(source, "grant") == ["grant Les Ormes 300.00"]


CASES = {
    "the whole term": (
        "fr",
        "Le conseil attribue le marché à la société [ORG Vertnet] pour 5 000 € par an, soit 20 000 € sur quatre ans.",
        ["contract Vertnet 20000.00"],
    ),
    "an estimate that is awarded": (
        "fr",
        "Le conseil attribue le marché à la société [ORG Vertnet] pour un montant estimé de 7 300 € HT.",
        ["contract Vertnet 7300.00"],
    ),
    "numbered decisions on one line": (
        "fr",
        "2021-14 Approuvant un contrat avec la société [ORG Logis]. Le montant est de 800 € TTC. "
        "2021-15 Approuvant un contrat avec la société [ORG Vertnet]. Le montant est de 650 € TTC.",
        ["contract Logis 800.00", "contract Vertnet 650.00"],
    ),
    "points are no money": (
        "de",
        "Beschluss:\nDer Rat vergibt den Auftrag an die Firma [ORG Anger GmbH].\n\nBegründung:\n"
        "Platz Firma Wertungspunkte\n1 [ORG Anger GmbH] 870,50\n2 [ORG Brunn KG] 640,25\n",
        ["contract Anger GmbH None"],
    ),
}


@pytest.mark.parametrize(("lang", "source", "expected"), CASES.values(), ids=CASES)
def test_which_figure_is_the_payment(lang, source, expected):
    assert paid(source, lang) == expected
