import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actum.analyse.models import SHIPPED
from actum.analyse.tagger.folder import Codec
from actum.analyse.tagger.subwords import MAX_SUBWORDS_A_WORD, Subwords
from actum.analyse.tagger.tags import Mark, Scheme
from actum.analyse.tagger.words import Form, Gap, spell, split_words

quick = settings(max_examples=100, derandomize=True, deadline=None)
TOKENIZER = Codec.load(SHIPPED / "entities").tokenizer
awkward_text = st.text(st.characters() | st.sampled_from("ab É1,.-'’\n\t \xa0\xad\u200b\u0301\ud800ʼ"), max_size=200)
marks = st.lists(
    st.builds(lambda a, n, label: Mark(a, a + n, label), st.integers(0, 15), st.integers(0, 4), st.sampled_from("ABC")),
    min_size=1,
    max_size=8,
)


def words_of(text):
    words = split_words(text)
    return [text[start:end] for start, end in zip(words.starts, words.ends, strict=True)]


def test_words_end_where_a_name_can():
    assert words_of("(l’État), 12.400,00€ S.r.l. délibé-\nration Saint-\nLô.....") == [
        *["(", "l’", "État", ")", ",", "12.400,00", "€", "S", ".", "r", ".", "l", "."],
        *["délibé-\nration", "Saint", "-", "Lô", "....."],
    ]


def test_gaps_tell_cells_and_lines_apart():
    gaps = split_words("a\xa0b  c\td\r\ne\n\nf.").gaps
    assert gaps[1:] == [Gap.SPACE, Gap.WIDE, Gap.WIDE, Gap.LINE, Gap.PARAGRAPH, Gap.NONE]


@pytest.mark.parametrize(
    ("word", "spelling", "form"),
    [
        ("L’", "L'", Form.CAPITALISED),
        ("E\u0301TAT", "ÉTAT", Form.UPPER),
        ("déli\xadbé-\nration", "délibération", Form.PLAIN),
        ("oﬃce", "office", Form.PLAIN),
        ("12.400,00", "12", Form.DECIMAL),
    ],
)
def test_spelling_drops_what_the_shape_keeps(word, spelling, form):
    assert spell(word) == (spelling, form)


@quick
@given(awkward_text)
def test_every_letter_and_digit_is_in_exactly_one_word(text):
    words = words_of(text)
    assert [c for c in "".join(words) if c.isalnum()] == [c for c in text if c.isalnum()]
    assert all(word == word.strip() for word in words)


@quick
@given(awkward_text, st.integers(1, 6), st.sampled_from([(8, 2), (20, 5), (224, 16)]))
def test_window_cores_hold_each_word_once(text, repeats, size):
    window, margin = size
    words, windows = Subwords(TOKENIZER, window=window, margin=margin).split(text * repeats)
    assert [n for w in windows for n in w.words[w.trusted]] == list(range(len(words.starts)))
    for w in windows:
        assert len(w.ids) == len(w.shapes) <= window + MAX_SUBWORDS_A_WORD + 2
        assert len(w.firsts) == len(w.words)


@quick
@given(marks)
def test_any_nested_or_crossing_spans_survive_the_tags(marks):
    scheme = Scheme.covering([marks])
    assert scheme.decode(np.log(scheme.encode(marks, 20) + 1e-6)) == [
        mark._replace(score=pytest.approx(1, abs=1e-4)) for mark in sorted(set(marks))
    ]


def test_labels_that_never_overlap_share_a_tier():
    assert len(Scheme.covering([[Mark(0, 1, "A"), Mark(2, 2, "B")]]).tiers) == 1


@pytest.mark.parametrize("seed", range(10))
def test_decoding_finds_the_most_probable_whole_spans(seed):
    scheme = Scheme.covering([[Mark(0, 0, "A"), Mark(1, 1, "B")]])
    scores = np.log(np.random.default_rng(seed).dirichlet(np.ones(9), 4)).astype(np.float32)
    spans = [Mark(a, b, label) for a in range(4) for b in range(a, 4) for label in "AB"]
    choices = (choice for size in range(5) for choice in itertools.combinations(spans, size))
    valid = [choice for choice in choices if all(x.last < y.first for x, y in itertools.pairwise(choice))]
    best = max(valid, key=lambda choice: (scheme.encode(choice, 4) * scores).sum())
    assert [mark[:3] for mark in scheme.decode(scores)] == [mark[:3] for mark in best]
