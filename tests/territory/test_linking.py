import gzip
import zipfile
from dataclasses import replace

import pytest
from paying import act, pay

from actum import UsageError
from actum.document import Span
from actum.territory import build_territory, open_register

ISTAT = (
    'Codice Regione;"Codice dell\'Unità territoriale sovracomunale \n(valida a fini statistici)";'
    "Codice Comune formato alfanumerico;Denominazione (Italiana e straniera);Denominazione in italiano;"
    'Denominazione altra lingua;"Denominazione dell\'Unità territoriale sovracomunale \n(valida a fini statistici)";'
    "Sigla automobilistica\r\n"
    "01;201;001901;Pratè;Pratè;;Torino;TO\r\n"
    "03;016;016901;Rivalunga;Rivalunga;;Bergamo;BG\r\n"
    "16;075;075901;Rivalunga;Rivalunga;;Lecce;LE\r\n"
    "04;021;021901;Valchiara/Lichtental;Valchiara;Lichtental;Bolzano/Bozen;BZ\r\n;;;;\r\nNote: inventato\r\n"
)
UNITS = """siren,sigleUniteLegale,prenomUsuelUniteLegale,identifiantAssociationUniteLegale,nomUniteLegale,\
denominationUniteLegale,categorieJuridiqueUniteLegale
011111111,,,,,TOITURES ST VALBERT,5499
222222222,,,,,DUPONT,5499
333333333,,,,,DUPONT,6540
444444444,,,,,MARTIN TP,5710
555555555,,,,,MARTIN T.P.,5710
666666666,,,W061000001,,COMITE DES FETES,9220
777777777,,ANNE,,ROUX,,1000
"""
SITES = """siren,nic,siret,codePostalEtablissement,libelleCommuneEtablissement,enseigne1Etablissement
444444444,00011,44444444400011,05000,GAP,
555555555,00011,55555555500011,69003,LYON,
666666666,00011,66666666600011,06130,GRASSE,
"""


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_register(folder / name)


def link(body):
    return " ".join([*(value for _, value in body.codes), body.linked_by])


def payers(*documents, registers=()):
    return [link(row.payer) for row in build_territory(documents, registers=registers).rows]


def test_french_authorities_are_linked_out_of_the_box():
    expected = {
        "VILLE DE GRASSE": "06069 210600698 name",
        "Commune du Mans": "72181 217201813 name",
        "Mairie de St-Étienne": "42218 214202186 name",
        "Communauté de communes Faucigny-Glières": "200000172 name",
        "Rennes Métropole": "243500139 name",
        "Plaine Commune": "200057867 name",
        "Conseil départemental de l'Ain": "01 name",
        "Commune de Saint-Orval": "",
        "Commune de Saint-Denis": "open",
        "CCAS de Grasse": "",
    }
    assert payers(*(act(str(n), "Dupont", issuer=name) for n, name in enumerate(expected))) == list(expected.values())


def test_a_homonym_is_settled_by_its_context_or_left_open():
    headings = {
        "2 place Victor Hugo, 93200 Saint-Denis": "93066",
        "97717 SAINT DENIS CEDEX 9": "97411",
        "Saint-Denis (Aude)": "11339",
        "DÉPARTEMENT DU GARD\nCommune de Saint-Denis": "30247",
        "ID : 093-219300662-20240328": "93066",
        "Saint-Denis verse 11310 € au lot Nord": "open",
        "Saint-Denis": "open",
    }
    documents = [act(str(n), "CCAS", issuer="Commune de Saint-Denis", heading=h) for n, h in enumerate(headings)]
    rows = build_territory(documents).rows
    assert [link(row.payer).split()[0] for row in rows] == list(headings.values())
    assert rows[0].recipient is rows[4].recipient
    assert len({row.recipient for row in rows}) == 6


def test_a_town_is_known_by_the_departement_that_it_deals_with():
    gard, aude = "Département du Gard", "Département de l'Aude"
    documents = act("a", gard, issuer="Mairie de Saint-Denis"), act("b", gard, aude, issuer="Mairie de Saint-Denis")
    assert [found.split()[0] for found in payers(*documents)] == ["30247", "open", "open"]


