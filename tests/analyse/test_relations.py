import pytest
from labelling import marked

from actum import Pipeline
from actum.analyse.models import SHIPPED
from actum.analyse.relations.model import RelationModel
from actum.analyse.values import find_values

CASES = [
    (
        "fr",
        "Le conseil attribue le marché à la [ORG SARL Bâti Morvan], dont le siège est à [LOC Avallon], représentée "
        "par M. [PER Luc Garnaud], pour un montant de 12 400,00 € HT, soit 14 880,00 € TTC.",
        {
            ("contract", "SARL Bâti Morvan", "12 400,00 €"),
            ("based_in", "SARL Bâti Morvan", "Avallon"),
            ("represents", "Luc Garnaud", "SARL Bâti Morvan"),
        },
    ),
    (
        "fr",
        "Le conseil accorde les subventions suivantes :\n[ORG Judo Club Ternois]\t450,00\n[ORG Les Archers]\t120,00\n",
        {("grant", "Judo Club Ternois", "450,00"), ("grant", "Les Archers", "120,00")},
    ),
    ("fr", "Le maire sollicite auprès de la [ORG Région Bretagne] une subvention de 15 000 €.", set()),
    (
        "it",
        "Determina di affidare il servizio alla ditta [ORG Edilnova S.r.l.], con sede in [LOC Via Roma] 4, [LOC Erba].",
        {("contract", "Edilnova S.r.l.", None), ("based_in", "Edilnova S.r.l.", "Erba")},
    ),
    (
        "de",
        "Der Rat gewährt dem [ORG Turnverein Eichen e. V.] einen Zuschuss in Höhe von 2.500 Euro.",
        {("grant", "Turnverein Eichen e. V.", "2.500 Euro")},
    ),
]


def stated(relations):
    return {(relation.label, relation.head.text, relation.tail and relation.tail.text) for relation in relations}


@pytest.mark.parametrize(("lang", "source", "expected"), CASES)
def test_the_shipped_model_relates_given_names(lang, source, expected):
    document = marked(source)
    spans = [*document.spans, *find_values(document.text, lang)]
    assert stated(RelationModel.load(SHIPPED / "relations").find(document.text, lang, spans)) == expected


def test_the_layer_brings_the_names_and_sums_that_it_needs():
    _, source, expected = CASES[0]
    assert stated(Pipeline(only="relations")(marked(source).text).relations) == expected
