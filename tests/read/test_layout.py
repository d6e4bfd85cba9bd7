import math
import textwrap
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import flowing, pdf, read, text

from actum.read.layout import Rule, Sheet, Word, lay_out

FIRST = (
    "Le maire rappelle que la toiture de la salle des fêtes laisse passer la pluie depuis deux hivers et que "
    "trois entreprises ont été consultées pour la remettre en état avant la prochaine saison, dont une seule"
)
SECOND = (
    "a remis une offre complète dans le délai fixé par la commission, qui propose de la retenir et de demander "
    "une aide au département pour couvrir la moitié de la dépense inscrite au budget de cette année."
)
THIRD = (
    "Un conseiller demande si la salle restera ouverte pendant les travaux, ce que le maire confirme pour les "
    "seules réunions qui se tiennent en semaine, car les ouvriers auront besoin de la cour le samedi."
)
TITLE = "Compte rendu de la séance du conseil municipal tenue en la salle de la mairie"
STAMP = "Envoyé en préfecture le 04/03/2024\nReçu en préfecture le\nPublié le\nID : 044-214400001-20240301-D1"


def wrapped(paragraph, x=72, y=200, width=42, **options):
    return text("\n".join(textwrap.wrap(paragraph, width)), x, y, **options)


def flat(document):
    return " ".join(document.text.split())


@pytest.mark.parametrize("offset", [0, 6])
def test_two_columns_between_full_width_texts(offset):
    page = [
        wrapped(SECOND, 310, 200 + offset),
        wrapped(THIRD, y=300, width=100),
        text(TITLE, y=170, size=13),
        wrapped(FIRST),
    ]
    document = read(pdf(page))
    assert flat(document) == f"{TITLE} {FIRST} {SECOND} {THIRD}"
    assert "seule\na remis" in document.text
    assert not document.tables


def test_three_columns():
    page = [wrapped(paragraph, x, width=30) for paragraph, x in ((THIRD, 400), (FIRST, 50), (SECOND, 225))]
    assert flat(read(pdf(page))) == f"{FIRST} {SECOND} {THIRD}"


def test_a_sidebar_stays_out_of_the_text_beside_it():
    sidebar = "Conseillers\nen exercice : 15\nprésents : 12\nvotants : 14\nConvocation\ndu 2 mars"
    document = read(pdf([wrapped(f"{FIRST} {SECOND}", 180, width=70), text(sidebar, 50, 203, size=9)]))
    assert flat(document) == " ".join([*sidebar.split(), FIRST, SECOND])


def test_signatures_side_by_side():
    page = [
        text("Le Maire,\nJeanne Martin", 150, align="centre"),
        text("Le secrétaire,\nPaul Roux", 450, align="centre"),
    ]
    assert read(pdf(page)).text == "Le Maire,\nJeanne Martin\n\nLe secrétaire,\nPaul Roux"


def test_a_wide_gap_keeps_two_numbers_apart():
    assert read(pdf([text("Lot 2"), text("150 000 €", 112)])).text == "Lot 2\t150 000 €"


def test_a_sentence_runs_on_past_headers_footers_and_stamps():
    def page(number, paragraph):
        footer = [text("Mairie, 1 rue Haute", y=800, size=8), text(f"Page {number} sur 3", 480, 800, size=8)]
        return [
            text("Séance du 1er mars 2024", y=40, size=8),
            text(STAMP, 420, 25, size=7),
            wrapped(paragraph, y=90),
            *footer,
        ]

    document = read(pdf(page(1, FIRST), page(2, SECOND), page(3, THIRD)))
    assert flat(document) == f"{FIRST} {SECOND} {THIRD}"
    assert "seule\na remis" in document.text
    assert "année.\n\nUn conseiller" in document.text
    assert document.pages[1].margins == (
        "Séance du 1er mars 2024",
        "Mairie, 1 rue Haute Page 2 sur 3",
        *STAMP.split("\n"),
    )


def test_margins_of_a_single_page():
    signature = "Documento firmato digitalmente da Maria Rossi"
    page = [
        text("COMMUNE DE BELLERIVE", y=40, size=14),
        text(STAMP, 420, 35, size=7),
        text(signature, 25, 600, angle=90),
        text("PROJET", 150, 400, size=80, angle=45),
        wrapped(FIRST),
        text("- 1 -", 290, 810),
    ]
    document = read(pdf(page))
    assert flat(document) == f"COMMUNE DE BELLERIVE {FIRST}"
    assert set(document.pages[0].margins) == {"- 1 -", "PROJET", signature, *STAMP.split("\n")}


def test_a_stamp_printed_over_the_text():
    document = read(pdf([wrapped(FIRST, width=100), text(STAMP, 400, 195, size=7)]))
    assert flat(document) == FIRST


def test_a_sentence_about_the_prefecture_is_no_stamp():
    lines = "Envoyé en préfecture le 4 mars, le dossier est complet.\nPublié le 05/03/2024"
    assert read(pdf(text(lines))).text == lines


