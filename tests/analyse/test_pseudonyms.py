import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelling import marked

from actum import FailedInputsError, Pipeline, to_record
from actum.analyse.pseudonyms import pseudonymise
from actum.document import Page


def hidden(*sources):
    return [document.text for document in pseudonymise([marked(source) for source in sources], lambda _: ())]


def test_one_person_has_one_pseudonym_in_any_order_case_or_document():
    assert hidden("[PER Anne ROUX], [PER Luc Vidal], Mme [PER Roux], [PER A. Roux]", "[PER ROUX Anné]") == [
        "Person 1, Person 2, Mme Person 1, Person 1",
        "Person 1",
    ]


def test_a_shared_surname_is_given_to_neither_bearer():
    assert hidden("[PER Anne Roux], [PER Luc Roux], [PER Roux], [PER L. Roux]") == [
        "Person 1, Person 2, Person 3, Person 2"
    ]


def test_a_name_that_the_model_missed_is_known_from_elsewhere():
    assert hidden("Signé VIDAL\nLuc", "[PER Luc Vidal] préside. Vidal vote.") == [
        "Signé Person 1",
        "Person 1 préside. Person 1 vote.",
    ]


def test_a_firm_loses_its_owners_name_but_places_and_common_words_stay():
    source = "[PER Jean PETIT], des [ORG ETS PETIT], a un petit lot au [ORG Collège Jean Moulin] de [LOC Petit-Mars]."
    assert hidden(source) == ["Person 1, des ETS Person 1, a un petit lot au Collège Jean Moulin de Petit-Mars."]


def test_addresses_and_tax_codes_are_withheld():
    assert hidden("mrossi@comune.example, C.F. RSSMRA80A01H501U") == ["[withheld]@comune.example, C.F. [withheld]"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["[PER Anne Roux]", "[ORG SARL Roux]", "[LOC Gap]", "ROUX", "a@b.fr", "\n", "é"])))
def test_offsets_stay_true(parts):
    document = marked(" ".join(["Mme [PER Roux]", *parts]))
    (result,) = pseudonymise(
        [replace(document, pages=(Page(number=1, start=0, end=len(document.text)),))], lambda _: ()
    )
    assert "roux" not in json.dumps(to_record(result)).lower()
    assert result.pages[0].end == len(result.text)
    expected = {"PER": "Person 1", "ORG": "SARL Person 1", "LOC": "Gap"}
    assert all(result.text[span.start : span.end] == span.text == expected[span.label] for span in result.spans)


def test_file_names_titles_and_margins_are_covered():
    text = "Le maire, M. Gaspard Kerouédan, ouvre la séance du conseil municipal."
    page = Page(number=1, start=0, end=len(text), margins=("Affaire suivie par Mme Léonie Faverjon",))
    document = replace(marked(text, id="2024/pv_kerouedan.pdf"), title="Arrêté de Gaspard Kerouédan", pages=(page,))
    result = Pipeline(pseudonymise=True)(document)
    assert (result.id, result.title) == ("2024/pv_Person 1.pdf", "Arrêté de Person 1")
    assert result.pages[0].margins == ("Affaire suivie par Mme Person 2",)


def test_a_text_that_cannot_be_analysed_is_refused():
    with pytest.raises(FailedInputsError, match="names cannot be replaced"):
        Pipeline(pseudonymise=True)("The contract was signed by John Smith on behalf of the council.")
