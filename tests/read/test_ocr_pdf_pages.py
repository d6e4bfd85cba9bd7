import io

import cv2
import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from scanning import DPI, HEIGHT, LINES, TABLE, WIDTH, WORDS, box_of, pdf, picture, scanned, table, text
from sources import document, rows

from actum.read import ReadOptions
from actum.read.pdf.printed import printed_sheet
from actum.read.pdf.scans import read_if_scanned

SCAN = picture(scanned(text()))
STAMP = "Envoyé en préfecture le 04/03/2024"
PROSE = [f"{line} {line}" for line in LINES * 3]
A4 = (595, 842)


def is_left_alone(data):
    page = pdfium.PdfDocument(data)[0]
    printed = printed_sheet(page, 1)
    return read_if_scanned(page, printed, ReadOptions()) is printed


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_scan_has_its_boxes_where_the_printed_page_has_them(tmp_path, rotate):
    def turned(data):
        file = pdfium.PdfDocument(data)
        file[0].set_rotation(rotate)
        file[0].set_cropbox(10, 20, WIDTH, HEIGHT - 5)
        file.save(packed := io.BytesIO())
        return document(tmp_path / "a.pdf", packed.getvalue())

    scan, printed = turned(pdf(SCAN)), turned(pdf(text()))
    assert scan.text.split() == WORDS
    assert (scan.pages[0].ocr, printed.pages[0].ocr) == (True, False)
    assert box_of(scan, "comité") == pytest.approx(box_of(printed, "comité"), abs=3)


@pytest.mark.parametrize("baseline", [205, 137], ids=["in the margin", "across the text"])
def test_a_stamp_on_a_scan_goes_to_the_margins_once_and_hides_nothing(tmp_path, baseline):
    read = document(tmp_path / "a.pdf", pdf(SCAN, text([STAMP], left=90, baseline=baseline, size=7)))
    assert read.text.split() == WORDS
    assert read.pages[0].margins == (STAMP,)


def test_words_typed_onto_a_scanned_form_stay_in_the_body(tmp_path):
    read = document(tmp_path / "a.pdf", pdf(SCAN, text(["Jeanne Morel"], baseline=80)))
    assert read.text.split() == [*WORDS, "Jeanne", "Morel"]


def test_a_short_earlier_ocr_is_not_doubled(tmp_path):
    read = document(tmp_path / "a.pdf", pdf(SCAN, text(LINES[:1], hidden=True)))
    assert (read.text.split(), read.pages[0].margins) == (WORDS, ())


def test_a_poor_earlier_ocr_is_replaced(tmp_path):
    poor = [line.replace("n", "r1").replace("é", "6").replace("t", "l:") for line in LINES]
    assert document(tmp_path / "a.pdf", pdf(SCAN, text(poor, hidden=True))).text.split() == WORDS


@pytest.mark.parametrize("shift", [3, -29, 0xE000])
def test_a_font_with_a_broken_map_is_read_from_its_shapes(tmp_path, shift):
    pairs = "".join(f"<{code:02x}> <{code + shift:04x}>\n" for code in range(33, 127))
    cmap = f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange 94 beginbfchar\n{pairs}endbfchar endcmap"
    lines = ["Le conseil municipal attribue une subvention", "au club de tennis et autorise le maire"] * 2
    content = f"BT /F 11 Tf 16 TL 30 170 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 320 220]/Contents 5 0 R/Resources<</Font<</F 4 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>>",
        *(f"<</Length {len(stream)}>>stream\n{stream}\nendstream" for stream in (content, cmap)),
    ]
    body = "".join(f"{number} 0 obj\n{item}\nendobj\n" for number, item in enumerate(objects, 1))
    read = document(tmp_path / "a.pdf", f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF")
    assert (read.text.split(), read.pages[0].ocr) == (" ".join(lines).split(), True)


def outlines(canvas):
    ink = (np.asarray(scanned(text()).resize((WIDTH * 8, HEIGHT * 8), Image.Resampling.BICUBIC)) < 128).view(np.uint8)
    path = canvas.beginPath()
    for contour in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        for index, (x, y) in enumerate(contour[:, 0].tolist()):
            (path.lineTo if index else path.moveTo)(x / 8, HEIGHT - y / 8)
    canvas.drawPath(path, stroke=False, fill=True)


@pytest.mark.parametrize("title", [[], ["Décision"]])
def test_letters_drawn_as_outlines_are_read(tmp_path, title):
    read = document(tmp_path / "a.pdf", pdf(outlines, text(title, baseline=175)))
    assert read.text.split() == [*title, *WORDS]


def test_a_table_pasted_as_a_picture_inside_a_form_takes_its_place_in_the_text(tmp_path):
    def pasted(canvas):
        canvas.beginForm("table")
        picture(scanned(table))(canvas)
        canvas.endForm()
        canvas.translate(40, 330)
        canvas.doForm("table")

    data = pdf(text(PROSE, baseline=700), pasted, text(["La séance est levée."], baseline=300), size=A4)
    read = document(tmp_path / "a.pdf", data)
    assert rows(read) == [TABLE]
    assert read.text.split() == " ".join([*PROSE, *map(" ".join, TABLE), "La séance est levée."]).split()


def test_a_scan_cut_into_a_picture_for_each_line_is_read_whole(tmp_path):
    lines = [*LINES, "Vu", "Le maire"]
    pieces = [
        picture(scanned(text([line], left=2, baseline=6), size=(7 * len(line) + 4, 20)), 60, 700 - 90 * index)
        for index, line in enumerate(lines)
    ]
    pieces.append(picture(scanned(size=(300, 40)), 60, 200))
    read = document(tmp_path / "a.pdf", pdf(*pieces, text([STAMP], baseline=820), size=A4))
    assert (read.text.split(), read.pages[0].margins) == (" ".join(lines).split(), (STAMP,))


PHOTOGRAPH = Image.fromarray(np.random.default_rng(0).integers(0, 200, (3 * DPI, 4 * DPI), np.uint8))
CODES = [
    " ".join(f"Z{code:X}QXW" for code in range(first, first + 700_000, 100_003)) for first in range(41_000, 41_009)
]


@pytest.mark.parametrize(
    "painters",
    [
        pytest.param([], id="blank"),
        pytest.param([picture(scanned(size=A4))], id="blank scan"),
        pytest.param([text(PROSE, baseline=600), table], id="born digital"),
        pytest.param(
            [text(PROSE, baseline=600), picture(scanned(text(baseline=45), size=(400, 60)), 40, 770)], id="letterhead"
        ),
        pytest.param([text(PROSE, baseline=600), picture(PHOTOGRAPH, 60, 150)], id="photograph"),
        pytest.param(
            [picture(scanned(text(PROSE, baseline=600), size=A4)), text(PROSE, baseline=600, hidden=True)],
            id="good OCR",
        ),
        pytest.param([text(CODES, baseline=600)], id="codes"),
    ],
)
def test_a_page_whose_text_layer_is_right_is_left_alone(painters):
    assert is_left_alone(pdf(*painters, size=A4))
