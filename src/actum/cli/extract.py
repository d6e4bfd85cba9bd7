"""`actum extract`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from actum.cli.console import counted, say
from actum.errors import InputError
from actum.read.options import OcrEngine, ReadOptions


def extract(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files, folders, ZIPs, or JSONL records.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "-o",
            "--output",
            metavar="OUT",
            help="The payments table (.xlsx, .csv, .parquet), a report (.html), a graph (.ttl, .nt, .graphml) or "
            "all facts (.jsonl). Without it, JSONL on standard output.",
        ),
    ] = None,
    lang: Annotated[
        str | None,
        typer.Option(metavar="fr|de|it", help="The language of inputs that state none. Without it, it is detected."),
    ] = None,
    only: Annotated[
        str | None,
        typer.Option(
            metavar="LAYER,...", help="Some of entities, values, citations, relations, payments. Without it, all."
        ),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model from `actum train`, in place of the shipped one.")
    ] = None,
    register: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A CSV of official codes to link to, such as ISTAT or SIRENE. Repeatable."),
    ] = None,
    ocr: Annotated[OcrEngine, typer.Option(help="The engine for scans. Tesseract must be installed.")] = "rapidocr",
    pseudonymise: Annotated[
        bool, typer.Option("--pseudonymise", help='Replace people\'s names by "Person 1" and so on, everywhere.')
    ] = False,
) -> None:
    """Find the payments, names, amounts, dates, identifiers and legal citations in documents.

    Reads PDF (scans too), images, DOCX, ODT, DOC, HTML, Markdown, XML notices and laws, signed .p7m, text,
    and JSONL with "id" and "text". Nothing leaves this machine.

    \b
    Examples:
      actum extract minutes/ -o report.html
      actum extract minutes/ acts.zip -o payments.xlsx
      actum extract bando.pdf --only values,citations > facts.jsonl

    Exit status: 0 all read, 1 some inputs failed (the rest are written), 2 wrong call.
    """
    from actum.cli.progress import Bars
    from actum.document import Document
    from actum.export import check_layers, check_output, write
    from actum.pipeline import Pipeline
    from actum.read import list_files

    files = list_files(paths)
    # Folders list no earlier report or JSONL result, so one that is listed is the user's own document.
    check_output(output, inputs=[*paths, *(file for file in files if file.lower().endswith((".html", ".jsonl")))])
    check_layers(output, only)
    pipeline = Pipeline(lang=lang, only=only, model=model, reading=ReadOptions(ocr=ocr), pseudonymise=pseudonymise)
    # The output of an earlier run, or a register, may lie in a folder that is being read.
    no_inputs = {path.resolve() for path in (output, *(register or ())) if path}
    files = [file for file in files if Path(file).resolve() not in no_inputs]
    failures: list[InputError] = []
    failed_pages = 0

    def fail(error: InputError) -> None:
        say(f"Error: {error}")
        if pseudonymise:  # a file's name may be a person's
            error = InputError(f"input {len(failures) + 1}", "its name is withheld", "See the command's messages")
        failures.append(error)

    def documents(bars: Bars) -> Iterator[Document]:
        nonlocal failed_pages
        for document in pipeline.extract(bars.files(files), on_error=fail, on_page=bars.page):
            bars.document(document)
            for warning in document.warnings:
                say(f"Warning: {document.id}: {warning}")
            for page in document.pages:
                if page.error:
                    failed_pages += 1
                    say(f"Error: {document.id}: page {page.number}: {page.error}")
            yield document

    with Bars(file_count=len(files), results_on_stdout=output is None) as bars:
        written = write(documents(bars), output, failures=failures, registers=register or ())
    if output:
        say(f"Wrote {counted(bars.document_count, 'document')} to {output}" if written else f"{output} is unchanged")
    if failures or failed_pages:
        raise typer.Exit(1)
