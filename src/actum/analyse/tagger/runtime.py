"""Run a tagger with ONNX Runtime."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import onnxruntime

from actum.analyse.models import damaged
from actum.analyse.tagger.folder import GRAPH, Codec
from actum.analyse.tagger.subwords import Window
from actum.analyse.tagger.tags import Floats, Scheme
from actum.analyse.tagger.words import Words
from actum.document import Span


class Tagger:
    """A model folder, loaded.

    Each window is run alone on one thread. That needs no padding, keeps all cores busier than one
    shared matrix product does, and makes int8 rounding independent of what else is being read.
    """

    def __init__(self, folder: Path) -> None:
        self.codec = Codec.load(folder)
        self.subwords = self.codec.subwords()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            # The fused SkipLayerNorm kernel is four times slower than the two that it replaces.
            self._session = onnxruntime.InferenceSession(
                folder / GRAPH, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
            )
        except Exception as error:  # ONNX Runtime's errors share no other base
            raise damaged(folder, error) from error

    def run(self, window: Window) -> Floats:
        """For each word of the window, the tags' log probabilities."""
        inputs = {"ids": window.ids[None], "shapes": window.shapes[None], "firsts": window.firsts}
        scores: Floats = self._session.run(["scores"], inputs)[0]
        return scores

    def start(self, text: str, pool: Executor) -> Callable[[], list[Span]]:
        """Queue the text's windows on `pool`. The function returned waits for the spans."""
        words, windows = self.subwords.split(text)
        if not windows:
            return list
        running = [pool.submit(self.run, window) for window in windows]
        return lambda: spans_of(text, words, join_cores(windows, (r.result() for r in running)), self.codec.scheme)


def join_cores(windows: Sequence[Window], outputs: Iterable[Floats]) -> Floats:
    """One row for each word of the text, from the window in which it is most central."""
    return np.concatenate([rows[window.trusted] for window, rows in zip(windows, outputs, strict=True)])


def spans_of(text: str, words: Words, scores: Floats, scheme: Scheme) -> list[Span]:
    """Decode the whole text at once, so that a span may cross a window's edge."""
    spans = []
    for mark in scheme.decode(scores):
        start, end = words.starts[mark.first], words.ends[mark.last]
        spans.append(Span(label=mark.label, start=start, end=end, text=text[start:end], score=round(mark.score, 3)))
    return spans
