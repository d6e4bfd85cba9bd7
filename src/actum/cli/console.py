"""Messages for the person at the terminal. Standard output is kept for results."""

import re
import sys

# File names and quoted text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(message: str) -> str:
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], message)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
