"""Minutes and collections are split into their items."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.metadata import describe
from actum.document import Document, Section

OPENINGS = {
    "fr": "COMMUNE DE VALDRÔME\nProcès-verbal de la séance du 4 mars 2024\n\nPrésents : tous.\n\nOrdre du jour\n",
    "it": "COMUNE DI BORGOVERDE\nVerbale della seduta del 4 marzo 2024\n\nSono presenti tutti.\n\nOrdine del giorno\n",
    "de": "Gemeinde Oberau\nNiederschrift der Sitzung vom 4. März 2024\n\nAnwesend: alle\n\nTagesordnung\n",
}
TITLES = {
    "fr": ["Vote du budget", "Toit de l'école", "Achat d'un camion", "Subventions aux associations"],
    "it": ["Bilancio di previsione", "Tetto della scuola", "Acquisto di un camion", "Contributi alle associazioni"],
    "de": ["Haushalt 2024", "Dach der Schule", "Kauf eines Lastwagens", "Zuschüsse an Vereine"],
}
REPORTS = {
    "fr": "Monsieur le Maire présente le dossier, que la commission a longuement étudié au cours de l'hiver.\n{}"
    "Après en avoir délibéré, le conseil l'adopte à l'unanimité.",
    "it": "Il Sindaco illustra la proposta, che la commissione ha esaminato a lungo nel corso dell'inverno.\n{}"
    "La proposta è approvata con voti unanimi.",
    "de": "Bürgermeister Roth erläutert die Vorlage, die der Ausschuss im Winter ausführlich beraten hat.\n{}"
    "Abstimmungsergebnis: einstimmig",
}
LIST = "1. Alpha Bravo\n2. Charlie Delta\n3. Echo Foxtrot\n"
STYLES = [
    ("fr", "{}. ", "{}"),
    ("fr", "{}) ", "{}"),
    ("fr", "{}°/ ", "{}"),
    ("fr", "Point n° {} : ", "{}"),
    ("fr", "Délibération n° 2024-00{} – ", "2024-00{}"),
    ("fr", "DEL2024_03_0{}\nObjet : ", "DEL2024_03_0{}"),
    ("fr", "N° 2024/0{} - ", "2024/0{}"),
    ("fr", "2024 03 0{} ", "2024 03 0{}"),
    ("it", "Punto n. {} - ", "{}"),
    ("it", "{}) ", "{}"),
    ("de", "TOP {}: ", "{}"),
    ("de", "Zu TOP {}\n", "{}"),
    ("de", "zu {} ", "{}"),
    ("de", "Ö {}\t", "{}"),
    ("de", "{}.\t", "{}"),
    ("de", "2.{} ", "2.{}"),
]


def minutes(lang, style, *, agenda=True, lists=(False,) * 4, gap="\n\n"):
    headings = [style.format(number) + title for number, title in enumerate(TITLES[lang], 1)]
    items = [
        f"{heading}\n{REPORTS[lang].format(LIST if listed else '')}"
        for heading, listed in zip(headings, lists, strict=True)
    ]
    return gap.join([OPENINGS[lang] + "\n".join(headings if agenda else ()), *items]), items


def split(lang, text, **more):
    document = describe(Document(id="minutes", text=text, lang=lang, **more))
    return document, [text[item.start : item.end] for item in document.items]


@pytest.mark.parametrize(("lang", "style", "number"), STYLES)
def test_items_are_those_of_the_body_and_not_of_the_agenda(lang, style, number):
    text, expected = minutes(lang, style)
    document, found = split(lang, text)
    assert found == expected
    assert [(item.number, item.title) for item in document.items] == [
        (number.format(place), title) for place, title in enumerate(TITLES[lang], 1)
    ]
    assert (document.kind, document.act_number) == ("minutes", None)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(STYLES), st.booleans(), st.lists(st.booleans(), min_size=4, max_size=4))
def test_lists_inside_items_do_not_move_them(style, agenda, lists):
    text, expected = minutes(style[0], style[1], agenda=agenda, lists=lists)
    assert split(style[0], text)[1] == expected


@pytest.mark.parametrize("style", ["", "Objet : "])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_items_need_no_number(style, gap):
    text, expected = minutes("fr", style, agenda=False, gap=gap)
    document, found = split("fr", text)
    assert found == expected
    assert [item.title for item in document.items] == TITLES["fr"]


def test_the_headings_of_a_word_file_are_items():
    text, expected = minutes("de", "", agenda=False)
    text, expected = (
        text.replace("\nBürgermeister", ".\nB."),
        [item.replace("\nBürgermeister", ".\nB.") for item in expected],
    )
    sections = tuple(Section(kind="heading", start=text.index(title), end=len(text)) for title in TITLES["de"])
    assert split("de", text)[1] == []
    assert split("de", text, sections=sections)[1] == expected


def test_other_business_closes_the_last_item():
    text, expected = minutes("fr", "{}. ")
    closing = "Questions diverses\nLa fête aura lieu en juin."
    assert split("fr", f"{text}\n\n{closing}")[1] == [*expected, closing]


def test_an_agenda_alone_has_no_items():
    assert split("fr", OPENINGS["fr"] + LIST)[1] == []


def order(number, subject):
    return (
        f"Arrêté n° 36-2024-00{number} portant {subject}\n\nLe préfet de l'Indre,\nVu le code de la route ;\n"
        "Vu l'arrêté n° 36-2020-001 du 2 mars 2020 donnant délégation au secrétaire général ;\n\nARRÊTE\n\n"
        "Article 1 : La demande est acceptée pour une durée de trois ans, aux conditions fixées en annexe.\n"
        "Article 2 : Le secrétaire général est chargé de l'exécution du présent arrêté."
    )


@pytest.mark.parametrize("cover", ["", "RECUEIL DES ACTES ADMINISTRATIFS N° 14 du 3 mai 2024\n\nSommaire\n{}\n\n"])
def test_a_collection_is_split_into_acts_and_not_articles(cover):
    acts = [order(1, "agrément"), order(2, "fermeture d'un pont"), order(3, "nomination")]
    contents = "\n".join(act.partition("\n")[0] for act in acts)
    document, found = split("fr", cover.format(contents) + "\n\n".join(acts))
    assert found == acts
    assert [item.number for item in document.items] == ["36-2024-001", "36-2024-002", "36-2024-003"]
    assert (document.kind, document.date, document.act_number) == (
        ("collection", "2024-05-03", "14") if cover else ("collection", None, None)
    )


def test_one_act_is_not_split():
    document, found = split("fr", order(1, "agrément"))
    assert (document.kind, found) == ("order", [])


@pytest.mark.parametrize(
    ("lang", "caption", "kind", "count"),
    [("de", "Beschlussvorlage", "deliberation", 0), ("fr", "Registre des délibérations", "minutes", 4)],
)
def test_numbered_sections_split_a_register_but_not_a_proposal(lang, caption, kind, count):
    _, sections = minutes(lang, "{}. ")
    document, found = split(lang, "\n\n".join([caption, *sections]))
    assert (document.kind, found) == (kind, sections[:count])


def test_an_amtsblatt_is_split_into_its_notices():
    rule = "Aufgrund der Gemeindeordnung hat der Rat beschlossen:\n\n§ 1\n" + "Die Gebühr wird jährlich erhoben. " * 9
    acts = [f"Satzung über die {subject}\n\n{rule.strip()}" for subject in ("Hundesteuer", "Straßenreinigung")]
    cover = "Amtsblatt der Stadt Erlbach\n12. Jahrgang\tNr. 7\t14. Juni 2023\n\n"
    document, found = split("de", cover + "\n\n".join(acts))
    assert found == acts
    assert (document.kind, document.issuer, document.date) == ("collection", "Stadt Erlbach", "2023-06-14")
