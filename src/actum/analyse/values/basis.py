"""Whether an amount is net or gross of VAT."""

import re
from dataclasses import replace
from functools import cache

from actum.analyse.values.matching import Before, loose
from actum.document import Amount
from actum.lang.values import value_words

_ANOTHER_FIGURE = re.compile(r"[^\S\n]*+(?:[:=]|(?:€|euro?)?[^\S\n]*+[0-9])")


@cache
def _marks(lang: str) -> tuple[re.Pattern[str], Before, Before]:
    amounts, introducers = value_words(lang).amounts, value_words(lang).numbers.introducers
    mark = f"(?:(?P<net>{amounts.net})|(?P<gross>{amounts.gross}))(?![a-z])"
    rate = rf"(?: ?/ ?\w{{1,8}}+| (?:{amounts.per}) \w++)?"
    sum_in_words = r"(?:\([^()0-9]{5,120}(?:/\d\d)?\) ?)??"
    return (
        loose(rf"(?:\.?[-=])?{rate} ?{sum_in_words}[,(]? ?{mark}"),
        Before(rf"{mark}\)? ?(?:(?:{amounts.mark_to_amount}) ?)?(?:[:=]|{introducers})?", 48),
        Before(rf"(?:{amounts.tax})(?: ?\(?[\d,.]+ ?%\)?)? ?:?", 20),
    )


def with_basis(folded: str, amounts: list[Amount], lang: str) -> list[Amount]:
    """`amounts`, each with the basis that a mark after it or before it gives. A mark serves one amount."""
    mark_after, mark_before, tax_before = _marks(lang)
    marked = []
    floor = 0
    for amount in amounts:
        before, after = mark_before(folded, amount.start, floor), mark_after.match(folded, amount.end)
        # In "HT 100 € TTC 120 €", and at the start of a line, a mark introduces the next figure.
        if after and _ANOTHER_FIGURE.match(folded, after.end()):
            after = None if before or "\n" in after[0] or tax_before(folded, amount.start, floor) else after
        floor = after.end() if after else amount.end
        mark = after or before
        marked.append(replace(amount, basis="net" if mark["net"] else "gross") if mark else amount)
    return marked
