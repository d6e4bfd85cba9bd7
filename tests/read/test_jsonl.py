import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sources import document, refusal, results

GOOD = b'{"id": "a", "text": "Vu le code."}'
RECORDS = [{"id": "a", "text": "Séance à 20 h"}, {"id": "b", "text": "Straße"}]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("\r\n\x85\u2028\ufeff\xad \u0301")),
        min_size=1,
    ),
    st.booleans(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_a_records_text_comes_back_unchanged(tmp_path_factory, texts, escaped, encoding, line_end):
    lines = line_end.join(json.dumps({"id": "a", "text": text}, ensure_ascii=escaped) for text in texts)
    found = results(tmp_path_factory.getbasetemp() / "records.jsonl", lines.encode(encoding))
    assert [record.text for record in found] == texts


BAD_LINES = {
    b'{"id": "b", "text": "cut': "not valid JSON",
    b"{": "not valid JSON",
    b'[{"id": "b", "text": "x"}]': "not a JSON object",
    b"// comment": "not valid JSON",
    b'{"id": "b"}': 'has no "text"',
    b'{"id": "b", "text": null}': "not a string",
    b'{"id": [], "text": "x"}': '"id"',
    b'{"text": "x", "lang": 1}': '"lang"',
    b'{"text": "s\xe9ance"}': "not valid UTF-8",
    b'{"text": "\\ud83d"}': "surrogate",
    b'{"text": ' + b"[" * 100_000: "nested too deeply",
}


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("bad", BAD_LINES, ids=range(len(BAD_LINES)))
def test_a_bad_line_costs_only_that_line(tmp_path, bad, place):
    lines = [GOOD, GOOD]
    lines.insert(place, bad)
    found = results(tmp_path / "a.jsonl", b"\n".join(lines))
    error = found.pop(place)
    assert error.source == f"{tmp_path / 'a.jsonl'}:{place + 1}"
    assert BAD_LINES[bad] in error.cause
    assert [record.text for record in found] == ["Vu le code."] * 2


def test_a_line_past_the_limit_costs_only_that_line(tmp_path):
    error, found = results(tmp_path / "a.jsonl", b'{"text": "' + b"a" * 500 + b'"}\n' + GOOD, max_text_bytes=50)
    assert "line 1 is longer" in error.cause
    assert found.text == "Vu le code."


def test_utf16_cut_inside_a_character_costs_only_the_last_line(tmp_path):
    found, error = results(tmp_path / "a.jsonl", (GOOD + b"\n" + GOOD).decode().encode("utf-16")[:-5])
    assert found.text == "Vu le code."
    assert "line 2" in error.cause


def test_ids_and_languages(tmp_path):
    path = tmp_path / "a.jsonl"
    found = results(
        path, '{"id": 7, "text": "", "lang": "fr-FR"}\n{"text": "x", "lang": "DEU"}\n{"id": "c", "text": "y"}'
    )
    assert [(record.id, record.lang) for record in found] == [("7", "fr"), (f"{path}:2", "de"), ("c", None)]


@pytest.mark.parametrize(
    "content",
    [json.dumps(RECORDS), json.dumps(RECORDS, indent=2), "[\n{}\n]\n".format(",\n".join(map(json.dumps, RECORDS)))],
)
def test_an_array_of_records_is_read(tmp_path, content):
    assert [{"id": found.id, "text": found.text} for found in results(tmp_path / "a.json", content)] == RECORDS


def test_one_indented_record_is_read(tmp_path):
    assert document(tmp_path / "a.json", json.dumps(RECORDS[0], indent=2)).text == RECORDS[0]["text"]


def test_other_json_gets_one_message(tmp_path):
    assert "no record" in refusal(tmp_path / "a.json", json.dumps([{"name": "a"}, {"name": "b"}], indent=2))
    assert "line 4" in refusal(tmp_path / "a.json", json.dumps(RECORDS, indent=2)[:40])
