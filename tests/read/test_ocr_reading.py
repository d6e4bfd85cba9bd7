import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scanning import LINES, TABLE, WORDS, saved, scanned, table, text
from sources import document, refusal, rows

from actum.read.ocr.lookalikes import settled
from actum.read.ocr.scan import scan


def leaning(image, degrees):
    return image.rotate(-degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def words_in(image):
    return [word.text for word in scan(np.asarray(image), "rapidocr").words]


def test_the_letters_and_signs_of_the_three_languages_are_spelt(tmp_path):
    lines = [
        "Le maître d'œuvre a reçu 20 € à Sète, délibération n° 4",
        "Gemäß § 12 müssen größere Beträge geprüft werden",
        "La società può essere così informata lunedì",
    ]
    assert document(tmp_path / "a.png", saved(scanned(text(lines, left=15)))).text.split() == " ".join(lines).split()


@settings(max_examples=8, deadline=None, derandomize=True)
@given(turns=st.integers(0, 3), skew=st.floats(-8, 8))
def test_a_turned_and_skewed_page_reads_the_same_and_its_boxes_hold_the_ink(turns, skew):
    grey = np.asarray(leaning(scanned(text()), 90 * turns + skew))
    sheet = scan(grey, "rapidocr")
    assert sorted(word.text for word in sheet.words) == sorted(WORDS)
    assert {sheet.turns, *(word.turns for word in sheet.words)} == {turns}
    assert sheet.skew == pytest.approx(skew, abs=0.5)
    outside = grey < 128
    for word in sheet.words:
        outside[int(word.top) : int(word.bottom) + 1, int(word.left) : int(word.right) + 1] = False
    assert outside.sum() < 0.08 * (grey < 128).sum()


@pytest.mark.parametrize("degrees", [0, 1.5, 88, 181])
def test_a_ruled_table_keeps_its_cells_apart(tmp_path, degrees):
    data = saved(leaning(scanned(table), degrees), "JPEG", quality=60)
    assert rows(document(tmp_path / "a.jpg", data)) == [TABLE]


def test_a_note_up_the_margin_is_read_in_its_own_direction():
    def note(canvas):
        canvas.rotate(90)
        text(["Protocollo 2291"], left=60, baseline=-15)(canvas)

    sheet = scan(np.asarray(scanned(text(), note)), "rapidocr")
    assert sheet.turns == 0
    assert [(word.text, word.turns) for word in sheet.words if word.turns] == [("Protocollo", 3), ("2291", 3)]


def test_white_letters_on_a_dark_band_are_read():
    def band(canvas):
        canvas.rect(20, 173, 280, 22, fill=True)
        canvas.setFillGray(1)
        text(["Budget annexe"], baseline=180)(canvas)

    assert words_in(scanned(band, text())) == ["Budget", "annexe", *WORDS]


def test_the_dashes_of_a_list_are_kept():
    assert words_in(scanned(text(left=50), text("---"))).count("-") == 3


def test_a_line_longer_than_a_tile_and_a_piece_loses_nothing_at_the_seams():
    line = " ".join(LINES * 3)
    assert words_in(scanned(text([line], baseline=20), size=(2200, 50))) == line.split()


def test_dust_on_a_blank_page_is_no_text():
    grey = np.full((2300, 1650), 240, np.uint8)
    for y, x in np.random.default_rng(0).integers(0, 1600, (200, 2)):
        grey[y : y + 2, x : x + 3] = 30
    sheet = scan(grey, "rapidocr")
    assert (sheet.words, sheet.ocr) == ((), False)


def letters(*heights):
    body = np.zeros((20, 10 * len(heights)), np.uint8)
    for index, height in enumerate(heights):
        body[-height:, 10 * index : 10 * index + 7] = 1
    return body


@pytest.mark.parametrize(
    ("read", "heights", "meant"),
    [
        ("VoIX", (20, 20, 20, 20), "VOIX"),
        ("VoIP", (20, 14, 20, 20), "VoIP"),
        ("vu", (20, 14), "Vu"),
        ("vu", (14, 14), "vu"),
        ("vu", (20, 20), "VU"),
        ("1ºr", (20, 8, 8), "1er"),
        ("1.2O0,5o", (20,), "1.200,50"),
        ("21o", (20, 20, 9), "21o"),
        ("O2", (20, 20), "O2"),
    ],
)
def test_size_and_company_settle_lookalikes(read, heights, meant):
    assert settled(read, letters(*heights), 14) == meant


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
class TestTesseract:
    def test_it_reads_a_turned_page(self, tmp_path):
        data = saved(leaning(scanned(text()), 272))
        assert document(tmp_path / "a.png", data, ocr="tesseract").text.split() == WORDS

    def test_it_reads_a_table(self, tmp_path):
        assert rows(document(tmp_path / "a.png", saved(scanned(table)), ocr="tesseract")) == [TABLE]

    def test_its_missing_languages_are_named(self, tmp_path, monkeypatch):
        monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
        assert "no data for fra, deu, ita" in refusal(tmp_path / "a.png", saved(scanned(text())), ocr="tesseract")


def test_a_missing_tesseract_is_named_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    message = refusal(tmp_path / "a.png", saved(scanned(text())), ocr="tesseract")
    assert "Tesseract is not installed" in message
    assert "apt install tesseract-ocr" in message
