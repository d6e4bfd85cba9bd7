"""Open a path, whatever stands there."""

import io
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from actum.errors import InputError
from actum.read.limits import check_size
from actum.read.options import MEGABYTE, ReadOptions


@contextmanager
def open_file(path: str, id: str, options: ReadOptions) -> Iterator[IO[bytes]]:
    """A stream that can seek. A pipe, such as `/dev/stdin`, is first read into memory."""
    try:
        mode = os.stat(path).st_mode  # noqa: PTH116 - pathlib reads "" as the current folder
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(id, "there is no such file or folder", "Check the path") from None
    if stat.S_ISDIR(mode):
        os.scandir(path).close()  # Raises if that is why it gave no files.
        remedy = "Check the path. Hidden files and Actum's own results are read only when they are named"
        raise InputError(id, "the folder holds no documents", remedy)
    if stat.S_ISREG(mode):
        with open(path, "rb") as file:  # noqa: PTH123
            yield file
    elif stat.S_ISFIFO(mode):
        yield _drained(path, id, options)
    else:
        raise InputError(id, "this is a device or a socket, not a file", "Check the path")


def _drained(path: str, id: str, options: ReadOptions) -> IO[bytes]:
    content = io.BytesIO()
    # A pipe that nobody writes to would block the opening for ever.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as pipe:
        if no_wait:
            os.set_blocking(pipe.fileno(), True)
        while content.write(pipe.read(MEGABYTE)):
            check_size(content.tell(), id, "max_file_bytes", options)
    return content
