"""Scores payments as the mean F1 of the documents that have a true or a predicted one.

    python benchmarks/payments.py DATA [--sets dev,tuning,held-out] [--model DIR] [--misses]

DATA holds `payments/` and `corpus/{fr,it,de}.jsonl.gz`. `labels/payments-*.jsonl` are model-labelled, and give each
text and recipient as offsets. The rules were written against `dev` and `tuning`, and never against `held-out`.
A payment is right if its kind and amount are, and most words of the shorter name are in the other.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from statistics import mean

from actum import Document, Pipeline
from actum.analyse.names import parse_name
from actum.document import Payment
from actum.evaluate.scores import Score, unpaired

Case = tuple[Document | Path, list[dict]]


def records(path: Path) -> Iterator[dict]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        yield from map(json.loads, lines)


def cases(data: Path, name: str) -> Iterator[Case]:
    if name == "dev":
        for label in records(data / "payments/payments.jsonl"):
            yield data / "payments/documents" / label["file"], label["payments"]
        return
    texts = {r["id"]: r["text"] for lang in ("fr", "it", "de") for r in records(data / f"corpus/{lang}.jsonl.gz")}
    for label in records(Path(__file__).parent / f"labels/payments-{name}.jsonl"):
        text = texts[label["id"]]
        payments = [payment | {"recipient": text[payment["start"] : payment["end"]]} for payment in label["payments"]]
        yield Document(id=label["id"], lang=label["lang"], text=text[label["start"] : label["end"]]), payments


def is_right(wanted: dict, found: Payment) -> bool:
    ours, theirs = (set(parse_name(name).words) for name in (found.recipient, wanted["recipient"]))
    amounts = {amount and Decimal(amount) for amount in (wanted["amount"], *wanted["also"])}
    same_name = 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return same_name and found.kind == wanted["kind"] and found.amount in amounts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", default="dev,tuning,held-out")
    parser.add_argument("--model", metavar="DIR")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    pipeline = Pipeline(only="payments", model=arguments.model)
    for name in arguments.sets.split(","):
        inputs, labels = zip(*cases(arguments.data, name), strict=True)
        scores = []
        for document, wanted in zip(pipeline.extract(inputs), labels, strict=True):
            missed, spurious = unpaired(wanted, document.payments, is_right)
            if wanted or spurious:
                scores.append(Score(len(wanted) - len(missed), len(wanted), len(document.payments)))
            if arguments.misses and (missed or spurious):
                lines = [f"missed {p['kind']} {p['recipient']!r} {p['amount']}" for p in missed]
                lines += [f"spurious {p.kind} {p.recipient!r} {p.amount}" for p in spurious]
                print(document.id, *lines, sep="\n  ")
        total = Score(*(sum(getattr(score, part) for score in scores) for part in ("hits", "gold", "predicted")))
        print(
            f"{name:9} mean F1 {mean(score.f1 for score in scores):.1f} over {len(scores)} of {len(inputs)} documents;"
            f" P {total.precision:.1f}, R {total.recall:.1f} over {total.gold} payments"
        )


if __name__ == "__main__":
    main()
