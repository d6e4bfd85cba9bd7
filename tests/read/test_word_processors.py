import shutil
import subprocess

import pytest
from sources import covered, document, docx, odt, refusal, rows
from sources import word_paragraph as paragraph

from actum.read.office.doc import find_libreoffice

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def pages(found):
    return [covered(found, page).strip() for page in found.pages]


def test_docx_reads_as_with_all_changes_accepted(tmp_path):
    body = """<w:p><w:r><w:t>Un mon</w:t></w:r><w:hyperlink><w:r><w:t xml:space="preserve">tant de </w:t></w:r></w:hyperlink>
    <w:del><w:r><w:delText>100</w:delText></w:r></w:del><w:ins><w:r><w:t>200</w:t></w:r></w:ins>
    <w:r><w:instrText>PAGE</w:instrText></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>caché</w:t></w:r>
    <w:r><w:footnoteReference w:id="7"/><w:br/><w:t>Saint</w:t><w:noBreakHyphen/><w:t>Loup</w:t></w:r></w:p>"""  # noqa: E501
    notes = f'<w:footnote w:id="0">{paragraph("séparateur")}</w:footnote><w:footnote w:id="7">{paragraph("HT")}</w:footnote>'  # noqa: E501
    found = document(tmp_path / "a.docx", docx(body, footnotes=notes, header=paragraph("Mairie")))
    assert found.text == "Un montant de 200¹\nSaint-Loup\n¹ HT"
    assert found.pages[0].margins == ("Mairie",)


def test_a_docx_text_box_is_read_once_and_a_picture_is_reported(tmp_path):
    box = f"<w:txbxContent>{paragraph('Encadré')}</w:txbxContent>"
    choice = f"<mc:AlternateContent><mc:Choice>{box}<blip/></mc:Choice><mc:Fallback>{box}<imagedata/></mc:Fallback>"
    found = document(tmp_path / "a.docx", docx(f"<w:p><w:r><w:t>Vu</w:t>{choice}</mc:AlternateContent></w:r></w:p>"))
    assert found.text == "Vu\n\nEncadré"
    assert found.warnings[0].startswith("1 picture(s)")


def test_docx_merged_cells_keep_the_columns(tmp_path):
    def row(*cells):
        return "<w:tr>{}</w:tr>".format("".join(f"<w:tc><w:tcPr>{m}</w:tcPr>{paragraph(t)}</w:tc>" for t, m in cells))

    table = row(("Club", '<w:vMerge w:val="restart"/>'), ("Régate", ""), ("10", ""))
    table += row(("", "<w:vMerge/>"), ("Fête", ""), ("20", "")) + row(("Total", '<w:gridSpan w:val="2"/>'), ("30", ""))
    found = document(tmp_path / "a.docx", docx(f"<w:tbl>{table}</w:tbl>"))
    assert found.text == "Club\tRégate\t10\n\tFête\t20\nTotal\t\t30"
    assert rows(found) == [[["Club", "Régate", "10"], ["Fête", "20"], ["Total", "30"]]]
    assert found.tables[0].cells[0].row_span == 2


