"""Narrow an encoder's layers, and refit what is left to stand in for what is gone."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from actum.analyse.tagger.subwords import Window
from actum.train.layers import require_bert_layers
from actum.train.network import Network, watch_inputs


@torch.no_grad()
def prune(network: Network, windows: Sequence[Window], *, width: float, heads: float) -> None:
    """Keep these shares of each layer's feed-forward units and attention heads, judged on `windows`."""
    if width == heads == 1:
        return
    require_bert_layers(network.encoder, "pruning")
    encoder: Any = network.encoder
    blocks = []  # the layers that make some units, the one that reads them, a group's size, the share to keep
    for layer in encoder.encoder.layer:
        attention = layer.attention.self
        projections = [attention.query, attention.key, attention.value]
        blocks.append(([layer.intermediate.dense], layer.output.dense, 1, width))
        blocks.append((projections, layer.attention.output.dense, attention.attention_head_size, heads))
    blocks = [block for block in blocks if block[3] < 1]
    moments: dict[nn.Module, Tensor] = {}

    def add(reader: nn.Module, units: Tensor) -> None:
        units = nn.functional.pad(units, (0, 1), value=1.0)  # the constant stands for the bias
        moments[reader] = moments.get(reader, 0) + units.T @ units

    watch_inputs(network, [reader for _, reader, _, _ in blocks], windows, add)
    for makers, reader, group, share in blocks:
        moment = moments[reader].double()
        moment += torch.eye(len(moment), device=moment.device) * 1e-3 * moment.diagonal().mean()
        weights = torch.cat([reader.weight, reader.bias[:, None]], dim=1).double()
        kept, weights = _eliminate(weights, torch.linalg.inv(moment), group, share)
        _set(reader, weights[:, :-1], weights[:, -1])
        for maker in makers:
            _set(maker, maker.weight[kept], maker.bias[kept])


def _eliminate(weights: Tensor, inverse: Tensor, group: int, share: float, rounds: int = 12) -> tuple[Tensor, Tensor]:
    """Optimal brain surgeon: drop, a few at a time, the groups that the others can best make up for."""
    units = torch.arange(len(inverse) - 1, device=inverse.device).reshape(-1, group)
    goal = max(1, round(share * len(units)))
    step = -(-(len(units) - goal) // rounds)
    while len(units) > goal:
        places = torch.arange(units.numel(), device=units.device).reshape(-1, group)
        own = weights[:, places].permute(1, 2, 0)
        harm = (own * torch.linalg.solve(inverse[places[:, :, None], places[:, None]], own)).sum(dim=(1, 2))
        order = harm.argsort()
        dropped, staying = order[: min(step, len(units) - goal)], order[min(step, len(units) - goal) :].sort().values
        out = places[dropped].flatten()
        rest = torch.cat([places[staying].flatten(), places.new_tensor([units.numel()])])
        correction = torch.linalg.solve(inverse[out][:, out], inverse[out][:, rest])
        weights = weights[:, rest] - weights[:, out] @ correction
        inverse = inverse[rest][:, rest] - inverse[rest][:, out] @ correction
        units = units[staying]
    return units.flatten(), weights


def _set(linear: nn.Linear, weight: Tensor, bias: Tensor) -> None:
    linear.weight, linear.bias = nn.Parameter(weight.float().contiguous()), nn.Parameter(bias.float().contiguous())
    linear.out_features, linear.in_features = weight.shape
