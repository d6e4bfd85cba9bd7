"""Have a teacher read texts, and keep what a student can learn from."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from actum.analyse.tagger.runtime import Tagger, join_cores, spans_of
from actum.analyse.tagger.subwords import Subwords
from actum.analyse.tagger.tags import Floats
from actum.analyse.tagger.words import Words
from actum.cores import usable_cores
from actum.document import Document
from actum.train.loop import progress
from actum.train.samples import Sample, marks_of, samples_of

_STATE_WIDTH = 256
_GOLD_SHARE = 0.6
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lesson:
    """A text with its true spans if `labelled`, else with the teacher's; and its samples for the student."""

    document: Document
    labelled: bool
    samples: list[Sample]
    state_width: int


def read_lessons(
    teacher: Tagger, student: Subwords, *, texts: Sequence[Document], labelled: Sequence[Document]
) -> list[Lesson]:
    """Teacher and student share their words, so their tokenizers are free to differ."""
    scheme = teacher.codec.scheme
    jobs = [(document, False) for document in texts] + [(document, True) for document in labelled]
    jobs = [job for job in jobs if any(map(str.isalnum, job[0].text))]
    log.info("The teacher reads %d texts", len(jobs))

    def read(text: str) -> tuple[Words, Floats, Floats]:
        words, windows = teacher.subwords.split(text)
        scores, states = zip(*(teacher.run(window, ("scores", "states")) for window in windows), strict=True)
        return words, join_cores(windows, scores), join_cores(windows, states)

    def lesson(job: tuple[Document, bool]) -> Lesson:
        document, is_labelled = job
        words, scores, states = read(document.text)
        targets = np.exp(scores)
        if is_labelled:
            targets += _GOLD_SHARE * (scheme.encode(marks_of(document, words), len(targets)) - targets)
        else:
            document = replace(document, spans=tuple(spans_of(document.text, words, scores, scheme)))
        narrow = compress(states).astype(np.float16)
        samples = samples_of(student.split(document.text)[1], targets, narrow)
        return Lesson(document, is_labelled, samples, narrow.shape[1])

    with ThreadPoolExecutor(usable_cores()) as pool:
        probes = [document.text.strip()[:1000] for document, _ in Random(0).sample(jobs, min(200, len(jobs)))]
        compress = _principal_components(np.concatenate([states for *_, states in pool.map(read, probes)]))
        return list(progress(pool.map(lesson, jobs), "The teacher reads", len(jobs)))


def _principal_components(states: Floats) -> Callable[[Floats], Floats]:
    """A map to fewer dimensions of unit mean variance, in which the encoder's few huge ones do not rule."""
    mean, spread = states.mean(axis=0), states.std(axis=0) + 1e-6
    variances, axes = np.linalg.eigh(np.cov((states - mean) / spread, rowvar=False))
    scale = np.sqrt(variances[-_STATE_WIDTH:].mean()) + 1e-6
    matrix = (axes[:, -_STATE_WIDTH:] / spread[:, None] / scale).astype(np.float32)
    # einsum stays on the calling thread; a matrix product would start more beside the teacher's.
    return lambda rows: np.einsum("ws,sn->wn", rows - mean, matrix)
