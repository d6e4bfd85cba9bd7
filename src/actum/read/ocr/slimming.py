"""Make the bundled models cheaper as they are loaded. That takes less time than reading one page."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from actum.read.ocr.arrays import Numbers

_LAST_LATIN = "ž"
_SIGNS = "ȘșȚț–—‘’“”•…‰€≤≥→✓☐☑☒"
# Other accented letters are read only where the model is sure: more often they are a speck over a plain one.
_USUAL_ACCENTS = "àâäçéèêëìîïòôöùûüœß"
_RARE_PENALTY = 2.0
# Seven bits: with eight, sums overflow on processors without VNNI.
_MAX_WEIGHT = 63


def slim_recogniser(path: Path) -> tuple[bytes, list[str]]:
    """The graph and its alphabet."""
    model = onnx.load(path)
    alphabet = _keep_latin(model)
    _fold_biases(model.graph)
    _quantise_pointwise(model)
    return model.SerializeToString(), alphabet


def slim_detector(path: Path) -> bytes:
    model = onnx.load(path)
    _fold_biases(model.graph)
    return bytes(model.SerializeToString())


def _keep_latin(model: onnx.ModelProto) -> list[str]:
    """Most of the 18,000 characters are Chinese. They cost time, and smudges would be read as them."""
    listed = next(entry.value for entry in model.metadata_props if entry.key == "character")
    alphabet = ["", *listed.splitlines(), " "]
    kept = [index for index, character in enumerate(alphabet) if character <= _LAST_LATIN or character in _SIGNS]
    for weights in model.graph.initializer:
        if weights.dims[-1:] == [len(alphabet)]:
            values = numpy_helper.to_array(weights)[..., kept]
            if values.ndim == 1:
                values -= [_RARE_PENALTY * _is_rare(alphabet[index]) for index in kept]
            weights.CopyFrom(numpy_helper.from_array(values, weights.name))
    model.graph.output[0].type.tensor_type.shape.dim[-1].dim_value = len(kept)
    del model.graph.value_info[:]
    return [alphabet[index] for index in kept]


def _is_rare(character: str) -> bool:
    return character.isalpha() and not character.isascii() and character.lower() not in _USUAL_ACCENTS


def _fold_biases(graph: onnx.GraphProto) -> None:
    """Each convolution's bias is exported as a pass of its own over the result."""
    constants = {constant.name: constant for constant in graph.initializer}
    convolutions = {node.output[0]: node for node in graph.node if node.op_type == "Conv" and len(node.input) == 2}
    for node in graph.node:
        if node.op_type == "Add" and node.input[0] in convolutions and node.input[1] in constants:
            bias = numpy_helper.to_array(constants[node.input[1]]).ravel()
            convolutions[node.input[0]].input.append(_constant(graph, f"{node.output[0]}.bias", bias))
            node.op_type = "Identity"
            del node.input[1]


def _quantise_pointwise(model: onnx.ModelProto) -> None:
    """Most of the work is in 1x1 convolutions, which are matrix products and run much faster on bytes."""
    graph = model.graph
    constants = {constant.name: constant for constant in graph.initializer}
    nodes = []
    for node in graph.node:
        weights = constants.get(node.input[1]) if node.op_type == "Conv" and len(node.input) == 3 else None
        if weights is None or weights.dims[2:] != [1, 1] or not _is_wide(*weights.dims[:2]):
            nodes.append(node)
            continue
        name, matrix = node.output[0], numpy_helper.to_array(weights)[:, :, 0, 0].T
        scales = np.abs(matrix).max(axis=0).clip(1e-12) / _MAX_WEIGHT
        factors = [
            _constant(graph, f"{name}.bytes", (matrix / scales).round().astype(np.int8)),
            _constant(graph, f"{name}.scales", scales),
        ]
        inputs = [f"{name}.in", *factors, "", node.input[2]]
        nodes += [
            helper.make_node("Transpose", node.input[:1], [f"{name}.in"], perm=[0, 2, 3, 1]),
            helper.make_node("DynamicQuantizeMatMul", inputs, [f"{name}.out"], domain="com.microsoft"),
            helper.make_node("Transpose", [f"{name}.out"], [name], perm=[0, 3, 1, 2]),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def _is_wide(outputs: int, inputs: int) -> bool:
    """The layers of the main blocks. The stem and the narrow gates cost little, and bear rounding less well."""
    return max(outputs, inputs) >= 192 and max(outputs, inputs) <= 2 * min(outputs, inputs)


def _constant(graph: onnx.GraphProto, name: str, values: Numbers) -> str:
    graph.initializer.append(numpy_helper.from_array(values, name))
    return name
