from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import HEIGHT, flowing, pdf, read, rows_of, table, text
from reportlab.platypus import Table

from actum.document import Document
from actum.read.layout import find_text_tables

ALL = (0, 0), (-1, -1)
FLUSH_RIGHT = ("ALIGN", (-1, 0), (-1, -1), "RIGHT")
RULINGS = {
    "grid": [("GRID", *ALL, 0.5, "black")],
    "thick grid": [("GRID", *ALL, 2.5, "black")],
    "open sides": [("INNERGRID", *ALL, 0.5, "black")],
    "rows": [("LINEBELOW", *ALL, 0.5, "black")],
    "columns": [
        ("BOX", *ALL, 0.5, "black"),
        ("LINEBEFORE", *ALL, 0.5, "black"),
        ("LINEBELOW", (0, 0), (-1, 0), 1, "black"),
    ],
    "frame": [("BOX", *ALL, 0.5, "black")],
    "stripes": [("ROWBACKGROUNDS", *ALL, ["lightgrey", None])],
    "none": [],
}
GRANTS = [
    ["Bénéficiaire", "Objet", "Montant"],
    ["Club de voile", "Régate", "1 200,00 €"],
    ["Association des parents\nde Bellerive", "Sortie scolaire", "350,00 €"],
    ["Comité des fêtes", "Feu du 14 juillet et\nbal populaire", "12 400,00 €"],
    ["Amicale Laïque Sportive\nSaint Martin", "Maillots", "90,00 €"],
    ["Total", "", "14 040,00 €"],
]
WIDTHS = [150, 130, 90]


def unwrapped(rows):
    return [[cell.replace("\n", " ") for cell in row] for row in rows]


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("ruling", RULINGS)
def test_each_recipient_shares_a_row_with_its_amount(ruling, valign):
    before = "Après en avoir délibéré, le conseil municipal décide d’accorder les subventions suivantes :"
    after = "Les crédits sont inscrits au budget de la commune pour l’exercice en cours, à l’article prévu."
    style = [*RULINGS[ruling], FLUSH_RIGHT, ("VALIGN", *ALL, valign)]
    document = read(pdf([text(before, y=190), table(GRANTS, WIDTHS, style), text(after, y=365)]))
    assert rows_of(document) == unwrapped(GRANTS)
    assert document.text == "\n\n".join([before, "\n".join(map("\t".join, unwrapped(GRANTS))), after])


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE"])
def test_wrapped_cells_with_no_space_between_rows(valign):
    style = [FLUSH_RIGHT, ("VALIGN", *ALL, valign), ("TOPPADDING", *ALL, 0), ("BOTTOMPADDING", *ALL, 0)]
    assert rows_of(read(pdf(table(GRANTS, WIDTHS, style)))) == unwrapped(GRANTS)


def test_a_row_without_an_amount_is_no_part_of_its_neighbour():
    rows = [["Association des parents d’élèves", "350 €"], ["Judo", "100 €"], ["Tennis", ""], ["Chorale", "80 €"]]
    assert rows_of(read(pdf(table(rows, [200, 80])))) == [rows[0], rows[1], ["Tennis"], rows[3]]


def test_a_net_and_a_gross_amount_stay_in_their_cell():
    rows = [["Titulaire", "Prix"], ["SARL Bernard\nNantes", "1 000,00 € HT\n1 200,00 € TTC"]]
    assert rows_of(read(pdf(table(rows, [200, 120], RULINGS["grid"])))) == unwrapped(rows)


