"""What the two processes send each other, pickled."""

from typing import NamedTuple

from actum.read.options import ReadOptions
from actum.read.recognise import Format

# Whatever the interpreter prints as it starts comes before this line.
READY = b"actum reader ready\n"


class Request(NamedTuple):
    """`environment` is sent when the caller's has changed, so that a new PATH or cache folder takes effect."""

    format: Format
    data: bytes
    id: str
    options: ReadOptions
    environment: dict[str, str] | None = None


class Progress(NamedTuple):
    """Any number of these come before a request's result."""

    done: int
    total: int
