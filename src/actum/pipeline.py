"""Read, then analyse."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from itertools import groupby
from typing import Any

from actum.analyse.citations import find_citations
from actum.analyse.language import LANGUAGES, detect_language
from actum.analyse.metadata import describe
from actum.analyse.models import model_folders
from actum.analyse.payments import find_payments
from actum.analyse.pseudonyms import pseudonymise
from actum.analyse.relations.model import RelationModel
from actum.analyse.tagger.runtime import Tagger
from actum.analyse.values import find_values
from actum.cores import usable_cores
from actum.document import Document, Span
from actum.errors import FailedInputsError, InputError, UsageError
from actum.read import read
from actum.read.options import ReadOptions

Input = str | os.PathLike[str] | Document
OnError = Callable[[InputError], None]
OnPage = Callable[[str, int, int], None]

#: Each layer, with all that it depends on.
LAYERS = {
    "entities": (),
    "values": (),
    "citations": (),
    "relations": ("entities", "values"),
    "payments": ("entities", "values", "relations"),
}
_RULES: dict[str, Callable[[str, str], Iterable[Span]]] = {"values": find_values, "citations": find_citations}
# Text queued behind the oldest document, so that the encoder's threads never wait for the reader.
_CHARACTERS_AHEAD_A_CORE = 15_000
_LEAST_COST = 200


class Pipeline:
    """Loads the models once, and then analyses any number of documents. Threads may share one.

    `lang` is for documents that do not state their language; without it, that is detected.
    `only` names the layers to run. `model` is a folder written by `actum train`.
    `pseudonymise` replaces people's names; a call then yields nothing until it has read all its inputs.
    """

    def __init__(
        self,
        *,
        lang: str | None = None,
        only: str | Iterable[str] | None = None,
        model: str | os.PathLike[str] | None = None,
        reading: ReadOptions | None = None,
        pseudonymise: bool = False,
    ) -> None:
        self._lang = lang and lang.lower()
        if self._lang not in (None, *LANGUAGES):
            raise UsageError(f"Actum has no language {lang!r}. Choose one of {', '.join(LANGUAGES)}.")
        names = LAYERS if only is None else only.split(",") if isinstance(only, str) else only
        layers = {name.strip().lower() for name in names}
        if unknown := sorted(layers - set(LAYERS)):
            raise UsageError(f"Actum has no layer {unknown[0]!r}. Choose from {', '.join(LAYERS)}.")
        layers.update(*[LAYERS[layer] for layer in layers], ["entities"] if pseudonymise else [])
        folders = model_folders(model, layers)
        self._rules = [find for layer, find in _RULES.items() if layer in layers]
        self._tagger = Tagger(folders["entities"]) if "entities" in layers else None
        self._relations = RelationModel.load(folders["relations"]) if "relations" in layers else None
        self._finds_payments = "payments" in layers
        self._reading = reading or ReadOptions()
        self._pseudonymises = pseudonymise
        if pseudonymise:
            self._reading = replace(self._reading, ocr_cache=False)
            if self._tagger and "PER" not in self._tagger.codec.scheme.labels:
                raise UsageError(f"The model {model} has no label PER, so it cannot pseudonymise. Use another model.")

    def __call__(self, text: str | Document) -> Document:
        """Analyse one text."""
        (document,) = self.extract(Document(id="text", text=text) if isinstance(text, str) else text)
        return document

    def extract(
        self,
        inputs: Input | Iterable[Input],
        *,
        on_error: OnError | None = None,
        on_page: OnPage | None = None,
    ) -> Iterator[Document]:
        """Analyse files, folders and documents lazily, in order. A string is a path.

        An unreadable input goes to `on_error`. Without that, all the others are yielded first and
        FailedInputsError is raised at the end. `on_page(id, done, total)` reports on long files.
        """
        failures: list[InputError] = []
        fail = on_error or failures.append
        pool = ThreadPoolExecutor(usable_cores(), "actum")
        try:
            documents = self._analyse(self._read(inputs, on_page), pool, fail)
            yield from self._pseudonymised(documents, pool, fail) if self._pseudonymises else documents
        finally:
            pool.shutdown(cancel_futures=True)
        if failures:
            raise FailedInputsError(failures)

    def _analyse(self, items: Iterable[Document | InputError], pool: Executor, fail: OnError) -> Iterator[Document]:
        queue: deque[tuple[int, Callable[[], Document]]] = deque()
        queued, room = 0, _CHARACTERS_AHEAD_A_CORE * usable_cores()
        for item in items:
            if isinstance(item, InputError):
                fail(item)
                continue
            cost = max(len(item.text), _LEAST_COST)
            queue.append((cost, self._start(item, pool)))
            queued += cost
            while queued - queue[0][0] > room:
                cost, finish = queue.popleft()
                queued -= cost
                yield finish()
        while queue:
            yield queue.popleft()[1]()

    def _pseudonymised(self, documents: Iterable[Document], pool: Executor, fail: OnError) -> Iterator[Document]:
        tagger, analysed = self._tagger, []
        assert tagger
        for document in documents:
            if document.lang in LANGUAGES or not any(map(str.isalpha, document.text)):
                analysed.append(document)
            else:
                cause = f"its language is {document.lang!r}, so its names cannot be replaced and it is left out"
                fail(InputError(document.id, cause, "If it is French, German or Italian, state that (--lang)"))
        return pseudonymise(analysed, lambda text: tagger.start(text, pool)())

    def _read(self, inputs: Input | Iterable[Input], on_page: OnPage | None) -> Iterator[Document | InputError]:
        several: Iterable[Any] = [inputs] if isinstance(inputs, str | os.PathLike | Document) else inputs
        for ready, group in groupby(several, key=lambda item: isinstance(item, Document)):
            yield from (group if ready else read(group, self._reading, on_page))  # noqa: B031

    def _start(self, document: Document, pool: Executor) -> Callable[[], Document]:
        """Set the encoder going and apply the rules meanwhile. The function returned waits for the result."""
        text = document.text
        lang = document.lang or self._lang or detect_language(text)
        document = replace(document, lang=lang, spans=(), relations=(), payments=(), flags=())
        if lang is None and not any(map(str.isalnum, text)):
            return lambda: document
        if lang is None or lang not in LANGUAGES:
            cause = f"its language is {lang!r}" if lang else "it has no words to tell its language by"
            warning = f"not analysed: {cause}. If it is French, German or Italian, state that (--lang)"
            return lambda: replace(document, warnings=(*document.warnings, warning))
        entities = self._tagger.start(text, pool) if self._tagger else list
        found = [span for find in self._rules for span in find(text, lang)]
        described = describe(document)

        def finish() -> Document:
            spans = sorted([*entities(), *found], key=lambda span: (span.start, -span.end, span.label))
            if document.layout is not None:
                spans = [replace(span, boxes=document.boxes(span.start, span.end)) for span in spans]
            relations = self._relations.find(text, lang, spans) if self._relations else ()
            analysed = replace(described, spans=tuple(spans), relations=tuple(relations))
            return find_payments(analysed) if self._finds_payments else analysed

        return finish


def extract(
    inputs: Input | Iterable[Input],
    *,
    lang: str | None = None,
    only: str | Iterable[str] | None = None,
    model: str | os.PathLike[str] | None = None,
    reading: ReadOptions | None = None,
    pseudonymise: bool = False,
    on_error: OnError | None = None,
) -> Iterator[Document]:
    """`Pipeline(...).extract(inputs)` in one call."""
    pipeline = Pipeline(lang=lang, only=only, model=model, reading=reading, pseudonymise=pseudonymise)
    return pipeline.extract(inputs, on_error=on_error)
