"""What a stretch of text does: award, give, approve, or something that is no payment."""

import re
from dataclasses import dataclass

from actum.analyse.payments.claims import Kind, Stage, Verb
from actum.analyse.payments.source import Source, cue
from actum.lang.values import NEVER

_LABEL = 60
_REFERENCE = re.compile(
    r"(?:(?:decision |dec\.? |du |n ?[°o] ?|[a-z._-]{0,6}\d[\w./-]*+)[\s:–-]*+){0,6}(?:objet ?: ?)?"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """`barred_at` is where the text first speaks of money coming in, or of another deal, such as a rent or a loan."""

    verb: Verb | None = None
    kind: Kind | None = None
    stage: Stage = "award"
    #: A word such as "marché" says so, and not only what is bought.
    names_contract: bool = False
    offers: bool = False
    rejects: bool = False
    barred_at: int | None = None
    is_other_deal: bool = False

    @property
    def is_barred(self) -> bool:
        return self.barred_at is not None

    @property
    def says_something(self) -> bool:
        return bool(self.verb or self.kind or self.offers or self.rejects or self.is_barred)

    @property
    def pays(self) -> bool:
        return bool(self.verb and self.kind) and not self.is_barred and not self.rejects

    def under(self, lead: "Deal") -> "Deal":
        """As an entry of the list that `lead` announces."""
        has_verb = self.verb not in (None, "names")
        barred = self if has_verb or not lead.is_barred else lead
        return Deal(
            verb=self.verb if has_verb or not lead.says_something else lead.verb,
            kind=(self.kind or lead.kind) if has_verb else (lead.kind or self.kind),
            stage=lead.stage if self.stage == "award" else self.stage,
            names_contract=self.names_contract or lead.names_contract,
            offers=self.offers or (lead.offers and not has_verb),
            rejects=self.rejects or lead.rejects,
            barred_at=barred.barred_at,
            is_other_deal=barred.is_other_deal,
        )


def deal_in(source: Source, start: int, end: int) -> Deal:
    words = source.deals
    verbs: tuple[tuple[Verb, str], ...] = (
        ("awards", words.awards),
        ("gives", words.gives),
        ("pays", words.pays),
        ("approves", words.approves),
    )
    verb = next((verb for verb, pattern in verbs if source.find(pattern, start, end)), None)
    offers = source.find(words.offer, start, end) is not None
    if verb is None and not offers and opens_with(source, f"{words.contract}|{words.grant}|{words.goods}", start, end):
        verb = "names"
    if verb is None and (
        source.find(source.parties.field, start, end)
        or any(
            source.closes(source.parties.field, start - _LABEL, at)
            for at in (start, source.text.find(":", start, start + _LABEL) + 1)
        )
    ):
        verb = "names"
    other = source.find(words.other_deal, start, end)
    bars = (other, source.find(words.incoming, start, end), source.opens(words.asks, start, end))
    stages: tuple[tuple[Stage, str], ...] = (
        ("amendment", words.amendment),
        ("payment", NEVER if verb == "awards" and not source.find(words.pays, start, end) else words.settlement),
    )
    return Deal(
        verb=verb,
        kind=kind_in(source, start, end) or ("contract" if verb == "awards" else None),
        stage=next((stage for stage, pattern in stages if source.find(pattern, start, end)), "award"),
        names_contract=source.find(words.contract, start, end) is not None,
        offers=offers,
        rejects=source.find(source.stance.rejects, start, end) is not None,
        barred_at=min((bar.start() for bar in bars if bar), default=None),
        is_other_deal=other is not None,
    )


def opens_with(source: Source, pattern: str, start: int, end: int) -> bool:
    """Whether `pattern` is the first word after any number or date of the decision."""
    reference = _REFERENCE.match(source.folded, source.first_word(start, end), end)
    return cue(pattern).match(source.folded, reference.end() if reference else start, end) is not None


def kind_in(source: Source, start: int, end: int) -> Kind | None:
    """The first noun names the deal; a later one says what it is for."""
    words = source.deals
    contract, grant = source.find(words.contract, start, end), source.find(words.grant, start, end)
    if grant and not (contract and contract.start() < grant.start()):
        return "grant"
    return "contract" if contract or source.find(words.goods, start, end) else None


def lot_in(source: Source, start: int, end: int) -> str | None:
    """The number of the last lot that `start:end` names."""
    lots = list(source.find_all(rf"(?:{source.deals.lot})0?(?P<number>\d{{1,3}})(?![\d,]|[ .]\d{{3}})", start, end))
    return lots[-1]["number"] if lots else None
