"""The `actum` command. Commands import their work when they run, so that `--help` answers at once."""

import os
import signal
import sys
from typing import Annotated

import typer

from actum.cli import evaluate, extract, query, train
from actum.errors import ActumError, UsageError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(no_args_is_help=True)(extract.extract)
app.command(no_args_is_help=True)(query.query)
app.command(no_args_is_help=True)(evaluate.evaluate)
app.add_typer(train.app, name="train")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"actum {version('actum')}")
        raise typer.Exit


@app.callback()
def _overview(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Checked facts from French, German and Italian public-administration documents.

    \b
    Start with:
      actum extract minutes/ -o report.html
    """


def main() -> None:
    """Exit status: 0 done, 1 an input or output failed, 2 wrong call."""
    # Left alone, NumPy's idle threads spin on the cores that the encoder needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Unwind as for Ctrl-C, so that no half-written draft stays behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app(prog_name="actum")
    except (ActumError, OSError) as error:
        from actum.cli.console import say

        say(f"Error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
