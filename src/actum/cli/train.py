"""`actum train`."""

import logging
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from actum.cli.console import say
from actum.errors import FailedInputsError, InputError, UsageError
from actum.train.settings import DISTILLING, Settings, Student

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

Output = Annotated[
    Path, typer.Option("-o", "--output", metavar="DIR", help="The model's folder. An interrupted run resumes there.")
]
Dev = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="Held-out labelled JSONL, to keep the best epoch and stop early. Repeatable."),
]
Names = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="Labelled JSONL with more names to swap in. Repeatable.")
]
Exits = Annotated[
    list[int] | None,
    typer.Option("--exit", min=0, help="A layer after which settled words stop; 0 for none. Repeatable."),
]
Epochs = Annotated[int, typer.Option(min=1, help="Passes over the data.")]
Patience = Annotated[int, typer.Option(min=1, help="Stop after this many epochs with no better --dev score.")]
LearningRate = Annotated[float, typer.Option(min=0, help="The encoder's peak rate.")]
Batch = Annotated[int, typer.Option(min=1, help="Subwords in a batch.")]
Dropout = Annotated[float, typer.Option(min=0, max=0.9, help="0 trains faster on a CPU.")]
Augment = Annotated[bool, typer.Option(help="Vary names, case, spacing and OCR slips in each epoch.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same model.")]


class _Say(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


@app.callback()
def _prepare() -> None:
    """Train a tagger or relations on your own labels, or distil a tagger into a quicker one."""
    logging.getLogger("actum").addHandler(_Say())
    logging.getLogger("actum").setLevel(logging.INFO)


def _need_extra() -> None:
    if missing := [name for name in ("torch", "transformers", "onnx", "onnxscript") if not find_spec(name)]:
        raise UsageError(f'Training needs {", ".join(missing)}. In Actum\'s folder, run: pip install ".[train]"')


@app.command(no_args_is_help=True)
def tagger(
    files: Annotated[list[Path], typer.Argument(metavar="LABELLED...", help="JSONL records with text and spans.")],
    output: Output,
    encoder: Annotated[
        str, typer.Option(metavar="NAME", help='A hub name, an encoder\'s folder, an Actum model, or "entities".')
    ] = "entities",
    exits: Exits = None,
    dev: Dev = None,
    names: Names = None,
    epochs: Epochs = Settings.epochs,
    patience: Patience = Settings.patience,
    learning_rate: LearningRate = Settings.learning_rate,
    batch: Batch = Settings.batch_subwords,
    dropout: Dropout = Settings.dropout,
    augment: Augment = Settings.augment,
    seed: Seed = Settings.seed,
) -> None:
    """Fine-tune an encoder on spans with any labels, nested or not.

    By default it starts from the shipped entity model, and downloads nothing.

    \b
    Example:
      actum train tagger corrected.jsonl --dev dev.jsonl -o my-model
      actum extract minutes/ --model my-model
    """
    _need_extra()
    from actum.formats.labelled import read_labelled
    from actum.train.tagger import train_tagger

    train_tagger(
        read_labelled(files),
        output,
        encoder=encoder,
        exits=exits,
        dev=read_labelled(dev or ()),
        names=read_labelled(names or ()),
        settings=Settings(epochs, patience, learning_rate, batch, dropout, augment, seed),
    )


@app.command(no_args_is_help=True)
def relations(
    files: Annotated[list[Path], typer.Argument(metavar="LABELLED...", help="JSONL records with spans and relations.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="A new folder, or a tagger's.")],
    seed: Seed = Settings.seed,
) -> None:
    """Learn relations with any labels, between spans or from a span to a sum. Takes under a minute.

    \b
    Example:
      actum train relations corrected.jsonl -o my-model
      actum evaluate dev.jsonl --task relations --model my-model
    """
    _need_extra()
    from actum.analyse.models import RELATIONS
    from actum.formats.labelled import read_labelled
    from actum.train.relations import train_relations

    if (output / RELATIONS).exists():
        raise UsageError(f"{output} already has a relation model. Choose another folder, or delete its {RELATIONS}.")
    documents = read_labelled(files)
    output.mkdir(parents=True, exist_ok=True)
    train_relations(documents, seed=seed).save(output)
    say(f"Wrote the model to {output}")


@app.command(no_args_is_help=True)
def distil(
    teacher: Annotated[str, typer.Argument(metavar="TEACHER", help="A model from `actum train tagger`.")],
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Unlabelled documents, as for extract.")],
    output: Output,
    co_teacher: Annotated[
        list[str] | None, typer.Option(metavar="DIR", help="Another teacher, whose tags are averaged in. Repeatable.")
    ] = None,
    labelled: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="The teacher's labelled JSONL. Repeatable.")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="The student's encoder. Without it, a copy of the teacher.")
    ] = None,
    vocabulary: Annotated[int, typer.Option(min=1000, help="Subwords to keep.")] = Student.vocabulary,
    width: Annotated[float, typer.Option(min=0, max=1, help="Share of feed-forward units to keep.")] = Student.width,
    heads: Annotated[float, typer.Option(min=0, max=1, help="Share of attention heads to keep.")] = Student.heads,
    exits: Exits = list(Student.exits),  # noqa: B006
    dev: Dev = None,
    names: Names = None,
    epochs: Epochs = DISTILLING.epochs,
    patience: Patience = DISTILLING.patience,
    learning_rate: LearningRate = DISTILLING.learning_rate,
    batch: Batch = DISTILLING.batch_subwords,
    dropout: Dropout = DISTILLING.dropout,
    augment: Augment = DISTILLING.augment,
    seed: Seed = DISTILLING.seed,
) -> None:
    """Teach a small int8 student what a large tagger knows.

    \b
    Example:
      actum train distil teacher/ corpus/ --labelled train.jsonl -o student
    """
    _need_extra()
    from actum.formats.labelled import read_labelled
    from actum.read import read
    from actum.train.distil import distil as run

    inputs = list(read(paths))
    if failures := [item for item in inputs if isinstance(item, InputError)]:
        raise FailedInputsError(failures)
    run(
        teacher,
        output,
        co_teachers=co_teacher or (),
        texts=[item for item in inputs if not isinstance(item, InputError)],
        labelled=read_labelled(labelled or ()),
        dev=read_labelled(dev or ()),
        names=read_labelled(names or ()),
        student=Student(encoder, vocabulary, width, heads, tuple(exits or ())),
        settings=Settings(epochs, patience, learning_rate, batch, dropout, augment, seed),
    )
