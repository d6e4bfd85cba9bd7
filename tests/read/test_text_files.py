import pytest
from sources import covered, document, refusal, rows

TEXTS = ["Coût de l’œuvre : 1 200 €", "Die Straße ist für „Anlieger“ frei.", "La città è più bella, perché?", "à"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_short_texts_are_decoded(tmp_path, text, encoding):
    found = document(tmp_path / "a.txt", text.encode(encoding))
    assert (found.text, found.warnings) == (text, ())


def test_an_accent_far_into_the_file_counts(tmp_path):
    text = "Le conseil approuve.\n" * 15_000 + "Séance levée"
    assert document(tmp_path / "a.txt", text.encode("cp1252")).text == text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_end_alike_and_form_feeds_separate_pages(tmp_path, line_end):
    found = document(tmp_path / "a.txt", "Un  \ndeux\n\fTrois\n\f".replace("\n", line_end))
    assert found.text == "Un\ndeux\n\nTrois"
    assert [covered(found, page).strip() for page in found.pages] == ["Un\ndeux", "Trois"]


def test_a_table_aligned_with_spaces_has_cells(tmp_path):
    table = [
        ["Association", "Objet", "Montant"],
        ["Club de voile", "Régate", "800,00 €"],
        ["Chorale", "Concert", "450,00 €"],
    ]
    typed = "\n".join("".join(cell.ljust(18) for cell in row) for row in table)
    assert rows(document(tmp_path / "a.txt", f"Le conseil attribue :\n\n{typed}\n\nAdopté.")) == [table]


def test_a_cut_character_is_reported(tmp_path):
    found = document(tmp_path / "a.txt", "Séance levée, budget voté".encode()[:-1])
    assert found.text.startswith("Séance levée, budget vot")
    assert "1 character(s)" in found.warnings[0]


def test_white_space_alone_is_refused(tmp_path):
    assert "white space" in refusal(tmp_path / "a.txt", " \n\t\n")
