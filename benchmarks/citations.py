"""Scores German citations on court decisions, and times values and citations on raw text.

    python benchmarks/citations.py DATA [--speed]

DATA holds `public/ler` (labelled by Elena Leitner, DFKI), `public/legal-references` and, for --speed, `corpus`.
"""

import argparse
import gzip
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from actum.analyse.citations import find_citations
from actum.analyse.values import find_values

ENOUGH_COVER = 0.8
TIMED_WORDS = 300_000

#: A text, its statute citations, and all its labelled spans.
Sample = tuple[str, list[range], list[range]]


def read_ler(path: Path) -> Iterator[Sample]:
    """Sentences with their tokens joined by spaces. GS is the label of statutes."""
    for sentence in gzip.decompress(path.read_bytes()).decode().replace("\r", "").split("\n\n"):
        text = ""
        spans: list[tuple[str, range]] = []
        for line in filter(None, sentence.split("\n")):
            token, _, tag = line.rpartition(" ")
            if tag != "O":
                start = spans.pop()[1].start if tag.startswith("I-") and spans else len(text)
                spans.append((tag[2:], range(start, len(text) + len(token))))
            text += token + " "
        yield text, [span for label, span in spans if label == "GS"], [span for _, span in spans]


def read_legal_references(folder: Path) -> Iterator[Sample]:
    documents, annotations = (
        [json.loads(line) for line in (folder / name).read_bytes().splitlines()]
        for name in ("documents.jsonl", "annotations.jsonl")
    )
    texts = {document["doc_id"]: document["text"] for document in documents}
    for record in annotations:
        spans = [(each["type"], range(each["span"]["start"], each["span"]["end"])) for each in record["citations"]]
        yield texts[record["doc_id"]], [span for kind, span in spans if kind == "law"], [span for _, span in spans]


def cover(span: range, others: list[range]) -> float:
    return sum(len(range(max(span.start, other.start), min(span.stop, other.stop))) for other in others) / len(span)


def score(name: str, samples: Iterable[Sample]) -> None:
    covered: list[float] = []
    on_labels: list[float] = []
    for text, statutes, labelled in samples:
        found = [range(citation.start, citation.end) for citation in find_citations(text, "de")]
        covered += [cover(span, found) for span in statutes if "§" in text[span.start : span.stop]]
        on_labels += [cover(span, labelled) for span in found if "§" in text[span.start : span.stop]]
    print(f"{name}: {len(covered)} statute citations and {len(on_labels)} CITATION spans with a § sign")
    for row, shares, least in (
        ("citations covered to 80%", covered, ENOUGH_COVER),
        ("spans that touch labelled text", on_labels, 1e-9),
        ("spans that lie on it to 80%", on_labels, ENOUGH_COVER),
    ):
        print(f"  {row:32} {sum(share >= least for share in shares) / len(shares):.1%}")


def time_corpus(path: Path) -> None:
    words, seconds = 0, 0.0
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            started = time.process_time()
            find_values(record["text"], record["lang"])
            find_citations(record["text"], record["lang"])
            seconds += time.process_time() - started
            words += len(record["text"].split())
            if words >= TIMED_WORDS:
                break
    print(f"{path.name:18} {words / seconds:9,.0f} words a CPU second, on {words:,} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--speed", action="store_true", help="time values and citations instead of scoring")
    options = parser.parse_args()
    if options.speed:
        for path in sorted((options.data / "corpus").glob("*.jsonl.gz")):
            time_corpus(path)
    else:
        score("legal-references", read_legal_references(options.data / "public" / "legal-references"))
        score("ler", read_ler(options.data / "public" / "ler" / "ler_dev.conll.gz"))


if __name__ == "__main__":
    main()
