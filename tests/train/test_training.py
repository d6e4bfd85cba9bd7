import logging
from dataclasses import replace

import numpy as np
import pytest
import torch
from labelling import marked, places

from actum import Document, Pipeline, UsageError
from actum.analyse.tagger.folder import Codec
from actum.analyse.tagger.tags import Mark, Scheme
from actum.evaluate.spans import evaluate_spans
from actum.train import loop
from actum.train.distil import distil
from actum.train.lessons import Teacher, read_lessons
from actum.train.network import Batch
from actum.train.prune import prune
from actum.train.samples import some_windows
from actum.train.settings import Settings, Student
from actum.train.store import load_network
from actum.train.tagger import train_tagger

QUICK = Settings(epochs=12, learning_rate=3e-3, batch_subwords=100, augment=False, patience=12)
ONE_LABEL = Scheme.covering([[Mark(0, 0, "A")]])


def f1(model, documents):
    return evaluate_spans(documents, Pipeline(only="entities", model=model).extract(documents)).total.f1


@pytest.fixture(scope="module")
def teacher(norms, tiny_encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    train_tagger(norms[20:], folder, encoder=tiny_encoder(), settings=QUICK)
    return folder


def test_a_tagger_learns_nested_spans_with_any_labels(teacher, norms):
    assert f1(teacher, norms[:20]) == 100
    assert sorted(path.name for path in teacher.iterdir()) == [
        *["config.json", "model.onnx", "tagger.json", "tokenizer.json"]
    ]


@pytest.mark.parametrize(
    ("kind", "config"),
    [("distilbert", {}), ("modernbert", dict.fromkeys(["bos_token_id", "eos_token_id", "cls_token_id"], 2))],
)
def test_other_architectures_train_run_and_load_again(kind, config, norms, tiny_encoder, tmp_path):
    train_tagger(norms[20:], tmp_path, encoder=tiny_encoder(kind, **config), settings=QUICK)
    assert f1(tmp_path, norms[:20]) > 90
    assert load_network(str(tmp_path), ONE_LABEL)[0].scheme.labels == ["Actor", "Condition", "Paper"]


def test_a_tagger_with_early_exits_keeps_them_in_further_training(norms, tiny_encoder, tmp_path):
    train_tagger(norms[20:], tmp_path / "first", encoder=tiny_encoder(), exits=[1, 2], settings=QUICK)
    further = replace(QUICK, epochs=1, learning_rate=1e-5)
    train_tagger(norms[20:], tmp_path / "second", encoder=str(tmp_path / "first"), settings=further)
    assert list(load_network(str(tmp_path / "second"), ONE_LABEL)[0].exits) == ["1", "2"]
    assert f1(tmp_path / "second", norms[:20]) == 100


def test_a_lesson_has_the_mean_of_the_teachers_tags(teacher, norms, tiny_encoder):
    codec = Codec.load(teacher)
    torch.manual_seed(0)
    trained, untrained = (Teacher(name, codec.scheme) for name in (str(teacher), tiny_encoder()))

    def tags(*teachers):
        lessons = read_lessons(teachers, codec.subwords(), codec.scheme, texts=norms[:20], labelled=())
        return np.concatenate([sample.targets for lesson in lessons for sample in lesson.samples])

    assert not np.allclose(tags(trained), tags(untrained), atol=0.1)
    assert np.allclose(tags(trained, untrained), (tags(trained) + tags(untrained)) / 2, atol=1e-5)


def test_a_student_learns_from_unlabelled_text_and_is_smaller(teacher, norms, tmp_path):
    texts = [replace(document, spans=()) for document in norms[20:]]
    student = Student(vocabulary=1000, width=0.5, heads=0.5, exits=(1, 2))
    distil(str(teacher), tmp_path, texts=texts, student=student, settings=replace(QUICK, epochs=20))
    assert f1(tmp_path, norms[:20]) == 100
    sizes = [sum(p.numel() for p in load_network(str(f), ONE_LABEL)[0].parameters()) for f in (tmp_path, teacher)]
    assert sizes[0] < 0.6 * sizes[1]


def test_an_interrupted_run_ends_like_an_unbroken_one(norms, tiny_encoder, tmp_path, monkeypatch):
    def train(name, **changes):
        settings = replace(QUICK, epochs=2, augment=True, **changes)
        train_tagger(norms, tmp_path / name, encoder=encoder, settings=settings)
        return load_network(str(tmp_path / name), ONE_LABEL)[0].head.weight

    def interrupted(batches, title, total):
        yield from batches[:3] if title.startswith("Epoch 2") else batches
        if title.startswith("Epoch 2"):
            raise KeyboardInterrupt

    encoder = tiny_encoder()
    with monkeypatch.context() as patch:
        patch.setattr(loop, "progress", interrupted)
        patch.setattr(loop, "_CHECKPOINT_SECONDS", 0)
        with pytest.raises(KeyboardInterrupt):
            train("broken")
    with pytest.raises(UsageError, match="other data or settings"):
        train("broken", seed=1)
    assert torch.equal(train("broken"), train("unbroken"))
    assert not torch.equal(
        train("other seed", seed=1), load_network(str(tmp_path / "broken"), ONE_LABEL)[0].head.weight
    )


def test_training_stops_when_the_dev_score_does(teacher, norms, tmp_path, caplog):
    settings = replace(QUICK, epochs=50, patience=2, learning_rate=1e-5)
    with caplog.at_level(logging.INFO, "actum"):
        train_tagger(norms[20:], tmp_path, encoder=str(teacher), dev=norms[:20], settings=settings)
    assert sum("dev F1" in message for message in caplog.messages) == 3


def test_the_shipped_model_learns_a_new_label_and_keeps_the_old_ones(tmp_path):
    sources = [
        f"[PER {person}] demande la [FUND {fund}] pour l'école de [LOC {town}], avec [ORG {firm}]."
        for person, firm in [("Anne Roux", "Colas"), ("Paul Vidal", "Enedis")]
        for town in ("Brioude", "Gap")
        for fund in ("DETR", "DSIL")
    ]
    settings = Settings(epochs=12, batch_subwords=100, augment=False)
    train_tagger([marked(source) for source in sources], tmp_path, settings=settings)
    expected = marked("[PER Luc Marin] demande la [FUND DETR] pour l'école de [LOC Figeac], avec [ORG Eurovia].")
    assert places(Pipeline(only="entities", model=tmp_path)(expected)) == places(expected)


def test_a_padded_batch_reads_like_single_windows():
    network, codec = load_network("entities", ONE_LABEL)
    texts = ["Mme Anne Roux préside.", "Le marché est attribué à la SARL Vidal Frères, de Brioude, pour 900 € HT."]
    windows = [codec.subwords().split(text)[1][0] for text in texts]
    with torch.no_grad():
        together = network.eval()(*Batch.of(windows, torch.device("cpu"))).scores
        alone = [network(*Batch.of([window], torch.device("cpu"))[:3]).scores for window in windows]
    assert torch.allclose(together.exp(), torch.cat(alone).exp(), atol=1e-3)


def test_pruning_makes_up_for_units_that_others_repeat(teacher, norms):
    network, codec = load_network(str(teacher), ONE_LABEL)
    windows = some_windows(codec.subwords(), norms, 100)
    batch = Batch.of(windows, torch.device("cpu"))
    with torch.no_grad():
        for layer in network.encoder.encoder.layer:
            for weights in layer.intermediate.dense.parameters():
                weights[32:] = weights[:32]
        before = network.eval()(*batch).states
        prune(network, windows, width=0.5, heads=1)
        assert network.encoder.encoder.layer[0].output.dense.weight.shape == (32, 32)
        assert torch.allclose(network(*batch).states, before, atol=0.05)


def test_nothing_is_overwritten_and_bad_calls_are_explained(teacher, norms, tmp_path):
    with pytest.raises(UsageError, match="not empty"):
        train_tagger(norms, teacher)
    with pytest.raises(UsageError, match="no spans"):
        train_tagger([Document(id="a", text="rien")], tmp_path)
    with pytest.raises(UsageError, match="cannot be loaded"):
        train_tagger(norms, tmp_path / "out", encoder=str(tmp_path))
    with pytest.raises(UsageError, match="same labels"):
        distil(str(teacher), tmp_path / "out", labelled=[marked("[PER Anne]")])
