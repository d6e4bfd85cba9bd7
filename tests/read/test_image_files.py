import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps
from scanning import HEIGHT, WIDTH, WORDS, box_of, pdf, saved, scanned, text
from sources import document, refusal

PAGE = scanned(text())


def black_on_clear():
    image = Image.new("RGBA", PAGE.size, "black")
    image.putalpha(ImageOps.invert(PAGE))
    return saved(image)


def on_its_side_with_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(PAGE.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=80)


def bilevel(image):
    return image.convert("1", dither=Image.Dither.NONE)


FILES = {
    "png": lambda: saved(PAGE),
    "palette": lambda: saved(PAGE.convert("P")),
    "alpha": black_on_clear,
    "16 bits": lambda: saved(Image.fromarray(np.asarray(PAGE).astype(np.uint16) * 200 + 3000)),
    "cmyk": lambda: saved(PAGE.convert("CMYK"), "JPEG", quality=60),
    "exif": on_its_side_with_exif,
    "tiff on its side": lambda: saved(PAGE.transpose(Image.Transpose.ROTATE_90), "TIFF", tiffinfo={0x0112: 6}),
    "1 bit": lambda: saved(bilevel(PAGE), "TIFF", compression="group4"),
    "fax": lambda: saved(
        bilevel(PAGE.resize((PAGE.width, PAGE.height // 2))), "TIFF", compression="group3", dpi=(200, 100)
    ),
    "negative": lambda: saved(ImageOps.invert(PAGE)),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_image_gives_the_words_where_they_are_displayed(tmp_path, kind):
    read = document(tmp_path / "scan", FILES[kind]())
    assert read.text.split() == WORDS
    assert read.pages[0].ocr
    assert box_of(read, "subvention") == pytest.approx(
        box_of(document(tmp_path / "a.pdf", pdf(text())), "subvention"), abs=3
    )


def test_a_photograph_without_a_true_resolution_is_as_long_as_a4(tmp_path):
    left, top, _, _ = box_of(document(tmp_path / "a.png", saved(PAGE, dpi=(72, 72))), "Le")
    assert (left, top) == pytest.approx((30 / WIDTH * 842, (HEIGHT - 159) / WIDTH * 842), abs=6)


def pages(*images):
    return saved(images[0], "TIFF", save_all=True, append_images=images[1:])


def test_each_picture_of_a_tiff_is_a_page(tmp_path):
    read = document(tmp_path / "a.tif", pages(PAGE, scanned(), scanned(text(["Fait à Nantes le 3 mai"]))))
    assert [read.text[page.start : page.end].split() for page in read.pages] == [
        WORDS,
        [],
        ["Fait", "à", "Nantes", "le", "3", "mai"],
    ]


@pytest.mark.parametrize("kept", [0.5, 0.75])
def test_a_tiff_that_is_cut_short_lists_its_failed_page(tmp_path, kept):
    whole = pages(PAGE, PAGE)
    read = document(tmp_path / "a.tif", whole[: int(len(whole) * kept) + 4])
    assert read.text.split() == WORDS
    assert [bool(page.error) for page in read.pages] == [False, True]


@pytest.mark.parametrize("format", ["PNG", "JPEG", "TIFF"])
@pytest.mark.parametrize("kept", [12, 1500])
def test_an_image_that_is_cut_short_is_refused(tmp_path, format, kept):
    assert "cut short" in refusal(tmp_path / "scan", saved(PAGE, format)[:kept])


def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path):
    data = bytearray(saved(Image.new("L", (8, 8))))
    struct.pack_into(">II", data, 16, 90_000, 90_000)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    assert "max_pixels" in refusal(tmp_path / "a.png", bytes(data))


def test_the_limits_count_for_later_pages_too(tmp_path):
    data = pages(Image.new("L", (8, 8)), PAGE)
    assert "max_pixels" in refusal(tmp_path / "a.tif", data, max_pixels=PAGE.width * PAGE.height - 1)
    assert "max_pages" in refusal(tmp_path / "a.tif", data, max_pages=1)
    assert len(document(tmp_path / "a.tif", data, max_pixels=PAGE.width * PAGE.height, max_pages=2).pages) == 2


@pytest.mark.parametrize("size", [(1, 1), (40_000, 2), (2, 40_000)])
def test_an_image_of_an_odd_shape_is_an_empty_page(tmp_path, size):
    assert "empty" in refusal(tmp_path / "a.png", saved(Image.new("L", size, 255)))
