import pytest

from actum.analyse.citations import find_citations

CGCT = "fr:LEGITEXT000006070633"
CIVIL = "fr:LEGITEXT000006070721"
NIR = "urn:nir:stato:"


def references(text, lang):
    return [reference for citation in find_citations(text, lang) for reference in citation.references]


@pytest.mark.parametrize(
    ("lang", "written", "act", "provisions"),
    [
        ("fr", "article L. 2121-29 du Code général des collectivités territoriales", CGCT, "artL2121-29"),
        ("fr", "ART. L2121.29 DU CGCT", CGCT, "artL2121-29"),
        ("fr", "CGCT, notamment son article L 2122-22 4°", CGCT, "artL2122-22-num4"),
        ("fr", "articles L. 2121-29 à 31 du CGCT", CGCT, "artL2121-29 artL2121-30 artL2121-31"),
        ("fr", "articles R2121-1 ; R2121-5 et 2121-7 du CGCT", CGCT, "artR2121-1 artR2121-5 artR2121-7"),
        ("fr", "article L. 2121 5 du code général\ndes collectivités terri-\ntoriales", CGCT, "artL2121-5"),
        ("fr", "premier alinéa de l’article 9 du code civil", CIVIL, "art9-al1"),
        ("fr", "article 1639 A bis du CGI", "fr:LEGITEXT000006069577", "art1639abis"),
        ("fr", "article 1er de la loi n°84-53 du 26 janvier 1984", "fr:loi:84-53", "art1"),
        ("fr", "décret n° 91-12 portant statut des agents, notamment son article 3", "fr:decret:91-12", "art3"),
        ("fr", "article 3 du règlement (UE) n° 1407/2013", "celex:32013R1407", "art3"),
        (
            "it",
            "art. 36, comma 2, lettere a) e c-bis) del D.Lgs. n. 50/2016",
            f"{NIR}decreto.legislativo:2016;50",
            "art36-com2-leta art36-com2-letcbis",
        ),
        ("it", "art. 1, commi 7-9, D.L. 95/12", f"{NIR}decreto.legge:2012;95", "art1-com7 art1-com8 art1-com9"),
        ("it", "artt. da 7 a 9 della L. 241/90", f"{NIR}legge:1990;241", "art7 art8 art9"),
        ("it", "comma 2 dell'art. 6 bis della legge 7.8.90 n. 241", f"{NIR}legge:1990;241", "art6bis-com2"),
        ("it", "art. 5 del Codice di cui al D.Lgs. 36/2023", f"{NIR}decreto.legislativo:2023;36", "art5"),
        ("it", "art. 2359 c.c.", f"{NIR}regio.decreto:1942-03-16;262:2", "art2359"),
        ("it", "art. 13 del Regolamento UE 679/2016", "celex:32016R0679", "art13"),
        ("de", "§§ 3 Abs. 1 und 2, 5 bis 7 BauGB", "de:BauGB", "par3-abs1 par3-abs2 par5 par6 par7"),
        ("de", "§§ 133 Abs. 1, 157 BGB", "de:BGB", "par133-abs1 par157"),
        ("de", "§ 5 Abs. 1 i. V. m. Abs. 3 VwVfG", "de:VwVfG", "par5-abs1 par5-abs3"),
        ("de", "§ 433 I 1 BGB", "de:BGB", "par433-abs1-satz1"),
        ("de", "§ 2 Satz 1 Nr. 3 a) des Bundes-\nnaturschutzgesetzes", "de:BNatSchG", "par2-satz1-nr3-lita"),
        ("de", "§ 7 des Zweiten Buches Sozialgesetzbuch", "de:SGB-II", "par7"),
        ("de", "Art. 229 § 5 EGBGB", "de:EGBGB", "art229-par5"),
        ("de", "§ 3a EU Abs. 1 VOB/A", "de:VOB/A", "par3aEU-abs1"),
        ("de", "Art. 6 Abs. 1 lit. e DSGVO", "celex:32016R0679", "art6-abs1-lite"),
    ],
)
def test_a_citation_gives_one_id_for_each_provision(lang, written, act, provisions):
    (citation,) = find_citations(f"({written}) …", lang)
    assert citation.text == written
    assert [reference.id for reference in citation.references] == [f"{act}~{each}" for each in provisions.split()]
    assert citation.value == citation.references[0].id


@pytest.mark.parametrize(
    "written",
    ["D.Lgs. 18 agosto 2000, n. 267", "d.lgs 267/00", "D.Igs. n, 267 del 18/08/2000", "DLgs 267-00", "T.U.E.L."],
)
def test_every_way_to_cite_an_act_gives_one_id(written):
    assert [each.id for each in references(written, "it")] == [f"{NIR}decreto.legislativo:2000;267"]


