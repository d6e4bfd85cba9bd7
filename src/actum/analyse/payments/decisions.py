"""What a decision does to the proposals and offers before it, where it does not repeat them."""

from dataclasses import replace
from functools import cached_property

from actum.analyse.payments.claims import Claim, Kind, Place, is_same_party
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.deals import Deal, deal_in
from actum.analyse.payments.source import Source

_BARE_VOTE = 120


class Decision:
    """The deciding clauses of one matter."""

    def __init__(self, source: Source, matter: Matter) -> None:
        self._source, self._matter = source, matter
        self._places = [(clause.start, clause.end) for clause in matter.clauses if clause.stance is Stance.DECIDED]

    @cached_property
    def _deals(self) -> dict[Place, Deal]:
        return {place: deal_in(self._source, *place) for place in self._places}

    def _says(self, pattern: str) -> bool:
        return any(self._source.find(pattern, *place) for place in self._places)

    def rejects(self, claims: list[Claim]) -> bool:
        """By a vote that says only that, or by turning something down and paying nothing.

        The rows of a table may each have a vote, so one vote does not reject them all.
        """
        source, words = self._source, self._source.stance
        if sum(claim.listing is not None for claim in claims) > 1:
            return False
        for clause in self._matter.clauses[-3:]:
            place = clause.start, clause.end
            is_vote = clause.end - clause.start < _BARE_VOTE and source.find(words.vote, *place)
            if is_vote and source.find(words.rejects, *place) and not source.find(source.deals.contract, *place):
                return True
        return not any(claim.stance is Stance.DECIDED for claim in claims) and self._says(words.rejects)

    def takes_up(self, kind: Kind | None) -> bool:
        """What an act proposes outside its operative part counts if that part pays the like, or adopts it."""
        return bool({kind, "any"} & self._taken_up)

    @cached_property
    def _taken_up(self) -> set[str | None]:
        source, words = self._source, self._source.stance
        kinds: set[str | None] = set()
        for place, deal in self._deals.items():
            if deal.is_barred or deal.rejects:
                continue
            adopts = place[1] - place[0] < _BARE_VOTE and source.find(words.adopts, *place)
            points = source.find(f"{words.annexed}|{words.following}", *place) and source.find(
                source.sums.amount, *place
            )
            if deal.verb and deal.kind:
                kinds |= {deal.kind, None}
            elif adopts or deal.verb in ("gives", "pays") or (deal.verb and points):
                kinds.add("any")
        return kinds

    def approved(self, claims: list[Claim]) -> list[Claim]:
        """The payments of a decision that only approves "the quote", "the request", the best bid or a table."""
        quotes = [c for c in claims if c.party and c.sum and c.stance is Stance.QUOTED and c.sum.role != "cost"]
        if not quotes:
            return []
        deals = self._deals.values()
        approvals = {(deal.kind, deal.stage) for deal in deals if deal.verb and not (deal.is_barred or deal.rejects)}
        asks_for_money = any(deal.is_barred for deal in deals)
        only_awards = all(stage == "award" for _, stage in approvals)
        kinds = {kind for kind, _ in approvals}

        def is_approved(quote: Claim) -> bool:
            if (quote.kind or "contract") in kinds:
                return only_awards or quote.stage != "award"
            if not approvals or self._matter.has_operative_part:
                return False
            is_request = quote.kind == "grant" and quote.sum is not None and quote.sum.role == "asked"
            return not asks_for_money if quote.is_offer or is_request else quote.listing is not None

        chosen = filter(is_approved, self._chosen(quotes))
        return [replace(quote, stance=Stance.DECIDED, weight=min(quote.weight, 1) - 0.8) for quote in chosen]

    def _chosen(self, quotes: list[Claim]) -> list[Claim]:
        if all(is_same_party(quote, quotes[0]) for quote in quotes):
            return quotes
        if best := [quote for quote in quotes if quote.is_best]:
            return best
        if self._says(self._source.deals.lowest):
            return [min(quotes, key=lambda quote: quote.sum.value if quote.sum else 0)]
        return [quote for quote in quotes if quote.listing is not None and not quote.is_offer]
