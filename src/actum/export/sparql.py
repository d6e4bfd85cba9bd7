"""SPARQL over one RDF file, and over nothing else."""

import re
import secrets
from pathlib import Path

from pyoxigraph import QueryBoolean, QuerySolutions, QueryTriples, RdfFormat, Store

from actum.errors import InputError, UsageError
from actum.export.triples import PREFIXES

Answer = QuerySolutions | QueryBoolean | QueryTriples

_FORMATS = {".ttl": RdfFormat.TURTLE, ".nt": RdfFormat.N_TRIPLES}
_ESCAPE = re.compile(r"\\(?:\\|(?:u|U0000)00([4-7][0-9A-Fa-f]))")
_INSIDE_SERVICE = re.compile(r"(?i)(?<=ser)(?=vice)")
_UPDATE = re.compile(r"(?im)(?:^|>)\s*(load|insert|delete|clear|drop|create|copy|move|add|with)\b")


def run_query(path: Path, query: str) -> Answer:
    """The prefixes of Actum's own files need no declaration. Updates and SERVICE are refused."""
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"{path} is no .ttl or .nt file. Write one with `actum extract PATH -o graph.ttl`.")
    query = _checked(query)
    store = Store()
    try:
        with path.open("rb") as file:
            store.load(file, _FORMATS[path.suffix.lower()])
    except OSError as error:
        raise InputError(str(path), str(error.strerror or error), "Name a readable file") from error
    except SyntaxError as error:
        raise InputError(str(path), f"it is not valid RDF ({error.msg})", "Write it again") from error
    return store.query(query, prefixes=PREFIXES)


def _checked(query: str) -> str:
    """Oxigraph would send a SERVICE clause over the network, and has no switch against it.

    So its own parser is asked first: the query must still be valid when every "service" is misspelt. It is, if the
    word stands only in strings, names and comments. Escaped letters are written out, so that they hide nothing.
    """
    query = _ESCAPE.sub(_letter, query)
    misspelt = _INSIDE_SERVICE.sub(secrets.token_hex(8), query)
    try:
        Store().query(misspelt, prefixes=PREFIXES)
    except (SyntaxError, ValueError) as error:
        if update := _UPDATE.search(query):
            raise UsageError(f"{update[1].upper()} is refused: a query only reads the given file.") from error
        if re.search(r"(?i)(?<![\w?$:/\"'])service\s*(?:silent|[<?$#]|\w*:)", query):
            raise UsageError("SERVICE is refused: a query only reads the given file.") from error
        where = str(error).partition(": expected")[0]
        raise UsageError(f"The query is not valid SPARQL ({where}). docs/exports.md has examples.") from error
    except RuntimeError as error:
        raise UsageError(f"The query cannot be run: {error}.") from error
    return query


def _letter(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16)) if escape[1] else ""
    return letter if letter.isalpha() else escape[0]
