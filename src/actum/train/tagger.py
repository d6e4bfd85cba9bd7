"""Fine-tune an encoder as a span tagger."""

import logging
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor

from actum.document import Document
from actum.train.augment import Augmenter
from actum.train.loop import Training, training_device
from actum.train.network import Batch, Reading
from actum.train.samples import Sample, scheme_of, span_samples
from actum.train.scoring import dev_f1, fingerprint
from actum.train.settings import Settings
from actum.train.store import CHECKPOINT, claim_folder, load_network, save_network

log = logging.getLogger(__name__)


def train_tagger(
    documents: Sequence[Document],
    output: Path,
    *,
    encoder: str = "entities",
    dev: Sequence[Document] = (),
    names: Sequence[Document] = (),
    exits: Sequence[int] | None = None,
    settings: Settings = Settings(),  # noqa: B008  (frozen)
) -> None:
    """Learn the spans of `documents` and write the model to `output`, resuming an unfinished run there.

    With `dev`, the best epoch is kept and training stops early. `names` are mentions for augmentation.
    `exits` are the layers after which settled words stop; None keeps those of `encoder`.
    """
    claim_folder(output)
    torch.manual_seed(settings.seed)
    scheme = scheme_of(documents)
    network, codec = load_network(encoder, scheme)
    if not network.scheme.holds(scheme):
        network.relabel(scheme)
    if exits is not None:
        network.set_exits(exits)
    # Subwords that the few labelled passages never show would fall out of step with the rest.
    network.vocabulary.requires_grad_(False)
    subwords, augment = codec.subwords(), Augmenter(documents, names)

    def samples(random: Random) -> list[Sample]:
        texts = (augment(document, random) if settings.augment else document for document in documents)
        return [sample for document in texts for sample in span_samples(document, subwords, network.scheme)]

    def loss(batch: Sequence[Sample]) -> Tensor:
        reading: Reading = network(*Batch.of([sample.window for sample in batch], training_device()))
        return reading.loss(batch)

    log.info("Training on %d texts, for %s", len(documents), ", ".join(network.scheme.labels))
    Training(
        model=network,
        pretrained=network.encoder,
        samples=samples,
        loss=loss,
        score=(lambda: dev_f1(network, subwords, dev)) if dev else None,
        settings=settings,
        checkpoint=output / CHECKPOINT,
        fingerprint=fingerprint([encoder, exits, *documents, None, *dev, None, *names]),
    ).run()
    save_network(network, codec, documents, output)
