"""Keep reading processes between files and between calls: one for each thread that reads at the same time."""

import atexit
import os
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from actum.errors import InputError
from actum.read.isolation.messages import Request
from actum.read.options import ReadOptions
from actum.read.recognise import Format

if TYPE_CHECKING:
    from actum.read.isolation.worker import Worker

_idle: "deque[Worker]" = deque()


def run_isolated(
    found: Format, data: bytes, id: str, options: ReadOptions, on_page: Callable[[str, int, int], None] | None
) -> object:
    """The reader's result. Its failure, of whatever kind, is raised as an `InputError`."""
    worker = _take_worker()
    try:
        result = worker.ask(Request(found, data, id, options, dict(os.environ)), on_page)
    except BaseException:
        worker.stop()
        raise
    _idle.append(worker)
    if isinstance(result, InputError):
        raise result
    return result


@atexit.register
def stop_idle_workers() -> None:
    while worker := _pop_idle():
        worker.stop()


def _take_worker() -> "Worker":
    from actum.read.isolation.worker import Worker

    while worker := _pop_idle():
        if worker.is_alive():
            return worker
        worker.stop()
    return Worker()


def _pop_idle() -> "Worker | None":
    try:
        return _idle.pop()
    except IndexError:
        return None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)
