"""Write a network as an int8 ONNX graph, and read it back for further training.

Layers are swapped for int8 ones before the export, so the graph's tensors keep the names that
they have in torch, whatever the encoder's architecture.
"""

import copy
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from actum.analyse.tagger.subwords import Window
from actum.train.network import Network, watch_inputs

# Sums of two products must fit 16 bits on CPUs without VNNI, or they saturate: 2 * 255 * 64 does.
_LARGEST_MULTIPLIED_WEIGHT = 64
_UNDAMPED_SHARE = 0.9
_DAMPING_POWER = 0.8


def _quantise(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scale = rows.detach().abs().amax(dim=1).clamp(min=1e-8) / largest
    return (rows.detach() / scale[:, None]).round().to(torch.int8), scale


class _Int8Linear(nn.Module):
    """A few input dimensions are huge, and would leave the others no precision: `damping` shrinks them first."""

    def __init__(self, linear: nn.Linear, peaks: Tensor | None) -> None:
        super().__init__()
        damping = torch.ones(linear.weight.shape[1])
        if peaks is not None:
            damping = (peaks.quantile(_UNDAMPED_SHARE).clamp(min=1e-3) / peaks).clamp(max=1) ** _DAMPING_POWER
        rows, scale = _quantise(linear.weight / damping, _LARGEST_MULTIPLIED_WEIGHT)
        self.damping = nn.Buffer(damping)
        self.columns = nn.Buffer(rows.T.contiguous())
        self.scale = nn.Buffer(scale)
        self.bias = linear.bias

    def forward(self, x: Tensor) -> Tensor:
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul",
            [x * self.damping, self.columns, self.scale, None, self.bias],
            dtype=torch.float32,
            shape=[*x.shape[:-1], len(self.scale)],
            version=1,
        )


class _Int8Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        rows, scale = _quantise(embedding.weight, 127)
        self.rows = nn.Buffer(rows)
        self.scale = nn.Buffer(scale)

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.rows).float() * self.scale[ids].unsqueeze(-1)


def write_graph(network: Network, windows: Sequence[Window], path: Path) -> None:
    """Export for one unpadded window at a time. `windows` show how large each layer's inputs get."""
    network = copy.deepcopy(network).cpu().eval()
    encoder = network.encoder
    linears = {module: name for name, module in encoder.named_modules() if isinstance(module, nn.Linear)}
    peaks: dict[nn.Module, Tensor] = {}

    def note(linear: nn.Module, inputs: Tensor) -> None:
        peak = inputs.abs().amax(dim=0)
        peaks[linear] = torch.maximum(peak, peaks.get(linear, peak))

    watch_inputs(network, linears, windows, note)
    for linear, name in linears.items():
        encoder.set_submodule(name, _Int8Linear(linear, peaks.get(linear)))
    encoder.set_input_embeddings(_Int8Embedding(network.vocabulary))
    encoder.set_attn_implementation("eager")
    network.register_forward_hook(lambda _, __, reading: reading.scores)
    ids = torch.ones((1, 12), dtype=torch.int64)
    length, words = torch.export.Dim.DYNAMIC, torch.export.Dim.DYNAMIC
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network,
            (ids, torch.zeros((1, 12, 2), dtype=torch.int64), torch.arange(5)),
            input_names=["ids", "shapes", "firsts"],
            output_names=["scores"],
            dynamic_shapes=({1: length}, {1: length}, {0: words}),
            optimize=False,  # it would fold weights into nameless constants; ONNX Runtime optimises on loading
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    for item in (*model.graph.node, *model.graph.value_info, *model.graph.input, *model.graph.output, model.graph):
        item.ClearField("metadata_props")  # stack traces, with the paths of the training machine
    onnx.save(model, path)


def read_weights(path: Path) -> dict[str, Tensor]:
    """The float weights nearest to a graph's int8 ones, by their torch names."""
    stored = {
        tensor.name: torch.from_numpy(onnx.numpy_helper.to_array(tensor).copy())
        for tensor in onnx.load(path).graph.initializer
    }
    for name in list(stored):
        layer, _, kind = name.rpartition(".")
        if kind in ("rows", "columns"):
            rows = stored[name] if kind == "rows" else stored[name].T * stored[f"{layer}.damping"]
            stored[f"{layer}.weight"] = (rows * stored[f"{layer}.scale"][:, None]).contiguous()
    return stored
