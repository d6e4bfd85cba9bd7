import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelling import marked, places

from actum import Document, Pipeline

SOURCES = {
    "fr": "Sur proposition de Mme [PER Hélène Garnaud], le conseil attribue les travaux de la [LOC rue des Acacias] "
    "à l'entreprise [ORG SARL Bâti Morvan], dont le siège est à [LOC Avallon], et en informe la "
    "[ORG commune d'Époisses].",
    "it": "Il dott. [PER Matteo Scarpellini] affida alla ditta [ORG Edilnova Lariana S.r.l.], con sede a [LOC Erba], "
    "i lavori in [LOC Via Manzoni] per conto del [ORG Comune di Cantù].",
    "de": "Herr [PER Jonas Eberhardt] teilt mit, dass die [ORG Stadt Gotha] den Ausbau der [LOC Gartenstraße] an die "
    "[ORG Tiefbau Reinholz GmbH] aus [LOC Eisenach] vergeben hat.",
}
CHANGES = {
    "as it is": str,
    "upper case": str.upper,
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "narrow spaces": lambda text: re.sub(r"(?<![A-Z]{3}) ", "\u202f", text),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "line breaks in names": lambda text: text.replace("e G", "e\nG").replace("i M", "i\nM").replace("u R", "u\nR"),
}


@pytest.fixture(scope="module")
def tag():
    return Pipeline(only="entities")


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("lang", SOURCES)
def test_names_are_found_however_they_are_typed(tag, lang, change):
    expected = marked(CHANGES[change](SOURCES[lang]), lang=lang)
    assert places(tag(expected)) == places(expected)


def test_a_long_text_is_read_to_its_end_and_no_window_edge_cuts_a_name(tag):
    # The filler's changing length moves the names across every place in a window.
    sentences = (
        f"Le point {'est très ' * (n % 7)}discuté par M. [PER Jean-Baptiste Kerouédan], pour la "
        "[ORG Communauté de communes du Pays de Lumbres]. "
        for n in range(150)
    )
    expected = marked("".join(sentences))
    assert places(tag(expected)) == places(expected)


def test_results_do_not_depend_on_what_else_is_read(tag):
    documents = [marked(source * times, lang=lang) for lang, source in SOURCES.items() for times in (1, 9)]
    alone = [tag(document) for document in documents]
    assert all(document.spans for document in alone)
    assert list(tag.extract(documents)) == alone
    assert list(tag.extract(documents[::-1])) == alone[::-1]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["Mme Anne Roux", " à Brioude", "\n", "\xad", "😀", " "]) | st.text(max_size=6)))
def test_spans_are_trimmed_slices_that_never_overlap(tag, parts):
    text = "".join(parts)
    document = tag(Document(id="any", lang="fr", text=text))
    assert document.text == text
    reached = 0
    for span in document.spans:
        assert span.text == text[span.start : span.end] == span.text.strip() != ""
        assert span.start >= reached
        reached = span.end
