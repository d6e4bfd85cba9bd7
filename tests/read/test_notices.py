import re

import pytest
from sources import covered, document, docx, refusal, word_paragraph


def company(key, name):
    return f"""<Organization><Company><PartyIdentification><ID>{key}</ID></PartyIdentification>
    <PartyName><Name>{name}</Name></PartyName></Company></Organization>"""


def tender(number, amount):
    return f"""<LotTender><ID>TEN-{number}</ID><TenderLot><ID>LOT-1</ID></TenderLot>
    <LegalMonetaryTotal><PayableAmount currencyID="EUR">{amount}</PayableAmount></LegalMonetaryTotal>
    <TenderingParty><ID>TPA-{number}</ID></TenderingParty></LotTender>
    <TenderingParty><ID>TPA-{number}</ID><Tenderer><ID>ORG-{number}</ID></Tenderer></TenderingParty>"""


EFORMS = f"""<?xml version="1.0" encoding="UTF-8"?>
<ContractAwardNotice xmlns="urn:example:notice" xmlns:cbc="urn:example:basic">
<UBLExtensions><UBLExtension><ExtensionContent><EformsExtension><NoticeResult>
<LotResult><TenderResultCode>selec-w</TenderResultCode>
<LotTender><ID>TEN-1</ID></LotTender><LotTender><ID>TEN-2</ID></LotTender></LotResult>
{tender(1, "-1")}{tender(2, "1200.5")}
<SettledContract><AwardDate>2024-03-01+01:00</AwardDate><LotTender><ID>TEN-2</ID></LotTender></SettledContract>
</NoticeResult><Organizations>
{company("ORG-0", "Stadt Grünau")}{company("ORG-1", "Bau Nord GmbH")}{company("ORG-2", "Dach Süd KG")}
</Organizations></EformsExtension></ExtensionContent></UBLExtension></UBLExtensions>
<cbc:ID>n-1</cbc:ID><cbc:IssueDate>2024-03-28+01:00</cbc:IssueDate>
<cbc:NoticeTypeCode>can-standard</cbc:NoticeTypeCode><cbc:NoticeLanguageCode>DEU</cbc:NoticeLanguageCode>
<ContractingParty><Party><PartyIdentification><ID>ORG-0</ID></PartyIdentification></Party></ContractingParty>
<ProcurementProject><Name>Schuldach</Name></ProcurementProject>
<ProcurementProjectLot><ID>LOT-1</ID></ProcurementProjectLot></ContractAwardNotice>"""

TED = """<TED_EXPORT xmlns="urn:example:ted">
<CODED_DATA_SECTION><DATE_PUB>20240328</DATE_PUB><NO_DOC_OJS>2024/S 1-1</NO_DOC_OJS></CODED_DATA_SECTION>
<FORM_SECTION><F03_2014 CATEGORY="ORIGINAL" LG="IT">
<CONTRACTING_BODY><ADDRESS_CONTRACTING_BODY><OFFICIALNAME>Comune di Prova</OFFICIALNAME></ADDRESS_CONTRACTING_BODY>
</CONTRACTING_BODY><OBJECT_CONTRACT><TITLE><P>Mensa</P></TITLE><CPV_MAIN><CPV_CODE CODE="55524000"/></CPV_MAIN>
</OBJECT_CONTRACT><AWARD_CONTRACT><LOT_NO>1</LOT_NO><NO_AWARDED_CONTRACT/></AWARD_CONTRACT>
<AWARD_CONTRACT><LOT_NO>2</LOT_NO><AWARDED_CONTRACT><DATE_CONCLUSION_CONTRACT>2024-03-01</DATE_CONCLUSION_CONTRACT>
<ADDRESS_CONTRACTOR><OFFICIALNAME>Pasti Srl</OFFICIALNAME></ADDRESS_CONTRACTOR>
<VALUES><VAL_TOTAL CURRENCY="EUR">1200.5</VAL_TOTAL></VALUES></AWARDED_CONTRACT></AWARD_CONTRACT>
</F03_2014></FORM_SECTION></TED_EXPORT>"""

BOAMP = """<ANNONCE><GESTION><REFERENCE><IDWEB>24-1</IDWEB></REFERENCE>
<INDEXATION><DATE_PUBLICATION>2024-03-28</DATE_PUBLICATION></INDEXATION></GESTION>
<DONNEES><IDENTITE><DENOMINATION>Ville de Bellerive</DENOMINATION></IDENTITE>
<OBJET><TITRE_MARCHE>Voirie</TITRE_MARCHE></OBJET><ATTRIBUTION><DECISION><NUM_LOT>1</NUM_LOT>
<TITULAIRE><DENOMINATION>Routes SA</DENOMINATION></TITULAIRE>
<RENSEIGNEMENT><MONTANT DEVISE="EUR">1200.5</MONTANT></RENSEIGNEMENT>
<TITULAIRE><DENOMINATION>Pavés SAS</DENOMINATION></TITULAIRE>
<RENSEIGNEMENT><MONTANT_MAXI DEVISE="EUR">900</MONTANT_MAXI></RENSEIGNEMENT>
</DECISION></ATTRIBUTION></DONNEES></ANNONCE>"""

