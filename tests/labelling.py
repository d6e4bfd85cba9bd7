"""Labelled documents from inline marks: "[PER Anna] à [LOC Nice]". Marks may nest."""

import json
import re

from actum import Document, Span, to_record


def marked(source, id="text", lang="fr"):
    text, opened, places = "", [], []
    for piece in re.split(r"(\[\w+ |\])", source):
        if piece.startswith("["):
            opened.append((piece[1:-1], len(text)))
        elif piece == "]":
            places.append((*opened.pop(), len(text)))
        else:
            text += piece
    spans = tuple(Span(label=label, start=start, end=end, text=text[start:end]) for label, start, end in places)
    return Document(id=id, lang=lang, text=text, spans=spans)


def places(document):
    return sorted((span.start, span.end, span.label) for span in document.spans)


def write_jsonl(path, documents):
    path.write_text("".join(json.dumps(to_record(document)) + "\n" for document in documents), "utf-8")
    return path
