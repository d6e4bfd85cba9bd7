"""Payments that the relation model sees in a wording that the rules do not know."""

from collections.abc import Iterator

from actum.analyse.payments.claims import Claim, Kind, Namesakes
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.completing import REACH_IN_MINUTES
from actum.analyse.payments.deals import deal_in, lot_in
from actum.analyse.payments.decisions import Decision
from actum.analyse.payments.missing_sums import is_among
from actum.analyse.payments.money import Sum, sums_in
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.source import Index, Source
from actum.analyse.payments.standing import is_authority, is_public


class Learnt:
    """The model pairs names with sums. Whether the document pays them, and not only recalls them, is judged here."""

    def __init__(self, source: Source, parties: Parties, figures: Index[Sum]) -> None:
        self._source, self._parties, self._figures = source, parties, figures

    def added(self, matter: Matter, decision: Decision, claims: list[Claim], payments: list[Claim]) -> list[Claim]:
        """More payments for a matter with these `claims`. One of `payments` that lacks its sum is given it instead."""
        known, namesakes, more = Index(payments), Namesakes(payments), []
        has_named = any(payment.stance is Stance.DECIDED for payment in payments)
        offers = {claim.sum.value for claim in claims if claim.is_offer and claim.sum}
        for claim in self._claims(matter):
            assert claim.sum is not None
            has_rivals = claim.sum.value in offers and (len(offers) > 1 or bool(payments))
            if is_among(self._source, claim.sum, known.around(claim.start, REACH_IN_MINUTES)):
                continue
            if same := namesakes.of(claim):
                if not any(other.sum or other.has_no_sum for other in same):
                    same[0].sum, same[0].places = claim.sum, [*same[0].places, claim.places[0]]
            elif not has_rivals and self._stands(claim, matter, decision, has_named):
                more.append(claim)
        return more

    def _stands(self, claim: Claim, matter: Matter, decision: Decision, has_named: bool) -> bool:
        if claim.stance is Stance.DECIDED:
            return True
        if has_named:
            return False
        if matter.has_operative_part:
            return decision.takes_up(claim.kind)
        return matter.is_decided or not (claim.is_offer or claim.stance is Stance.QUOTED)

    def _claims(self, matter: Matter) -> Iterator[Claim]:
        for party in self._parties.paid(matter.start, matter.end):
            assert party.relation
            kind: Kind = "grant" if party.relation.label == "grant" else "contract"
            is_payer = is_authority(self._source, party) or (kind == "contract" and is_public(self._source, party))
            if not is_payer and (claim := self._claim(matter, party, kind)):
                yield claim

    def _claim(self, matter: Matter, party: Party, kind: Kind) -> Claim | None:
        source, tail = self._source, party.relation and party.relation.tail
        assert tail
        clauses = [clause for at in (tail.start, party.start) for clause in matter.clauses_within(at, at + 1)]
        deals = [deal_in(source, clause.start, clause.end) for clause in clauses]
        if len(clauses) < 2 or any(clause.stance is Stance.RECALLED for clause in clauses):
            return None
        own = clauses[0]
        sums = sums_in(source, self._figures.within(own.start, own.end), own.start)
        found = next((found for found in sums if party.is_paid(found.start, found.end)), None)
        found = found or self._figures.over(tail.start, tail.end)
        if not (found and found.is_payable) or any(deal.is_barred or deal.rejects for deal in deals):
            return None
        return Claim(
            kind=kind,
            party=party,
            sum=found,
            stance=max(clause.stance for clause in clauses),
            places=[(clause.start, clause.end) for clause in clauses],
            weight=party.backing - 1,
            stage=deals[0].stage,
            lot=lot_in(source, own.start, found.end),
            is_offer=any(deal.offers and not deal.verb for deal in deals),
        )
