"""`actum evaluate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from actum.cli.console import counted, printable, say
from actum.errors import UsageError


def evaluate(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="Labelled JSONL.")],
    predicted: Annotated[
        Path | None, typer.Argument(metavar="[PREDICTED]", help="JSONL to score. Without it, a model reads GOLD.")
    ] = None,
    task: Annotated[Literal["spans", "relations"], typer.Option(help="What to score.")] = "spans",
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="The model. Without it, the shipped one.")] = None,
    labels: Annotated[
        str | None, typer.Option(metavar="LABEL,...", help="The labels to score. Without it, those of GOLD.")
    ] = None,
    errors: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every error to this JSONL file.")] = None,
) -> None:
    """Score exact spans, or relations, against a labelled file: precision, recall and F1 for each label.

    \b
    Example:
      actum evaluate dev.jsonl --model my-model --errors errors.jsonl
    """
    from collections import Counter

    from actum.evaluate.relations import evaluate_relations
    from actum.evaluate.spans import evaluate_spans
    from actum.export import check_output
    from actum.files import replacing
    from actum.formats.labelled import read_labelled
    from actum.formats.records import plain, to_line
    from actum.pipeline import extract

    if predicted and model:
        raise UsageError(f"Both {predicted} and the model {model} would be scored. Give only one of them.")
    check_output(errors, inputs=filter(None, (gold, predicted)), suffixes=[".jsonl"])
    wanted = read_labelled([gold])
    layer, score_all = ("entities", evaluate_spans) if task == "spans" else ("relations", evaluate_relations)
    found = read_labelled([predicted]) if predicted else list(extract(wanted, only=layer, model=model))
    result = score_all(wanted, found, labels=labels and [label.strip() for label in labels.split(",")])
    if absent := {document.id for document in wanted} - {document.id for document in found}:
        say(f"Warning: {predicted} lacks {counted(len(absent), 'record')}, such as {min(absent)!r}, scored as empty")
    print(f"{'label':24}{'P':>7}{'R':>7}{'F1':>7}{'gold':>8}")
    for label, score in (*result.labels.items(), ("all", result.total)):
        print(f"{printable(label):24}{score.precision:7.1f}{score.recall:7.1f}{score.f1:7.1f}{score.gold:8}")
    kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(m.kind for m in result.mistakes).most_common())
    if errors:
        with replacing(errors) as draft:
            draft.write_bytes("".join(to_line(plain(mistake)) for mistake in result.mistakes).encode())
    if kinds:
        say(f"Errors: {kinds}. " + (f"They are listed in {errors}." if errors else "List them with --errors FILE."))
