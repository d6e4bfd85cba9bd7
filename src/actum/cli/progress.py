"""Progress bars for `actum extract`."""

import sys
from collections.abc import Iterable, Iterator
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from actum.cli.console import counted, printable
from actum.document import Document


class Bars(Progress):
    """One bar for the files, and one for the pages of the file being read. Shown only on a terminal."""

    def __init__(self, *, file_count: int, results_on_stdout: bool) -> None:
        console = Console(stderr=True)
        super().__init__(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not console.is_terminal or (results_on_stdout and sys.stdout.isatty()),
        )
        self._files = self.add_task("Files", total=file_count)
        self._pages = self.add_task("Pages", visible=False)
        self.document_count = 0

    def __enter__(self) -> Self:
        super().__enter__()
        return self

    def files(self, paths: Iterable[str]) -> Iterator[str]:
        for path in paths:
            yield path
            self.advance(self._files)

    def page(self, name: str, done: int, total: int) -> None:
        title = f"Pages of {printable(name[-40:])}"
        self.update(self._pages, description=title, completed=done, total=total, visible=done < total)

    def document(self, _: Document) -> None:
        self.document_count += 1
        self.update(self._files, description=f"Files ({counted(self.document_count, 'document')} done)")
