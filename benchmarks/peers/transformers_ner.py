"""Prints the seconds that the papers' recipe takes over a JSONL file: transformers_ner.py FILE.

The tagging head is untrained, which does not change the encoder's time.
"""

import json
import sys
import time
from pathlib import Path

import transformers

if __name__ == "__main__":
    texts = [json.loads(line)["text"] for line in Path(sys.argv[1]).read_text().splitlines()]
    transformers.logging.set_verbosity_error()
    tag = transformers.pipeline(
        "token-classification", "FacebookAI/xlm-roberta-base", aggregation_strategy="simple", stride=32, device="cpu"
    )
    tag("Le conseil municipal de Brioude délibère.")
    started = time.perf_counter()
    tag(texts)
    print(time.perf_counter() - started)
