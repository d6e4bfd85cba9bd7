import gzip
import io
import random
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sources import document, docx, odt, refusal, results, rows, signed, word_paragraph, zipped

TEXT = "La séance est levée."
FORMATS = {
    "docx": docx(word_paragraph(TEXT)),
    "odt": odt(f"<text:p>{TEXT}</text:p>"),
    "html": f"<!DOCTYPE html><p>{TEXT}</p>".encode(),
    "xhtml": f'<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><p>{TEXT}</p></html>'.encode(),
    "jsonl": f'{{"id": "a", "text": "{TEXT}"}}\n'.encode(),
    "markdown": f"# {TEXT}".encode(),
    "zip": zipped({"a.txt": TEXT}),
    "p7m": signed(TEXT.encode()),
}


@pytest.mark.parametrize("name", ["download", "download.php", "download.doc"])
@pytest.mark.parametrize("kind", FORMATS)
def test_the_content_decides_the_format(tmp_path, kind, name):
    assert document(tmp_path / name, FORMATS[kind]).text == TEXT


def test_a_word_file_named_pdf_is_read(tmp_path):
    assert document(tmp_path / "a.pdf", FORMATS["docx"]).text == TEXT


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.zip", "a.p7m", "a.PNG"])
def test_an_error_page_under_a_documents_name_is_refused(tmp_path, name):
    assert "holds a web page" in refusal(tmp_path / name, "<html><body>404 Not Found</body></html>")


@pytest.mark.parametrize("name", ["a.txt", "a.html", "a.md", "a.xml", "a.jsonl", "a.docx", "a.zip", "a.pdf"])
def test_an_empty_file_is_refused(tmp_path, name):
    assert "the file is empty" in refusal(tmp_path / name, b"")


@pytest.mark.parametrize("kind", ["docx", "odt", "zip", "p7m"])
def test_a_cut_file_is_refused(tmp_path, kind):
    assert "cut short" in refusal(tmp_path / f"a.{kind}", FORMATS[kind][:-40])


def _tar_of_a_pdf():
    packed, content = io.BytesIO(), b"%PDF-1.4\n1 0 obj\n"
    with tarfile.open(fileobj=packed, mode="w") as archive:
        entry = tarfile.TarInfo("a.pdf")
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


UNREAD = {
    "an archive other than ZIP is": gzip.compress(b"text"),
    "an archive other than ZIP": _tar_of_a_pdf(),
    "image format": b"GIF89a\x01\x00",
    "Excel workbook": zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}),
    "OpenDocument spreadsheet": zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
    "binary data": random.Random(1).randbytes(3_000),
}


@pytest.mark.parametrize("cause", UNREAD)
def test_a_format_that_is_not_read_is_named(tmp_path, cause):
    assert cause in refusal(tmp_path / "a.bin", UNREAD[cause])


def test_a_word_where_tar_has_its_signature_is_text(tmp_path):
    text = "a" * 255 + " gustare il vino"
    assert text.index("ustar") == 257
    assert document(tmp_path / "a", text).text == text


def test_a_txt_file_is_not_taken_for_markdown(tmp_path):
    text = "# 1 Objet\n<Nom du candidat> paie 3*4*5 euros"
    assert document(tmp_path / "a.txt", text).text == text


def test_xml_with_a_root_named_as_in_html_is_xml(tmp_path):
    found = document(tmp_path / "a", '<?xml version="1.0"?><article><num>1</num><texte>Vu</texte></article>')
    assert found.text == "article\nnum: 1\ntexte: Vu"
    assert rows(found) == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(sorted(FORMATS)), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=4))
def test_damage_gives_a_document_or_a_refusal_and_never_an_exception(tmp_path_factory, kind, changes):
    content = bytearray(FORMATS[kind])
    for place, byte in changes:
        content[int(place * len(content))] = byte
    found = results(tmp_path_factory.getbasetemp() / "damaged", bytes(content))
    assert found
    assert not any("crashed" in str(result) or "please report" in str(result) for result in found)
