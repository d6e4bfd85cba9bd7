"""How much the words around a name make it the recipient of its clause."""

from actum.analyse.payments.parties import Party, Sort
from actum.analyse.payments.source import Source, cue

#: The standing from which a name is taken for a recipient.
ELIGIBLE = 1.6
_BY_SORT: dict[Sort, float] = {"firm": 2.0, "club": 2.0, "body": 1.0, "person": 0.0, "place": -2.0}
_REACH = 45


def standing(source: Source, party: Party, start: int, end: int) -> float:
    words = source.parties

    def follows(pattern: str, reach: int = _REACH) -> bool:
        floor = max(start, party.opening - reach)
        return source.closes(rf"(?:{pattern}) ?(?:(?:{words.articles}) ?)?", floor, party.opening) is not None

    is_professional = source.closes(words.professional, party.opening, party.start) is not None
    score = (0.5 if is_professional else _BY_SORT[party.sort]) + party.backing - 2.5 * is_authority(source, party)
    if follows(words.aside, 3 * _REACH):
        return score - 3
    is_labelled = source.closes(words.field, party.opening - _REACH, party.opening)
    if is_labelled or follows(words.to) or cue(words.receives).match(source.folded, party.end + 1, end):
        return score + 2
    if follows(words.weakly_to):
        return score + 0.7
    if _is_the_actor(source, party, start, end):
        return score - 1
    if _opens_with(source, words.local_bodies, party):
        return score - 2
    if _opens_entry(source, party, start):
        return score + (1.7 if party.sort == "person" and party.opening == party.start else 1)
    return score


def is_authority(source: Source, party: Party) -> bool:
    """A lead word before the name ("la société Banque X") shows that it acts as a firm."""
    return party.opening == party.start and _opens_with(source, source.parties.authorities, party)


def is_public(source: Source, party: Party) -> bool:
    return is_authority(source, party) or _opens_with(source, source.parties.local_bodies, party)


def _opens_with(source: Source, pattern: str, party: Party) -> bool:
    return cue(pattern).match(source.folded, party.start, party.end) is not None


def _is_the_actor(source: Source, party: Party, start: int, end: int) -> bool:
    """The subject of a clause that gives or chooses is the one who does so."""
    verb = source.find(f"{source.deals.gives}|{source.deals.pays}|{source.deals.awards}", party.end, end)
    if verb is None or source.find(f"{source.parties.receives}|{source.sums.asked}", party.end, verb.end()):
        return False
    article = source.opens(source.parties.articles, start, party.opening)
    is_subject = article is not None and party.opening - article.end() < 2 and source.text[article.start()].isupper()
    return verb.start() - party.end < 2 or (is_subject and not source.find(source.sums.amount, party.end, verb.start()))


def _opens_entry(source: Source, party: Party, start: int) -> bool:
    before = source.folded[max(start, party.opening - 6) : party.opening].rstrip(' «"“„')
    return source.first_word(start, party.end) >= party.opening or before.endswith((":", "-", "\n", "\t"))