def test_the_first_letterhead_stays_in_the_text():
    pages = ([text("COMMUNE DE BELLERIVE", y=50, size=16), wrapped(paragraph)] for paragraph in (FIRST, SECOND))
    document = read(pdf(*pages))
    assert flat(document) == f"COMMUNE DE BELLERIVE {FIRST} {SECOND}"
    assert [page.margins for page in document.pages] == [(), ("COMMUNE DE BELLERIVE",)]


@pytest.mark.parametrize("heading", ["Délibération n° {}", "DÉLIBÉRATION 2024-0{}", "Determina n. {} del 3 marzo"])
def test_the_numbers_of_acts_of_one_page_each_are_no_page_numbers(heading):
    paragraphs = enumerate((FIRST, SECOND, THIRD), 1)
    document = read(pdf(*([text(heading.format(number), y=50), wrapped(body)] for number, body in paragraphs)))
    assert [page.margins for page in document.pages] == [(), (), ()]


def test_pages_that_are_alike_keep_their_text():
    assert flat(read(pdf(*[wrapped(FIRST, y=50, width=20)] * 4))) == " ".join([FIRST] * 4)


def test_short_pages_that_are_alike_keep_their_text():
    document = read(
        pdf(*([text(f"Le lot est attribué à l’offre {n}.", y=60), text(f"Page {n}", y=800)] for n in (1, 2, 3)))
    )
    assert document.text.count("attribué") == 3
    assert document.pages[2].margins == ("Page 3",)


def test_flowing_text_loses_no_line_to_the_margins():
    paragraphs = [FIRST, SECOND, THIRD, "Adopté à l’unanimité."] * 40

    def footer(canvas):
        text(str(canvas.getPageNumber()), 300, 800)(canvas)

    document = read(flowing(*paragraphs, on_page=footer))
    assert flat(document) == " ".join(paragraphs)
    assert [page.margins for page in document.pages] == [(str(page.number),) for page in document.pages]


def test_turned_text_amid_a_page_is_content():
    assert (
        flat(read(pdf([wrapped(FIRST), text("Plan de la\nsalle", 300, 600, angle=90)]))) == f"{FIRST} Plan de la salle"
    )


@pytest.mark.parametrize("turns", range(4))
def test_a_turned_and_skewed_sheet(turns):
    angle = math.radians(90 * turns + 3)
    lines = textwrap.wrap(FIRST, 70)
    words = []
    for row, line in enumerate(lines):
        left = -200
        for word in line.split():
            x, y, half = left + 2.5 * len(word), 12 * row, (2.5 * len(word), 5)[:: -1 if turns % 2 else 1]
            x, y = 300 + x * math.cos(angle) - y * math.sin(angle), 400 + x * math.sin(angle) + y * math.cos(angle)
            words.append(Word(word, x - half[0], y - half[1], x + half[0], y + half[1], turns))
            left += 5 * len(word) + 3
    document = lay_out(
        [Sheet(number=1, width=600, height=800, words=tuple(words), turns=turns, skew=3, ocr=True)], "scan"
    )
    assert document.text == "\n".join(lines)
    assert document.boxes(3, 8)[0].box == pytest.approx(words[1][1:5], abs=0.1)
    assert document.pages[0].ocr


_PLACES = st.integers(0, 30).map(lambda step: step * 20.0)
_WORDS = st.builds(
    lambda text, x, y, width, height, turns: Word(text, x, y / 3, x + width, y / 3 + height, turns),
    st.sampled_from(["Club", "voile", "12", "300,00", "€", "•", "1.", "Page", ":", "(a)"]),
    _PLACES,
    _PLACES,
    st.sampled_from([0.0, 17.0, 17.0, 55.0, 130.0]),
    st.sampled_from([0.0, 10.0, 10.0, 10.0, 25.0]),
    st.sampled_from([0] * 12 + [1, 2, 3]),
)
_RULES = st.builds(
    lambda at, level: Rule(0, at / 3, 600, at / 3) if level else Rule(at, 0, at, 200), _PLACES, st.booleans()
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.tuples(st.lists(_WORDS, min_size=10, max_size=60), st.lists(_RULES, max_size=8)), min_size=1, max_size=3
    )
)
def test_any_page_keeps_each_word_once(pages):
    sheets = [
        Sheet(number=number, width=620, height=230, words=tuple(words), rules=tuple(rules))
        for number, (words, rules) in enumerate(pages, 1)
    ]
    document = lay_out(sheets, "any")
    for sheet, page in zip(sheets, document.pages, strict=True):
        found = " ".join([document.text[page.start : page.end], *page.margins]).split()
        assert Counter(found) == Counter(word.text for word in sheet.words)
    assert len(document.layout) == len(document.text.split())
    for table in document.tables:
        places = [(cell.row, cell.column) for cell in table.cells]
        assert places == sorted(set(places))
