"""Times `actum extract --only entities` beside its peers, on the same text and cores.

    python benchmarks/entity_speed.py DATA [--spacy PYTHON] [--model DIR]

DATA holds `corpus/{fr,it,de}.jsonl.gz`. PYTHON is an interpreter that has spaCy and `fr_core_news_md`.
Actum is timed as a whole command, start-up included. The peers are timed after loading.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

WORDS = 120_000
WORDS_FOR_THE_RECIPE = 8_000
CHARACTERS_A_DOCUMENT = 10_000
PEERS = Path(__file__).parent / "peers"


def sample(corpus: Path, word_count: int) -> list[dict[str, str]]:
    """A random stretch of each of many documents, so that no long one rules."""
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    random, records = Random(0), []
    for text in random.sample(texts, len(texts)):
        start = random.randrange(max(1, len(text) - CHARACTERS_A_DOCUMENT))
        records.append({"id": str(len(records)), "text": text[start : start + CHARACTERS_A_DOCUMENT]})
        if (word_count := word_count - len(records[-1]["text"].split())) <= 0:
            break
    return records


def save(records: list[dict[str, str]], path: Path) -> int:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return sum(len(record["text"].split()) for record in records)


def run(*command: object) -> tuple[float, float, str]:
    """Seconds, peak megabytes and standard output."""
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024, output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--spacy", metavar="PYTHON")
    parser.add_argument("--model", metavar="DIR")
    arguments = parser.parse_args()
    model = ["--model", arguments.model] if arguments.model else []
    cores = len(os.sched_getaffinity(0))
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for lang in ("de", "it", "fr"):
            path = Path(folder, f"{lang}.jsonl")
            records = sample(arguments.data / f"corpus/{lang}.jsonl.gz", WORDS)
            words = save(records, path)
            seconds, megabytes, _ = run(sys.executable, "-m", "actum", "extract", path, "--only", "entities", *model)
            rows.append((f"Actum, {lang}", words, seconds, megabytes))
        if arguments.spacy:
            for name, processes, parts in (("whole", 1, "all"), ("whole", cores, "all"), ("NER only", 1, "ner")):
                _, megabytes, output = run(arguments.spacy, PEERS / "spacy_ner.py", path, processes, parts)
                rows.append((f"spaCy md, fr, {name}, {processes} process(es)", words, float(output), megabytes))
        words = save(sample(arguments.data / "corpus/fr.jsonl.gz", WORDS_FOR_THE_RECIPE), path)
        _, megabytes, output = run(sys.executable, PEERS / "transformers_ner.py", path)
        rows.append(("XLM-R base pipeline, fr", words, float(output), megabytes))
    recipe = rows[-1][1] / rows[-1][2]
    print(f"{f'on {cores} cores':44}{'words':>9}{'words/s':>9}{'x recipe':>10}{'MB':>7}")
    for name, words, seconds, megabytes in rows:
        print(f"{name:44}{words:9,}{words / seconds:9,.0f}{words / seconds / recipe:10.1f}{megabytes:7,.0f}")


if __name__ == "__main__":
    main()
