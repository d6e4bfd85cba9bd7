"""Accuracy and speed of the metadata rules.

    python benchmarks/metadata.py DATA [--misses]

DATA holds `corpus/*.jsonl.gz` and `payments/`. `labels/metadata.jsonl` is model-labelled. It gives a text as offsets,
null for what a document does not state, and leaves out a field that is in doubt. An issuer is right if it ends with
the labelled proper name, and a title if it holds the labelled phrase, both by letters and digits alone.
"""

import argparse
import gzip
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from actum.analyse.metadata import describe
from actum.analyse.values.matching import fold
from actum.document import Document

LONG = 20_000
Case = tuple[Document, dict[str, object]]


def records(path: Path) -> Iterator[dict]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        yield from map(json.loads, lines)


def labelled(corpus: dict[str, Document]) -> Iterator[Case]:
    for label in records(Path(__file__).parent / "labels" / "metadata.jsonl"):
        document = corpus[label.pop("id")]
        yield document, {k: document.text[slice(*v)] if isinstance(v, list) else v for k, v in label.items()}


def payments(folder: Path) -> Iterator[Case]:
    """The text files of the payments set, against the whole name of their issuer."""
    for label in records(folder / "payments.jsonl"):
        if (name := label["file"]).endswith(".txt"):
            text = (folder / "documents" / name).read_text("utf-8")
            lang = name[:2] if name.startswith(("de-", "it-")) else "fr"
            yield Document(id=name, text=text, lang=lang), {"issuer": label["issuer"], "date": label["date"]}


def letters(value: object) -> str:
    return re.sub(r"[\W_]", "", fold(str(value)))


def outcome(field: str, found: object, wanted: object) -> str:
    if field == "items":
        found = len(found)
    if not found:
        return "empty" if wanted else "rightly empty"
    fits = {"issuer": str.endswith, "title": str.__contains__}.get(field, str.__eq__)
    return "right" if wanted and fits(letters(found), letters(wanted)) else "wrong"


def report(name: str, cases: list[Case], show_misses: bool) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for document, label in cases:
        described = describe(document)
        for field, wanted in label.items():
            found = getattr(described, field)
            counts[field][result := outcome(field, found, wanted)] += 1
            if show_misses and result in ("wrong", "empty"):
                print(f"  {document.id[:24]} {field}: {len(found) if field == 'items' else found!r} for {wanted!r}")
    print(f"{name}, {len(cases)} documents")
    for field, count in counts.items():
        print(f"  {field:11}", *(f"{count[each]:4} {each}" for each in ("right", "wrong", "empty", "rightly empty")))


def speed(name: str, documents: list[Document]) -> None:
    start = time.process_time()
    for document in documents:
        describe(document)
    seconds = time.process_time() - start
    words = sum(len(document.text.split()) for document in documents)
    print(f"{name}: {words / seconds:,.0f} words a CPU second, {1000 * seconds / len(documents):.1f} ms a document")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    corpus = {
        record["id"]: Document(id=record["id"], text=record["text"], lang=record["lang"])
        for lang in ("fr", "it", "de")
        for record in records(arguments.data / "corpus" / f"{lang}.jsonl.gz")
    }
    report("Labelled corpus documents", list(labelled(corpus)), arguments.misses)
    report("Payments set", list(payments(arguments.data / "payments")), arguments.misses)
    speed("Long documents", [document for document in corpus.values() if len(document.text) >= LONG])
    speed("Short documents", [document for document in corpus.values() if len(document.text) < LONG])


if __name__ == "__main__":
    main()
