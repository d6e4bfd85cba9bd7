"""What one clause or row says about a payment. Several claims may speak of the same one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from actum.analyse.payments.clauses import Stance
from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Party
from actum.document import Flag

Kind = Literal["contract", "grant"]
Stage = Literal["award", "amendment", "payment"]
#: "names" stands for a clause without a verb that opens with the deal, as lists of decisions have them.
Verb = Literal["awards", "gives", "pays", "approves", "names"]
Place = tuple[int, int]
_FEW = 15


@dataclass(slots=True, kw_only=True, eq=False)
class Claim:
    """From `Stance.PROPOSED` upwards it states a payment; below that it only offers a name or a sum to one.

    `places` are its quotes, the main one first. `listing` is where its table starts, if it is a row.
    """

    kind: Kind | None
    party: Party | None
    sum: Sum | None
    stance: Stance
    places: list[Place]
    #: The evidence for it, as log odds.
    weight: float = 0.0
    verb: Verb | None = None
    stage: Stage = "award"
    purpose: Place | None = None
    lot: str | None = None
    listing: int | None = None
    #: The text gives a unit price or a shared total, so no sum nearby is this recipient's.
    has_no_sum: bool = False
    is_offer: bool = False
    #: It ranks first among offers.
    is_best: bool = False
    #: It is a rent, a loan or the like.
    is_other_deal: bool = False
    #: It names an authority, which is taken for no recipient.
    passes_over: bool = False
    is_instalment: bool = False
    #: It only sets money aside.
    budgets: bool = False
    flags: tuple[Flag, ...] = ()

    @property
    def start(self) -> int:
        return self.places[0][0]

    @property
    def end(self) -> int:
        return self.places[0][1]

    @property
    def states_payment(self) -> bool:
        return self.stance >= Stance.PROPOSED


class Namesakes:
    """Claims by the words of their recipients' names, so that none is compared with all the others."""

    def __init__(self, claims: Iterable[Claim] = ()) -> None:
        self._by_word: dict[str, list[Claim]] = defaultdict(list)
        for claim in claims:
            self.add(claim)

    def add(self, claim: Claim) -> None:
        for word in claim.party.words if claim.party else ():
            self._by_word[word].append(claim)

    def akin(self, claim: Claim) -> list[Claim]:
        """Those with a word in common: the first and the last few for each word."""
        lists = (self._by_word[word] for word in sorted(claim.party.words if claim.party else ()))
        return list(dict.fromkeys(other for one in lists for other in one[:_FEW] + one[-_FEW:]))

    def of(self, claim: Claim) -> list[Claim]:
        return [other for other in self.akin(claim) if is_same_party(claim, other)]


def is_same_party(claim: Claim, other: Claim) -> bool:
    return claim.party is not None and other.party is not None and claim.party.is_like(other.party)
