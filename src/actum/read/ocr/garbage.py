"""Tell a text layer that cannot be what the page shows."""

import re
from collections.abc import Sequence

from actum.read.layout.sheet import Word

_RUN = 16
_MIN_GARBAGE = 100
# Bullets in symbol fonts are private-use too, but stand alone.
_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_LATIN = bytes(code for code in range(256) if chr(code).isalpha())
# Seven in ten letters of a French, German, Italian or English text. A font map that is off leaves about three.
_FREQUENT = b"aeinorstlAEINORSTL"
_WELL_FORMED = re.compile(r"\W*(?:[^\W\d_]+(?:[-'’./]+[^\W\d_]+)*|.{0,4}\d[\d\W]*\w{0,4})\W*")
_CASE_FLIPS = re.compile("[a-zà-ÿ][A-Z]")


def is_garbled(text: str) -> bool:
    if len(_UNMAPPED.findall(text)) > len(text) / 6:
        return True
    latin = text.encode("latin-1", "ignore")
    signs = len(latin.translate(None, _LATIN + b" 0123456789.,:/_-()*%"))
    letters = len(latin) - len(latin.translate(None, _LATIN))
    frequent = len(latin) - len(latin.translate(None, _FREQUENT))
    return (letters >= 40 and frequent < 0.44 * letters) or (signs >= 20 and signs > 0.25 * len(text))


def garbled_words(words: Sequence[Word]) -> list[Word]:
    """The runs that come from a font with a broken map, if they are more than a code or a formula."""
    texts, total = [word.text for word in words], 0
    garbled: list[Word] = []
    for start in range(0, len(words), _RUN):
        first = max(0, min(start, len(words) - _RUN))
        if is_garbled(text := " ".join(texts[first : start + _RUN])):
            garbled += words[max(0, first - _RUN // 2) : start + _RUN + _RUN // 2]
            total += len(text)
    enough = total >= 3 * _MIN_GARBAGE or (total and total > 0.2 * sum(map(len, texts)))
    return list(dict.fromkeys(garbled)) if enough else []


def malformed_share(words: Sequence[Word]) -> float:
    """Of the longer words, those with figures, signs or capitals among their letters, as poor OCR leaves them."""
    texts = [word.text[:40] for word in words if len(word.text) > 3 and any(map(str.isalpha, word.text))]
    return sum(not _WELL_FORMED.fullmatch(text) or bool(_CASE_FLIPS.search(text)) for text in texts) / max(
        len(texts), 20
    )