def test_docx_automatic_numbers_are_written_out(tmp_path):
    def level(depth, style, pattern):
        return f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{pattern}"/></w:lvl>'  # noqa: E501

    numbering = f"""<w:abstractNum w:abstractNumId="0">{level(0, "upperRoman", "Article %1")}
    {level(1, "lowerLetter", "%1.%2)")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
    styles = """<w:style w:styleId="Titre1"><w:name w:val="heading 1"/>
    <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>"""
    heading = paragraph("Objet", '<w:pStyle w:val="Titre1"/>')
    item = paragraph("prix", '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>')
    found = document(tmp_path / "a.docx", docx(heading + item * 2 + heading + item, styles=styles, numbering=numbering))
    assert found.text == "Article I Objet\n\nI.a) prix\nI.b) prix\n\nArticle II Objet\n\nII.a) prix"
    assert [section.title for section in found.sections] == ["Article I Objet", "Article II Objet"]


def test_docx_pages_start_at_breaks_and_at_words_marks_and_once_where_both_stand(tmp_path):
    body = """<w:p><w:r><w:t>un</w:t><w:br w:type="page"/></w:r></w:p>
    <w:p><w:r><w:lastRenderedPageBreak/><w:t>deux </w:t><w:lastRenderedPageBreak/><w:t>trois</w:t></w:r></w:p>"""
    body += paragraph("quatre", "<w:pageBreakBefore/><w:sectPr/>") + paragraph("cinq") + "<w:sectPr/>"
    assert pages(document(tmp_path / "a.docx", docx(body))) == ["un", "deux", "trois", "quatre", "cinq"]


def test_odt_reads_as_with_all_changes_accepted(tmp_path):
    body = """<text:tracked-changes><text:deletion><text:p>100</text:p></text:deletion></text:tracked-changes>
    <text:h text:outline-level="1"><text:title>Objet</text:title></text:h>
    <text:p>Un<text:s/><text:span>montant</text:span> de 200<text:note><text:note-citation>1</text:note-citation>
    <text:note-body><text:p>HT</text:p></text:note-body></text:note><office:annotation><text:p>à voir</text:p>
    </office:annotation><draw:frame><draw:text-box><text:p>Encadré</text:p></draw:text-box><svg:title>cadre</svg:title>
    </draw:frame></text:p><text:p><text:soft-page-break/>Fin</text:p>"""
    found = document(tmp_path / "a.odt", odt(body, master_page="<style:header><text:p>Mairie</text:p></style:header>"))
    assert pages(found) == ["Objet\n\nUn montant de 200¹\n\nEncadré", "Fin\n¹ HT"]
    assert found.pages[1].margins == ("Mairie",)


def test_odt_merged_and_repeated_cells_keep_the_columns(tmp_path):
    def cell(text, attribute=""):
        return f"<table:table-cell {attribute}><text:p>{text}</text:p></table:table-cell>"

    first = cell("Total", 'table:number-columns-spanned="2"') + "<table:covered-table-cell/>" + cell("30")
    second = cell("Club") + cell("15", 'table:number-columns-repeated="2"')
    second += cell("", 'table:number-columns-repeated="999999999"')
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in (first, second))
    assert document(tmp_path / "a.odt", odt(f"<table:table>{table}</table:table>")).text == "Total\t\t30\nClub\t15\t15"


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('text:display-levels="2" style:num-suffix=")"', "2024.06) objet\n2024.07) objet"),
        ('loext:num-list-format="%1%-%2%"', "2024-06 objet\n2024-07 objet"),
    ],
)
def test_odt_automatic_numbers_are_written_out(tmp_path, shape, expected):
    styles = f"""<text:list-style style:name="L">
    <text:list-level-style-number text:level="1" style:num-format="1" text:start-value="2024"/>
    <text:list-level-style-number text:level="2" style:num-format="01, 02, 03, ..." text:start-value="6" {shape}/>
    </text:list-style>"""
    items = "<text:list-item><text:p>objet</text:p></text:list-item>" * 2
    body = f'<text:list text:style-name="L"><text:list-item><text:list>{items}</text:list></text:list-item></text:list>'
    assert document(tmp_path / "a.odt", odt(body, styles=styles)).text == expected


def test_encrypted_documents_are_refused(tmp_path):
    assert "encrypted" in refusal(tmp_path / "a.odt", odt("", manifest="<file-entry><encryption-data/></file-entry>"))
    assert "encrypted" in refusal(tmp_path / "a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"))


def test_an_old_workbook_is_refused(tmp_path):
    assert "no Word document" in refusal(tmp_path / "a.doc", OLD_OFFICE + "Workbook".encode("utf-16-le"))


def test_without_libreoffice_the_message_says_what_a_doc_needs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    if find_libreoffice():
        pytest.skip("LibreOffice is found without the PATH")
    assert "needs LibreOffice" in refusal(tmp_path / "a.doc", OLD_OFFICE + "WordDocument".encode("utf-16-le"))


@pytest.mark.skipif(not find_libreoffice(), reason="needs LibreOffice")
def test_a_doc_is_read_through_libreoffice_and_a_damaged_one_is_refused(tmp_path):
    row = r"\trowd\cellx2000\cellx4000\intbl {}\cell {}\cell\row "
    source = r"{\rtf1\ansi S\'e9ance\par " + row.format("Club", "10") + row.format("Chorale", "20") + r"\pard Fin\par}"
    (tmp_path / "a.rtf").write_text(source)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [find_libreoffice(), profile, "--headless", "--convert-to", "doc", "a.rtf"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    shutil.rmtree(tmp_path / "profile")
    content = (tmp_path / "a.doc").read_bytes()
    found = document(tmp_path / "a.doc", content)
    assert found.text == "Séance\n\nClub\t10\nChorale\t20\n\nFin"
    assert rows(found) == [[["Club", "10"], ["Chorale", "20"]]]
    assert "cannot open" in refusal(tmp_path / "b.doc", content[:8] + bytes(500) + content[508:])
