import io

import pypdfium2 as pdfium
import pytest
from pdfs import HEIGHT, by_hand, pdf, read, text
from reportlab.lib.pdfencrypt import StandardEncryption

from actum.errors import InputError
from actum.read import ReadOptions
from actum.read.pdf import read_pdf

SENTENCE = "Le conseil attribue le marché\nà la société Bernard pour deux ans."


def changed(data, rotation=0, crop=None):
    document = pdfium.PdfDocument(data)
    document[0].set_rotation(rotation)
    if crop:
        document[0].set_cropbox(*crop)
    document.save(file := io.BytesIO())
    return file.getvalue()


def box_of(document, words):
    start = document.text.index(words)
    (box,) = document.boxes(start, start + len(words))
    return box


def ink_of(data):
    """The bounds of what the first page displays."""
    image = pdfium.PdfDocument(data)[0].render(scale=1, grayscale=True).to_pil()
    return image.point(lambda grey: 255 * (grey < 200)).getbbox()


@pytest.mark.parametrize("crop", [None, (40, 150, 560, 800)])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_boxes_lie_on_the_ink_however_text_and_page_are_turned(angle, rotation, crop):
    data = changed(pdf(text(SENTENCE, 300, 400, angle=angle)), rotation, crop)
    document = read(data)
    assert document.text == SENTENCE
    lefts, tops, rights, bottoms = zip(*(box.box for box in document.boxes(0, len(SENTENCE))), strict=True)
    assert len(lefts) == 2
    assert (min(lefts), min(tops), max(rights), max(bottoms)) == pytest.approx(ink_of(data), abs=3)


def test_every_character_has_a_page_and_a_box():
    document = read(pdf(text("Première page,\nsuite de la délibé-"), text("ration votée.", 100, 300)))
    assert document.text == "Première page,\nsuite de la délibération votée."
    for index, character in enumerate(document.text):
        (page,) = (page.number for page in document.pages if page.start <= index < page.end)
        assert [box.page for box in document.boxes(index, index + 1)] == ([] if character.isspace() else [page])
    assert box_of(document, "ration").box[:2] == pytest.approx((100, 292), abs=1)


def test_text_outside_the_crop_box_is_not_read():
    data = changed(pdf([text(SENTENCE), text("repère de coupe", y=820)]), crop=(0, 100, 595, 842))
    assert read(data).text == SENTENCE


@pytest.mark.parametrize("shift", [0, 0.3, 1.0])
def test_a_line_printed_twice_is_read_once(shift):
    twice = [text("Montant : 1100 euros"), text(SENTENCE, y=300), text("Montant : 1100 euros", 72 + shift)]
    assert read(pdf(twice)).text == f"Montant : 1100 euros\n\n{SENTENCE}"


def test_letters_printed_twice_are_read_once():
    letters = "".join(
        f"({letter}) {width - 90} ({letter}) 90 "
        for letter, width in zip("Objet", (778, 556, 222, 556, 278), strict=True)
    )
    assert read(by_hand(f"BT /F 10 Tf 72 600 Td [{letters}] TJ ET")).text == "Objet"


@pytest.mark.parametrize(
    ("drawing", "meant"),
    [
        (text("CONSEIL MUNICIPAL", spacing=3), "CONSEIL MUNICIPAL"),
        (text("A R R Ê T E"), "ARRÊTE"),
        (text("L E   M A I R E"), "LE MAIRE"),
        (text("il y a 2 à 3 lots"), "il y a 2 à 3 lots"),
        (text("les lots 1 2 3 4"), "les lots 1 2 3 4"),
    ],
)
def test_letter_spacing(drawing, meant):
    assert read(pdf(drawing)).text == meant


def test_the_mark_of_a_note_is_no_digit_of_an_amount():
    data = by_hand(
        "BT /F 10 Tf 72 600 Td (le 1) Tj /F 6 Tf 4 Ts (er) Tj /F 10 Tf 0 Ts ( lot vaut 500) Tj /F 6 Tf 4 Ts (2) Tj ET"
    )
    assert read(data).text == "le 1er lot vaut 500²"


