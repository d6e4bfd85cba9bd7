"""Hyper-parameters. Free of torch, so that the command line can show their defaults."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """What a training run can be told."""

    epochs: int = 5
    patience: int = 3
    learning_rate: float = 5e-5
    batch_subwords: int = 1024
    dropout: float = 0.1
    augment: bool = True
    seed: int = 0


@dataclass(frozen=True)
class Student:
    """The shape of a distilled model."""

    encoder: str | None = None  # None starts from the teacher itself
    vocabulary: int = 34_000
    width: float = 0.5
    heads: float = 0.67
    exits: tuple[int, ...] = (2, 4, 6, 9)


# A student sees far more text than a tagger, and is in no danger of learning it by heart.
DISTILLING = Settings(epochs=3, learning_rate=5e-5, dropout=0.0)
