"""What all model folders share: where they lie, and how a bad one is reported."""

import os
from collections.abc import Collection
from pathlib import Path

from actum.errors import UsageError

SHIPPED = Path(__file__).parents[1] / "models"
TAGGER = "tagger.json"
RELATIONS = "relations.npz"
_MARKS = {"entities": TAGGER, "relations": RELATIONS}


def model_folders(given: str | os.PathLike[str] | None, layers: Collection[str]) -> dict[str, Path]:
    """For each layer that has a model, the `given` folder if it holds one, else the shipped one."""
    own = {} if given is None else {layer: Path(given) for layer, mark in _MARKS.items() if Path(given, mark).is_file()}
    if given is not None and not own:
        raise UsageError(f"{given} is no model: it has no {TAGGER}. Name a folder written by `actum train`.")
    if own and not own.keys() & set(layers):
        raise UsageError(f"The model {given} would not run. Add the layer {min(own)}, or leave the model out.")
    return {layer: SHIPPED / layer for layer in _MARKS} | own


def check_format(folder: Path, found: int, known: int) -> None:
    if found > known:
        raise UsageError(f"{folder} has model format {found}, above {known}. Upgrade Actum.")


def damaged(folder: Path, error: Exception) -> UsageError:
    return UsageError(f"The model in {folder} is damaged ({error}). Copy or train it again.")
