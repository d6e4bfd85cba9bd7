from random import Random

from labelling import marked

from actum.train.augment import Augmenter

SENTENCE = marked("[PER Anne Roux] habite [LOC rue Haute]. [Note Pour [PER Anne Roux], la rue, la rue et la rue.]")


def variants(names=()):
    augment = Augmenter([SENTENCE], names)
    return [augment(SENTENCE, Random(seed)) for seed in range(300)]


def test_spans_follow_every_change():
    changed = variants([marked("[PER Jean-Éric Straß]")])
    assert len({document.text for document in changed}) > 30
    for document in changed:
        first, street, second, note = document.spans
        assert all(span.text == document.text[span.start : span.end] == span.text.strip() for span in document.spans)
        assert (first.start, note.end) == (0, len(document.text))
        assert first.end < street.start < street.end < note.start < second.start < second.end < note.end


def test_like_replaces_like_throughout_a_text():
    changed = variants([marked("[PER Luc Marin], [LOC rue Basse], [LOC Gap], [ORG Colas Sud]")])
    mentions = {tuple(span.text for span in document.spans[:3]) for document in changed}
    assert ("Luc Marin", "rue Basse", "Luc Marin") in mentions
    assert not any("Gap" in mention or "Colas Sud" in mention for mention in mentions)
    assert not any({"Luc Marin", "Anne Roux"} <= set(mention) for mention in mentions)
