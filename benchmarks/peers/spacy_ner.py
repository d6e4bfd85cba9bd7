"""Prints the seconds that spaCy takes over a JSONL file: spacy_ner.py FILE PROCESSES all|ner."""

import json
import sys
import time
from pathlib import Path

import spacy

if __name__ == "__main__":
    path, processes, parts = sys.argv[1:]
    texts = [json.loads(line)["text"] for line in Path(path).read_text().splitlines()]
    nlp = spacy.load("fr_core_news_md", enable=["ner"] if parts == "ner" else ())
    started = time.perf_counter()
    assert sum(len(document.ents) for document in nlp.pipe(texts, n_process=int(processes), batch_size=4))
    print(time.perf_counter() - started)
