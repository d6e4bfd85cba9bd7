"""Who got public money, per document."""

from actum.document import Document


def find_payments(document: Document) -> Document:
    return document
