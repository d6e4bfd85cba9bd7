"""What a table lists, by its header, the clauses around it and the title of its item."""

from dataclasses import dataclass, replace

from actum.analyse.payments.claims import Kind, Place, Stage
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.deals import Deal, deal_in, kind_in
from actum.analyse.payments.rows import Listing
from actum.analyse.payments.source import Source

_REACH, _TITLE, _HEADING = 700, 160, 500


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """`is_explicit` where the text says in so many words that the rows are paid. Accounts have no `kind`."""

    kind: Kind | None
    stance: Stance = Stance.QUOTED
    lead: Place
    stage: Stage = "award"
    is_explicit: bool = False
    lists_offers: bool = False
    budgets: bool = False


def setting_of(source: Source, listing: Listing, matter: Matter) -> Setting | None:
    """None if the figures may as well be those of a sentence."""
    words, header = source.tables, listing.header
    lead, deal, stance = _lead(source, listing, matter)
    opening = matter.item.start if matter.item.title else matter.start
    title = deal_in(source, opening, min(source.line_end(opening + _TITLE // 4, opening + _TITLE), header[1]))
    firm = source.find(f"{words.firm}|{words.supplier}", *header)
    winner = source.find(words.winner if deal.offers and not deal.verb else f"{words.winner}|{words.supplier}", *header)
    clubs = source.find(source.parties.club, *header)
    is_accounts = source.find(words.accounts, *header) or (source.find(words.accounts, *lead) and not deal.pays)
    if is_accounts and not (
        winner
        or firm
        or (clubs and "grant" in (title.kind, deal.kind))
        or (deal.pays and source.find(words.beneficiary, *header))
    ):
        return Setting(kind=None, lead=lead)
    heads = header if listing.heads else (max(header[0], source.line_start(header[1] - 2, header[0])), header[1])
    kind = (
        ("contract" if winner else kind_in(source, *heads) or kind_in(source, *header))
        or deal.kind
        or ("contract" if firm else title.kind)
    )
    after = _decision_after(source, listing, matter)
    kind = kind or (after.kind if after.pays else None)
    if kind is None and (
        deal.verb == "gives"
        or (clubs and source.find(source.sums.amount, *header))
        or (source.find(words.beneficiary, *header) and source.find(f"{words.voted}|{words.proposed}", *header))
    ):
        kind = "grant"
    is_barred = deal.is_barred or (title.is_barred and not deal.pays)
    if kind is None or deal.rejects or (is_barred and not winner and not (firm and kind == "contract")):
        return None
    stage: Stage = next((one.stage for one in (deal, title) if one.stage != "award"), "award")
    last = next((clause.start for clause in matter.clauses_within(header[0] - 4, header[0])), header[0])
    budgets = (
        source.find(source.deals.budgets, max(last, header[0] - _REACH), header[0]) is not None
        and stage != "payment"
        and (deal.verb != "awards" or lead[0] < last)
    )
    if matter.has_operative_part:  # a lead does not reach beyond that part
        stance = min([stance, *(clause.stance for clause in matter.clauses_within(listing.start, listing.start + 9))])
    setting = Setting(kind=kind, lead=lead, stage=stage, budgets=budgets)
    if kind == "grant":
        named = source.find(words.beneficiary, *header) or source.find(
            source.parties.club, opening, min(opening + _TITLE, header[1])
        )
        is_explicit = (deal.pays and deal.verb != "names") or bool(named) or (after.pays and after.kind == kind)
        pays = stance is not Stance.RECALLED or bool(source.find(words.voted, *header)) or after.pays
    else:
        is_ranking = source.find(words.ranking, *header) is not None and not winner
        is_delegated = any(
            source.find(source.stance.delegated, *place)
            for place in ((opening, min(opening + _HEADING, header[1])), header)
        )
        acts = (
            deal.pays
            and stance >= Stance.PROPOSED
            and (stance is not Stance.REPORTED or deal.verb in ("awards", "gives", "pays"))
        )
        pays = is_explicit = bool(winner or is_delegated or acts) and not is_ranking
        setting = replace(setting, lists_offers=is_ranking or deal.offers or deal_in(source, *header).offers)
    return replace(setting, stance=max(stance, Stance.PROPOSED) if pays else Stance.QUOTED, is_explicit=is_explicit)


def _lead(source: Source, listing: Listing, matter: Matter) -> tuple[Place, Deal, Stance]:
    """The last clause before the table that speaks of a deal."""
    start = listing.header[0]
    floor = max(start - _REACH, matter.item.start)
    before = matter.clauses_within(floor, start)[-3:]
    for clause in reversed(before):
        place = max(clause.start, floor), min(clause.end, start)
        if (deal := deal_in(source, *place)).says_something or source.find(source.tables.accounts, *place):
            return place, deal, clause.stance
    return (start, start), Deal(), before[-1].stance if before else Stance.REPORTED


def _decision_after(source: Source, listing: Listing, matter: Matter) -> Deal:
    for clause in matter.clauses_within(listing.end, listing.end + 2 * _REACH):
        if (
            clause.stance is Stance.DECIDED
            and (deal := deal_in(source, max(clause.start, listing.end), clause.end)).kind
        ):
            return deal
    return Deal()