PRICE = {"amount": "1200.50", "currency": "EUR"}
EXPECTED = {
    EFORMS: (
        ("de", "Stadt Grünau", "Schuldach", "n-1"),
        {
            "lot 1": {"lot": "LOT-1"},
            "tender 1": {"lot": "LOT-1", "tenderer": "Bau Nord GmbH"},
            "award 1": {"lot": "LOT-1", "winner": "Dach Süd KG", **PRICE, "award_date": "2024-03-01"},
        },
    ),
    TED: (
        ("it", "Comune di Prova", "Mensa", "2024/S 1-1"),
        {"award 1": {"lot": "2", "winner": "Pasti Srl", **PRICE, "award_date": "2024-03-01"}},
    ),
    BOAMP: (
        ("fr", "Ville de Bellerive", "Voirie", "24-1"),
        {
            "award 1": {"lot": "1", "winner": "Routes SA", **PRICE},
            "award 2": {"lot": "1", "winner": "Pavés SAS", "maximum_amount": "900.00", "currency": "EUR"},
        },
    ),
}
every_notice = pytest.mark.parametrize("source", EXPECTED, ids=["eForms", "TED", "BOAMP"])


@every_notice
def test_the_fields_say_who_won_what(tmp_path, source):
    notice = document(tmp_path / "a.xml", source)
    groups = {}
    for field in notice.fields:
        if field.group:
            groups.setdefault(field.group, {})[field.name] = field.value
    assert ((notice.lang, notice.issuer, notice.title, notice.act_number), groups) == EXPECTED[source]
    assert (notice.kind, notice.date) == ("procurement_notice", "2024-03-28")
    assert {covered(notice, field) for field in notice.fields if field.name == "amount"} == {"1200.5 EUR"}
    assert all(covered(notice, field) == field.value for field in notice.fields if field.name in ("winner", "buyer"))


@every_notice
def test_the_text_holds_each_value_once(tmp_path, source):
    lines = document(tmp_path / "a.xml", source).text.splitlines()
    shown = [line.partition(": ")[2].removesuffix(" EUR") for line in lines if ": " in line]
    assert sorted(shown) == sorted(re.findall(r'(?:>|CODE=")([^<>"\n ][^<>"]*)', source))


@pytest.mark.parametrize(("declared", "encoding"), [("UTF-8", "cp1252"), ("ISO-8859-1", "utf-8"), ("UTF-8", "utf-16")])
def test_the_bytes_outweigh_a_stale_declaration(tmp_path, declared, encoding):
    source = f'\n<?xml version="1.0" encoding="{declared}"?>{BOAMP}'.replace("Voirie", "L’œuvre à 9 €")
    assert document(tmp_path / "a.xml", source.encode(encoding)).title == "L’œuvre à 9 €"


def test_other_xml_is_read_as_text_with_a_warning(tmp_path):
    found = document(tmp_path / "a.xml", '<actes><acte n="1"><objet>Un<br/>deux</objet><vote>oui</vote></acte></actes>')
    assert found.text == "actes > acte (n=1)\nobjet: Un\ndeux\nvote: oui"
    assert "<actes>" in found.warnings[0]


def test_cut_xml_is_refused(tmp_path):
    assert "cut short" in refusal(tmp_path / "a.xml", TED[:300])


def test_an_internal_entity_is_resolved(tmp_path):
    assert document(tmp_path / "a.xml", '<!DOCTYPE a [<!ENTITY v "Ville">]><a>&v;</a>').text.endswith("a: Ville")


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE a [<!ENTITY secret SYSTEM "{folder}/secret.txt">]>',
        '<!DOCTYPE a SYSTEM "{folder}/secret.dtd">',
        '<!DOCTYPE a [<!ENTITY % outer SYSTEM "{folder}/secret.dtd"> %outer;]>',
    ],
    ids=["entity", "DTD", "parameter entity"],
)
def test_entities_reach_no_other_file(tmp_path, doctype):
    (tmp_path / "secret.txt").write_text("confidential")
    (tmp_path / "secret.dtd").write_text('<!ENTITY secret "confidential">')
    doctype = doctype.format(folder=tmp_path.as_uri())
    for content in (f"{doctype}<a>Vu &secret;</a>", docx(word_paragraph("Vu &secret;"), doctype=doctype)):
        message = refusal(tmp_path / "a", content)
        assert "entity" in message
        assert "confidential" not in message


def test_an_inclusion_reaches_no_other_file(tmp_path):
    (tmp_path / "b.txt").write_text("confidential")
    inclusion = f'<include xmlns="http://www.w3.org/2001/XInclude" parse="text" href="{tmp_path.as_uri()}/b.txt"/>'
    assert "confidential" not in document(tmp_path / "a.xml", f"<a><b>Vu</b>{inclusion}</a>").text
