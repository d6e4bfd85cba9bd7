"""Make the recogniser cheaper as it is loaded."""

from pathlib import Path

import onnx
from onnx import numpy_helper

_LAST_LATIN = "ž"
_SIGNS = "ȘșȚț–—‘’“”•…‰€≤≥→✓☐☑☒"


def slim_recogniser(path: Path) -> tuple[bytes, list[str]]:
    """The graph and its alphabet."""
    model = onnx.load(path)
    alphabet = _keep_latin(model)
    return model.SerializeToString(), alphabet


def _keep_latin(model: onnx.ModelProto) -> list[str]:
    """Most of the 18,000 characters are Chinese. They cost time, and smudges would be read as them."""
    listed = next(entry.value for entry in model.metadata_props if entry.key == "character")
    alphabet = ["", *listed.splitlines(), " "]
    kept = [index for index, character in enumerate(alphabet) if character <= _LAST_LATIN or character in _SIGNS]
    for weights in model.graph.initializer:
        if weights.dims[-1:] == [len(alphabet)]:
            weights.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weights)[..., kept], weights.name))
    model.graph.output[0].type.tensor_type.shape.dim[-1].dim_value = len(kept)
    del model.graph.value_info[:]
    return [alphabet[index] for index in kept]
