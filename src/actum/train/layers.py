"""Run a BERT-style layer on only some of the subwords.

Most words of a document are settled after a few layers. They keep the vector that they have
there, and the others go on attending to it, so no context is lost.
"""

from typing import Any

import torch
from torch import Tensor
from transformers import PreTrainedModel

from actum.errors import UsageError

_ARCHITECTURES = ("bert", "camembert", "roberta", "xlm-roberta")


def require_bert_layers(encoder: PreTrainedModel, feature: str) -> None:
    """Refuse a feature that reaches into the layers, for an encoder that is built otherwise."""
    if encoder.config.model_type not in _ARCHITECTURES:
        raise UsageError(
            f"A {encoder.config.model_type} encoder cannot have {feature}. "
            f"Turn that off, or choose an encoder of type {', '.join(_ARCHITECTURES)}."
        )


def rows_of(words: Tensor, firsts: Tensor, length: int, mask: Tensor | None) -> Tensor:
    """The positions of all subwords of the chosen `words`, and of each window's opening token."""
    word_of = firsts.new_zeros(length).scatter(0, firsts, 1).cumsum(dim=0)
    chosen = torch.cat([words.new_ones(1), words])[word_of]
    if mask is not None:
        chosen = chosen.view_as(mask) & mask.bool()
        chosen[:, 0] = True
    rows = chosen.flatten().nonzero()[:, 0]
    torch._check(rows.shape[0] > 0)
    return rows


def run_layer(layer: Any, hidden: Tensor, rows: Tensor | None, mask: Tensor | None) -> Tensor:
    """`hidden`, one row a subword, with `rows` (or all) passed through the layer. No `mask` means one window."""
    attention = layer.attention.self
    windows, size = 1 if mask is None else mask.shape[0], attention.attention_head_size

    def heads(x: Tensor) -> Tensor:
        return x.reshape(windows, -1, x.shape[1] // size, size).transpose(1, 2)

    asking = hidden if rows is None else hidden.index_select(0, rows)
    query, key, value = attention.query(asking) * size**-0.5, attention.key(hidden), attention.value(hidden)
    # In a batch the rows belong to different windows, so they go back to their places for the product.
    scattered = None if mask is None else rows
    if scattered is not None:
        query = torch.zeros_like(key).index_copy(0, scattered, query)
    weights = heads(query) @ heads(key).transpose(2, 3)
    if mask is not None:
        weights = weights + ((mask - 1) * 1e4).to(weights.dtype)[:, None, None]
    context = (weights.softmax(dim=-1) @ heads(value)).transpose(1, 2).reshape(query.shape)
    attended = layer.attention.output(context if scattered is None else context.index_select(0, scattered), asking)
    output: Tensor = layer.output(layer.intermediate(attended), attended)
    return output if rows is None else hidden.index_copy(0, rows, output.to(hidden.dtype))
