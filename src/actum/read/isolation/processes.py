"""A process counts together with what it started: LibreOffice, Tesseract, or on Windows the real interpreter."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from psutil import Process

Result = TypeVar("Result")


def memory_used(pid: int) -> int:
    return sum(_over_family(pid, lambda process: process.memory_info().rss))


def kill(pid: int) -> None:
    """`pid` leads a process group, which also holds the programs that outlived its crash."""
    if sys.platform == "win32":
        _over_family(pid, lambda process: process.kill())
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _over_family(pid: int, action: "Callable[[Process], Result]") -> list[Result]:
    """The process itself comes last, as it may be the caller."""
    import psutil

    results = []
    with suppress(psutil.Error):
        head = psutil.Process(pid)
        for process in [*head.children(recursive=True), head]:
            with suppress(psutil.Error):
                results.append(action(process))
    return results
