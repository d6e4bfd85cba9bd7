from command import actum, records
from labelling import write_jsonl


def test_train_then_distil_then_extract(norms, tiny_encoder, tmp_path):
    def run(*arguments):
        done = actum(*arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    write_jsonl(tmp_path / "train.jsonl", norms[20:])
    (tmp_path / "new.txt").write_text(norms[0].text, "utf-8")
    quick = ["--epochs", "15", "--learning-rate", "3e-3", "--batch", "100", "--no-augment"]
    run("train", "tagger", "train.jsonl", "--encoder", tiny_encoder(), "-o", "teacher", *quick)
    run("train", "distil", "teacher", "train.jsonl", "--vocabulary", "1000", "-o", "student", *quick)
    (record,) = records(run("extract", "new.txt", "--model", "student", "--lang", "de"))
    assert {(span["label"], span["text"]) for span in record["spans"]} == {(s.label, s.text) for s in norms[0].spans}
