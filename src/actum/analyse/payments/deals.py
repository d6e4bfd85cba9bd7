"""What a stretch of text does: award, give, approve, or something that is no payment."""

from dataclasses import dataclass
from typing import Literal

from actum.analyse.payments.claims import Kind, Stage
from actum.analyse.payments.source import Source

Verb = Literal["awards", "gives", "approves"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """`barred_at` is where the text first speaks of money coming in, or of a rent, a loan or the like."""

    verb: Verb | None = None
    kind: Kind | None = None
    stage: Stage = "award"
    offers: bool = False
    rejects: bool = False
    barred_at: int | None = None

    @property
    def says_something(self) -> bool:
        return bool(self.verb or self.kind or self.offers or self.rejects or self.barred_at is not None)

    def under(self, lead: "Deal") -> "Deal":
        """As an entry of the list that `lead` announces."""
        if self.verb:
            lead = Deal(kind=lead.kind, stage=lead.stage, rejects=lead.rejects)
        return Deal(
            verb=self.verb or lead.verb,
            kind=(self.kind or lead.kind) if self.verb else (lead.kind or self.kind),
            stage=lead.stage if self.stage == "award" else self.stage,
            offers=self.offers or lead.offers,
            rejects=self.rejects or lead.rejects,
            barred_at=self.barred_at if lead.barred_at is None else lead.barred_at,
        )


def deal_in(source: Source, start: int, end: int) -> Deal:
    words = source.deals
    verbs: tuple[tuple[Verb, str], ...] = (
        ("awards", words.awards),
        ("gives", words.gives),
        ("approves", words.approves),
    )
    verb = next((verb for verb, pattern in verbs if source.find(pattern, start, end)), None)
    barred = source.find(f"{words.incoming}|{words.other_deal}", start, end)
    kind = kind_in(source, start, end)
    stage: Stage = "award"
    if source.find(words.amendment, start, end):
        stage = "amendment"
    elif source.find(words.settlement, start, end):
        stage = "payment"
    return Deal(
        verb=verb,
        kind=kind or ("contract" if verb == "awards" else None),
        stage=stage,
        offers=source.find(words.offer, start, end) is not None,
        rejects=source.find(source.stance.rejects, start, end) is not None,
        barred_at=barred.start() if barred else None,
    )


def kind_in(source: Source, start: int, end: int) -> Kind | None:
    """The first noun names the deal; a later one says what it is for."""
    contract, grant = source.find(source.deals.contract, start, end), source.find(source.deals.grant, start, end)
    if contract and grant:
        return "contract" if contract.start() < grant.start() else "grant"
    return "contract" if contract else "grant" if grant else None
