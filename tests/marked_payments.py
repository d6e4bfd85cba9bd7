"""Payments of a text whose names are marked inline, so that no test depends on the tagger's weights."""

from dataclasses import replace

from labelling import marked

from actum.analyse.metadata import describe
from actum.analyse.payments import find_payments
from actum.analyse.values import find_values
from actum.read.layout import find_text_tables


def analysed(source, lang="fr"):
    document = marked(source, lang=lang)
    spans = sorted([*document.spans, *find_values(document.text, lang)], key=lambda span: span.start)
    return find_payments(describe(replace(document, spans=tuple(spans), tables=find_text_tables(document.text))))


def paid(source, lang="fr"):
    """Each payment as "kind recipient amount"."""
    return [f"{p.kind} {p.recipient} {p.amount}" for p in analysed(source, lang).payments]
