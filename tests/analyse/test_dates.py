import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.values.dates import find_dates

MONTHS = {
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
}


@pytest.mark.parametrize(
    ("lang", "before", "written", "value"),
    [
        ("fr", "le ", "1er mars", "--03-01"),
        ("fr", "le ", "18 sept. 2018", "2018-09-18"),
        ("fr", "en ", "mars 2024", "2024-03"),
        ("fr", "le ", "28/3/24", "2024-03-28"),
        ("fr", "né le ", "28.03.57", "1957-03-28"),
        ("fr", "le ", "vingt-huit mars deux mille vingt-quatre", "2024-03-28"),
        ("fr", "L'an ", "deux mil vingt-deux, le 13 décembre", "2022-12-13"),
        ("fr", "le ", "12 décem-\nbre 2024", "2024-12-12"),
        ("fr", "le ", "12 fe\u0301vrier 2O24", "2024-02-12"),
        ("fr", "le ", "ler mars 2020", "2020-03-01"),
        ("fr", "le ", '1°" octobre 2020', "2020-10-01"),
        ("it", "il ", "1° marzo 2020", "2020-03-01"),
        ("it", "del ", "8.8.14", "2014-08-08"),
        ("it", "il ", "6 del mese di aprile dell’anno 2011", "2011-04-06"),
        ("it", "L'anno ", "duemilaventi, il giorno uno, del mese di maggio", "2020-05-01"),
        ("de", "am ", "1. 2. 2024", "2024-02-01"),
        ("de", "bis ", "31.12.", "--12-31"),
        ("de", "Stand ", "2024-03-28", "2024-03-28"),
    ],
)
def test_a_date_is_as_partial_as_its_text(lang, before, written, value):
    assert [(date.text, date.value) for date in find_dates(f"{before}{written} ;", lang)] == [(written, value)]


@pytest.mark.parametrize(
    ("lang", "text", "values"),
    [
        ("fr", "du 3 au 5 mars 2024", ["2024-03-03", "2024-03-05"]),
        ("fr", "du 2 janvier au 28 février 2016", ["2016-01-02", "2016-02-28"]),
        ("fr", "du 2 décembre au 28 février 2016", ["--12-02", "2016-02-28"]),
        ("it", "01/01/2020-31/12/2020", ["2020-01-01", "2020-12-31"]),
        ("de", "01.01.-31.12.2024", ["2024-01-01", "2024-12-31"]),
        ("fr", "Fête\t12 mars\t2000", ["--03-12"]),
        ("fr", "le 12 mars 2000 €", ["--03-12"]),
    ],
)
def test_a_year_goes_only_to_the_days_that_it_belongs_to(lang, text, values):
    assert [date.value for date in find_dates(text, lang)] == values


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "L. 2121-29"),
        ("fr", "décret n° 2016-360"),
        ("fr", "en 2024"),
        ("fr", "31 avril 2020 et 29/02/2023"),
        ("fr", "Tél. 01.02.03.04.05"),
        ("fr", "rue du 8 mai 1945"),
        ("fr", "délibérations C02-04-2022 et n° 2020-03-12"),
        ("fr", "voir 3.2.10 et l'article 10.11.12"),
        ("fr", "Julien, de Marseille 2020"),
        ("it", "codice di bilancio 04.02.01.02.001"),
    ],
)
def test_what_only_looks_like_a_date(lang, text):
    assert find_dates(text, lang) == []


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    day=st.dates(datetime.date(1800, 1, 1), datetime.date(2100, 1, 1)),
    lang=st.sampled_from(list(MONTHS)),
    form=st.sampled_from(
        ["{d} {name} {y}", "{d:02}/{m:02}/{y}", "{d}.{m}.{y}", "{d:02}-{m:02}-{y}", "{y}-{m:02}-{d:02}"]
    ),
    space=st.sampled_from([" ", "\n", "\u00a0", "\u202f", "  "]),
    case=st.sampled_from([str, str.upper]),
)
def test_any_day_in_any_style_comes_back(day, lang, form, space, case):
    name = MONTHS[lang].split()[day.month - 1]
    written = case(form.format(d=day.day, m=day.month, y=day.year, name=name)).replace(" ", space)
    assert [(date.text, date.value) for date in find_dates(f"({written}).", lang)] == [(written, day.isoformat())]
