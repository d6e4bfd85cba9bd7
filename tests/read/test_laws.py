import pytest
from sources import covered, document, rows

LAW = """<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE dokumente SYSTEM "gii-norm.dtd">
<dokumente>
<norm><metadaten><jurabk>MarktG 2020</jurabk><amtabk>MarktG</amtabk><ausfertigung-datum>2020-05-05</ausfertigung-datum>
<kurzue>Marktgesetz</kurzue><langue>Gesetz über Märkte</langue></metadaten></norm>
<norm><metadaten><gliederungseinheit><gliederungskennzahl>010</gliederungskennzahl>
<gliederungsbez>Teil 1</gliederungsbez><gliederungstitel>Stände</gliederungstitel>
</gliederungseinheit></metadaten></norm>
<norm><metadaten><enbez>§ 1a</enbez><titel>Erlaubnis</titel></metadaten><textdaten><text><Content>
<P>(1) Wer <DL><DT>1.</DT><DD><LA>Waren <DL><DT>a)</DT><DD><LA>anbietet oder</LA></DD></DL></LA></DD>
<DT>2.</DT><DD><LA>Speisen abgibt,</LA></DD></DL>bedarf der Erlaubnis.</P><P>(2) Sie gilt ein Jahr.</P>
</Content></text></textdaten></norm>
<norm><metadaten><gliederungseinheit><gliederungskennzahl>020</gliederungskennzahl>
<gliederungsbez>Teil 2</gliederungsbez></gliederungseinheit></metadaten></norm>
<norm><metadaten><enbez>Anlage 1</enbez></metadaten><textdaten><text><Content>
<P><table><tgroup><colspec colname="a"/><colspec colname="b"/><colspec colname="c"/><tbody>
<row><entry namest="a" nameend="b">Stand</entry><entry>Gebühr</entry></row>
<row><entry morerows="1">Obst</entry><entry>klein</entry><entry>20<FnR ID="f1"/></entry></row>
<row><entry>groß</entry><entry>40</entry></row></tbody></tgroup></table><FnArea><FnR ID="f1"/></FnArea><IMG/></P>
</Content><Footnotes><Footnote ID="f1" FnZ="3">Je Tag.</Footnote></Footnotes></text></textdaten></norm>
</dokumente>"""

SECTION = """<div class="jnheader"><a href="index.html">Inhaltsverzeichnis</a>{heading}</div>
<div><div class="jnhtml"><div><div class="jurAbsatz">(1) Wer <dl><dt>1.</dt><dd><div>Waren <dl><dt>a)</dt>
<dd><div>anbietet oder</div></dd></dl></div></dd><dt>2.</dt><dd><div>Speisen abgibt,</div></dd></dl>bedarf der
Erlaubnis.</div><div class="jurAbsatz">(2) Sie gilt ein Jahr.</div></div></div></div>"""
HEADING = '<span class="jnenbez">&#167; 1a</span>&#160;<span class="jnentitel">Erlaubnis</span>'
TITLE = "Gesetz über Märkte (Marktgesetz - MarktG)"
SECTION_PAGE = f"""<html><body><a href="__1.html">zurück</a>
<div class="jnnorm">{SECTION.format(heading=f"<h1>{TITLE}<br>{HEADING}</h1>")}</div><ul><li>Impressum</ul>"""
WHOLE_PAGE = f"""<html><body>
<div class="jnnorm"><div class="jnheader"><h1>{TITLE}</h1><p>Ausfertigungsdatum: 05.05.2020</p></div></div>
<div class="jnnorm"><div class="jnheader"><h2><span>Teil 1</span><br><span>Stände</span></h2></div></div>
<div class="jnnorm">{SECTION.format(heading=f"<h3>{HEADING}</h3>")}</div>"""

FIRST_PARAGRAPH = "(1) Wer\n1. Waren\na) anbietet oder\n2. Speisen abgibt,\nbedarf der Erlaubnis."
WHOLE_SECTION = f"§ 1a Erlaubnis\n{FIRST_PARAGRAPH}\n(2) Sie gilt ein Jahr."


@pytest.mark.parametrize("source", [LAW, SECTION_PAGE, WHOLE_PAGE], ids=["xml", "section page", "whole page"])
def test_law_section_paragraph_and_item_are_kept(tmp_path, source):
    law = document(tmp_path / "law", source)
    assert (law.kind, law.lang, law.title) == ("law", "de", TITLE)
    assert {field.name: covered(law, field) for field in law.fields} == {
        "short_title": "Marktgesetz",
        "abbreviation": "MarktG",
    }
    units = [unit for unit in law.sections if unit.kind in ("section", "paragraph", "item")]
    assert [(unit.kind, unit.number, covered(law, unit)) for unit in units] == [
        ("section", "1a", WHOLE_SECTION),
        ("paragraph", "1", FIRST_PARAGRAPH),
        ("item", "1", "1. Waren\na) anbietet oder"),
        ("item", "a", "a) anbietet oder"),
        ("item", "2", "2. Speisen abgibt,"),
        ("paragraph", "2", "(2) Sie gilt ein Jahr."),
    ]
    assert units[0].title == "Erlaubnis"


def test_a_page_gives_the_law_without_the_site(tmp_path):
    assert document(tmp_path / "a.html", SECTION_PAGE.encode("latin-1")).text == f"{TITLE}\n\n{WHOLE_SECTION}"
    whole = f"{TITLE}\nAusfertigungsdatum: 05.05.2020\n\nTeil 1 Stände\n\n{WHOLE_SECTION}"
    assert document(tmp_path / "a.html", WHOLE_PAGE).text == whole


def test_divisions_annexes_tables_and_footnotes(tmp_path):
    law = document(tmp_path / "a.xml", LAW)
    units = {(unit.kind, unit.number): covered(law, unit) for unit in law.sections}
    assert law.date == "2020-05-05"
    assert units["division", "Teil 1"] == f"Teil 1 Stände\n\n{WHOLE_SECTION}"
    assert units["division", "Teil 2"] == "Teil 2"
    assert units["annex", "Anlage 1"] == "Anlage 1\n\nStand\t\tGebühr\nObst\tklein\t20³\n\tgroß\t40\n\n³ Je Tag."
    assert units["footnote", None] == "³ Je Tag."
    assert rows(law) == [[["Stand", "Gebühr"], ["Obst", "klein", "20³"], ["groß", "40"]]]
    assert "1 picture(s)" in law.warnings[0]
