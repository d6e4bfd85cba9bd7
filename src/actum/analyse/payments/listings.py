"""Claims from tables: what a table lists, and what its rows pay."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from actum.analyse.payments.checks import total_flag
from actum.analyse.payments.claims import Claim, Kind, Place
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.columns import Columns
from actum.analyse.payments.deals import Deal, deal_in, kind_in
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.recipients import Recipients
from actum.analyse.payments.rows import YEAR, Listing, Row
from actum.analyse.payments.source import Source
from actum.document import Flag

_LEAD_REACH, _TITLE = 700, 200


@dataclass(slots=True)
class Reading:
    """`taken` are the rows whose figures no sentence may claim."""

    claims: list[Claim] = field(default_factory=list)
    taken: list[Row] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Setting:
    """What the header, the sentence before it and the item's title say of a table."""

    kind: Kind
    stance: Stance
    lead: Place
    deal: Deal
    is_explicit: bool


def read_listing(source: Source, parties: Parties, listing: Listing, matter: Matter) -> Reading:
    lead, deal, stance = _lead(source, listing, matter)
    words, header = source.tables, listing.header
    names_recipients = source.find(f"{words.winner}|{words.firm}|associations?", *header)
    if (
        source.find(words.accounts, lead[0], header[1])
        and not names_recipients
        and not (deal.verb and deal.kind and deal.barred_at is None)
    ):
        return Reading(taken=listing.rows if len(listing.rows) > 1 else [])
    setting = _setting(source, listing, matter, lead, deal, stance)
    if setting is None:
        return Reading()
    reading = _read_rows(source, parties, listing, setting)
    if setting.kind == "grant" and not _lists_grants(source, parties, listing, setting, reading.claims):
        return Reading()
    return reading


def _lead(source: Source, listing: Listing, matter: Matter) -> tuple[Place, Deal, Stance]:
    """The last clause before the table that speaks of a deal."""
    start = listing.header[0]
    floor = max(start - _LEAD_REACH, matter.item.start)
    before = [clause for clause in matter.clauses_within(floor, start) if clause.start < start][-3:]
    for clause in reversed(before):
        place = max(clause.start, floor), min(clause.end, start)
        if (deal := deal_in(source, *place)).says_something or source.find(source.tables.accounts, *place):
            return place, deal, clause.stance
    return (start, start), Deal(), before[-1].stance if before else Stance.REPORTED


def _setting(
    source: Source, listing: Listing, matter: Matter, lead: Place, deal: Deal, stance: Stance
) -> _Setting | None:
    words, header = source.tables, listing.header
    opening = matter.item.start if matter.item.title else matter.start
    title = deal_in(source, opening, min(opening + _TITLE, header[1]))
    headed = deal_in(source, *header)
    winner, firm = source.find(words.winner, *header), source.find(words.firm, *header)
    kind = kind_in(source, *header) if not winner else "contract"
    kind = kind or deal.kind or ("contract" if firm else title.kind)
    if (
        kind is None
        and source.find(words.beneficiary, *header)
        and source.find(source.parties.club, lead[0], header[1])
    ):
        kind = "grant"
    is_barred = deal.barred_at is not None or (title.barred_at is not None and not (deal.verb and deal.kind))
    if kind is None or deal.rejects or (is_barred and not winner and not (firm and kind == "contract")):
        return None
    if kind == "grant":
        is_explicit = bool(deal.verb and deal.kind == "grant") or bool(
            source.find(f"{words.beneficiary}", *header)
            or source.find("associations|associazioni|vereine", opening, header[1])
        )
        pays = stance is not Stance.RECALLED or bool(source.find(words.voted, *header))
    else:
        is_ranking = source.find(words.ranking, *header) and not winner
        is_delegated = source.find(source.stance.delegated, opening, min(opening + 500, header[1]))
        acts = (
            deal.verb == "awards"
            or (deal.verb and deal.kind and stance is not Stance.REPORTED)
            or (deal.verb == "gives" and deal.kind)
        )
        pays = is_explicit = bool((winner or is_delegated or (acts and stance >= Stance.PROPOSED)) and not is_ranking)
        deal = replace(deal, offers=bool(is_ranking) or deal.offers or headed.offers)
    stance = max(stance, Stance.PROPOSED) if pays else Stance.QUOTED
    stage = next((one.stage for one in (deal, title) if one.stage != "award"), "award")
    return _Setting(kind=kind, stance=stance, lead=lead, deal=replace(deal, stage=stage), is_explicit=is_explicit)


