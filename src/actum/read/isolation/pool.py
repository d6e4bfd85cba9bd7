"""Keep reading processes between files and between calls: one for each thread that reads at the same time."""

import atexit
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from actum.errors import InputError
from actum.read.isolation.messages import Request
from actum.read.options import ReadOptions
from actum.read.recognise import Format

if TYPE_CHECKING:
    from actum.read.isolation.worker import Worker

_running: "set[Worker]" = set()
_idle: "list[Worker]" = []


def run_isolated(
    found: Format, data: bytes, id: str, options: ReadOptions, on_page: Callable[[str, int, int], None] | None
) -> object:
    """The reader's result. Its failure, of whatever kind, is raised as an `InputError`."""
    worker = _take_worker()
    try:
        result = worker.ask(Request(found, data, id, options), on_page)
    except BaseException:
        _stop(worker)
        raise
    _idle.append(worker)
    if isinstance(result, InputError):
        raise result
    return result


@atexit.register
def stop_workers() -> None:
    """Also those that are busy for a daemon thread."""
    _idle.clear()
    for worker in list(_running):
        _stop(worker)


def _take_worker() -> "Worker":
    from actum.read.isolation.worker import Worker

    with suppress(IndexError):
        while not (worker := _idle.pop()).is_alive():
            _stop(worker)
        return worker
    worker = Worker()
    _running.add(worker)
    return worker


def _stop(worker: "Worker") -> None:
    _running.discard(worker)
    worker.stop()


if hasattr(os, "register_at_fork"):
    # They remain the parent's.
    os.register_at_fork(after_in_child=_idle.clear)
    os.register_at_fork(after_in_child=_running.clear)
