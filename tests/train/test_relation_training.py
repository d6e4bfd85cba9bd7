import itertools
from dataclasses import replace

import pytest
from command import actum
from labelling import marked, write_jsonl

from actum import UsageError
from actum.document import Relation
from actum.evaluate.relations import evaluate_relations
from actum.train.relations import train_relations


def sentence(number, person, verb, town):
    document = marked(f"Mme [PER {person}] {verb} à [LOC {town}].", id=str(number))
    head, tail = document.spans
    return replace(document, relations=(Relation(label="born_in", head=head, tail=tail),) * (verb == "est née"))


DOCUMENTS = [
    sentence(number, *parts)
    for number, parts in enumerate(
        itertools.product(["Anne Roux", "Lise Vidal", "Odile Faure"], ["est née", "déjeune"], ["Gap", "Nice", "Brest"])
    )
]


def test_a_relation_of_ones_own_is_trained_run_and_scored(tmp_path):
    train, dev = (
        write_jsonl(tmp_path / "train.jsonl", DOCUMENTS[:12]),
        write_jsonl(tmp_path / "dev.jsonl", DOCUMENTS[12:]),
    )
    assert actum("train", "relations", train, "-o", tmp_path / "model").returncode == 0
    scores = actum("evaluate", dev, "--task", "relations", "--model", tmp_path / "model").stdout
    assert scores.splitlines()[1].split() == ["born_in", "100.0", "100.0", "100.0", "3"]
    assert "already has a relation model" in actum("train", "relations", train, "-o", tmp_path / "model").stderr


def test_files_without_relations_are_refused():
    with pytest.raises(UsageError, match="no relations"):
        train_relations([marked("[PER Anne]")])


def test_ends_need_only_overlap_but_each_counts_once():
    gold = DOCUMENTS[0]
    (relation,) = gold.relations
    shorter = replace(relation, head=replace(relation.head, end=relation.head.end - 5))
    found = replace(gold, relations=(shorter, relation, replace(relation, tail=None)))
    total = evaluate_relations([gold], [found]).total
    assert (total.hits, total.gold, total.predicted) == (1, 1, 3)