def test_a_place_is_settled_by_its_post_code_or_the_issuer():
    seat = pay("Dupont", recipient_place="Valence")
    addressed = act("a", seat, issuer="Ville d'Angoulême", heading="26000 Valence")
    addressed = replace(addressed, spans=(Span(label="LOC", start=6, end=13, text="Valence"),))
    abroad = act("d", pay("Dupont", recipient_place="Grasse 75001"))
    rows = build_territory([addressed, act("b", seat, issuer="Ville d'Angoulême"), act("c", seat), abroad]).rows
    assert [link(row.place).split()[0] for row in rows] == ["26362", "16392", "open", "open"]


def test_the_issuers_own_number_does_not_make_a_recipient_the_issuer():
    (row,) = build_territory([act("a", pay("Dupont", codes=["SIRET 21060069800018"]), issuer="Ville de Grasse")]).rows
    assert (row.recipient.name, link(row.recipient)) == ("Dupont", "")


@pytest.mark.parametrize(
    "content",
    [
        ISTAT.encode("cp1252"),
        ISTAT.encode("utf-8-sig"),
        ISTAT.replace(";", "\t").encode("utf-16"),
        gzip.compress(ISTAT.encode("cp1252")),
        "sep=,\nElenco dei comuni\n\n" + ISTAT.replace(";", ",").replace(",001901", ",1901"),
    ],
    ids=["published", "utf-8", "unicode text", "gzip", "saved by a spreadsheet"],
)
def test_istat_as_people_save_it(content, tmp_path):
    documents = (
        act("a", "Alfa", issuer="COMUNE DI PRATE'", lang="it"),
        act("b", "Alfa", issuer="Comune di Rivalunga", lang="it", heading="Rivalunga (LE)"),
        act("c", "Alfa", issuer="Comune di Rivalunga", lang="it", heading="Provincia di Bergamo"),
        act("d", "Alfa", issuer="Comune di Rivalunga", lang="it"),
        act("e", "Alfa", issuer="Gemeinde Lichtental", lang="de"),
    )
    found = payers(*documents, registers=[saved(tmp_path, "comuni.csv", content)])
    assert found == ["001901 name", "075901 name and place", "016901 name and place", "open", "021901 name"]


def test_sirene_by_name_legal_form_and_site(tmp_path):
    with zipfile.ZipFile(tmp_path / "units.zip", "w") as archive:
        archive.writestr("StockUniteLegale_utf8.csv", UNITS)
    registers = [saved(tmp_path, "sites.csv", SITES), open_register(tmp_path / "units.zip")]
    expected = {
        pay("SARL Toitures Saint-Valbert"): "011111111 name",
        pay("SCI Dupont"): "333333333 name",
        pay("SAS Dupont"): "",
        pay("Martin TP", recipient_place="Lyon"): "555555555 name and place",
        pay("Comité des fêtes"): "W061000001 666666666 name and place",
        pay("Roux Anne"): "777777777 name",
        pay("Dupont Frères", codes=["SIREN 999999999"]): "999999999 document",
    }
    elsewhere = act("b", "Comité des fêtes", pay("Martin TP", recipient_place="Brest"))
    rows = build_territory([act("a", *expected, issuer="Ville de Grasse"), elsewhere], registers=registers).rows
    assert [link(row.recipient) for row in rows] == [*expected.values(), "open", "open"]


def test_any_other_register_names_its_codes_after_its_file(tmp_path):
    register = saved(tmp_path, "lieferanten.csv", "Name;Code\nBrandner GmbH;K-7\nBrandner Haustechnik;K-7\nWolf;K-8\n")
    document = act("a", "Brandner", "Brandner Haustechnik GmbH", "Wolf GmbH", "Wolf e.V.", lang="de")
    first, second, *wolves = (row.recipient for row in build_territory([document], registers=[register]).rows)
    assert (first, first.codes) == (second, (("LIEFERANTEN", "K-7"),))
    assert [link(wolf) for wolf in wolves] == ["open", "open"]


def test_a_register_never_overrules_a_stated_identifier(tmp_path):
    register = saved(tmp_path, "firms.csv", "siret;nom\n22222222200011;Dupont\n3,33333E+13;Martin\n")
    document = act("a", pay("Dupont", codes=["SIREN 999999999"]), "Martin")
    rows = build_territory([document], registers=[register]).rows
    assert [link(row.recipient) for row in rows] == ["999999999 document", ""]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no header"),
        (b"a;b\n1;2\n", "no header"),
        (bytes(range(256)), "no header"),
        (b"PK\x03\x04 cut", "cannot be read"),
        (gzip.compress(UNITS.encode())[:60], "cannot be read"),
    ],
)
def test_a_wrong_register_is_refused_at_once(content, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        saved(tmp_path, "list.csv", content)
