"""The body that issued a document: the one that its letterhead, its margins and its council point to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from actum.analyse.metadata.front import Front, either, pattern, which
from actum.analyse.metadata.kinds import Caption
from actum.analyse.metadata.names import name_after, name_before, tidy
from actum.analyse.values.matching import Before, fold, squeeze
from actum.lang.metadata import MEETINGS, TENDERS, Body, Kind, Level, metadata_words

_REACH, _CLOSING = 30_000, 2000
_BUYER, _LETTERHEAD, _AUTHOR, _TERRITORY, _IN_PASSING = 20, 8, 8, 4, 1
_MOST_IN_PASSING = 5
_ENOUGH = 3
# A town's letterhead also names the county and the region that it lies in.
_TERRITORIES = ("county", "region")
_FIELD_VALUE = re.compile(
    r"\s*+:?\s*+(?P<value>[^\W\d_][^\n\t,;:(]{1,120}?)(?:\s-\s|[,;(\t]|(?:(?<!\..)\.)?[^\S\n]*(?:\n|\Z))"
)


class _Mention(NamedTuple):
    weight: int
    body: Body
    key: str
    opener: str
    name: str


@cache
def _author(lang: str) -> Before:
    return Before(metadata_words(lang).issuers.author, 50)


def find_issuer(front: Front, margins: Front, text: str, caption: Caption) -> str | None:
    """None unless one body clearly leads."""
    kind = caption.kind
    if kind in TENDERS and (buyer := _named_buyer(front)):
        return buyer
    level = None if kind in TENDERS else _level(front, kind)
    # Below its caption, an order names the places that it is about.
    letterhead_end = caption.end if kind == "order" and caption.end else front.heading_end
    printed = [*_mentions(margins, level, len(margins.raw))]
    mentions = [*_mentions(front, level, letterhead_end), *printed]
    if not any(mention.weight >= _LETTERHEAD for mention in mentions):
        if (kind is None or (kind in ("order", "law") and level is None)) and all(
            mention.weight <= _ENOUGH for mention in mentions
        ):
            return None
        ends = text if len(text) <= _REACH + _CLOSING else f"{text[:_REACH]}\n\n{text[-_CLOSING:]}"
        front = Front(ends, front.lang, len(ends))
        mentions = [*_mentions(front, level, letterhead_end), *printed]
    if (best := _leader(mentions, front, level)) is None:
        return None
    if best.body.name_first:
        return tidy(best.name, front)
    opener = _sentence_case(best.opener, front) if best.body.written is None else best.body.written
    name = tidy(best.name, front, town=best.body.level == "town")
    link = best.body.links[fold(name[0]) in "aeiou"] if best.body.links else ""
    return f"{opener} {link}{name}".lstrip()


def _sentence_case(opener: str, front: Front) -> str:
    if opener.isupper() and len(opener) < 6 and opener.lower() != "markt":
        return opener
    calm = tidy(opener, front)
    return calm[0].upper() + calm[1:]


def _named_buyer(front: Front) -> str | None:
    """The name in a notice's field for it. After a looser label, only a company's: other rules find public bodies."""
    words = front.words.issuers
    labels = rf"\b(?:(?P<strict>{words.name_labels})(?= ?:|[^\S\n]*\n)|(?:{words.buyer_labels})(?= ?:))"
    for label in pattern(labels).finditer(front.folded):
        field = _FIELD_VALUE.match(front.folded, label.end())
        if not field or not front.raw[field.start("value")].isupper():
            continue
        if label["strict"] or pattern(rf"\s(?:{words.legal_forms})\.?\Z").search(field["value"]):
            name = squeeze(front.raw[field.start("value") : field.end("value")])
            return _sentence_case(name, front) if name.isupper() and " " in name else name
    return None


def _level(front: Front, kind: Kind | None) -> Level | None:
    """The level of the first council or office that the opening names. Outside meetings, it must lead its line."""
    organs = front.words.issuers.organs
    subject = pattern(rf"\b(?:{front.words.acts.title_labels}) ?:[^\n]*+(?:\n[^\n]{{0,30}})?\Z")
    for match in pattern(rf"\b{either(organs)}").finditer(front.folded, 0, front.heading_end + 300):
        before = front.line_before(match.start()).strip()
        if subject.search(front.folded, max(match.start() - 200, 0), match.start()):
            continue
        if kind in MEETINGS or (match.start() < front.heading_end and len(before) < 25):
            return which(match, organs)
    return None


def _mentions(front: Front, level: Level | None, heading_end: int) -> Iterator[_Mention]:
    bodies = front.words.issuers.bodies
    openers = pattern(r"\b(?:{})(?![a-z-])".format("|".join(f"({body.pattern})" for body in bodies)))
    for match in openers.finditer(front.folded):
        body = bodies[(match.lastindex or 1) - 1]
        if level not in (None, body.level) or (body.links and level is None):
            continue
        if body.name_first:
            name = name_before(front, *match.span())
        else:
            name = name_after(front, match.end(), town=body.level == "town")
        if name is not None:
            start = min(match.start(), name.start)
            weight = _weight(front, body, start, name.end, heading_end, level is not None)
            yield _Mention(
                weight, body, name.key, front.raw[match.start() : match.end()], front.raw[name.start : name.end]
            )


def _weight(front: Front, body: Body, start: int, end: int, heading_end: int, level_fits: bool) -> int:
    words = front.words.issuers
    if body.written == "":
        return _IN_PASSING
    line_before = front.folded[max(start - 80, 0) : start]
    buyer = pattern(rf"(?:{words.buyer_labels}|{words.name_labels})[^\S\n]*[:\n\t]\s*+[^\n]{{0,40}}\Z")
    if not level_fits and buyer.search(line_before):
        return _BUYER
    near_top = start < front.heading_end + 300
    rest = front.rest_of_line(end).strip()
    stands_alone = front.opens_line(start) and not front.raw[end:].lstrip(" ,")[:1].islower() and rest[:1] != ")"
    if start < heading_end and (stands_alone or (start < 200 and front.raw[start:end].isupper() and level_fits)):
        return _TERRITORY if body.level in _TERRITORIES and not level_fits else _LETTERHEAD
    if body.organ and level_fits and start < front.heading_end + 100:
        return _AUTHOR - 1
    if _author(front.lang)(front.folded, start):
        return _AUTHOR if near_top and start < 1500 else 2
    if body.links:
        return 2
    if not level_fits and body.level in (*_TERRITORIES, "state"):
        return 0
    return _ENOUGH if stands_alone and front.raw[start:end].isupper() else _IN_PASSING


def _leader(mentions: list[_Mention], front: Front, level: Level | None) -> _Mention | None:
    """The best mention of the body with the most weight. Weak evidence must be twice that for any other."""
    by_body: dict[tuple[str, str], list[_Mention]] = defaultdict(list)
    for mention in mentions:
        by_body[mention.body.level, mention.key].append(mention)
    scores: Counter[tuple[str, str]] = Counter()
    for body, own in by_body.items():
        first, *others = sorted((mention.weight for mention in own), reverse=True)
        scores[body] = first + min(sum(others), _MOST_IN_PASSING)
        if first < _TERRITORY and level is not None:
            # The bare name in the heading, or all through the text, speaks for a body named only in passing.
            scores[body] += 2 * (body[1] in front.folded[:300]) + (front.folded.count(body[1]) > len(own) + 2)
    if not scores:
        return None
    if top := next((mention for mention in mentions if mention.weight >= _AUTHOR - 1), None):
        scores[top.body.level, top.key] += _MOST_IN_PASSING + 1  # of several in a letterhead, the first issues
    (body, score), (_, second), *_ = [*scores.most_common(2), (("", ""), 0)]
    spellings = Counter(squeeze(mention.name).lower() for mention in by_body[body])
    best = max(
        by_body[body],
        key=lambda mention: (mention.weight, mention.body.written != "", spellings[squeeze(mention.name).lower()]),
    )
    if best.body.organ and spellings[written := squeeze(best.name).lower()] == 1:
        # An office is often followed by other capitals on its line. The name that recurs is the true one.
        shorter = (name for name, count in spellings.most_common() if count > 1 and written.startswith(f"{name} "))
        best = best._replace(name=squeeze(best.name)[: len(next(shorter, written))])
    if best.weight < _TERRITORY and (score < _ENOUGH - (second == 0 and level is not None) or score < 2 * second):
        return None
    return best
