import pytest

from actum.analyse.values import find_values

# Invented numbers with valid check digits.
CHECKED = [
    ("fr", "SIREN : ", "123 456 782", "SIREN", "123456782"),
    ("fr", "RCS Lyon B ", "123456782", "SIREN", "123456782"),
    ("fr", "SIRET\t", "12345678200010", "SIRET", "12345678200010"),
    ("fr", "", "123 456 782 00010", "SIRET", "12345678200010"),
    ("fr", "TVA ", "FR 11 123 456 782", "VAT", "FR11123456782"),
    ("fr", "", "45233141-9", "CPV", "45233141"),
    ("it", "P. IVA ", "12345670017", "VAT", "IT12345670017"),
    ("it", "C.F. ", "81234560019", "FISCAL_CODE", "81234560019"),
    ("it", "CIG: ", "1234567CE7", "CIG", "1234567CE7"),
    ("it", "CIG: ", "B123456659", "CIG", "B123456659"),
    ("it", "", "Z3D1234567", "CIG", "Z3D1234567"),
    ("de", "USt-IdNr. ", "DE 123 456 788", "VAT", "DE123456788"),
]
UNCHECKED = [
    ("fr", "RNA ", "W123456789", "RNA", "W123456789"),
    ("de", "CPV-Code: ", "45233141", "CPV", "45233141"),
    ("it", "", "B12I24000010004", "CUP", "B12I24000010004"),
    ("it", "CUP ", "B12I 24000 010004", "CUP", "B12I24000010004"),
]


@pytest.mark.parametrize(("lang", "before", "written", "label", "value"), CHECKED + UNCHECKED)
def test_an_identifier_loses_its_separators(lang, before, written, label, value):
    found = find_values(f"{before}{written}.", lang)
    assert [(span.label, span.text, span.value) for span in found] == [(label, written, value)]


@pytest.mark.parametrize(("lang", "before", "written", "label"), [case[:4] for case in CHECKED])
def test_one_wrong_digit_fails_the_checksum(lang, before, written, label):
    mistyped = written.replace("4", "7", 1) if label != "CPV" else "45233141-8"
    assert label not in [span.label for span in find_values(before + mistyped, lang)]


@pytest.mark.parametrize(("lang", "text"), [("fr", "dossier 123 456 782"), ("it", "conto 12345670017")])
def test_plain_digits_need_their_keyword(lang, text):
    assert find_values(text, lang) == []


def test_one_keyword_serves_a_list_of_cpv_codes():
    codes = [f"4523{number}000" for number in range(10)]
    assert [span.value for span in find_values("CPV : " + ", ".join(codes), "fr")] == codes
