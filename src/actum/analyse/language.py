"""Tell a text's language."""

import re
from collections import Counter
from functools import cache
from typing import Any

LANGUAGES = ("fr", "de", "it")
# Close relatives (Occitan, Corsican, Luxembourgish) are left out: lists of local names would pass for them.
_OTHERS = "ar bg ca cs da el en es et fi he hi hr hu ja ko lt lv nl no pl pt ro ru sk sl sv tr uk vi zh".split()  # noqa: SIM905
_SAMPLES = 9
_SAMPLE_LENGTH = 700
# Names and tables look faintly like any language, so another one must win clearly.
_LEAD = 8.0
_WORDS = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([*LANGUAGES, *_OTHERS])
    return identifier


def detect_language(text: str) -> str | None:
    """An ISO 639-1 code, voted by samples from all over the text; None if it has no letters."""
    step = max(_SAMPLE_LENGTH, -(-len(text) // _SAMPLES))
    votes: Counter[str] = Counter()
    for start in range(0, len(text), step):
        if first := _WORDS.search(text, start, start + step):
            end = min(start + step, first.start() + _SAMPLE_LENGTH)
            sample = " ".join(_WORDS.findall(text, first.start(), end)).lower()
            votes[_language_of(sample)] += len(sample)
    # A text that is ours for a third, such as a tender with an English annex, is worth analysing.
    ours = max(LANGUAGES, key=lambda lang: votes[lang])
    return None if not votes else ours if 3 * votes[ours] >= votes.total() else votes.most_common(1)[0][0]


def _language_of(sample: str) -> str:
    chances: dict[str, float] = dict(_identifier().rank(sample))
    return max(chances, key=lambda lang: chances[lang] * (_LEAD if lang in LANGUAGES else 1))
