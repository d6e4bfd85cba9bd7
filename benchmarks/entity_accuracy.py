"""Scores the entity model on the dev sets, clean and damaged, and on news that people labelled.

    python benchmarks/entity_accuracy.py DATA [--model DIR]

DATA holds `labelled/*-entities-dev.jsonl`, `public/ner-winer-fr` and `public/germeval2014`.
"""

import argparse
import gzip
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from actum import Document, Pipeline, Span
from actum.evaluate.spans import evaluate_spans
from actum.formats.labelled import read_labelled

# Each keeps a text's length, and so its offsets.
DAMAGE: dict[str, Callable[[str], str]] = {
    "as it is": str,
    "upper case": lambda text: "".join(c.upper() if len(c.upper()) == 1 else c for c in text),
    "on one line": lambda text: text.replace("\n", " "),
    "odd spaces": lambda text: text.replace(" ", "\xa0").replace("'", "’"),
}
WINER_LABELS = {"Person": "PER", "Organization": "ORG", "Location": "LOC"}


def span(text: str, label: str, start: int, end: int) -> Span:
    return Span(label=label, start=start, end=end, text=text[start:end])


def winer(path: Path) -> Iterator[Document]:
    """The outermost names of 2018, the year that training leaves unseen."""
    for record in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()):
        if record["id"].startswith("2018"):
            spans, reached = [], 0
            for item in sorted(record["entities"], key=lambda item: (item["start"], -item["end"])):
                if item["start"] >= reached and item["label"] in WINER_LABELS:
                    spans.append(span(record["text"], WINER_LABELS[item["label"]], item["start"], item["end"]))
                    reached = item["end"]
            yield Document(id=record["id"], lang="fr", text=record["text"], spans=tuple(spans))


def germeval(path: Path) -> Iterator[Document]:
    for number, block in enumerate(gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")):
        text, places = "", []
        for _, word, tag, *_ in (line.split("\t") for line in block.split("\n") if line[:1].isdigit()):
            text += " " if text and word not in ",.;:)" and text[-1] != "(" else ""
            if tag.startswith("B-"):
                places.append([tag[2:], len(text), None])
            text += word
            if tag != "O" and places:
                places[-1][2] = len(text)
        yield Document(id=str(number), lang="de", text=text, spans=tuple(span(text, *place) for place in places))


def report_names_left(dev: list[Document], model: str | None) -> None:
    """A name is left if any of its words is still in its pseudonymised passage."""
    hidden = Pipeline(only="entities", model=model, pseudonymise=True).extract(dev)
    left = [
        bool(set(re.findall(r"\w{4,}", name.text)) & set(re.findall(r"\w+", result.text)))
        for document, result in zip(dev, hidden, strict=True)
        for name in document.spans
        if name.label == "PER"
    ]
    print(f"{'pseudonymised':20} {sum(left)} of {len(left)} people's names are left")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", metavar="DIR")
    arguments = parser.parse_args()
    pipeline = Pipeline(only="entities", model=arguments.model)

    def report(name: str, gold: list[Document]) -> None:
        result = evaluate_spans(gold, pipeline.extract(gold), labels=("PER", "ORG", "LOC"))
        total, each = result.total, "  ".join(f"{label} {score.f1:.1f}" for label, score in result.labels.items())
        print(f"{name:20} P {total.precision:.1f}  R {total.recall:.1f}  F1 {total.f1:.1f}  {each}  of {total.gold}")

    for lang in ("fr", "it", "de"):
        dev = read_labelled([arguments.data / f"labelled/{lang}-entities-dev.jsonl"])
        for name, damage in DAMAGE.items():
            report(f"{lang}, {name}", [replace(document, text=damage(document.text)) for document in dev])
    report_names_left(read_labelled(sorted(arguments.data.glob("labelled/*-entities-dev.jsonl"))), arguments.model)
    report("WiNER 2018", list(winer(arguments.data / "public/ner-winer-fr/winer.jsonl.gz")))
    report("GermEval dev", list(germeval(arguments.data / "public/germeval2014/NER-de-dev.tsv.gz")))


if __name__ == "__main__":
    main()
