from command import actum, records
from labelling import marked, write_jsonl


def table(output):
    return {label: figures for label, *figures in map(str.split, output.splitlines()[1:])}


def test_predictions_are_scored_and_their_errors_listed(tmp_path):
    gold = write_jsonl(tmp_path / "gold.jsonl", [marked("[PER Anne Roux] quitte [LOC Gap] pour [LOC Nice].")])
    found = write_jsonl(tmp_path / "found.jsonl", [marked("Anne [PER Roux] quitte [LOC Gap] pour Nice.")])
    done = actum("evaluate", gold, found, "--errors", tmp_path / "errors.jsonl")
    assert table(done.stdout)["LOC"] == ["100.0", "50.0", "66.7", "2"]
    assert table(done.stdout)["all"] == ["50.0", "33.3", "40.0", "3"]
    errors = records((tmp_path / "errors.jsonl").read_text())
    assert [(error["kind"], error["gold"]["text"]) for error in errors] == [
        ("boundary", "Anne Roux"),
        ("missed", "Nice"),
    ]


def test_without_predictions_the_shipped_model_is_scored(tmp_path):
    gold = write_jsonl(tmp_path / "gold.jsonl", [marked("Mme [PER Anne Roux] habite à [ORG Brioude].")])
    assert table(actum("evaluate", gold).stdout)["all"] == ["50.0", "50.0", "50.0", "2"]


def test_a_bad_labelled_record_is_named_by_its_line(tmp_path):
    (gold := tmp_path / "gold.jsonl").write_text('\n{"id": 1, "text": "a", "spans": [{"start": 0, "end": 9}]}')
    done = actum("evaluate", gold)
    assert done.returncode == 1
    assert "gold.jsonl:2: the span 0-9 does not lie in the text" in done.stderr
