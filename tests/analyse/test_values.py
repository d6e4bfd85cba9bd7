"""What holds for values and citations alike, on any text."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.citations import find_citations
from actum.analyse.values import find_values
from actum.errors import UsageError
from actum.formats.records import plain

WORDS = (
    "0|1|12|000|2024|1er|1 200,50|3.933.000|12/03/2024|O|l|€|euros|EUR|E|k|Mio.|millions|mille|un|eine halbe|et|e|HT"
    "|IVA|mars|marzo|März|jours|giorni|Tage|h|SIRET|CIG|§|§§|Abs.|Satz|bis|ff.|BGB|des Gesetzes|SGB|II|art.|article"
    "|L.|à|comma|lett.|a)|del|D.Lgs.|50/2016|du|code civil|loi|n°|(UE)|İ|ß|²|١|e\u0301|x\u0327|\u00ad|\ud800"
)
GAPS = ["", " ", " ", " ", "\n", "\t", "\u202f", ", ", ".", "-", "-\n", "(", ")"]
texts = st.lists(st.tuples(st.sampled_from(WORDS.split("|")), st.sampled_from(GAPS)).map("".join), max_size=25).map(
    "".join
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(text=texts, lang=st.sampled_from(["fr", "it", "de"]))
def test_spans_are_their_own_text_in_order(text, lang):
    for spans in (find_values(text, lang), find_citations(text, lang)):
        assert all(span.text and span.text == text[span.start : span.end] == span.text.strip() for span in spans)
        assert all(first.end <= second.start for first, second in pairwise(spans))


@given(damage=st.lists(st.sampled_from(["sub-\n  vention ", "e\u0301te\u0301 ", "dé\u00adcision ", "İ ", "😀 "])))
@settings(derandomize=True, max_examples=50, deadline=None)
def test_mended_words_shift_no_offset(damage):
    before = "".join(damage)
    text = f"{before}12 eu-\nros {before}code ci-\nvil"
    spans = [*find_values(text, "fr"), *find_citations(text, "fr")]
    assert [(span.start, span.text) for span in spans] == [
        (len(before), "12 eu-\nros"),
        (text.index("code"), "code ci-\nvil"),
    ]


@pytest.mark.parametrize("lang", ["fr", "it", "de"])
@pytest.mark.parametrize("piece", ["1", "1.", " ", ".", "(", "mille ", "a-\n"])
def test_a_long_run_hides_nothing_after_it(lang, piece):
    text = (
        "art. "
        + piece * 20_000
        + " ; 12,50 EUR ; "
        + {"fr": "code civil", "it": "codice civile", "de": "Grundgesetz"}[lang]
    )
    assert [span.text for span in find_values(text, lang)] == ["12,50 EUR"]
    assert find_citations(text, lang)[-1].start == text.rindex(";") + 2


def test_values_as_json():
    found = plain(tuple(find_values("100 € HT sous cinq jours ouvrés", "fr")))
    assert found == [
        {"label": "AMOUNT", "start": 0, "end": 5, "text": "100 €", "boxes": []}
        | {"value": "100.00", "currency": "EUR", "basis": "net"},
        {"label": "DURATION", "start": 14, "end": 31, "text": "cinq jours ouvrés", "boxes": []}
        | {"value": "P5D", "days": "working"},
    ]


@pytest.mark.parametrize("find", [find_values, find_citations])
def test_another_language_is_refused(find):
    with pytest.raises(UsageError, match="'en'"):
        find("12 EUR", "en")
