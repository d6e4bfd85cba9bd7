"""Claims from sentences and from the entries of lists."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from actum.analyse.payments.checks import SHARED_SUM, UNIT_PRICE
from actum.analyse.payments.claims import Claim, Kind
from actum.analyse.payments.clauses import Clause, Matter, Stance
from actum.analyse.payments.deals import Deal, deal_in, lot_in
from actum.analyse.payments.labels import name_in_entry
from actum.analyse.payments.money import Sum, sums_in
from actum.analyse.payments.pairing import Pair, pairs_of
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.source import Index, Source
from actum.analyse.payments.standing import ELIGIBLE, is_authority, standing

_SHORT_ENTRY, _HEADING_REACH, _INSTALMENT_REACH = 250, 500, 40
_FULL_STANDING, _SURE_RELATION = 4.5, 0.75


@dataclass(frozen=True, slots=True)
class _Lead:
    """A clause whose sense the next ones take on. Only one that `announces` a list holds for more than one."""

    clause: Clause
    deal: Deal
    announces: bool
    #: The one recipient that it names, if it gives no sum.
    party: Party | None = None
    has_sum: bool = False


class ProseReader:
    """`figures` are those that no table has taken, and `rows` are the claims of the tables."""

    def __init__(self, source: Source, parties: Parties, figures: Index[Sum], rows: Index[Claim]) -> None:
        self._source, self._parties, self._figures, self._rows = source, parties, figures, rows

    def claims(self, matter: Matter) -> Iterator[Claim]:
        source, opening = self._source, matter.item.start
        is_delegated = source.find(source.stance.delegated, opening, opening + _HEADING_REACH) is not None
        lead: _Lead | None = None
        for clause in matter.clauses:
            own = deal_in(source, clause.start, clause.end)
            sums = sums_in(source, self._figures.within(clause.start, clause.end), clause.start)
            is_verbless = own.verb in (None, "names")
            lead = lead if lead and self._goes_on(lead, clause, is_verbless, bool(sums)) else None
            deal = own.under(lead.deal) if lead else own
            if lead and is_verbless and clause.stance is Stance.REPORTED:
                clause = replace(clause, stance=lead.clause.stance)
            claims = list(self._read(clause, deal, sums, lead if is_verbless else None, is_delegated))
            yield from claims
            named = [claim.party for claim in claims if claim.party]
            announces = self._announces(clause, named) and own.says_something and not (is_verbless and sums)
            if announces and not (lead and lead.announces and is_verbless and not own.offers):
                lead = _Lead(
                    clause,
                    deal,
                    True,
                    named[0]
                    if len(named) == 1 and not sums and ":" not in source.text[clause.start : named[0].start]
                    else None,
                    bool(sums and named) and not self._source.text[clause.start : named[0].start].count(":"),
                )
            elif not (lead and lead.announces and (is_verbless or clause.stance <= lead.clause.stance)):
                lead = _Lead(clause, own, False, None) if own.pays and not sums and not named else None

    def _goes_on(self, lead: _Lead, clause: Clause, is_verbless: bool, has_sum: bool) -> bool:
        is_short = is_verbless and clause.end - clause.start < _SHORT_ENTRY
        if not lead.announces:
            return is_short and has_sum and lead.clause.stance is Stance.REPORTED
        is_field = ":" in self._source.text[clause.start : clause.start + _SHORT_ENTRY // 6]
        return clause.is_entry or (is_short and (has_sum or is_field or self._source.text[clause.end - 1] != "."))

    def _announces(self, clause: Clause, named: list[Party]) -> bool:
        """With a colon at its end or before its first entry, or by a word such as "following"."""
        source, text = self._source, self._source.text[clause.start : clause.end]
        is_before_name = bool(named) and ":" in source.text[clause.start : named[0].start]
        has_colon = text.endswith(":") or ":\n" in text or is_before_name
        return has_colon or source.find(source.stance.following, clause.start, clause.end) is not None

    def _has_own_verb(self, clause: Clause) -> bool:
        source = self._source
        return source.opens(
            f"{source.stance.clause_verb}|{source.sums.amount}", clause.start, clause.end
        ) is not None and not source.opens(source.deals.lot, clause.start, clause.end)

    def _scores(self, clause: Clause, deal: Deal, sums: list[Sum], lead: _Lead | None) -> dict[Party, float]:
        source = self._source
        parties = (p for p in self._parties.within(clause.start, clause.end) if not self._rows.over(p.start, p.end))
        scores = {party: standing(source, party, clause.start, clause.end) for party in parties}
        if not (lead and sums) or any(score >= ELIGIBLE for score in scores.values()):
            return scores
        if lead.party and deal.kind != "grant":
            return {lead.party: _FULL_STANDING - 1}
        lists_names = deal.kind == "grant" or source.find(source.parties.firm, lead.clause.start, lead.clause.end)
        if (
            lists_names
            and deal.pays
            and lead.announces
            and not lead.has_sum
            and not self._has_own_verb(clause)
            and lead.clause.stance is not Stance.REPORTED
        ):
            party = name_in_entry(source, self._parties, clause.start, clause.end, sums[0])
            return {party: ELIGIBLE} if party else {}
        return scores

    def _read(
        self, clause: Clause, deal: Deal, sums: list[Sum], lead: _Lead | None, is_delegated: bool
    ) -> Iterator[Claim]:
        if not (sums or deal.says_something):
            return
        source = self._source
        payable = [found for found in sums if found.is_payable]
        if not payable and deal.verb in ("awards", "gives") and deal.kind == "contract":
            payable = [found for found in sums if found.role == "estimate"][:1]
        fallback = [found for found in sums if found.role in ("asked", "cost")]
        scores = self._scores(clause, deal, payable, lead)
        has_unit_price = not payable and any(found.role == "unit" for found in sums)
        for pair in pairs_of(source, scores, payable or fallback, clause.start, clause.end):
            party, found, is_shared = pair
            last = (
                max(party.end, found.end if found else 0)
                if party
                else clause.end
                if deal.is_other_deal or not found
                else found.end
            )
            is_barred = deal.barred_at is not None and deal.barred_at < last
            score = scores[party] if party else 0.0
            acts = (
                self._acts(clause, deal, pair, score, lead is not None)
                or _is_related(pair, deal)
                or (is_delegated and bool(party and found))
            )
            acts = acts and not is_barred and not deal.rejects and (found is None or found.role != "cost")
            if (is_barred and not (party and deal.is_other_deal)) or not (acts or party or found):
                continue
            yield Claim(
                kind=_kind(deal, pair),
                party=party,
                sum=found,
                stance=clause.stance
                if acts
                else Stance.RECALLED
                if is_barred or deal.rejects
                else min(clause.stance, Stance.QUOTED),
                places=[(clause.start, clause.end), *([(lead.clause.start, lead.clause.end)] if lead else [])],
                weight=(min(score, _FULL_STANDING) - 3) / 2 + bool(deal.verb and deal.kind) if party else 0,
                verb=deal.verb,
                stage=deal.stage,
                lot=lot_in(source, clause.start, last),
                has_no_sum=has_unit_price or is_shared,
                is_offer=deal.offers,
                is_best=source.find(source.deals.lowest, clause.start, clause.end) is not None,
                is_other_deal=is_barred,
                is_instalment=found is not None
                and source.find(source.deals.instalment, found.start - _INSTALMENT_REACH, found.start) is not None,
                passes_over=party is None and any(is_authority(source, other) for other in scores),
                budgets=source.find(source.deals.budgets, clause.start, clause.end) is not None
                and deal.verb != "awards",
                flags=(SHARED_SUM,) * is_shared + (UNIT_PRICE,) * has_unit_price,
            )

    def _acts(self, clause: Clause, deal: Deal, pair: Pair, score: float, is_listed: bool) -> bool:
        """Whether the clause makes a payment, if its stance lets it."""
        party, found, _ = pair
        is_marked = party is not None and (party.sort in ("firm", "club") or score >= 3)
        if deal.verb == "names":
            return party is not None or (found is not None and clause.stance is Stance.DECIDED)
        if deal.verb == "awards" or (deal.verb and deal.kind):
            return True
        if deal.verb:
            return bool(found) and (
                is_marked or (deal.verb != "approves" and (party is not None or clause.stance is not Stance.REPORTED))
            )
        notes = self._source.find(self._source.deals.budgets, clause.start, clause.end)
        return (
            clause.stance is Stance.DECIDED
            and bool(deal.kind and found)
            and (party is None or (is_marked and not notes))
        )


def _is_related(pair: Pair, deal: Deal) -> bool:
    """Whether the relation model is sure of this very pair. It cannot tell an offer from an award."""
    party, found, _ = pair
    return bool(party and found and party.is_paid(found.start, found.end, _SURE_RELATION)) and not deal.offers


def _kind(deal: Deal, pair: Pair) -> Kind | None:
    """What is given to a body that is no firm, without a word of tax, is a grant unless a contract is named."""
    party, found, _ = pair
    is_gift = deal.verb == "gives" and party is not None and party.sort != "firm" and not (found and found.basis)
    return "grant" if is_gift and found and not deal.names_contract else deal.kind
