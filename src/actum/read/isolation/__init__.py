"""Run native parsers in another process, so that a crash, a hang or runaway memory costs one file.

It is a plain `python -m` process, not `multiprocessing`: nothing is forked and the caller's script is not run again.
"""

from actum.read.isolation.pool import run_isolated

__all__ = ["run_isolated"]