@pytest.mark.parametrize(
    ("lang", "text", "url"),
    [
        ("fr", "article 9 du code civil", "https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000006070721"),
        ("fr", "directive 2014/24/UE", "https://eur-lex.europa.eu/legal-content/FR/TXT/?uri=CELEX:32014L0024"),
        ("fr", "règlement (CE) n° 1907/2006", "https://eur-lex.europa.eu/legal-content/FR/TXT/?uri=CELEX:32006R1907"),
        ("it", "art. 3, c. 2, L. 136/2010", f"https://www.normattiva.it/uri-res/N2Ls?{NIR}legge:2010;136~art3"),
        ("de", "§ 34 Abs. 1 BauGB", "https://www.gesetze-im-internet.de/bbaug/__34.html"),
        ("de", "Art. 28 GG", "https://www.gesetze-im-internet.de/gg/art_28.html"),
        ("de", "nach dem BauGB", "https://www.gesetze-im-internet.de/bbaug/"),
        # The link would show another text than the cited one.
        ("de", "§ 35 VwVfG NRW", None),
        ("de", "§ 5 BGB a. F.", None),
        ("it", "art. 3 L.R. 11/2020", None),
        ("it", "art. 3 del codice dei contratti pubblici", None),
        ("fr", "article 4 de l'arrêté préfectoral n° 12-B du 3 mai 2010", None),
    ],
)
def test_links(lang, text, url):
    assert [reference.url for reference in references(text, lang)] == [url]


def test_a_citation_is_parsed_into_act_and_provision():
    (reference,) = references("nach § 3 Absatz 2 der Hauptsatzung", "de")
    assert (reference.act, reference.provision, reference.id) == ("Hauptsatzung", "§ 3 Abs. 2", None)
    assert reference.path == (("par", "3"), ("abs", "2"))


def test_a_paragraph_without_its_article_has_the_id_of_the_act():
    (reference,) = references("il comma 629 della legge 190/2014", "it")
    assert (reference.provision, reference.id) == ("comma 629", f"{NIR}legge:2014;190")


def test_the_same_code_is_the_last_one_even_if_unknown():
    same = "et l'article L. 2 du même code"
    assert references(f"le code civil {same}", "fr")[-1].id == f"{CIVIL}~artL2"
    last = references(f"le code civil, l'article L. 1 du code du cinéma {same}", "fr")[-1]
    assert (last.act, last.id) == ("Code du cinéma", None)


def test_each_provision_keeps_its_own_act():
    found = references("nach Absatz 2 und § 1 AO sowie § 2 BGB", "de")
    assert [(each.act, each.provision) for each in found] == [(None, "Abs. 2"), ("AO", "§ 1"), ("BGB", "§ 2")]


@pytest.mark.parametrize(
    ("lang", "text", "last"),
    [
        ("de", "nach § 5 und 10 Personen", "§ 5"),
        ("de", "nach § 5\tAG Sport", "§ 5"),
        ("it", "l'art. 3 e 100 euro", "art. 3"),
        ("fr", "l'article L. 2121-29 et 30 jours", "article L. 2121-29"),
    ],
)
def test_a_citation_stops_before_other_numbers_and_cells(lang, text, last):
    assert [citation.text for citation in find_citations(text, lang)] == [last]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "Schluss.\n\n§ 3 Gebühren\n(1) Der Satz\t19"),
        ("fr", "ARTICLE 2 : la dépense est imputée à l'article 6574, route D 906-1"),
        ("it", "Art. 3 (Importo)\nsul capitolo 2592 art. 19, ai sensi del Regolamento n. 12/2020"),
    ],
)
def test_headings_budget_lines_and_local_acts_are_no_citations(lang, text):
    assert find_citations(text, lang) == []


@pytest.mark.parametrize(
    ("text", "count", "through"),
    [("§§ 1 bis 51 BGB", 51, None), ("§§ 1 bis 52 BGB", 1, "52"), ("§§ 97 ff. GWB", 1, "ff")],
)
def test_a_long_or_open_range_keeps_its_end(text, count, through):
    found = references(text, "de")
    assert (len(found), found[0].through) == (count, through)


def test_a_list_of_ranges_stops_growing_and_loses_none():
    found = references("§§ " + ", ".join(["1 bis 50"] * 100) + " BGB", "de")
    assert [each.through for each in found] == [None] * 500 + ["50"] * 90


@pytest.mark.parametrize(
    ("lang", "form", "item"),
    [("fr", "articles {} du code civil", "L. 111-{}"), ("it", "artt. {} del TUEL", "{}"), ("de", "§§ {} BGB", "{}")],
)
def test_a_long_list_is_read_to_its_end(lang, form, item):
    numbers = [number % 999 + 1 for number in range(5000)]
    (citation,) = find_citations(form.format(", ".join(map(item.format, numbers))), lang)
    assert [int(each.path[0][1].removeprefix("L111-")) for each in citation.references] == numbers
