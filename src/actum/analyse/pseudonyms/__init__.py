"""Replace people's names by "Person 1", "Person 2" and so on."""

from collections.abc import Callable, Iterator, Sequence

from actum.analyse.pseudonyms.people import People, Scrubber
from actum.analyse.pseudonyms.rewrite import rewrite
from actum.document import Document, Span


def pseudonymise(documents: Sequence[Document], tag: Callable[[str], Sequence[Span]]) -> Iterator[Document]:
    """All documents are needed first, since a name that is missed in one may be known from another.

    `tag` finds the names in the margins, which are no part of a document's text.
    """
    people = People()
    names = []
    for document in documents:
        margins = "\n\n".join(dict.fromkeys(margin for page in document.pages for margin in page.margins))
        names.append([span.text for span in (*document.spans, *tag(margins)) if span.label == "PER"])
        people.add(names[-1])
    for document, own_names in zip(documents, names, strict=True):
        scrubber = Scrubber(people, own_names, document)
        yield rewrite(document, scrubber.edits(document.text, document.spans), scrubber.scrub)
