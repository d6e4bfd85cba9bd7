"""Refuse what is too large before it is in memory."""

from actum.errors import InputError
from actum.read.options import MEGABYTE, ReadOptions


def over_limit(id: str, what: str, option: str, options: ReadOptions, remedy: str = "Split it") -> InputError:
    """`what` ends where the limit's value follows, as in "the file is larger than"."""
    limit = getattr(options, option)
    value = f"{limit / MEGABYTE:,g} MB" if option.endswith("_bytes") else f"{limit:,g}"
    return InputError(id, f"{what} the limit of {value}", f"{remedy}, or raise ReadOptions.{option}")


def out_of_memory(id: str) -> InputError:
    return InputError(id, "there is not enough memory to read the file", "Split it, or free some memory")


def check_size(size: int, id: str, option: str, options: ReadOptions, what: str = "the file") -> None:
    if size > getattr(options, option):
        raise over_limit(id, f"{what} is larger than", option, options)
