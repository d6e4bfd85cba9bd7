"""Save XLM-R base with only the subwords that Latin script needs, in half precision: python encoder.py WORK."""

import sys
from pathlib import Path

from transformers import PreTrainedTokenizerFast

from actum.formats.labelled import read_labelled
from actum.train.samples import scheme_of
from actum.train.store import load_network
from actum.train.vocabulary import cut_vocabulary

SUBWORDS = 46_000


def main(work: Path) -> None:
    labelled = read_labelled([work / "train.jsonl"])
    others = read_labelled([work / "unlabelled.jsonl", work / "names.jsonl"])
    network, codec = load_network("FacebookAI/xlm-roberta-base", scheme_of(labelled))
    tokenizer = cut_vocabulary(network, codec, (document.text for document in (*labelled, *others)), SUBWORDS)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(work / "encoder")
    network.encoder.half().save_pretrained(work / "encoder")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