def _read_rows(source: Source, parties: Parties, listing: Listing, setting: _Setting) -> Reading:
    recipients = Recipients(source, parties, listing, setting.kind)
    named = [pair for row in listing.rows for pair in recipients.unstacked(row)]
    listing = replace(listing, rows=[row for _, row in named])
    year = max(YEAR.findall(source.folded, *setting.lead), default=None)
    columns = Columns(source, listing, setting.kind, year)
    reading, parts = Reading(), list[Decimal]()
    subtotals: list[Decimal] = []
    for party, row in named:
        sums = [found for found in columns.paid(row) if found.value]
        if _is_total(source, row, party):
            if sums and (parts or subtotals) and setting.stance >= Stance.PROPOSED:
                reading.flags += total_flag(sums[0].value, parts, subtotals)
                subtotals, parts = [*subtotals, *parts], []
            reading.taken.append(row)
            continue
        parts += [found.value for found in sums]
        if party or setting.kind == "grant":
            reading.taken.append(row)
        if party and not source.find(source.tables.refused, *row.tail):
            is_open = setting.kind == "contract" and recipients.column is not None and not sums
            claims = (_claim(source, listing, setting, row, party, recipients) for _ in sums or [None] * is_open)
            reading.claims += (replace(claim, sum=found) for claim, found in zip(claims, sums or [None], strict=False))
    for claim in reading.claims:
        claim.stage = "amendment" if claim.sum and claim.sum.role == "increment" else claim.stage
        claim.flags = tuple(reading.flags[:1])
    return reading


def _is_total(source: Source, row: Row, party: Party | None) -> bool:
    start = source.line_start(row.label[0] + len(source.text[slice(*row.label)].rstrip()), row.label[0])
    total = source.find(source.sums.total, start, row.label[1])
    return total is not None and (
        party is None
        or total.start() <= source.first_word(start, row.label[1])
        or (party.start <= total.start() < party.end and len(party.words) < 3)
    )


def _claim(
    source: Source, listing: Listing, setting: _Setting, row: Row, party: Party, recipients: Recipients
) -> Claim:
    is_chosen = setting.kind == "contract" and source.find(source.tables.chosen, party.end, row.end)
    places = [(min(row.start, party.start), row.end), (setting.lead[0], listing.header[1])]
    return Claim(
        kind=setting.kind,
        party=party,
        sum=None,
        stance=max(setting.stance, Stance.PROPOSED) if is_chosen else setting.stance,
        places=[place for place in places if place[0] < place[1]],
        weight=0.5 + 0.5 * setting.is_explicit + 0.5 * (recipients.column is not None) + party.backing / 2,
        stage=setting.deal.stage,
        purpose=row.cells.get(-1 if recipients.purpose_column is None else recipients.purpose_column),
        listing=listing.start,
        has_no_sum=True,
        is_offer=setting.deal.offers,
    )


def _lists_grants(source: Source, parties: Parties, listing: Listing, setting: _Setting, claims: list[Claim]) -> bool:
    """A request for a subsidy has tables too: of costs, and of those who are asked to bear them."""
    named = [claim.party for claim in claims if claim.party]
    bodies = sum(any(span.label == "ORG" for span in parties.tagged.within(p.start, p.end)) for p in named)
    funders = sum(source.opens(source.tables.funders, party.start, party.end) is not None for party in named)
    if not named or 3 * funders >= len(named) or 3 * len(named) < len(listing.rows) - 2:
        return False
    if len(listing.rows) == 1 and not (listing.heads or source.find(source.stance.following, *setting.lead)):
        return False
    return setting.is_explicit or (len(named) > 1 and 2 * bodies > len(named))
