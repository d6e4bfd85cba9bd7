"""Load a network to train (a hub name, an encoder's folder or an Actum model), and save the result."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers import AutoConfig, AutoModel, AutoTokenizer

from actum.analyse.models import RELATIONS, SHIPPED, TAGGER
from actum.analyse.tagger.folder import GRAPH, Codec
from actum.analyse.tagger.subwords import MAX_SUBWORDS_A_WORD
from actum.analyse.tagger.tags import Scheme
from actum.document import Document
from actum.errors import UsageError
from actum.train.int8 import read_weights, write_graph
from actum.train.network import Network
from actum.train.samples import some_windows
from actum.train.vocabulary import word_tokenizer

CHECKPOINT = "checkpoint.pt"
WINDOW = 224
MARGIN = 16
log = logging.getLogger(__name__)


def model_folder(name: str) -> Path | None:
    """The Actum model that `name` stands for: a folder, or a shipped model such as "entities"."""
    return next((folder for folder in (Path(name), SHIPPED / name) if (folder / TAGGER).is_file()), None)


def claim_folder(output: Path) -> None:
    """Refuse, before the long work, a folder in which saving would overwrite something."""
    held = {path.name for path in output.glob("[!.]*")} - {RELATIONS}
    if output.is_file() or (held and CHECKPOINT not in held):
        raise UsageError(f"{output} is not empty, and holds no run to resume. Choose a new folder, or delete this one.")
    output.mkdir(parents=True, exist_ok=True)


def load_network(name: str, scheme: Scheme) -> tuple[Network, Codec]:
    """An Actum model comes with its own scheme; a bare encoder gets a new head for `scheme`."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # On a CPU, eager attention trains a fifth to a half faster than the fused kind.
    options: dict[str, Any] = {
        "dtype": torch.float32,
        "attn_implementation": None if torch.cuda.is_available() else "eager",
    }
    if folder := model_folder(name):
        codec = Codec.load(folder)
        network = Network(AutoModel.from_config(AutoConfig.from_pretrained(folder), **options), codec.scheme)
        weights = read_weights(folder / GRAPH)
        for key, parameter in network.named_parameters():
            parameter.data = weights[key]  # not copied in, since pruned layers are narrower than new ones
        return network, codec
    try:
        encoder = AutoModel.from_pretrained(name, **options)
        tokenizer = word_tokenizer(AutoTokenizer.from_pretrained(name).backend_tokenizer)
    except (OSError, ValueError) as error:
        raise UsageError(
            f"The encoder {name!r} cannot be loaded: {str(error).splitlines()[0]} "
            'Give a hub name, a folder, or "entities" for the shipped model.'
        ) from error
    if len(tokenizer.encode("").ids) != 2:
        raise UsageError(f"{name!r} does not frame a text with two special tokens. Choose a BERT-like encoder.")
    # A window may overrun by one word, and has its two special tokens and RoBERTa's two unused positions.
    room = getattr(encoder.config, "max_position_embeddings", 512) - MAX_SUBWORDS_A_WORD - 4
    window = min(WINDOW, room)
    codec = Codec(tokenizer=tokenizer, scheme=scheme, window=window, margin=min(MARGIN, window // 4))
    return Network(encoder, scheme), codec


def save_network(network: Network, codec: Codec, texts: Sequence[Document], folder: Path) -> None:
    """Write what `--model` runs and what further training starts from. `texts` are typical inputs."""
    write_graph(network, some_windows(codec.subwords(), texts, 32), folder / GRAPH)
    network.encoder.config.save_pretrained(folder)
    replace(codec, scheme=network.scheme).save(folder)
    (folder / CHECKPOINT).unlink(missing_ok=True)
    log.info("Wrote the model to %s", folder)
