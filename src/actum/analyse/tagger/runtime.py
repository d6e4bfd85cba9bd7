"""Run a tagger with ONNX Runtime."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import onnxruntime

from actum.analyse.tagger.folder import GRAPH, Codec, damaged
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
        # Without VNNI, products with signed weights can saturate; this turns them unsigned there.
        options.add_session_config_entry("session.x64quantprecision", "1")
        try:
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no other base
            raise damaged(folder, error) from error

    def run(self, window: Window, outputs: Sequence[str] = ("scores",)) -> list[Floats]:
        """For each word of the window, the tags' log probabilities ("scores") or its vector ("states")."""
        inputs = {"ids": window.ids[None], "shapes": window.shapes[None], "firsts": window.firsts}
        results: list[Floats] = self._session.run(outputs, inputs)
        return results

    def start(self, text: str, pool: Executor) -> Callable[[], list[Span]]:
        """Queue the text's windows on `pool`. The function returned waits for the spans."""
        words, windows = self.subwords.split(text)
        running = [pool.submit(self.run, window) for window in windows]
        return lambda: read_spans(text, words, windows, [run.result()[0] for run in running], self.codec.scheme)


def read_spans(
    text: str, words: Words, windows: Sequence[Window], scores: Sequence[Floats], scheme: Scheme
) -> list[Span]:
    """Join the windows' cores before decoding, so that a span may cross a window's edge."""
    if not windows:
        return []
    joined = np.concatenate([rows[window.trusted] for window, rows in zip(windows, scores, strict=True)])
    spans = []
    for mark in scheme.decode(joined):
        start, end = words.starts[mark.first], words.ends[mark.last]
        spans.append(Span(label=mark.label, start=start, end=end, text=text[start:end], score=round(mark.score, 3)))
    return spans
