"""From the claims of one matter to its payments: one for each, however often and in how many pieces it is stated."""

from collections import Counter
from dataclasses import replace

from actum.analyse.payments.checks import no_recipient_flag, two_figures_flag
from actum.analyse.payments.claims import Claim, Kind
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.deals import deal_in, kind_in
from actum.analyse.payments.money import is_taxed
from actum.analyse.payments.parties import Parties, Party, is_authority, standing
from actum.analyse.payments.source import Source
from actum.document import Flag

_NEXT_SENTENCE, _ITEM_REACH, _TITLE = 400, 4000, 250


class Settlement:
    def __init__(self, source: Source, parties: Parties, matter: Matter, claims: list[Claim]) -> None:
        self._source, self._parties, self._matter = source, parties, matter
        self._claims = sorted(claims, key=lambda claim: claim.start)
        self.flags: list[Flag] = []

    def payments(self) -> list[Claim]:
        if self._is_rejected():
            return []
        named = self._standing_claims([claim for claim in self._claims if claim.states_payment and claim.party])
        unnamed = [claim for claim in self._claims if claim.states_payment and not claim.party]
        for claim in unnamed:
            named += self._with_recipient(claim, named) if claim.sum else []
        named = named or self._approved_quotes()
        for claim in named:
            claim.kind = claim.kind or self._kind(claim)
            if claim.sum is None and not claim.has_no_sum:
                self._find_sum(claim, named)
        return self._merged([claim for claim in named if claim.sum or self._needs_no_sum(claim)])

    def _decisions(self) -> list[tuple[int, int]]:
        return [(clause.start, clause.end) for clause in self._matter.clauses if clause.stance is Stance.DECIDED]

    def _is_rejected(self) -> bool:
        """A decision that turns something down, and pays nothing, turns down what was proposed."""
        if any(claim.stance is Stance.DECIDED and (claim.party or claim.sum) for claim in self._claims):
            return False
        source = self._source
        return any(source.find(source.stance.rejects, *place) for place in self._decisions())

    def _standing_claims(self, named: list[Claim]) -> list[Claim]:
        """Where the decision names recipients, a proposal for someone else has lost."""
        decided = [claim for claim in named if claim.stance is Stance.DECIDED]
        if not decided:
            return named
        kept = []
        for claim in named:
            same = [other for other in decided if _is_same_party(claim, other)]
            is_apart = claim.kind not in {None, *(other.kind for other in decided)} or claim.stance is Stance.REPORTED
            is_table = claim.listing is not None and not any(other.listing is not None for other in decided)
            is_table = is_table and claim.kind == "grant" and not self._matter.has_operative_part
            if (
                claim.stance is Stance.DECIDED
                or (not same and (is_apart or is_table) and not self._matter.has_operative_part)
                or (same and not any(other.sum for other in same))
            ):
                kept.append(claim)
        return kept

    def _with_recipient(self, claim: Claim, named: list[Claim]) -> list[Claim]:
        """A sum that is decided without a name: the total of the others, or the sum of someone named nearby."""
        assert claim.sum is not None
        sums = [other.sum for other in named if other.sum]
        figures = {figure for found in sums for figure in found.figures}
        figures |= {sum(found.value for found in sums), sum(found.gross or found.value for found in sums)}
        is_gross = any(is_taxed(self._source, found.value, claim.sum.value) for found in sums)
        if is_gross or figures & claim.sum.figures:
            return []
        if any(other.sum is None and not other.has_no_sum for other in named):
            return []
        quotes = [
            other for other in self._claims if other.party and other.sum and other.sum.figures & claim.sum.figures
        ]
        party = quotes[-1].party if quotes and not (named and claim.budgets) else None
        if party is None and named:
            earlier = [
                other for other in named if other.stance is claim.stance is Stance.DECIDED and other.end <= claim.start
            ]
            is_order = deal_in(self._source, claim.start, claim.end).verb == "awards" and not claim.budgets
            is_sole = len({other.party.words for other in named if other.party}) == 1
            party = (
                earlier[-1].party if earlier and is_order and is_sole and not self._matter.has_operative_part else None
            )
        elif party is None and claim.stance is not Stance.REPORTED:
            party = self._main_party(claim.kind or self._kind(claim))
            if party is None and claim.stance is Stance.DECIDED and claim.kind:
                self.flags.append(no_recipient_flag(claim.sum))
        if party is None:
            return []
        return [
            replace(claim, party=party, weight=0.5 if quotes else -0.5, places=[*claim.places, self._place_of(party)])
        ]

    def _place_of(self, party: Party) -> tuple[int, int]:
        clause = self._matter.clauses_within(party.start, party.start + 1)
        return (clause[0].start, clause[0].end) if clause else (party.start, party.end)

    def _main_party(self, kind: Kind) -> Party | None:
        """The one body that the matter is about."""
        source, matter = self._source, self._matter
        if deal_in(source, matter.start, matter.start + _TITLE).barred_at is not None:
            return None
        votes: Counter[Party] = Counter()
        for party in self._parties.within(max(matter.start, matter.end - 3 * _ITEM_REACH), matter.end):
            fits = party.sort in (("firm",) if kind == "contract" else ("firm", "club", "body"))
            if (
                fits
                and not is_authority(source, party)
                and (score := standing(source, party, matter.start, matter.end)) > 0
            ):
                votes[next((other for other in votes if other.is_like(party)), party)] += round(score)
        ranked = [*votes.most_common(2), (None, 0), (None, 0)]
        return ranked[0][0] if ranked[0][1] >= max(2, 2 * ranked[1][1]) else None

    def _approved_quotes(self) -> list[Claim]:
        """A decision that only approves "the quote", or the works in a table."""
        source = self._source
        deals = [deal_in(source, *place) for place in self._decisions()]
        approvals = [deal for deal in deals if deal.verb and deal.barred_at is None]
        quotes = [c for c in self._claims if c.party and c.sum and c.stance is Stance.QUOTED and c.kind != "grant"]
        if not approvals or not quotes or self._matter.has_operative_part:
            return []
        is_explicit = any(deal.kind == "contract" for deal in approvals)
        if all(_is_same_party(quote, quotes[0]) for quote in quotes):
            chosen = (
                [quote for quote in quotes if quote.is_offer or is_explicit]
                if is_explicit or not any(deal.barred_at for deal in deals)
                else []
            )
        elif any(source.find(source.deals.lowest, *place) for place in self._decisions()):
            chosen = [min(quotes, key=lambda quote: quote.sum.value if quote.sum else 0)]
        else:
            chosen = [quote for quote in quotes if quote.listing is not None and not quote.is_offer]
        return [replace(quote, kind="contract", stance=Stance.DECIDED, weight=quote.weight - 1) for quote in chosen]

    def _kind(self, claim: Claim) -> Kind:
        matter = self._matter
        others = [other.kind for other in self._claims if other.kind and other.states_payment]
        near = kind_in(self._source, max(matter.start, claim.start - _ITEM_REACH), claim.end)
        return (others[0] if others else near) or (
            "grant" if claim.party and claim.party.sort == "club" else "contract"
        )

    def _find_sum(self, claim: Claim, named: list[Claim]) -> None:
        """The recipient's own quote, else a sum that is decided without a name, else the one that follows."""
        taken = {
            figure for other in named if other.sum and not _is_same_party(claim, other) for figure in other.sum.figures
        }
        free = [other for other in self._claims if other.sum and not other.sum.figures & taken and other is not claim]
        own = [other for other in free if _is_same_party(claim, other)]
        loose = [other for other in free if other.party is None]
        is_alone = all(_is_same_party(claim, other) for other in named)
        following = self._following(claim, loose)
        decided = [other for other in loose if other.states_payment and is_alone]
        choices = (
            [other for other in own if other.states_payment],
            following if claim.stance is not Stance.PROPOSED or not own else [],
            [
                other
                for other in decided
                if other.stance is Stance.DECIDED and (not own or not other.budgets or self._matter.has_operative_part)
            ][:1],
            [other for other in own if other.stance is Stance.QUOTED and other.stage == claim.stage],
            [other for other in own if other.stance is Stance.QUOTED and claim.stage != "amendment"],
            decided[-1:],
            [
                other
                for other in loose
                if is_alone and claim.stance is not Stance.REPORTED and self._names_the_sum(other, claim)
            ],
        )
        found = next((choice[-1] for choice in choices if choice), None)
        if found:
            claim.sum, claim.places = found.sum, [*claim.places, found.places[0]]
            claim.weight -= 0.2 if found.party else 0.6

    def _following(self, claim: Claim, loose: list[Claim]) -> list[Claim]:
        later = [
            other for other in self._claims if other.start >= claim.end and other.start - claim.end < _NEXT_SENTENCE
        ]
        return [
            other for other in later[:1] if other in loose and not other.budgets and other.stance is not Stance.RECALLED
        ]

    def _names_the_sum(self, other: Claim, claim: Claim) -> bool:
        source = self._source
        if other.sum is None or abs(other.start - claim.start) > _ITEM_REACH or other.stance is Stance.RECALLED:
            return False
        if claim.stage == "amendment":
            return other.sum.role == "increment"
        return other.kind == claim.kind and bool(
            source.find(source.sums.amount, other.start, other.sum.start) or other.is_offer
        )

    def _needs_no_sum(self, claim: Claim) -> bool:
        """Without a sum, only a plain decision, or a contract in a list of them, is a payment."""
        if claim.party is None or claim.weight < 0.5:
            return False
        if claim.stance is Stance.REPORTED and claim.listing is None:
            deal = deal_in(self._source, claim.start, claim.end)
            opens = self._source.opens(
                f"{self._source.deals.approves}|{self._source.deals.gives}", claim.start, claim.end
            )
            return (
                claim.kind == deal.kind == "contract" and claim.party.sort == "firm" and bool(opens or claim.has_no_sum)
            )
        return claim.stance is Stance.DECIDED or claim.listing is not None or bool(self._decisions())

    def _merged(self, named: list[Claim]) -> list[Claim]:
        merged: list[Claim] = []
        for claim in sorted(named, key=lambda claim: (claim.sum is None, -claim.stance)):
            same = [
                other for other in merged if _is_same_party(claim, other) and not _are_rows_of_one_table(claim, other)
            ]
            twin = next((other for other in same if self._is_same_sum(claim, other)), None)
            if twin is None and same and claim.sum and self._repeats(claim, same):
                twin = same[0]
                if twin.sum and len(same) == 1 and not claim.budgets:
                    twin.flags += (two_figures_flag(twin.sum, claim.sum),)
            if twin is None:
                merged.append(claim)
                continue
            twin.places += [place for place in claim.places[:1] if place not in twin.places]
            twin.weight = max(twin.weight, claim.weight) + 0.2
        return merged

    def _is_same_sum(self, claim: Claim, other: Claim) -> bool:
        if claim.sum is None or other.sum is None:
            return True
        low, high = sorted((claim.sum.value, other.sum.value))
        return bool(claim.sum.figures & other.sum.figures) or (
            claim.kind == "contract" and is_taxed(self._source, low, high)
        )

    def _repeats(self, claim: Claim, same: list[Claim]) -> bool:
        """Whether another figure for the same recipient is their total, a slip, or the booking of the same payment."""
        sums = [other.sum for other in same if other.sum]
        assert claim.sum is not None
        if len(sums) > 1:
            return bool(claim.sum.figures & {sum(s.value for s in sums), sum(s.gross or s.value for s in sums)})
        is_close = abs(claim.sum.value - sums[0].value) < abs(sums[0].value) / 100 and claim.listing is None
        return is_close or (claim.budgets and not same[0].budgets) or claim.stance < same[0].stance


def _is_same_party(claim: Claim, other: Claim) -> bool:
    return claim.party is not None and other.party is not None and claim.party.is_like(other.party)


def _are_rows_of_one_table(claim: Claim, other: Claim) -> bool:
    return claim.listing is not None and claim.listing == other.listing
