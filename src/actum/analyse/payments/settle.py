"""From the claims of one matter to its payments: which of them stand, and what a bare approval approves."""

from dataclasses import replace

from actum.analyse.payments.claims import Claim, is_same_party
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.completing import Completion
from actum.analyse.payments.deals import Deal, deal_in, kind_in, opens_with
from actum.analyse.payments.merging import merged
from actum.analyse.payments.parties import Parties
from actum.analyse.payments.source import Source
from actum.document import Flag

_BARE_VOTE = 120
#: The weight that a claim without a sum needs.
_PLAIN_AWARD = 0.8


class Settlement:
    def __init__(
        self, source: Source, parties: Parties, matter: Matter, claims: list[Claim], earlier: list[Claim]
    ) -> None:
        self._source, self._matter = source, matter
        self._claims = sorted(claims, key=lambda claim: claim.start)
        self._decisions = [(c.start, c.end) for c in matter.clauses if c.stance is Stance.DECIDED]
        self._completion = Completion(source, parties, matter, self._claims, earlier)

    @property
    def flags(self) -> list[Flag]:
        return self._completion.flags

    def payments(self) -> list[Claim]:
        if not self._claims or self._is_rejected():
            return []
        stated = [claim for claim in self._claims if claim.states_payment and not self._is_another_deal(claim)]
        named = self._standing([claim for claim in stated if claim.party])
        unnamed = [claim for claim in stated if not claim.party]
        for claim in unnamed:
            named += self._completion.with_recipient(claim, named) if claim.sum else []
        named = named or self._approved_quotes() or self._completion.from_parts(unnamed)
        for claim in named:
            self._completion.complete(claim, named)
        return merged(self._source, [claim for claim in named if claim.sum or self._needs_no_sum(claim)])

    def _is_rejected(self) -> bool:
        """By a vote that only says so, or by a decision that turns something down and pays nothing."""
        source = self._source
        for clause in self._matter.clauses[-3:]:
            place = clause.start, clause.end
            is_vote = clause.end - clause.start < _BARE_VOTE and source.find(source.stance.vote, *place)
            if (
                is_vote
                and source.find(source.stance.rejects, *place)
                and not source.find(source.deals.contract, *place)
            ):
                return not any(claim.listing is not None for claim in self._claims)
        if any(claim.stance is Stance.DECIDED for claim in self._claims):
            return False
        is_list = sum(claim.listing is not None for claim in self._claims) > 1
        return not is_list and any(source.find(source.stance.rejects, *place) for place in self._decisions)

    def _is_another_deal(self, claim: Claim) -> bool:
        """Dues or a rent may be called a payment in one clause, and by their name in another."""
        others = (other for other in self._claims if other.is_other_deal and is_same_party(claim, other))
        return any(
            not self._names_its_kind(claim) or (claim.sum and other.sum and claim.sum.value == other.sum.value)
            for other in others
        )

    def _names_its_kind(self, claim: Claim) -> bool:
        return claim.listing is not None or kind_in(self._source, claim.start, claim.end) is not None

    def _standing(self, named: list[Claim]) -> list[Claim]:
        """Where the decision names recipients, a proposal for someone else has lost."""
        decided = [claim for claim in named if claim.stance is Stance.DECIDED]
        if self._matter.has_operative_part and not decided:
            return [claim for claim in named if self._is_taken_up(claim)]
        kinds = {None, *(claim.kind for claim in decided)}

        bids = {
            claim.listing
            for claim in named
            if any(is_same_party(claim, other) for other in decided if other.listing is None)
        }

        def stands(claim: Claim) -> bool:
            if same := [other for other in decided if is_same_party(claim, other)]:
                return not any(other.sum for other in same) or (claim.listing is not None and claim.kind == "grant")
            is_row = claim.listing is not None and (
                claim.kind == "grant" or claim.lot is not None or claim.listing not in bids
            )
            is_apart = claim.kind not in kinds or is_row or (claim.stance is Stance.REPORTED and claim.listing is None)
            return not decided or (is_apart and not self._matter.has_operative_part)

        return [claim for claim in named if claim.stance is Stance.DECIDED or stands(claim)]

    def _is_taken_up(self, claim: Claim) -> bool:
        """What an act proposes outside its operative part counts if that part pays, or points to it."""
        source = self._source
        for place in self._decisions:
            deal = deal_in(source, *place)
            if place[1] - place[0] < _BARE_VOTE and source.find(source.stance.adopts, *place) and not deal.rejects:
                return True
            points = source.find(f"{source.stance.annexed}|{source.stance.following}", *place)
            is_vague = points and source.find(source.sums.amount, *place)
            fits = deal.kind == claim.kind or (deal.kind is None and (deal.verb in ("gives", "pays") or is_vague))
            if deal.verb and fits and not deal.is_barred and not deal.rejects:
                return True
        return False

    def _approved_quotes(self) -> list[Claim]:
        """A decision that only approves "the quote", "the request", the best bid or the works in a table."""
        source = self._source
        deals = [deal_in(source, *place) for place in self._decisions]
        approvals = [deal for deal in deals if deal.verb and not deal.is_barred and not deal.rejects]
        quotes = [c for c in self._claims if c.party and c.sum and c.stance is Stance.QUOTED and c.sum.role != "cost"]
        if not approvals or not quotes:
            return []
        chosen = [quote for quote in self._chosen(quotes) if self._is_approved(quote, approvals, deals)]
        return [replace(quote, stance=Stance.DECIDED, weight=min(quote.weight, 1) - 0.8) for quote in chosen]

    def _chosen(self, quotes: list[Claim]) -> list[Claim]:
        source = self._source
        if all(is_same_party(quote, quotes[0]) for quote in quotes):
            return quotes
        if best := [quote for quote in quotes if quote.is_best]:
            return best
        if any(source.find(source.deals.lowest, *place) for place in self._decisions):
            return [min(quotes, key=lambda quote: quote.sum.value if quote.sum else 0)]
        return [quote for quote in quotes if quote.listing is not None and not quote.is_offer]

    def _is_approved(self, quote: Claim, approvals: list[Deal], deals: list[Deal]) -> bool:
        if any(deal.kind and deal.kind == (quote.kind or "contract") for deal in approvals):
            return quote.stage != "award" or all(deal.stage == "award" for deal in approvals)
        if self._matter.has_operative_part:
            return False
        if quote.listing is not None and not quote.is_offer:
            return True
        is_request = quote.kind == "grant" and quote.sum is not None and quote.sum.role == "asked"
        return (quote.is_offer or is_request) and not any(deal.is_barred for deal in deals)

    def _needs_no_sum(self, claim: Claim) -> bool:
        """Without a sum, only a plain decision is a payment, or a contract in a list of decisions."""
        source = self._source
        if (
            claim.party is None
            or (claim.weight < _PLAIN_AWARD and not claim.has_no_sum)
            or (claim.budgets and not claim.has_no_sum)
        ):
            return False
        if claim.party.sort in ("body", "person") and claim.verb in ("approves", "names") and not claim.has_no_sum:
            return False
        if claim.stance is Stance.REPORTED and claim.listing is None:
            opens = opens_with(
                source, f"{source.deals.approves}|{source.deals.gives}|{source.deals.contract}", claim.start, claim.end
            )
            is_sentence = source.text[claim.end - 1] in ".;"
            return (
                claim.kind == "contract"
                and claim.party.sort == "firm"
                and ((opens and is_sentence) or claim.has_no_sum)
            )
        return claim.stance is Stance.DECIDED or claim.listing is not None or bool(self._decisions)
