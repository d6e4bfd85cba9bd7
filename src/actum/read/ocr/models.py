"""The PP-OCR models in rapidocr's wheel, run directly: its own loader may download, and it logs to the terminal."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime

from actum.cores import usable_cores
from actum.read.ocr.arrays import Numbers, Pixels
from actum.read.ocr.slimming import slim_detector, slim_recogniser

_DETECTOR = "PP-OCRv6_det_small.onnx"
_RECOGNISER = "PP-OCRv6_rec_small.onnx"


class Model:
    def __init__(self, graph: bytes, threads: int) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # Every input has another shape.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def __call__(self, grey: Pixels) -> Numbers:
        scaled = grey.astype(np.float32) / 127.5 - 1
        result: Numbers = self._session.run(None, {"x": np.stack([scaled] * 3)[None]})[0][0]
        return result


@cache
def detector() -> Model:
    """Gives each pixel's probability of lying in the core of a line of text. Sides must be multiples of 32."""
    return Model(slim_detector(_bundled(_DETECTOR)), usable_cores())


@cache
def recogniser() -> tuple[Model, list[str]]:
    """Gives, for every 8 columns of a line 48 high, the probability of each character. The first is "none"."""
    graph, alphabet = slim_recogniser(_bundled(_RECOGNISER))
    # One thread a line, so that the result does not depend on the number of cores.
    return Model(graph, threads=1), alphabet


def _bundled(name: str) -> Path:
    return Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}")))
