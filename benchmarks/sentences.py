"""Scores the sentence splitter on German statutes whose boundaries the TUM sebis project marked, and on treebanks.

    python benchmarks/sentences.py DATA

DATA holds `public/tum-sentence-boundaries` and `public/ud`. TUM's labels also end a sentence at many semicolons,
colons and list items, which Actum does not do by default, so the third row leaves out the boundaries at those marks.
The sentences of each Parallel Universal Dependencies treebank are joined with spaces.
"""

import argparse
import gzip
import json
import re
from collections import Counter
from itertools import accumulate
from pathlib import Path

from actum.analyse.sentences import split_sentences

ROWS = ("default", "clauses=True", "default, without boundaries at , ; :")
_INNER_MARK = re.compile(r"\W{0,2}?[,;:]")


def last_word_end(text: str, end: int) -> int:
    """The labels put a boundary now before and now after the stop, so both sides move back to the last word."""
    while end and not text[end - 1].isalnum():
        end -= 1
    return end


def count(path: Path) -> dict[str, Counter[str]]:
    content = path.read_bytes()
    record = json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)
    text = record["Text"]
    gold = {last_word_end(text, annotation["end"]) for annotation in record["Annotations"]}
    sentences, clauses = (
        {last_word_end(text, end) for _, end in split_sentences(text, "de", clauses=option)} for option in (False, True)
    )
    inner = {end for end in gold | sentences if _INNER_MARK.match(text, end)}
    pairs = ((sentences, gold), (clauses, gold), (sentences - inner, gold - inner))
    return {row: tally(*pair) for row, pair in zip(ROWS, pairs, strict=True)}


def count_treebank(path: Path, lang: str) -> Counter[str]:
    sentences = re.findall(r"^# text = (.*)", gzip.decompress(path.read_bytes()).decode(), re.MULTILINE)
    gold = {end - 1 for end in accumulate(len(sentence) + 1 for sentence in sentences)}
    return tally({end for _, end in split_sentences(" ".join(sentences), lang)}, gold)


def tally(found: set[int], gold: set[int]) -> Counter[str]:
    return Counter(found=len(found), gold=len(gold), right=len(found & gold))


def report(row: str, total: Counter[str]) -> None:
    right, found, gold = total["right"], total["found"], total["gold"]
    print(f"{row:40} P {right / found:.1%}  R {right / gold:.1%}  F1 {2 * right / (found + gold):.1%}  of {gold}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "public" / "tum-sentence-boundaries"
    counts = [count(path) for path in sorted(folder.glob("ges_*"))]
    if not counts:
        parser.error(f"{folder} holds no ges_* files")
    for row in ROWS:
        report(row, sum((each[row] for each in counts), Counter[str]()))
    for path in sorted(folder.parent.glob("ud/*/*_pud-ud-test.conllu.gz")):
        report(path.parent.name, count_treebank(path, path.name[:2]))


if __name__ == "__main__":
    main()
