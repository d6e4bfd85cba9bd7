"""The caller's side of one reading process."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from actum.errors import InputError
from actum.read.isolation import processes
from actum.read.isolation.messages import READY, Progress, Request
from actum.read.limits import over_limit

_POLL_SECONDS = 0.2
_REMEDY = "The file is probably damaged: save or print it again as a new file"


class Worker:
    """A thread does all the blocking on the pipes, since Windows cannot wait on one with a time-out."""

    def __init__(self) -> None:
        # A process that is killed cannot remove its copies of a document, so they go where stop() finds them.
        self._scratch = tempfile.mkdtemp(prefix="actum-")
        self._own_environment = {"TMPDIR": self._scratch, "PYTHONPATH": _import_path()}
        self._environment = dict(os.environ)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed in stop()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "actum.read.isolation", self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=self._environment | self._own_environment,
            # Ctrl-C is for the caller, who then stops this process.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._replies: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._relay, name="actum-reader", daemon=True).start()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: Request, on_page: Callable[[str, int, int], None] | None) -> object:
        """The reply. If this raises, the worker must be stopped."""
        if (environment := dict(os.environ)) != self._environment:
            self._environment = environment
            request = request._replace(environment=environment | self._own_environment)
        self._requests.put(request)
        while isinstance(reply := self._next_reply(request), Progress):
            if on_page:
                on_page(request.id, *reply)
        if reply is None:
            raise InputError(request.id, f"the reader crashed on this file ({self._last_words()})", _REMEDY)
        return reply

    def stop(self) -> None:
        processes.kill(self._process.pid)
        self._process.wait()
        self._requests.put(None)
        self._log.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _next_reply(self, request: Request) -> object:
        options = request.options
        # Counting polls leaves out the time for which the caller was suspended.
        for _ in range(max(1, round(options.stall_seconds / _POLL_SECONDS))):
            with suppress(Empty):
                return self._replies.get(timeout=_POLL_SECONDS)
            if processes.memory_used(self._process.pid) > options.max_memory_bytes:
                raise over_limit(request.id, "reading takes more memory than", "max_memory_bytes", options)
        cause = f"the reader hung: no progress in {options.stall_seconds:g} s"
        raise InputError(request.id, cause, f"{_REMEDY}, or raise ReadOptions.stall_seconds")

    def _relay(self) -> None:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        # However the exchange breaks, the process is of no more use.
        with suppress(Exception), requests, replies:
            any(line.endswith(READY) for line in replies)
            while request := self._requests.get():
                pickle.dump(request, requests)
                requests.flush()
                del request
                while self._pass_on(pickle.load(replies)):
                    pass
        self._replies.put(None)

    def _pass_on(self, reply: object) -> bool:
        """Whether more replies follow."""
        self._replies.put(reply)
        return isinstance(reply, Progress)

    def _last_words(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)
        status = self._process.returncode
        if status is not None and status < 0:
            return f"signal {-status}"
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 300))
        return ": ".join([f"exit status {status}", *self._log.read().decode(errors="replace").splitlines()[-1:]])


def _import_path() -> str:
    """The caller's, but for the current folder: that may be a folder of documents, with a stray `json.py` in it."""
    folders = [folder for folder in map(Path, sys.path) if folder.is_absolute() and folder.exists()]
    kept = [folder for folder in folders if not folder.samefile(os.curdir)]
    return os.pathsep.join(map(str, [*kept, Path(__file__).parents[3]]))
