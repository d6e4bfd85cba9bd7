import json
import os
import signal
import subprocess
import sys
import time

import pytest
from command import ACTUM, EXAMPLES, actum, records

from actum.pipeline import LAYERS

MINUTES = EXAMPLES / "conseil-municipal.pdf"
RULES = ("--only", "values")


def test_the_examples_come_out_as_records_with_boxes():
    done = actum("extract", EXAMPLES)
    assert (done.returncode, done.stderr) == (0, "")
    found = {record["lang"]: record for record in records(done.stdout)}
    assert list(found) == ["de", "fr", "it"]
    for record in found.values():
        assert {"PER", "ORG", "LOC", "AMOUNT", "DATE", "DURATION", "CITATION"} <= {s["label"] for s in record["spans"]}
        assert all(record["text"][span["start"] : span["end"]] == span["text"] for span in record["spans"])
    french = found["fr"]
    assert (french["id"], french["issuer"], french["date"]) == (str(MINUTES), "Commune de Saint-Orval", "2024-03-28")
    grant = next(span for span in french["spans"] if span.get("value") == "850.00")
    assert [box["page"] for box in grant["boxes"]] == [2]
    assert all(span["boxes"] for span in french["spans"])


def test_only_leaves_the_other_layers_out():
    (record,) = records(actum("extract", MINUTES, "--only", "citations").stdout)
    assert {span["label"] for span in record["spans"]} == {"CITATION"}


def test_a_bad_file_is_named_and_the_rest_are_written(tmp_path):
    (tmp_path / "cut.pdf").write_bytes(MINUTES.read_bytes()[:300])
    done = actum("extract", "cut.pdf", "gone.pdf", MINUTES, "-o", "out.jsonl", *RULES, cwd=tmp_path)
    assert done.returncode == 1
    assert "cut.pdf" in done.stderr
    assert "gone.pdf: there is no such file" in done.stderr
    assert "Traceback" not in done.stderr
    assert [record["id"] for record in records((tmp_path / "out.jsonl").read_text("utf-8"))] == [str(MINUTES)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", "people"], "no layer 'people'"),
        (["--lang", "es"], "no language 'es'"),
        (["-o", "out.docx"], "cannot write that format"),
        (["-o", "nowhere/out.html"], "does not exist"),
        (["--model", "."], "is no model"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_why(arguments, message, tmp_path):
    done = actum("extract", MINUTES, *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_an_input_is_never_overwritten(tmp_path):
    path = tmp_path / "texts.jsonl"
    path.write_text(content := json.dumps({"id": "a", "text": "Le 3 mai 2020", "note": "mine"}))
    assert actum("extract", path, "-o", path, *RULES).returncode == 2
    assert actum("extract", tmp_path, MINUTES, "-o", path, *RULES).returncode == 2
    assert path.read_text() == content


def test_an_earlier_output_in_the_folder_is_replaced_and_not_read(tmp_path):
    (tmp_path / "avis.txt").write_text("La séance du conseil se tient le 3 mai 2020.", "utf-8")
    for _ in range(2):
        assert actum("extract", ".", "-o", "facts.jsonl", *RULES, cwd=tmp_path).returncode == 0
    assert len(records((tmp_path / "facts.jsonl").read_text("utf-8"))) == 1


def test_a_run_that_reads_nothing_keeps_the_old_output(tmp_path):
    (output := tmp_path / "out.jsonl").write_text("old")
    assert actum("extract", tmp_path / "gone.pdf", "-o", output, *RULES).returncode == 1
    assert output.read_text() == "old"


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM"])
def test_an_interrupted_run_leaves_the_old_output_and_no_draft(how, tmp_path):
    line = json.dumps({"id": "a", "lang": "fr", "text": "Mme Anne Roux habite à Brioude. " * 50}) + "\n"
    (source := tmp_path / "long.jsonl").write_text(line * 5000)
    (output := tmp_path / "out.jsonl").write_text("old")
    with subprocess.Popen(
        [*ACTUM, "extract", source, "-o", output],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        while len(list(tmp_path.iterdir())) < 3 and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(getattr(signal, how))
        assert "Traceback" not in process.stderr.read()
    assert process.returncode
    assert (sorted(tmp_path.iterdir()), output.read_text()) == ([source, output], "old")


def test_another_language_is_reported_and_not_analysed(tmp_path):
    (tmp_path / "memo.txt").write_text("The council awarded the roof works to Smith Ltd of Leeds for 12 400,00 €.")
    done = actum("extract", tmp_path)
    (record,) = records(done.stdout)
    assert (record["lang"], record["spans"]) == ("en", [])
    assert "memo.txt: not analysed" in done.stderr


def test_help_names_the_layers_and_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "actum", "extract", "--help"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert all(layer in done.stdout for layer in LAYERS)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "onnxruntime", "pypdfium2", "tokenizers", "torch"}
