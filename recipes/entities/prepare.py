"""Gather the entity model's training files: python prepare.py DATA WORK."""

import csv
import gzip
import heapq
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

Record = dict[str, Any]
HERE = Path(__file__).parent
LANGUAGES = ("fr", "it", "de")
UNLABELLED_WORDS = {
    "fr": 1_400_000,
    "it": 700_000,
    "de": 60_000,
    "de-laws": 150_000,
    "fr-winer": 150_000,
    "de-germeval": 90_000,
}
# On a CPU, time is better spent on labelled passages. Distilling only has to mend what pruning breaks.
TEXTS_FOR_EACH_LESSON = 12


def read(path: Path) -> list[Record]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write(path: Path, records: Iterable[Record]) -> None:
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")


def training_corpus(data: Path, name: str) -> list[Record]:
    return [record for record in read(data / f"corpus/{name}.jsonl.gz") if record["split"] == "train"]


def labelled(data: Path) -> Iterator[Record]:
    for lang in LANGUAGES:
        yield from read(data / f"labelled/{lang}-entities-train.jsonl")
        yield from read(HERE / f"passages/{lang}.jsonl")
        texts = {record["id"]: record["text"] for record in training_corpus(data, lang)}
        for record in read(HERE / f"labels/{lang}.jsonl"):
            yield record | {"text": texts[record["source"]][record["start"] : record["end"]]}


def names(data: Path) -> Iterator[tuple[str, str, str]]:
    """Language, label and name, from public registers."""
    public, random = data / "public", Random(0)
    register = {
        name: json.loads(gzip.decompress((public / f"registry-cog/{name}.json.gz").read_bytes()))
        for name in ("communes", "epci")
    }
    for commune in register["communes"]:
        if commune.get("population", 0) > 500:
            name = commune["nom"] if random.random() < 0.85 else commune["nom"].replace("-", " ")
            yield "fr", "LOC", name
            lead = random.choice(["commune", "Commune", "Ville", "ville", "Mairie"])
            yield "fr", "ORG", f"{lead} d'{name}" if name[0] in "AEÉIOU" else f"{lead} de {name}"
    for body in register["epci"]:
        name = re.sub("^CC ", "Communauté de communes ", body["nom"])
        yield "fr", "ORG", re.sub("^CA ", "Communauté d'agglomération ", name)
    for notice in read(public / "boamp-awards-2021/notices.jsonl.gz"):
        for award in notice.get("awards", ()):
            yield from (("fr", "ORG", winner["name"]) for winner in award.get("winners", ()) if winner.get("name"))
    with gzip.open(public / "appaltipop/buyers.csv.gz", "rt", encoding="utf-8") as rows:
        for row in csv.DictReader(rows):
            yield "it", "ORG", row["ocds:releases/0/buyer/name"]
            yield "it", "LOC", row["ipa:comune"]
    with (public / "appaltipop/bari_aggiudicatari.csv").open(encoding="utf-8") as rows:
        yield from (("it", "ORG", row["ragioneSociale"]) for row in csv.DictReader(rows))


def name_records(data: Path) -> Iterator[Record]:
    for lang, label, name in sorted(set(names(data))):
        # Registers also hold remarks, lists and lead words that a span would leave out.
        if re.fullmatch(r"\w[\w '&.-]{1,55}[\w.]", name) and not re.match(r"(?i)soci[eé]t|entrep|ditta|group", name):
            yield {"id": name, "lang": lang, "text": name, "spans": [{"label": label, "start": 0, "end": len(name)}]}


def passages(texts: Iterable[str]) -> Iterator[str]:
    """Whole lines, about one window's worth."""
    for text in texts:
        lines, length = [], 0
        for line in text.splitlines():
            lines.append(line)
            length += len(" ".join(line.split()))
            if length > 560:
                yield "\n".join(lines)
                lines, length = [], 0
        if length > 100:
            yield "\n".join(lines)


def most_novel(texts: Iterable[str], known: Counter[str], word_budget: int) -> Iterator[str]:
    """Passages in order of the new words, above all capitalised ones, that each brings. Boilerplate brings none."""
    candidates = [(passage, set(re.findall(r"[^\W\d_]{3,}", passage))) for passage in passages(texts)]
    lower_case = Counter(word for _, words in candidates for word in words if word.islower())

    def worth(number: int) -> float:
        passage, words = candidates[number]
        # Scanning noise is new as well, but has few of the words that other passages have.
        legible = sum(lower_case[word.lower()] > 4 for word in words) / (len(words) + 1)
        new = sum(
            (1 if lower_case[word.lower()] < 2 and word[0].isupper() else 0.1) / (1 + known[word]) for word in words
        )
        return min(new, 8) * min(legible, 0.6) / max(1, len(passage.split()) / 100)

    heap = sorted((-worth(number), number) for number in range(len(candidates)))
    while heap and word_budget > 0:
        _, number = heapq.heappop(heap)
        if heap and -worth(number) > heap[0][0]:
            heapq.heappush(heap, (-worth(number), number))
            continue
        passage, words = candidates[number]
        known.update(words)
        word_budget -= len(passage.split())
        yield passage


def unlabelled(data: Path, train: list[Record]) -> Iterator[Record]:
    """Text that the vocabulary is fitted to. WiNER's 2018 and GermEval's dev part stay unseen, for evaluation."""
    winer = read(data / "public/ner-winer-fr/winer.jsonl.gz")
    germeval = gzip.decompress((data / "public/germeval2014/NER-de-test.tsv.gz").read_bytes()).decode()
    sentences = (" ".join(re.findall(r"(?m)^\d+\t([^\t]+)", block)) for block in germeval.split("\n\n"))
    sources = {name: [record["text"] for record in training_corpus(data, name)] for name in (*LANGUAGES, "de-laws")}
    sources["fr-winer"] = [record["text"] for record in winer if not record["id"].startswith("2018")]
    sources["de-germeval"] = ["\n".join(re.sub(r" ([.,;:)])|(\() ", r"\1\2", sentence) for sentence in sentences)]
    known = Counter(word for record in train for word in set(re.findall(r"[^\W\d_]{3,}", record["text"])))
    for name, word_budget in UNLABELLED_WORDS.items():
        for number, passage in enumerate(most_novel(sources[name], known, word_budget)):
            yield {"id": f"{name}-{number}", "lang": name[:2], "text": passage}


def main(data: Path, work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    train = list(labelled(data))
    write(work / "train.jsonl", train)
    texts = list(unlabelled(data, train))
    write(work / "unlabelled.jsonl", texts)
    write(work / "lessons.jsonl", texts[::TEXTS_FOR_EACH_LESSON])
    write(work / "names.jsonl", name_records(data))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
