import pytest

from actum.analyse.values import find_values


def durations(text, lang):
    return [(span.text, span.value, span.days) for span in find_values(text, lang) if span.label == "DURATION"]


@pytest.mark.parametrize(
    ("lang", "before", "written", "value", "days"),
    [
        ("fr", "sous ", "trente (30) jours", "P30D", None),
        ("fr", "sous ", "cinq jours ouvrés", "P5D", "working"),
        ("fr", "sous ", "48h", "PT48H", None),
        ("fr", "pour ", "deux ans et six mois", "P2Y6M", None),
        ("fr", "pour ", "un mois et demi", "P1.5M", None),
        ("fr", "Durée en ", "mois : 48", "P48M", None),
        ("it", "entro ", "giorni 30 (trenta) naturali e consecutivi", "P30D", "calendar"),
        ("it", "entro ", "10 gg. lavorativi", "P10D", "working"),
        ("it", "per ", "mesi sei", "P6M", None),
        ("de", "binnen ", "ZWEI WOCHEN", "P2W", None),
        ("de", "binnen ", "zehn Werktagen", "P10D", "working"),
        ("de", "innerhalb ", "eines Monats", "P1M", None),
        ("de", "eine ", "dreimonatige", "P3M", None),
        ("de", "eine ", "14-tägige", "P14D", None),
        ("de", "für ", "ein halbes Jahr", "P0.5Y", None),
    ],
)
def test_a_duration_is_read_whole(lang, before, written, value, days):
    assert durations(f"{before}{written} ;", lang) == [(written, value, days)]


def test_two_cells_are_two_durations():
    assert [value for _, value, _ in durations("12 ans\t3 mois", "fr")] == ["P12Y", "P3M"]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "à 18 heures, ou 9 heures 30, ou 20h"),
        ("fr", "au mois de mai"),
        ("fr", "Lot 3\tJours de collecte"),
        ("it", "negli anni 2020 e nei giorni 15, 16 e 17"),
        ("de", "zum Ende eines Jahres"),
        ("de", "am 3. Tag, nach § 3 Jahresabschluss"),
    ],
)
def test_times_of_day_and_plain_nouns_are_no_durations(lang, text):
    assert durations(text, lang) == []
