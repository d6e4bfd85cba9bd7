"""From the claims of one matter to its payments."""

from dataclasses import dataclass

from actum.analyse.payments.checks import no_recipient_flag
from actum.analyse.payments.claims import Claim, Namesakes
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.completing import Completion
from actum.analyse.payments.deals import kind_in, opens_with
from actum.analyse.payments.decisions import Decision
from actum.analyse.payments.learnt import Learnt
from actum.analyse.payments.merging import merged
from actum.analyse.payments.money import totals_of
from actum.analyse.payments.parties import Parties
from actum.analyse.payments.source import Index, Source
from actum.document import Flag

#: The weight that a claim without a sum needs.
_PLAIN_AWARD = 0.8


@dataclass(frozen=True, slots=True)
class Settlement:
    payments: list[Claim]
    flags: list[Flag]


def settle(
    source: Source, parties: Parties, learnt: Learnt, matter: Matter, claims: list[Claim], earlier: list[Claim]
) -> Settlement:
    """`earlier` are the claims of the matter before, in the same item."""
    decision = Decision(source, matter)
    if not claims or decision.rejects(claims):
        return Settlement([], [])
    completion = Completion(source, parties, matter, claims, earlier)
    stated = _stated(source, claims)
    named = _standing([claim for claim in stated if claim.party], decision, matter)
    unnamed = [claim for claim in stated if not claim.party]
    flags: list[Flag] = []
    known, totals = Index(named), totals_of(claim.sum for claim in named if claim.sum)
    for claim in unnamed:
        if claim.sum is None or totals & claim.sum.figures:
            continue
        if found := completion.with_recipient(claim, known):
            named.append(found)
        elif (
            not known.all
            and claim.stance is Stance.DECIDED
            and claim.kind
            and (claim.kind == "grant" or not claim.budgets)
        ):
            flags.append(no_recipient_flag(claim.sum))
    named = named or decision.approved(claims) or completion.from_parts(unnamed)
    known = Index(named)
    for claim in named:
        completion.complete(claim, known)
    named += learnt.added(matter, decision, claims, named)
    payments = [claim for claim in named if claim.sum or _needs_no_sum(source, claim, matter)]
    return Settlement(merged(source, payments), [] if payments else flags)


def _stated(source: Source, claims: list[Claim]) -> list[Claim]:
    """Dues or a rent may be called a payment in one clause, and by their name in another."""
    other_deals = Namesakes(claim for claim in claims if claim.is_other_deal)

    def is_the_same_deal(claim: Claim, other: Claim) -> bool:
        names_its_kind = claim.listing is not None or kind_in(source, claim.start, claim.end)
        return not names_its_kind or bool(claim.sum and other.sum and claim.sum.value == other.sum.value)

    stated = (claim for claim in claims if claim.states_payment)
    return [claim for claim in stated if not any(is_the_same_deal(claim, other) for other in other_deals.of(claim))]


def _standing(named: list[Claim], decision: Decision, matter: Matter) -> list[Claim]:
    """Where the decision names recipients, a proposal for someone else has lost."""
    decided = [claim for claim in named if claim.stance is Stance.DECIDED]
    if not decided:
        return [claim for claim in named if not matter.has_operative_part or decision.takes_up(claim.kind)]
    namesakes, kinds = Namesakes(decided), {None, *(claim.kind for claim in decided)}
    # A table in which the winner is one row among others lists the bids.
    bids = {claim.listing for claim in named if any(other.listing is None for other in namesakes.of(claim))}

    def stands(claim: Claim) -> bool:
        is_granted_row = claim.listing is not None and claim.kind == "grant"
        if same := namesakes.of(claim):
            return is_granted_row or not any(other.sum for other in same)
        if matter.has_operative_part:
            return False
        if claim.listing is not None:
            return is_granted_row or claim.lot is not None or claim.listing not in bids
        return claim.kind not in kinds or claim.stance is Stance.REPORTED

    return [claim for claim in named if claim.stance is Stance.DECIDED or stands(claim)]


def _needs_no_sum(source: Source, claim: Claim, matter: Matter) -> bool:
    """Without a sum, only a plain decision is a payment, or a contract in a list of decisions."""
    assert claim.party is not None
    is_vague = claim.party.sort in ("body", "person") and claim.verb in ("approves", "names")
    if not claim.has_no_sum and (claim.weight < _PLAIN_AWARD or claim.budgets or is_vague):
        return False
    if claim.listing is not None:
        return True
    if claim.stance is not Stance.REPORTED:
        return matter.is_decided
    words = source.deals
    opens = opens_with(source, f"{words.approves}|{words.gives}|{words.contract}", claim.start, claim.end)
    is_entry = opens and source.text[claim.end - 1] in ".;"  # and no title
    return claim.kind == "contract" and claim.party.sort == "firm" and (is_entry or claim.has_no_sum)
