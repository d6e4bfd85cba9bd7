"""Read labelled JSONL. A bad record stops the read, since leaving it out would skew a score or a model."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from actum.document import Document, Relation, Span
from actum.errors import InputError

_SHAPE = 'Write one object a line, with "id", "text" and "spans" that have "label", "start" and "end"'


def read_labelled(paths: Iterable[Path]) -> list[Document]:
    """The records of all files, with their spans and relations."""
    return [document for path in paths for document in _read(path)]


def _read(path: Path) -> Iterator[Document]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(str(path), error.strerror or str(error), "Check the path") from error
    except UnicodeError as error:
        raise InputError(str(path), "it is not UTF-8 text", "Save it as UTF-8 JSONL") from error
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            yield _document(json.loads(line))
        except KeyError as error:
            raise InputError(f"{path}:{number}", f"the key {error} is missing", _SHAPE) from error
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            raise InputError(f"{path}:{number}", str(error), _SHAPE) from error


def _document(record: dict[str, Any]) -> Document:
    text = record["text"]
    if not isinstance(text, str):
        raise TypeError('"text" is not a string')
    spans = [_span(item, text) for item in record.get("spans", ())]
    labels = {(span.start, span.end): span.label for span in spans}

    def end(item: dict[str, Any]) -> Span:
        # An end that is no span is a sum of money: those are found by rule, and need no label.
        return _span({"label": labels.get((item["start"], item["end"]), "AMOUNT")} | item, text)

    relations = tuple(
        Relation(label=str(item["label"]), head=end(item["head"]), tail=end(item["tail"]) if item.get("tail") else None)
        for item in record.get("relations", ())
    )
    # AMOUNT is marked only where a relation points at it, so it is no label to learn or to score.
    partial = {(tail.start, tail.end) for relation in relations if (tail := relation.tail)}
    kept = tuple(span for span in spans if span.label != "AMOUNT" or (span.start, span.end) not in partial)
    return Document(id=str(record["id"]), text=text, lang=record.get("lang"), spans=kept, relations=relations)


def _span(item: dict[str, Any], text: str) -> Span:
    start, end = item["start"], item["end"]
    if not 0 <= start < end <= len(text):
        raise ValueError(f"the span {start}-{end} does not lie in the text, which has {len(text)} characters")
    if item.get("text", text[start:end]) != text[start:end]:
        raise ValueError(f"the span {start}-{end} says {item['text']!r}, but the text there is {text[start:end]!r}")
    return Span(label=str(item["label"]), start=start, end=end, text=text[start:end], score=item.get("score"))