def test_merged_cells():
    rows = [["Lot", "Montant", ""], ["", "HT", "TTC"], ["Toiture", "100", "120"]]
    style = [*RULINGS["grid"], ("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0))]
    document = read(pdf(table(rows, WIDTHS, style)))
    assert document.text == "Lot\tMontant\n\tHT\tTTC\nToiture\t100\t120"
    assert [(cell.row_span, cell.column_span) for cell in document.tables[0].cells[:3]] == [(2, 1), (1, 2), (1, 1)]


def test_rules_drawn_as_thin_filled_boxes_and_a_turned_heading():
    def borders(canvas):
        for x in (70, 170, 270):
            canvas.rect(x, HEIGHT - 300, 0.5, 100, stroke=0, fill=1)
        for y in (200, 270, 300):
            canvas.rect(70, HEIGHT - y, 200, 0.5, stroke=0, fill=1)

    words = [
        text("Nom du club", y=240),
        text("Somme\nvotée", 200, 260, angle=90),
        text("Judo", y=290),
        text("80", 180, 290),
    ]
    assert rows_of(read(pdf([borders, *words]))) == [["Nom du club", "Somme votée"], ["Judo", "80"]]


@pytest.mark.parametrize("count", [38, 100])
@pytest.mark.parametrize("repeated", [0, 1])
@pytest.mark.parametrize("ruling", ["grid", "columns", "none"])
def test_a_table_over_page_breaks_is_one_and_loses_no_row(ruling, repeated, count):
    rows = [GRANTS[0], *([f"Club {number}", "Fonctionnement", "500,00 €"] for number in range(count))]

    def number(canvas):
        text(f"Page {canvas.getPageNumber()}", 300, 800)(canvas)

    document = read(
        flowing(Table(rows, WIDTHS, style=[*RULINGS[ruling], FLUSH_RIGHT], repeatRows=repeated), on_page=number)
    )
    assert len(document.pages) > 1
    assert len(document.tables) == 1
    assert [row for row in rows_of(document) if row != rows[0]] == rows[1:]
    assert rows_of(document).count(rows[0]) == (len(document.pages) if repeated else 1)
    assert "\n\n" not in document.text
    last = document.tables[0].cells[-1]
    assert document.boxes(last.start, last.end)[0].page == len(document.pages)


def test_a_table_with_its_own_heading_is_a_new_one():
    income = [["Recette", "Origine", "Somme"], ["Dotation", "État", "900,00 €"]]
    document = read(pdf(table(GRANTS, WIDTHS, RULINGS["grid"]), table(income, WIDTHS, RULINGS["grid"])))
    assert rows_of(document, 1) == income


def test_a_rule_that_is_missing_between_two_amounts():
    rows = [["Judo", "100 €"], ["Tennis", "200 €"], ["Chorale", "80 €"]]
    style = [("BOX", *ALL, 1, "black"), ("GRID", (0, 0), (0, -1), 1, "black")]
    assert rows_of(read(pdf(table(rows, [200, 80], style)))) == rows


def test_wordy_cells_are_not_read_as_columns_of_text():
    rows = [
        [f"Association sportive des quartiers nord {n}", "aide au fonctionnement pour la saison", f"{n}00 €"]
        for n in range(1, 9)
    ]
    assert rows_of(read(pdf(table(rows, [210, 200, 50])))) == rows


def test_dots_lead_to_an_amount():
    page = [text("Club de voile " + "." * 60 + " 1 200 €"), text("Chorale" + "." * 72 + "80 €", y=212)]
    assert rows_of(read(pdf(page))) == [
        ["Club de voile", "1 200 €"],
        ["Chorale", "80 €"],
    ]


@pytest.mark.parametrize("markers", ["1.\n2.\n3.", "•\n•\n•", "VU\nVU\nVU"])
def test_a_list_is_no_table(markers):
    document = read(pdf([text(markers), text("le code rural ;\nle budget ;\nl’avis du comité.", 110)]))
    assert not document.tables
    assert document.text.split("\n")[1] == f"{markers.split()[1]} le budget ;"


def test_a_framed_paragraph_is_no_table():
    document = read(pdf(table([["Objet"], ["Une ligne\net une autre"]], [300], RULINGS["grid"])))
    assert not document.tables


def typed(text):
    return Document(id="typed", text=text, tables=find_text_tables(text))


TYPED = [["Bénéficiaire", "Objet", "Montant"], ["Club de voile", "Régate", "1 200,00 €"], ["Chorale", "", "80,00 €"]]


@pytest.mark.parametrize(
    "lines",
    [
        [f"{a:<20}{b:<12}{c:>12}" for a, b, c in TYPED],
        [f"   {a:<20}{b:<12}{c:>12}\n" for a, b, c in TYPED],
        [f"{a:<20}{b:<12}{c:>12}\n{'-' * 44}" for a, b, c in TYPED],
        ["\t".join(row) for row in TYPED],
        [f"| {' | '.join(row)} |" for row in TYPED],
    ],
    ids=["spaces", "double spaced", "underlined", "tabs", "bars"],
)
def test_typed_tables(lines):
    document = typed("\n".join(["Le conseil accorde :", *lines, "Adopté."]))
    assert len(document.tables) == 1
    assert rows_of(document) == TYPED


def test_typed_cells_that_do_not_line_up():
    document = typed("1. Tiefbau Nord GmbH, Kiel    58.000 €   100 %\n2. Bieter B       61.000 €   105 %")
    assert rows_of(document) == [
        ["1. Tiefbau Nord GmbH, Kiel", "58.000 €", "100 %"],
        ["2. Bieter B", "61.000 €", "105 %"],
    ]


def test_typed_leaders_and_long_labels():
    document = typed("Judo .............. 100 €\nAmicale des pompiers 2 000 €\nChorale          80 €")
    assert rows_of(document) == [
        ["Judo", "100 €"],
        ["Amicale des pompiers", "2 000 €"],
        ["Chorale", "80 €"],
    ]


@pytest.mark.parametrize(
    "prose",
    [
        "Le  conseil  vote  la somme de  500 €\npour  le  club  et celle de  200 €\npour  la  chorale  du bourg.",
        "Il pleut.  La séance est levée.\nLe maire sort.  Il revient.\nOn vote ensuite.  Le texte passe.",
        "1.   Budget\n2.   Travaux\n3.   Questions diverses",
        "-   un\n-   deux\n-   trois",
    ],
)
def test_typed_prose_is_no_table(prose):
    assert not find_text_tables(prose)


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(["Club", "12 €", "3", " ", "   ", "\t", "\n", "\n", "|", ".....", "-", "€", ":"])))
def test_typed_cells_are_in_order_and_hold_text(parts):
    text = "".join(parts)
    cells = [cell for found in find_text_tables(text) for cell in found.cells]
    assert all(before.end <= after.start for before, after in pairwise(cells))
    assert all(text[cell.start : cell.end] == text[cell.start : cell.end].strip() != "" for cell in cells)


def test_a_minus_sign_that_stands_apart_stays_with_its_amount():
    names, sums = "Entreprise\nBrun\nVolta\nAnjou", "Avenant\n1 200,00 €\n350,00 €\n90,00 €"
    document = read(pdf([text(names), text("\n\n-", 330), text(sums, 410, align="right")]))
    assert rows_of(document)[1:3] == [["Brun", "1 200,00 €"], ["Volta", "- 350,00 €"]]
