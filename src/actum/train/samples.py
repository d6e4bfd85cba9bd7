"""Windows with what the network should answer for them."""

import logging
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from actum.analyse.tagger.subwords import Subwords, Window
from actum.analyse.tagger.tags import Floats, Mark, Scheme
from actum.analyse.tagger.words import Words, split_words
from actum.document import Document
from actum.errors import UsageError

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Sample:
    """One row of `targets`, and of a teacher's `states`, for each word of the window."""

    window: Window
    targets: Floats
    states: NDArray[np.float16] | None = None


def marks_of(document: Document, words: Words) -> list[Mark]:
    """The document's spans in words. One that starts or ends inside a word takes the whole word."""
    marks = (
        Mark(bisect_right(words.ends, span.start), bisect_left(words.starts, span.end) - 1, span.label)
        for span in document.spans
    )
    return [mark for mark in marks if mark.first <= mark.last]


def scheme_of(documents: Sequence[Document]) -> Scheme:
    """The tags that the documents' spans need."""
    texts, widened = [], 0
    for document in documents:
        words = split_words(document.text)
        texts.append(marks_of(document, words))
        starts, ends = set(words.starts), set(words.ends)
        widened += sum(span.start not in starts or span.end not in ends for span in document.spans)
    if not any(texts):
        raise UsageError('The training files hold no spans. Give JSONL records with "text" and "spans".')
    if widened:
        log.warning("%d spans do not start or end at a word's edge, and are learnt as whole words", widened)
    return Scheme.covering(texts)


def span_samples(document: Document, subwords: Subwords, scheme: Scheme) -> list[Sample]:
    """Samples that teach exactly the document's spans."""
    words, windows = subwords.split(document.text)
    return samples_of(windows, scheme.encode(marks_of(document, words), len(words.starts)))


def samples_of(windows: Sequence[Window], targets: Floats, states: NDArray[np.float16] | None = None) -> list[Sample]:
    """Share a text's rows out among its windows."""
    rows = [slice(window.words.start, window.words.stop) for window in windows]
    return [
        Sample(window, targets[part], None if states is None else states[part])
        for window, part in zip(windows, rows, strict=True)
    ]


def batches_of(samples: Sequence[Sample], subwords: int, random: Random) -> list[list[Sample]]:
    """Shuffled batches of about `subwords` each, of like lengths so that little is padding."""
    batches: list[list[Sample]] = []
    for sample in sorted(samples, key=lambda sample: -len(sample.window.ids) - 3 * random.random()):
        if not batches or (len(batches[-1]) + 0.5) * len(batches[-1][0].window.ids) > subwords:
            batches.append([])
        batches[-1].append(sample)
    random.shuffle(batches)
    return batches


def some_windows(subwords: Subwords, documents: Sequence[Document], count: int) -> list[Window]:
    """A fixed sample of the documents' windows."""
    random = Random(0)
    windows = [w for d in random.sample(documents, min(count, len(documents))) for w in subwords.split(d.text)[1]]
    return random.sample(windows, min(count, len(windows)))