def test_hyphens_at_line_ends():
    lines = "La délibé-\nration de Saint-\nNazaire cite L.2224-\n5 et la Ein-\nund Ausfuhr."
    document = read(pdf(text(lines)))
    assert document.text == "La délibération de Saint-Nazaire cite L.2224-5 et la Ein- und Ausfuhr."
    assert len(document.boxes(3, 15)) == 2


def test_a_filled_field_is_read_in_its_place():
    def field(canvas):
        canvas.acroForm.textfield(
            name="a", value="Club de voile", x=135, y=HEIGHT - 205, width=150, height=16, fontSize=10
        )

    document = read(pdf([text("Bénéficiaire :\n\nFin du formulaire."), field]))
    assert document.text == "Bénéficiaire : Club de voile\n\nFin du formulaire."


def test_a_field_with_no_appearance_on_a_page_that_inherits_its_size():
    field = "<< /Subtype /Widget /FT /Tx /T (a) /V (Club de voile) /DA (/F 10 Tf 0 g) /Rect [135 595 300 611] >>"
    form = "/AcroForm << /Fields [6 0 R] /NeedAppearances true /DR << /Font << /F 5 0 R >> >> >>"
    document = read(by_hand("BT /F 10 Tf 72 600 Td (Bénéficiaire :) Tj ET", "/Annots [6 0 R]", "", form, [field]))
    assert document.text == "Bénéficiaire : Club de voile"
    assert box_of(document, "Bénéficiaire").box[1] == pytest.approx(234, abs=1)


def test_an_owner_password_alone_does_not_stop_reading():
    assert read(pdf(text(SENTENCE), encrypt=StandardEncryption("", "owner", canCopy=0))).text == SENTENCE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf(text(SENTENCE), encrypt="secret"), "encrypted"),
        (pdf(text(SENTENCE))[:900], "cut short"),
        (pdf(text(SENTENCE)) + b"9 0 obj\n<< /Type /Pa", "cut short"),
        (b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
        (by_hand("", pages="/Kids [] /Count 0"), "no pages"),
        (by_hand(""), "empty"),
        (by_hand("", pages="/Kids [9 0 R] /Count 1"), "no page could be read"),
    ],
    ids=["password", "cut", "cut update", "damaged", "no pages", "blank", "all failed"],
)
def test_refusals_name_their_cause(data, cause):
    with pytest.raises(InputError, match=f"test.pdf: .*{cause}"):
        read(data)


def test_bytes_after_the_end_are_harmless():
    assert read(pdf(text(SENTENCE)) + b"<html>" + bytes(5000)).text == SENTENCE


def test_too_many_pages():
    data = pdf(*[text(SENTENCE)] * 3)
    assert len(read(data, max_pages=3).pages) == 3
    with pytest.raises(InputError, match=r"3 pages.*max_pages"):
        read(data, max_pages=2)


def test_a_failed_page_is_listed_and_the_rest_is_read():
    document = read(by_hand("BT /F 10 Tf 72 600 Td (Texte lisible) Tj ET", pages="/Kids [9 0 R 3 0 R] /Count 2"))
    assert document.text == "Texte lisible"
    assert [(page.error is not None, page.start, page.end) for page in document.pages] == [(True, 0, 0), (False, 0, 13)]


def test_a_long_file_is_read_to_its_end_and_reports_progress():
    calls = []
    data = pdf(*(text(f"Décision {number}.", y=400) for number in range(205)))
    document = read_pdf(data, "long.pdf", ReadOptions(), lambda *call: calls.append(call))
    assert document.text.split("\n\n") == [f"Décision {number}." for number in range(205)]
    assert calls == [(done, 205) for done in range(1, 206)]


def test_a_long_leader_of_dots():
    line = "Sommaire" + "." * 150 + "4"
    assert read(pdf(text(line, 20))).text.replace(" ", "") == line
