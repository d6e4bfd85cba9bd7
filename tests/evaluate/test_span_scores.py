import json

import pytest
from labelling import marked

from actum import InputError, UsageError
from actum.evaluate.scores import Score
from actum.evaluate.spans import evaluate_spans
from actum.formats.labelled import read_labelled

GOLD = [
    marked("[PER Anne Roux], [ORG Ville de Gap], [ORG Colas], [PER Luc], [ORG Enedis], lundi", id="a"),
    marked("[PER Paul]", id="b"),
]
PREDICTED = [marked("[PER Anne Roux], Ville de [LOC Gap], [PER Colas], Luc, [ORG Enedis], [LOC [DATE lundi]]", id="a")]


def test_scores_count_exact_spans_and_missing_records():
    result = evaluate_spans(GOLD, PREDICTED)
    assert result.labels == {"LOC": Score(0, 0, 2), "ORG": Score(1, 3, 1), "PER": Score(1, 3, 2)}
    assert (result.total.precision, result.total.recall, result.total.f1) == pytest.approx((40, 100 / 3, 400 / 11))


def test_each_error_is_listed_once_with_its_kind():
    mistakes = evaluate_spans(GOLD, PREDICTED).mistakes
    assert [(m.id, m.kind, (m.gold or m.predicted).text) for m in mistakes] == [
        ("a", "boundary", "Ville de Gap"),
        ("a", "label", "Colas"),
        ("a", "missed", "Luc"),
        ("a", "spurious", "lundi"),
        ("b", "missed", "Paul"),
    ]


def test_a_span_predicted_twice_is_right_once():
    assert evaluate_spans([marked("[PER Luc]")], [marked("[PER [PER Luc]]")]).total == Score(1, 1, 2)


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [([GOLD[0], GOLD[0]], [], "several"), (GOLD, [marked("Il y a [PER Paul]", id="b")], "another text")],
)
def test_records_that_cannot_be_paired_are_refused(gold, predicted, message):
    with pytest.raises(UsageError, match=message):
        evaluate_spans(gold, predicted)


def test_an_amount_marked_only_for_a_relation_is_no_label(tmp_path):
    firm, amount = {"start": 0, "end": 5}, {"start": 6, "end": 9}
    record = {
        "id": 1,
        "text": "Colas 9 €",
        "spans": [firm | {"label": "ORG"}, amount | {"label": "AMOUNT"}],
        "relations": [{"label": "contract", "head": firm, "tail": amount}],
    }
    (path := tmp_path / "gold.jsonl").write_text("\ufeff" + json.dumps(record) + "\r\n\r\n", "utf-8")
    assert [span.text for span in read_labelled([path])[0].spans] == ["Colas"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "Expecting"),
        ('{"id": "a"}', "'text' is missing"),
        ('{"id": "a", "text": "Gap", "spans": [{"label": "LOC", "start": 0, "end": 9}]}', "does not lie in the text"),
        ('{"id": "a", "text": "à Gap", "spans": [{"label": "LOC", "start": 0, "end": 3, "text": "Gap"}]}', "'à G'"),
    ],
)
def test_a_bad_record_is_named_with_its_line(tmp_path, line, cause):
    (path := tmp_path / "gold.jsonl").write_text('{"id": "ok", "text": "x"}\n' + line, "utf-8")
    with pytest.raises(InputError, match=rf"gold\.jsonl:2: .*{cause}"):
        read_labelled([path])
