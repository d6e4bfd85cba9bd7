"""Score a network while it trains."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

import torch

from actum.analyse.tagger.runtime import join_cores, spans_of
from actum.analyse.tagger.subwords import Subwords
from actum.document import Document
from actum.evaluate.spans import evaluate_spans
from actum.train.loop import mixed_precision, training_device
from actum.train.network import Batch, Network


@torch.no_grad()
def dev_f1(network: Network, subwords: Subwords, dev: Sequence[Document]) -> float:
    """Exact-span F1, with the windows and decoding that `actum extract` uses."""
    network.eval()
    dev = [replace(document, id=str(number)) for number, document in enumerate(dev)]  # files may share ids
    predicted = []
    with mixed_precision():
        for document in dev:
            words, windows = subwords.split(document.text)
            scores = [network(*Batch.of([window], training_device()))[0].cpu().numpy() for window in windows]
            spans = spans_of(document.text, words, join_cores(windows, scores), network.scheme) if windows else []
            predicted.append(replace(document, spans=tuple(spans)))
    return evaluate_spans(dev, predicted, labels=network.scheme.labels).total.f1


def fingerprint(parts: Iterable[object]) -> str:
    """A digest of all that a run starts from."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(ascii(part).encode())
    return digest.hexdigest()
