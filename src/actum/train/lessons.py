"""Have teachers read texts, and keep what a student can learn from."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
import torch
from torch import Tensor

from actum.analyse.tagger.runtime import join_cores, spans_of
from actum.analyse.tagger.subwords import Subwords
from actum.analyse.tagger.tags import Floats, Scheme
from actum.analyse.tagger.words import split_words
from actum.document import Document
from actum.train.loop import mixed_precision, progress, training_device
from actum.train.network import Batch, Reading
from actum.train.samples import Sample, marks_of, samples_of
from actum.train.store import load_network

_STATE_WIDTH = 256
_GOLD_SHARE = 0.6
_TEXTS_AT_ONCE = 500
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lesson:
    """A text with its true spans if `labelled`, else with the teachers'; and its samples for the student."""

    document: Document
    labelled: bool
    samples: list[Sample]
    state_width: int


class Teacher:
    """An Actum model that reads many texts at once, on the training device."""

    def __init__(self, name: str, scheme: Scheme) -> None:
        network, codec = load_network(name, scheme)
        self._network, self._subwords = network.to(training_device()).eval(), codec.subwords()

    @torch.no_grad()
    def read(self, texts: Sequence[str], keep: Callable[[Tensor], Tensor]) -> list[tuple[Floats, Floats]]:
        """For each text and word, the tags' probabilities and what `keep` makes of the word's vector."""
        device = training_device()
        split = [self._subwords.split(text)[1] for text in texts]
        by_length = sorted((window for windows in split for window in windows), key=lambda window: len(window.ids))
        size = 128 if device.type == "cuda" else 8
        tags: dict[int, Floats] = {}
        states: dict[int, Floats] = {}
        for start in range(0, len(by_length), size):
            batch = by_length[start : start + size]
            with mixed_precision():
                reading: Reading = self._network(*Batch.of(batch, device))
            edges = np.cumsum([len(window.firsts) for window in batch[:-1]], dtype=int)
            for found, rows in ((tags, reading.scores.exp()), (states, keep(reading.states.float()))):
                found.update(zip(map(id, batch), np.split(rows.cpu().numpy(), edges), strict=True))
        return [
            (join_cores(windows, (tags[id(w)] for w in windows)), join_cores(windows, (states[id(w)] for w in windows)))
            for windows in split
        ]


def read_lessons(
    teachers: Sequence[Teacher],
    student: Subwords,
    scheme: Scheme,
    *,
    texts: Sequence[Document],
    labelled: Sequence[Document],
) -> list[Lesson]:
    """Tags are the mean of all teachers', and vectors the first one's. All share their words, not their tokenizers."""
    jobs = [(document, False) for document in texts] + [(document, True) for document in labelled]
    jobs = [job for job in jobs if any(map(str.isalnum, job[0].text))]
    log.info("Reading %d texts for the student", len(jobs))
    first, *others = teachers
    probes = [document.text.strip()[:1000] for document, _ in Random(0).sample(jobs, min(200, len(jobs)))]
    compress = _principal_components(np.concatenate([states for _, states in first.read(probes, torch.clone)]))

    def lesson(document: Document, is_labelled: bool, targets: Floats, states: Floats) -> Lesson:
        words = split_words(document.text)
        if is_labelled:
            targets += _GOLD_SHARE * (scheme.encode(marks_of(document, words), len(targets)) - targets)
        else:
            document = replace(document, spans=tuple(spans_of(document.text, words, np.log(targets + 1e-12), scheme)))
        samples = samples_of(student.split(document.text)[1], targets, states.astype(np.float16, copy=False))
        return Lesson(document, is_labelled, samples, states.shape[1])

    def lessons() -> Iterator[Lesson]:
        for start in range(0, len(jobs), _TEXTS_AT_ONCE):
            chunk = jobs[start : start + _TEXTS_AT_ONCE]
            read = [document.text for document, _ in chunk]
            readings = [first.read(read, compress), *(other.read(read, lambda rows: rows[:, :0]) for other in others)]
            for (document, is_labelled), *views in zip(chunk, *readings, strict=True):
                yield lesson(document, is_labelled, np.mean([tags for tags, _ in views], axis=0), views[0][1])

    return list(progress(lessons(), "Reading for the student", len(jobs)))


def _principal_components(states: Floats) -> Callable[[Tensor], Tensor]:
    """A map to fewer dimensions of unit mean variance, in which the encoder's few huge ones do not rule."""
    mean, spread = states.mean(axis=0), states.std(axis=0) + 1e-6
    variances, axes = np.linalg.eigh(np.cov((states - mean) / spread, rowvar=False))
    scale = np.sqrt(variances[-_STATE_WIDTH:].mean()) + 1e-6
    centre, matrix = (
        torch.tensor(part, dtype=torch.float32, device=training_device())
        for part in (mean, axes[:, -_STATE_WIDTH:] / spread[:, None] / scale)
    )
    return lambda rows: ((rows - centre) @ matrix).half()
