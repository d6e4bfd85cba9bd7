"""Teach a small, quick tagger what a large one knows."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from actum.analyse.tagger.folder import Codec
from actum.document import Document
from actum.errors import UsageError
from actum.train.augment import Augmenter
from actum.train.lessons import Teacher, read_lessons
from actum.train.loop import Training, training_device
from actum.train.network import Batch, Reading
from actum.train.prune import prune
from actum.train.samples import Sample, scheme_of, some_windows, span_samples
from actum.train.scoring import dev_f1, fingerprint
from actum.train.settings import DISTILLING, Settings, Student
from actum.train.store import CHECKPOINT, claim_folder, load_network, model_folder, save_network
from actum.train.vocabulary import cut_vocabulary

_STATE_WEIGHT = 0.5
_PROBES = 600


def _teacher_folder(name: str) -> Path:
    if (folder := model_folder(name)) is None:
        raise UsageError(f"The teacher {name!r} is no Actum model. Name a folder written by `actum train tagger`.")
    return folder.resolve()


def distil(
    teacher: str,
    output: Path,
    *,
    co_teachers: Sequence[str] = (),
    texts: Sequence[Document] = (),
    labelled: Sequence[Document] = (),
    dev: Sequence[Document] = (),
    names: Sequence[Document] = (),
    student: Student = Student(),  # noqa: B008  (frozen)
    settings: Settings = DISTILLING,
) -> None:
    """Train `student` on the teacher's tags and word vectors for `texts` and `labelled`, and write it to `output`.

    The tags of `co_teachers` are averaged in. `dev`, `names` and resuming work as in `train_tagger`.
    """
    folders = [_teacher_folder(name) for name in (teacher, *co_teachers)]
    scheme, *other_schemes = (Codec.load(folder).scheme for folder in folders)
    if any(other != scheme for other in other_schemes):
        raise UsageError("The teachers have different labels. Train them all on the same labelled files.")
    if not any(character.isalnum() for document in (*texts, *labelled) for character in document.text):
        raise UsageError("There is no text to learn from. Name some documents or labelled files.")
    claim_folder(output)
    torch.manual_seed(settings.seed)
    if labelled and not scheme.holds(scheme_of(labelled)):
        raise UsageError(f"The teacher knows {', '.join(scheme.labels)}. Use labelled files with the same labels.")

    network, codec = load_network(student.encoder or teacher, scheme)
    network.relabel(scheme)
    seen = [document.text for document in (*texts, *labelled)]
    named = [*seen, *(document.text for document in names)]
    codec = replace(codec, tokenizer=cut_vocabulary(network, codec, named, student.vocabulary))
    subwords, augment = codec.subwords(), Augmenter(labelled, names)
    # Exits that both have stay in place, so that upper layers are fitted to the words that reach them.
    network.set_exits([layer for layer in student.exits if str(layer) in network.exits])
    probes = some_windows(subwords, [*texts, *labelled], _PROBES)
    prune(network.to(training_device()), probes, width=student.width, heads=student.heads)
    network.set_exits(student.exits)
    network.vocabulary.requires_grad_(False)
    lessons = read_lessons(
        [Teacher(str(folder), scheme) for folder in folders], subwords, scheme, texts=texts, labelled=labelled
    )
    projection = nn.Linear(network.encoder.config.hidden_size, lessons[0].state_width)

    def samples(random: Random) -> list[Sample]:
        made = []
        for lesson in lessons:
            if settings.augment and random.random() < (0.6 if lesson.labelled else 0.25):
                made += span_samples(augment(lesson.document, random), subwords, scheme)
            else:
                made += lesson.samples
        return made

    def loss(batch: Sequence[Sample]) -> Tensor:
        device = training_device()
        reading: Reading = network(*Batch.of([sample.window for sample in batch], device))
        if not (states := [sample.states for sample in batch if sample.states is not None]):
            return reading.loss(batch)
        taught = np.repeat([s.states is not None for s in batch], [len(s.targets) for s in batch])
        guessed = projection(reading.states[torch.from_numpy(taught).to(device)]).float()
        distance = nn.functional.mse_loss(guessed, torch.from_numpy(np.concatenate(states)).to(device).float())
        return reading.loss(batch) + _STATE_WEIGHT * float(taught.mean()) * distance

    Training(
        model=nn.ModuleList([network, projection]),
        pretrained=network.encoder,
        samples=samples,
        loss=loss,
        score=(lambda: dev_f1(network, subwords, dev)) if dev else None,
        settings=settings,
        checkpoint=output / CHECKPOINT,
        fingerprint=fingerprint([*folders, student, *seen, *labelled, None, *dev, None, *names]),
    ).run()
    save_network(network, codec, [*texts, *labelled], output)
