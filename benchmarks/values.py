"""Checks amounts and identifiers against independent evidence, and times values and citations.

    python benchmarks/values.py DATA

DATA holds `labelled`, `corpus` and `public/appaltipop`. Times are CPU seconds of one core.
"""

import argparse
import csv
import gzip
import json
import re
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from actum.analyse.citations import find_citations
from actum.analyse.sentences import split_sentences
from actum.analyse.values import find_values
from actum.document import Amount, Span

LANGUAGES = ("fr", "it", "de")
TIMED_WORDS = 1_000_000
#: A start and a piece to repeat, for each language: the inputs on which a pattern would backtrack.
LONG_RUNS = (
    ("fr", "articles L. 1", ", L. 111-1"),
    ("fr", "articles 1", " à 49, 1"),
    ("fr", "12 €", " 000"),
    ("fr", "SIRET", " 1"),
    ("fr", "loi n° 84-53 portant", " a"),
    ("it", "€ 1", ".1"),
    ("it", "artt. 1", " e comma 1 dell'art. 2"),
    ("it", "D.Lgs", " "),
    ("de", "§§ 1", ", 2 Abs. 1"),
    ("de", "§ 1", "-1"),
    ("de", "§ 1", "1"),
    ("de", "§ 1", "."),
)


def records(path: Path) -> Iterator[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def report(name: str, outcomes: list[bool]) -> None:
    print(f"  {name:34} {sum(outcomes)} of {len(outcomes)}")


def labelled_amounts(path: Path) -> list[bool]:
    """Whether each amount that a contract or a grant points to is found, to the character."""
    outcomes = []
    for record in records(path):
        found = {(span.start, span.end) for span in find_values(record["text"], record["lang"])}
        tails = [each["tail"] for each in record["relations"] if each["label"] in ("contract", "grant")]
        outcomes += [span in found for span in {(tail["start"], tail["end"]) for tail in tails if tail}]
    return outcomes


def repeats_agree(text: str, values: list[Span]) -> Iterator[bool]:
    """Whether a sum in digits has the value of the sum in words that follows it in brackets."""
    for figure, words in pairwise(span for span in values if isinstance(span, Amount)):
        in_words = not re.search(r"\d", words.text.partition("/")[0])
        if in_words and text[figure.end : words.start].strip() == "(":
            yield figure.value == words.value


def time_corpus(path: Path) -> None:
    words, seconds = 0, 0.0
    repeats: list[bool] = []
    for record in records(path):
        started = time.process_time()
        values = find_values(record["text"], record["lang"])
        find_citations(record["text"], record["lang"])
        seconds += time.process_time() - started
        repeats += repeats_agree(record["text"], values)
        words += len(record["text"].split())
        if words >= TIMED_WORDS:
            break
    print(f"  {path.name:18} {words / seconds:9,.0f} words a second, on {words:,} words")
    if repeats:
        report("words agree with their digits", repeats)


def registered_codes(folder: Path) -> None:
    """Tender codes and tax numbers from Bari's award records."""
    with gzip.open(folder / "bari_lotti.csv.gz", "rt", encoding="utf-8") as lots:
        codes = {row["cig"] for row in csv.DictReader(lots)}
    with (folder / "bari_aggiudicatari.csv").open(encoding="utf-8") as winners:
        numbers = {row["codiceFiscale"] for row in csv.DictReader(winners)}
    for keyword, shape, values in (("CIG", r"(?!0{10})\w{10}", codes), ("C.F.", r"\d{11}", numbers)):
        texts = [f"{keyword} {value}" for value in values if re.fullmatch(shape, value)]
        report(keyword, [bool(find_values(text, "it")) for text in texts])


def seconds_for(text: str, lang: str) -> float:
    started = time.process_time()
    for analyse in (find_values, find_citations, split_sentences):
        analyse(text, lang)
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    print("First call, which compiles the patterns")
    for lang in LANGUAGES:
        print(f"  {lang} {seconds_for('Art. 1: 12,50 EUR, 01.02.2024', lang):.3f} s")
    print("Amounts of contracts and grants in the model-labelled dev passages")
    for lang in LANGUAGES:
        report(lang, labelled_amounts(data / "labelled" / f"{lang}-entities-dev.jsonl"))
    print("Registered identifiers that are accepted")
    registered_codes(data / "public" / "appaltipop")
    print("Values and citations on raw text")
    for path in sorted((data / "corpus").glob("*.jsonl.gz")):
        time_corpus(path)
    print("Long runs of 20,000 and 80,000 characters, in seconds")
    for lang, start, piece in LONG_RUNS:
        short, long = (seconds_for(start + piece * (size // len(piece)), lang) for size in (20_000, 80_000))
        print(f"  {start + piece * 2 + '…'!r:58} {short:.3f} {long:.3f}")


if __name__ == "__main__":
    main()
