"""Prepare an encoder's tokenizer for word-by-word use, and fit its vocabulary to the texts at hand."""

import json
import re
from collections import Counter
from collections.abc import Iterable

import torch
from tokenizers import Tokenizer, normalizers, pre_tokenizers
from torch import nn

from actum.analyse.tagger.folder import Codec
from actum.train.network import Network

_LATIN = re.compile(r"▁?[ -\u017f\u2010-\u20ac]*")


def word_tokenizer(tokenizer: Tokenizer) -> Tokenizer:
    """A copy that marks a space before a word only where there is one."""
    tokenizer = Tokenizer.from_str(tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.no_truncation()
    if "Metaspace" in str(tokenizer.pre_tokenizer):
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="never")
        tokenizer.normalizer = normalizers.NFKC()
    return tokenizer


def cut_vocabulary(network: Network, codec: Codec, texts: Iterable[str], size: int) -> Tokenizer:
    """Shrink the network's embeddings to `size` subwords, and return the tokenizer that matches.

    Single Latin characters always stay, so any name can still be spelt. Then come the subwords
    most used in `texts`, then the most frequent other Latin ones. Byte-pair vocabularies stay
    whole: they are small, and their merges depend on each other.
    """
    layout = json.loads(codec.tokenizer.to_str())
    model = layout["model"]
    if model["type"] not in ("Unigram", "WordPiece") or codec.tokenizer.get_vocab_size() <= size:
        return codec.tokenizer
    subwords = codec.subwords()
    uses: Counter[int] = Counter()
    for text in texts:
        for window in subwords.split(text)[1]:
            uses.update(window.ids.tolist())
    special = {token["id"] for token in layout["added_tokens"]}
    pieces = {number: piece for piece, number in codec.tokenizer.get_vocab().items()}

    def priority(number: int) -> tuple[bool, int, bool, int]:
        latin = bool(_LATIN.fullmatch(pieces[number]))
        needed = number in special or (latin and len(pieces[number].removeprefix("##")) == 1)
        return not needed, -uses[number], not latin, number

    kept = sorted(sorted(pieces, key=priority)[:size])
    renumbered = {old: new for new, old in enumerate(kept)}
    if model["type"] == "Unigram":
        model["vocab"] = [model["vocab"][old] for old in kept if old < len(model["vocab"])]
        model["unk_id"] = renumbered[model["unk_id"]]
    else:
        model["vocab"] = {pieces[old]: new for old, new in renumbered.items()}
    for token in layout["added_tokens"]:
        token["id"] = renumbered[token["id"]]
    frame = [(pieces[old], renumbered[old]) for old in codec.tokenizer.encode("").ids]
    layout["post_processor"] = {"type": "BertProcessing", "cls": frame[0], "sep": frame[1]}
    rows = network.vocabulary.weight.detach()[torch.tensor(kept)]
    network.encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows, freeze=False))
    network.encoder.config.vocab_size = len(rows)
    return Tokenizer.from_str(json.dumps(layout))
