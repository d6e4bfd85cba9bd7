"""Issuer, date, number, title and kind, on headings written after those of real administrations."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import actum
from actum.analyse.metadata import describe
from actum.document import Document, Field, Page

# language, text, kind, issuer, date, number, title
ACTS = {
    "extract under a stamp": (
        "fr",
        "Envoyé en préfecture le 21/03/2024\nDÉPARTEMENT DU CANTAL\nCOMMUNE DE SAINT-ROCH-SUR-ALLAGNON\n\n"
        "EXTRAIT DU REGISTRE DES DÉLIBÉRATIONS DU CONSEIL MUNICIPAL\nDate de convocation : 12 mars 2024\n"
        "Séance du mardi 19 mars 2024\n\nDélibération n° 2024-017\nObjet : Réfection du toit de\nl'école\n\n"
        "Vu la délibération n° 2023-044 du 5 juin 2023 ;\nLe conseil, unanime, retient la commune de Brezolles.",
        *("deliberation", "Commune de Saint-Roch-sur-Allagnon", "2024-03-19", "2024-017"),
        "Réfection du toit de l'école",
    ),
    "minutes of a union of communes": (
        "fr",
        "PROCÈS-VERBAL\n\nL'an deux mille vingt-trois, le quatre juillet à midi, le conseil communautaire de "
        "la Communauté de Communes des Trois Combes, convoqué le 27 juin 2023, s'est réuni à la mairie de Valdrôme.\n"
        "Étaient présents : le maire de Valdrôme, le maire de Pradelle.",
        *("minutes", "Communauté de communes des Trois Combes", "2023-07-04", None, "PROCÈS-VERBAL"),
    ),
    "a name before its type": (
        "fr",
        "Belcastel Agglomération\nCompte rendu du conseil communautaire du 2 mai 2022\n\nPrésents : tous.",
        *("minutes", "Belcastel Agglomération", "2022-05-02", None),
        "Compte rendu du conseil communautaire du 2 mai 2022",
    ),
    "a town named only where it signs": (
        "fr",
        "COMPTE RENDU DU CONSEIL MUNICIPAL\nRéunion du 9 juin 2021\n\nPrésents : tous.\n"
        "Approbation du procès-verbal de la séance du 3 mai 2021.\n\nFait à Ormesnil, le 14 juin 2021",
        *("minutes", "Commune d'Ormesnil", "2021-06-09", None),
        "COMPTE RENDU DU CONSEIL MUNICIPAL Réunion du 9 juin 2021",
    ),
    "a département": (
        "fr",
        "CONSEIL DÉPARTEMENTAL DE LA CREUSE\nCommission permanente du 8 décembre 2023\n\nDÉLIBÉRATION N° CP2023-12/4\n"
        "OBJET : Aide à la commune de Fresselles\n\nVu le code général des collectivités territoriales ;",
        *("deliberation", "Département de la Creuse", "2023-12-08", "CP2023-12/4", "Aide à la commune de Fresselles"),
    ),
    "an order that amends another": (
        "fr",
        "PRÉFET DE L'INDRE\n\nArrêté n° 36-2022-118 modifiant l'arrêté n° 36-2019-004 du 7 janvier 2019\n"
        "Commune de Vauclair\n\nLe préfet de l'Indre,\nVu le décret du 3 mars 2021 ;\n\nARRÊTE\n\n"
        "Article 1 : Le délai est prolongé.\n\nFait à Châteauroux, le 2 5 OCT. 2022\nLe préfet",
        *("order", "Préfecture de l'Indre", "2022-10-25", "36-2022-118"),
        "Arrêté n° 36-2022-118 modifiant l'arrêté n° 36-2019-004 du 7 janvier 2019 Commune de Vauclair",
    ),
    "a decision with no caption": (
        "fr",
        "Le Maire de La Roche-Aubry,\nVu la délibération du 4 juillet 2020 ;\n\nDÉCIDE\n\n"
        "Article 1 : de signer le devis.\n\nLa Roche-Aubry, le 3 février 2023",
        *("decision", "Commune de La Roche-Aubry", "2023-02-03", None, None),
    ),
    "consultation rules": (
        "fr",
        "RÈGLEMENT DE LA CONSULTATION\n\nPouvoir adjudicateur :\nCentre hospitalier de Montfaucon\n\n"
        "Objet du marché : Fourniture de linge\nDate limite de remise des offres : 12 mai 2025",
        *("consultation_rules", "Centre hospitalier de Montfaucon", None, None, "Fourniture de linge"),
    ),
    "a determina in two registers": (
        "it",
        "REGIONE MOLISE\nProvincia di Isernia\nCOMUNE DI SANT'ELMO DEL SANNIO\n\nDETERMINAZIONE DEL RESPONSABILE\n"
        "N. 12 del 03/04/2024\nRegistro generale n. 88 del 05/04/2024\n\nOGGETTO: Acquisto di sale.\n\n"
        "IL RESPONSABILE\nVisto il decreto n. 2 del 08/01/2024;",
        *("decision", "Comune di Sant'Elmo del Sannio", "2024-04-05", "88", "Acquisto di sale."),
    ),
    "a delibera with clauses and two votes": (
        "it",
        "PROVINCIA DI LODI\nVERBALE DI DELIBERAZIONE DEL CONSIGLIO PROVINCIALE N. 31\n\n"
        "Oggetto: Convenzione con il Comune di Borgoverde\n\nL'anno duemilaventidue, addì nove del mese di novembre, "
        "si è riunito il Consiglio.\nVisto lo statuto;\nCon voti unanimi\nDELIBERA\n1. La convenzione è approvata.\n"
        "2. La spesa è impegnata.\nCon separata votazione\nDELIBERA\n1. Il presente atto è eseguibile.",
        *("deliberation", "Provincia di Lodi", "2022-11-09", "31", "Convenzione con il Comune di Borgoverde"),
    ),
    "a health authority": (
        "it",
        "REGIONE LAZIO\nAZIENDA SANITARIA LOCALE VALLECUPA\n\nDELIBERAZIONE DEL DIRETTORE GENERALE\n"
        "N. 410 DEL 17.05.2023\n\nOGGETTO: Recepimento della delibera della Giunta regionale n. 9 del 10.01.2023\n\n"
        "PREMESSO che occorre provvedere;",
        *("deliberation", "Azienda Sanitaria Locale Vallecupa", "2023-05-17", "410"),
        "Recepimento della delibera della Giunta regionale n. 9 del 10.01.2023",
    ),
    "a university's tender": (
        "it",
        "UNIVERSITA' DEGLI STUDI DI VALMARINA\n\nDISCIPLINARE DI GARA\n\nProcedura aperta per le pulizie dei locali\n\n"
        "Art. 1 Premesse\nCon determina n. 5 del 02/02/2021 è stata indetta la gara.",
        *("consultation_rules", "Università degli Studi di Valmarina", None, None),
        "DISCIPLINARE DI GARA Procedura aperta per le pulizie dei locali",
    ),
    "a minister's decree": (
        "it",
        "Il Ministro della Salute\ndi concerto con\nIl Ministro dell'Interno\n\nVISTA la legge 5 maggio 2001, n. 9;\n\n"
        "DECRETA\n\nArt. 1\nIl fondo è ripartito.\n\nRoma, 14 giugno 2022",
        *("order", "Ministero della Salute", "2022-06-14", None, None),
    ),
    "an Italian law": (
        "it",
        "LEGGE REGIONALE 12 marzo 2020, n. 4\n\nArt. 1\nLa Regione tutela i tratturi.",
        *("law", None, "2020-03-12", "4", "LEGGE REGIONALE 12 marzo 2020, n. 4"),
    ),
    "a Vorlage before several councils": (
        "de",
        "Stadt Bad Lindach\nDer Bürgermeister\n\nBeschlussvorlage\nVorlagen-Nr.:\tBV/2024/031\nDatum:\t02.02.2024\n\n"
        "Beratungsfolge\tTermin\tStatus\nBauausschuss\t20.02.2024\tVorberatung\nRat\t07.03.2024\tEntscheidung\n\n"
        "Betreff:\nSanierung der Turn-\nhalle\n\nBeschlussvorschlag:\nDer Auftrag wird vergeben.",
        *("deliberation", "Stadt Bad Lindach", "2024-03-07", "BV/2024/031", "Sanierung der Turnhalle"),
    ),
    "a Niederschrift": (
        "de",
        "Niederschrift\nüber die 14. Sitzung des Gemeinderates der Gemeinde Oberau am Dienstag, den 12.09.2023\n"
        "Einladung vom 01.09.2023\n\nAnwesend: alle",
        *("minutes", "Gemeinde Oberau", "2023-09-12", None),
        "Niederschrift über die 14. Sitzung des Gemeinderates der Gemeinde Oberau am Dienstag, den 12.09.2023",
    ),
    "a Kreistag": (
        "de",
        "Protokoll der Sitzung des Kreistages des Landkreises Mittelheide\n\nSitzungstermin:\tMontag, 05.12.2022\n"
        "Ort:\tRathaus der Stadt Erlbach\n\nAnwesend: alle",
        *("minutes", "Landkreis Mittelheide", "2022-12-05", None),
        "Protokoll der Sitzung des Kreistages des Landkreises Mittelheide",
    ),
    "a Satzung": (
        "de",
        "Satzung der Stadt Neuburg an der Lahn über die Hundesteuer\nvom 15. Dezember 2021\n\n"
        "Aufgrund des Gesetzes vom 7. März 2005 wird beschlossen:\n\n§ 1 Steuergegenstand",
        *("law", "Stadt Neuburg an der Lahn", "2021-12-15", None),
        "Satzung der Stadt Neuburg an der Lahn über die Hundesteuer vom 15. Dezember 2021",
    ),
    "an amending Satzung": (
        "de",
        "2. Satzung zur Änderung der Friedhofssatzung der Gemeinde Talheim vom 03.04.2012\n\n"
        "Aufgrund der Gemeindeordnung wird beschlossen:\n\n§ 1\nDie Gebühr steigt.\n\nTalheim, den 09.11.2020",
        *("law", "Gemeinde Talheim", "2020-11-09", None),
        "2. Satzung zur Änderung der Friedhofssatzung der Gemeinde Talheim vom 03.04.2012",
    ),
    "a printed notice": (
        "de",
        "Auftragsbekanntmachung\n\nAbschnitt I: Öffentlicher Auftraggeber\nOffizielle Bezeichnung: Hafen Nord GmbH\n"
        "Ort: Stadt Erlbach\nII.1.1) Bezeichnung des Auftrags:\nNeubau einer Kaimauer\nII.1.2) CPV-Code\n"
        "VI.5) Tag der Absendung dieser Bekanntmachung:\n04.08.2021",
        *("procurement_notice", "Hafen Nord GmbH", "2021-08-04", None, "Neubau einer Kaimauer"),
    ),
}


def facts(document):
    return document.kind, document.issuer, document.date, document.act_number, document.title


def described(lang, text, **more):
    return describe(Document(id="act", text=text, lang=lang, **more))


@pytest.mark.parametrize("name", ACTS)
def test_an_act_says_what_it_is(name):
    lang, text, *expected = ACTS[name]
    document = described(lang, text)
    assert facts(document) == tuple(expected)
    assert document.items == ()


@pytest.mark.parametrize("name", ACTS)
@pytest.mark.parametrize("line_break", ["\r\n", " \n" + " " * 30], ids=["windows", "indented"])
def test_line_ends_and_indents_change_nothing(name, line_break):
    lang, text, *expected = ACTS[name]
    assert facts(described(lang, text.replace("\n", line_break))) == tuple(expected)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "Lors de la séance du 3 mai 2021, la commune de Brezolles a cité l'arrêté n° 12 du 4 avril 2020."),
        ("it", "Il Comune di Borgoverde, con determina n. 5 del 02/02/2021, ha affidato il servizio."),
        ("de", "Die Stadt Erlbach hat in der Sitzung vom 3. Mai 2021 eine Satzung beschlossen."),
        ("fr", ""),
    ],
)
def test_a_passage_that_only_cites_says_nothing(lang, text):
    assert facts(described(lang, text)) == (None,) * 5


def test_two_towns_named_in_passing_give_no_issuer():
    text = "COMPTE RENDU DU CONSEIL MUNICIPAL\n\nPrésents : tous.\nUn accord lie la commune de Pradelle"
    assert described("fr", f"{text} et la commune de Valdrôme.").issuer is None


def test_the_letterhead_may_lie_in_the_margins_and_a_stamp_there_is_no_date():
    text = "PROCÈS-VERBAL\n\nPrésents : tous."
    margins = ("Reçu en préfecture le 09/02/2024", "Ville de Montfaucon - Conseil municipal du 6 février 2024")
    document = described("fr", text, pages=(Page(number=1, start=0, end=len(text), margins=margins),))
    assert (document.issuer, document.date) == ("Ville de Montfaucon", "2024-02-06")


def test_what_a_reader_stated_is_kept():
    lang, text, *expected = ACTS["a Satzung"]
    assert facts(described(lang, text, date="2001-01-01")) == (*expected[:2], "2001-01-01", *expected[3:])
    notice = Document(id="notice", text=text, lang=lang, fields=(Field(name="buyer", value="Stadt", start=12, end=17),))
    assert describe(notice) == notice


def test_the_pipeline_describes_a_file(tmp_path):
    _, text, *expected = ACTS["a determina in two registers"]
    (tmp_path / "act.txt").write_text(text, encoding="utf-8")
    (document,) = actum.extract(tmp_path / "act.txt", only="values")
    assert facts(document) == tuple(expected)


PIECES = sorted(
    {piece for _, text, *_ in ACTS.values() for line in text.split("\n") for piece in (line, *line.split())}
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(["fr", "it", "de"]),
    st.lists(st.sampled_from(PIECES) | st.sampled_from(["\n", "\n\n", "\t", "1.", "İß"]) | st.text(max_size=3)),
    st.sampled_from(["", " ", "\n"]),
)
def test_any_text_is_described_once_and_for_all(lang, pieces, separator):
    text = separator.join(pieces)
    document = described(lang, text)
    assert describe(document) == document
    assert replace(document, kind=None, issuer=None, date=None, act_number=None, title=None, items=()) == Document(
        id="act", text=text, lang=lang
    )
    assert all(value is None or value == " ".join(value.split()) != "" for value in facts(document))
