"""The reading process: answers requests until its parent closes the pipe or dies."""

import faulthandler
import os
import pickle
import shutil
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from actum.errors import InputError
from actum.read.isolation.messages import READY, Progress, Request
from actum.read.isolation.processes import kill
from actum.read.limits import out_of_memory
from actum.read.readers import read_format

# Old web pages leave thousands of tags open. At worst the stack overflows, which costs that file.
_MAX_RECURSION = 20_000


def main(scratch: str) -> None:
    """`scratch` is the folder for temporary files."""
    # The pipes move to private descriptors, out of reach of libraries that print and of child processes.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.setrecursionlimit(_MAX_RECURSION)
    requests: SimpleQueue[Request] = SimpleQueue()
    listener = threading.Thread(target=_listen, args=(incoming, requests, scratch), daemon=True)
    listener.start()
    with suppress(BrokenPipeError):
        outgoing.write(READY)
        outgoing.flush()
        while True:
            _answer(requests.get(), outgoing)
    listener.join()


def _listen(incoming: IO[bytes], requests: SimpleQueue[Request], scratch: str) -> None:
    """Keeps reading while a file is in hand, to notice at once that the parent is gone."""
    with suppress(Exception):
        while True:
            requests.put(pickle.load(incoming))
    shutil.rmtree(scratch, ignore_errors=True)
    kill(os.getpid())


def _answer(request: Request, outgoing: IO[bytes]) -> None:
    def send(reply: object) -> None:
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(reply, outgoing)
        outgoing.flush()

    def arm_watchdog() -> None:
        # Ends an orphan that hangs while holding the interpreter's lock, which `_listen` would need.
        faulthandler.dump_traceback_later(min(2 * request.options.stall_seconds + 5, 1e6), exit=True)

    def on_page(done: int, total: int) -> None:
        send(Progress(done, total))
        arm_watchdog()

    if request.environment is not None:
        os.environ.clear()
        os.environ.update(request.environment)
    arm_watchdog()
    try:
        send(read_format(request.format, request.data, request.id, request.options, on_page))
    except InputError as error:
        send(error)
    except MemoryError:
        send(out_of_memory(request.id))
    except RecursionError:
        send(InputError(request.id, "the file's elements are nested too deeply", "Save or print it again as PDF"))
    except Exception as error:
        cause = f"the file looks like {request.format} but cannot be read ({type(error).__name__}: {error})"
        send(InputError(request.id, cause, "Save it again as a new file; if that one fails too, please report it"))


if __name__ == "__main__":
    main(sys.argv[1])
