from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.values import find_values


def amounts(text, lang):
    return [span for span in find_values(text, lang) if span.label == "AMOUNT"]


@pytest.mark.parametrize(
    ("lang", "written", "value"),
    [
        ("fr", "12 400,50 €", "12400.50"),
        ("fr", "12\u202f400,50\u00a0€", "12400.50"),
        ("fr", "12.400,50 euros", "12400.50"),
        ("fr", "12 400.50 EUR", "12400.50"),
        ("fr", "12 400 euro(s)", "12400.00"),
        ("fr", "12€50", "12.50"),
        ("fr", "0,125 €", "0.125"),
        ("fr", "15 k€", "15000.00"),
        ("fr", "1,250 M€", "1250000.00"),
        ("fr", "1,5 million d’euros", "1500000.00"),
        ("fr", "2 millions 500 000 euros", "2500000.00"),
        ("fr", "deux millions et demi d'euros", "2500000.00"),
        ("fr", "un demi-million d'euros", "500000.00"),
        ("fr", "DEUX MILLE CINQ CENTS EUROS", "2500.00"),
        ("fr", "quatre-vingt-dix-sept euros et cinquante centimes", "97.50"),
        ("fr", "cent euros cinquante", "100.50"),
        ("fr", "1 200 (mille deux cents) euros", "1200.00"),
        ("it", "€.3.933.000,00", "3933000.00"),
        ("it", "Euro 5.000", "5000.00"),
        ("it", "€ 25.310.67", "25310.67"),
        ("it", "€ 1,200.00", "1200.00"),
        ("it", "€ 1,5 mln", "1500000.00"),
        ("it", "50mila euro", "50000.00"),
        ("it", "un milione e mezzo di euro", "1500000.00"),
        ("it", "euro milleduecento/50", "1200.50"),
        ("it", "euro milleduecento virgola cinquanta", "1200.50"),
        ("de", "1.200,- €", "1200.00"),
        ("de", "€ 1.200,-", "1200.00"),
        ("de", "3,6 Mio. Euro", "3600000.00"),
        ("de", "394 T€", "394000.00"),
        ("de", "TEUR 394", "394000.00"),
        ("de", "zweitausendfünfhundert Euro", "2500.00"),
        ("de", "anderthalb Millionen Euro", "1500000.00"),
        # Broken over a line
        ("fr", "70\n000 €", "70000.00"),
        ("fr", "3 368,40\n€", "3368.40"),
        ("fr", "quatre-\nvingts euros", "80.00"),
        ("it", "€\n1.000.\n000,00", "1000000.00"),
        ("it", "€ 6.442,\n   23", "6442.23"),
        ("de", "3,6 Millio-\nnen Eu-\nro", "3600000.00"),
        # OCR slips
        ("fr", "1 2OO,5O €", "1200.50"),
        ("fr", "12 400 ,50 €", "12400.50"),
        ("it", "€ l.OOO,OO", "1000.00"),
        ("it", "€ 1. 000,00", "1000.00"),
        ("it", "E. 722,40", "722.40"),
    ],
)
def test_an_amount_is_read_whole(lang, written, value):
    assert [(span.text, str(span.value)) for span in amounts(f"Total: {written} ;", lang)] == [(written, value)]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "Judo\t3\t150 €\t450 €", ["150", "450"]),
        ("fr", "Lot 2 450,00 €", ["450"]),
        ("fr", "Année 2023 1 500 €", ["1500"]),
        ("fr", "le 12/03/23 150 €", ["150"]),
        ("fr", "Bancs 3 150,00 € 450,00 €", ["150", "450"]),
        ("fr", "Solde\t-1 500,00 €", ["-1500"]),
        ("fr", "Tarifs :\n- 500 €\n-200 €", ["500", "200"]),
        ("it", "3\t€ 150,00\t€ 450,00", ["150", "450"]),
        ("it", "Sedie\t150,00\t€\t200,00\t€", ["150", "200"]),
        ("it", "Sedie\t€\t150,00\t€\t200,00", ["150", "200"]),
        ("it", "Il 100 euro", ["100"]),
        ("de", "die 5.000-Euro-Grenze", ["5000"]),
    ],
)
def test_neighbouring_numbers_stay_out(lang, text, expected):
    assert [span.value for span in amounts(text, lang)] == list(map(Decimal, expected))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "une subvention de 1 200"),
        ("fr", "la 2e valeur, 3 europeens"),
        ("fr", "1,500 €"),
        ("fr", "1.250 M€"),
        ("it", "lavori dell'anno 2014 Euro"),
        ("it", "tra 100,00 E 200,00 metri"),
        ("de", "die Euro 2024"),
        ("de", "Budget 2024\tEUR"),
    ],
)
def test_what_is_no_amount_or_is_ambiguous_is_left_out(lang, text):
    assert amounts(text, lang) == []


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "100 € H.T., soit 120 € toutes taxes comprises", ["net", "gross"]),
        ("fr", "HT\t100 €\tTVA\t20 €\tTTC\t120 €", ["net", None, "gross"]),
        ("fr", "100 €\tHT\t120 €\tTTC", ["net", "gross"]),
        ("fr", "Total 100 €\nTTC 120 €", [None, "gross"]),
        ("fr", "Montant HT du marché : 100 €", ["net"]),
        ("fr", "100 €/an HT", ["net"]),
        ("it", "€ 1.000,00 (mille/00) oltre IVA al 22% pari ad € 220,00", ["net", None]),
        ("it", "€ 122,00 IVA al 22% inclusa, di cui € 100,00 per imponibile", ["gross", "net"]),
        ("de", "100 € zzgl. 19 % MwSt., also 119 € (brutto)", ["net", "gross"]),
    ],
)
def test_net_and_gross(lang, text, expected):
    assert [span.basis for span in amounts(text, lang)] == expected


def test_the_currency_is_the_written_one_or_none():
    found = amounts("CHF 1'200.50, puis 300 €, puis 1 500,00 HT", "fr")
    assert [(span.currency, str(span.value)) for span in found] == [
        ("CHF", "1200.50"),
        ("EUR", "300.00"),
        (None, "1500.00"),
    ]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    cents=st.integers(0, 10**13),
    marks=st.sampled_from([" ,", "\u00a0,", "\u202f,", " .", ".,", ",.", "'.", ("", ","), ("", ".")]),
    form=st.sampled_from(
        [("fr", "{} €"), ("fr", "{}\nEUROS"), ("it", "€. {}"), ("it", "{} euro"), ("de", "{}€"), ("de", "EUR {}")]
    ),
    before=st.sampled_from(["", "Total : ", "A\t7\t", "(", "2024\t"]),
    after=st.sampled_from(["", ".", ")", "\t12", " ; "]),
)
def test_any_sum_in_any_style_comes_back(cents, marks, form, before, after):
    (thousands, point), (lang, template) = marks, form
    written = template.format(f"{cents // 100:,}".replace(",", thousands) + f"{point}{cents % 100:02}")
    found = amounts(before + written + after, lang)
    assert [(span.text, span.value) for span in found] == [(written, Decimal(cents) / 100)]
