from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.sentences import split_sentences


def sentences(text, lang, **options):
    return [text[start:end] for start, end in split_sentences(text, lang, **options)]


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("de", "Es gilt § 3 Abs. 2 i. V. m. Art. 5 GG.| Der Rat tagt am 3. Mai.| Dr. Muster fehlt."),
        ("de", "Es gelten die §§ 3 ff.| Die Frist endet nach Satz 2.| Sie beträgt ca. 3 Mio. Euro."),
        ("de", "Das gilt für Bauten jeder Art.| Die Gebühr entfällt."),
        ("de", "§ 3 Gebühren|\n(1) Die Gebühr entfällt für\n1. Kinder,\n2. Vereine.|\n(2) Sie ist sofort fällig."),
        ("fr", "Selon l'art. L. 2121-29, M. J. Martin décide.| Qui vote ?| Personne."),
        ("fr", "Il dit : « C'est fait. »| La séance est levée."),
        ("fr", "Voir www.exemple.fr.| Conditions de remise à 20 °C.| Tout est dit."),
        ("fr", "Vu le code civil ;|\nVu le rapport,|\nConsidérant que le toit\nfuit,"),
        ("fr", "Les aides sont les suivantes :|\nJudo\t300 €|\nchorale\t200 €|\nLe conseil approuve."),
        ("fr", "Il est décidé :\n1.\tde voter,\n2.\tde signer."),
        ("it", "Visto il D.Lgs. n. 50/2016, il Dott. Rossi paga la Alfa S.r.l. di Roma.| La spesa è di €. 300."),
        ("it", "Art. 3 - Oggetto|\nIl Comune affida il servizio.|\nPagina 2 di 5|\nIl prezzo è fisso."),
    ],
)
def test_sentences_end_at_the_marks(lang, marked):
    assert sentences(marked.replace("|", ""), lang) == [sentence.strip() for sentence in marked.split("|")]


def test_clauses_end_at_semicolons_on_request():
    text = "Die Frist läuft; sie endet im Mai."
    assert sentences(text, "de") == [text]
    assert sentences(text, "de", clauses=True) == ["Die Frist läuft;", "sie endet im Mai."]


PIECES = ["Art.", "§ 3", "(1)", "1.", "Die", "la", "Vu", "M.", "Seite 2", *".!?;,»( \n\n\t\f\r\u00a0"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(text=st.lists(st.sampled_from(PIECES), max_size=40).map("".join), lang=st.sampled_from(["fr", "it", "de"]))
def test_no_character_is_lost_or_repeated(text, lang):
    found = sentences(text, lang)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in found)
    assert all(first[1] <= second[0] for first, second in pairwise(split_sentences(text, lang)))
