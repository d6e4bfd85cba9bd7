import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.read.words import clean


@pytest.mark.parametrize(
    ("typeset", "meant"),
    [
        ("béné\ufb01ciaire d’une a\ufb00ectation", "bénéficiaire d’une affectation"),
        ("sub\xadven\xadtion", "subvention"),
        ("de\u0301libe\u0301ration, Gebu\u0308hr, maı\u0302tre", "délibération, Gebühr, maître"),
        ("Geb¨uhr", "Gebühr"),
        ("12\u202f400,00\xa0€", "12 400,00 €"),
        ("\uf0b7 un\n\uf0d8 deux\n\ue00a trois", "• un\n• deux\n• trois"),
        ("\ufeffmar\u200bché", "marché"),
        ("Saint\u2011Malo", "Saint-Malo"),
        ("20 m², ½ journée, 1ᵉʳ\tétage", "20 m², ½ journée, 1ᵉʳ\tétage"),
    ],
)
def test_characters(typeset, meant):
    assert clean(typeset) == meant


@pytest.mark.parametrize(
    ("typeset", "meant"),
    [
        ("la délibé-\nration est", "la délibération est"),
        ("la sub\xad\nvention", "la subvention"),
        ("die Stadtver-\nwaltung", "die Stadtverwaltung"),
        ("l’affida-\nmento", "l’affidamento"),
        ("à Saint-\nNazaire", "à Saint-Nazaire"),
        ("À SAINT-\nNAZAIRE", "À SAINT-NAZAIRE"),
        ("article L.2224-\n5 du code", "article L.2224-5 du code"),
        ("Ein-\nund Ausfuhr", "Ein- und Ausfuhr"),
        ("Ein- und Ausfuhr\nvon Waren", "Ein- und Ausfuhr\nvon Waren"),
        ("das EU-\nweite Verfahren", "das EU-weite Verfahren"),
        ("la sous-\npréfecture", "la sous-préfecture"),
        ("le procès-\nverbal", "le procès-verbal"),
        ("décrit ci-\naprès", "décrit ci-après"),
        ("décrit ci-\ncontre", "décrit ci-contre"),
        ("articolo 10-\nbis", "articolo 10-bis"),
        ("Bar-\nle-Duc", "Bar-le-Duc"),
        ("www.ville-\nexemple.fr", "www.ville-exemple.fr"),
        ("une dépense -\nvotée hier", "une dépense -\nvotée hier"),
    ],
)
def test_line_ends(typeset, meant):
    assert clean(typeset) == meant


def test_the_rest_of_the_text_settles_a_doubt():
    assert clean("une éco-pâture, puis une éco-\npâture") == "une éco-pâture, puis une éco-pâture"
    assert clean("DÉLIBÉ-\nRATION. La délibération") == "DÉLIBÉRATION. La délibération"


def test_the_lines_of_a_typed_table_stay_apart():
    rows = "Club     achat de maté-\nFoyer    riel"
    assert clean(rows) == rows


@settings(derandomize=True, max_examples=200)
@given(st.text("ab1B -\n\xad.\u0301\xa0"))
def test_no_digit_is_lost(text):
    assert clean(text).count("1") == text.count("1")
