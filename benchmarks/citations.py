"""Scores German citations on court decisions.

    python benchmarks/citations.py DATA

DATA holds `public/ler` (labelled by Elena Leitner, DFKI) and `public/legal-references`. The latter leaves many
citations unlabelled, so only its first row is a fair score.
"""

import argparse
import gzip
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from actum.analyse.citations import find_citations

ENOUGH_COVER = 0.8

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    public = parser.parse_args().data / "public"
    score("ler", read_ler(public / "ler" / "ler_dev.conll.gz"))
    score("legal-references", read_legal_references(public / "legal-references"))


if __name__ == "__main__":
    main()
