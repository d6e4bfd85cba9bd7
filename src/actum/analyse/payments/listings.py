"""Claims from the rows of a table."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from statistics import median

from actum.analyse.payments.checks import total_flag
from actum.analyse.payments.claims import Claim
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.columns import Columns
from actum.analyse.payments.deals import deal_in, lot_in
from actum.analyse.payments.money import Sum
from actum.analyse.payments.parties import Parties, Party
from actum.analyse.payments.recipients import Recipients
from actum.analyse.payments.rows import YEAR, Listing, Row
from actum.analyse.payments.settings import Setting, setting_of
from actum.analyse.payments.source import Source
from actum.analyse.payments.stacks import unstacked
from actum.document import Flag

_SMALLEST_GRANT = 15  # as the median of a table; below it, the table is a price list


@dataclass(slots=True)
class Reading:
    """`taken` are the rows whose figures no sentence may claim."""

    claims: list[Claim] = field(default_factory=list)
    taken: list[Row] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)


def read_listing(source: Source, parties: Parties, listing: Listing, matter: Matter) -> Reading:
    setting = setting_of(source, listing, matter)
    if setting is None or setting.kind is None:
        return Reading(taken=listing.rows if setting and len(listing.rows) > 1 else [])
    if (
        setting.kind == "contract"
        and not listing.heads
        and len(listing.rows) == 1
        and len(listing.rows[0].figures) < 3
        and listing.rows[0].start >= setting.lead[1]
        and ":" in source.text[slice(*listing.rows[0].label)][-6:]
    ):
        return Reading()
    reading = _TableReader(source, parties, listing, setting).read()
    if setting.kind == "grant" and not _lists_grants(source, parties, listing, setting, reading.claims):
        return Reading()
    return reading


class _TableReader:
    def __init__(self, source: Source, parties: Parties, listing: Listing, setting: Setting) -> None:
        assert setting.kind is not None
        self._source, self._listing, self._setting, self._kind = source, listing, setting, setting.kind
        self._recipients = Recipients(source, parties, listing, setting)
        self._named = [pair for row in listing.rows for pair in unstacked(source, self._recipients, listing, row)]
        year = max(YEAR.findall(source.folded, *setting.lead), default=None)
        self._columns = Columns(source, replace(listing, rows=[row for _, row in self._named]), setting.kind, year)
        words, column = source.tables, self._recipients.text_column
        self._purpose_column = column(words.purpose, other_than=self._recipients.column)
        self._lot_column, self._rank_column = listing.column(source.deals.lot), listing.column(words.rank)

    def read(self) -> Reading:
        reading, recent, earlier = Reading(), list[Decimal](), list[Decimal]()
        for party, row in self._named:
            sums = [found for found in self._columns.paid(row) if found.value]
            if self._is_total(row, party):
                reading.taken.append(row)
                if sums and reading.claims and self._setting.stance >= Stance.PROPOSED:
                    reading.flags += total_flag(sum((s.value for s in sums), Decimal()), recent, earlier)
                    earlier, recent = earlier + recent, []
                continue
            recent += [found.value for found in sums]
            reading.taken += [row] if party or self._kind == "grant" or self._recipients.column is not None else []
            if party and not self._is_void(row, party):
                is_open = self._kind == "contract" and self._recipients.column is not None and not sums
                reading.claims += [self._claim(row, party, found) for found in ([None] if is_open else sums)]
        for claim in reading.claims:
            claim.flags = tuple(reading.flags[:1])
        return reading

    def _is_void(self, row: Row, party: Party) -> bool:
        """A refused request, or a rent or a sale in a list of decisions."""
        source = self._source
        is_other = self._kind == "contract" and source.find(
            f"{source.deals.other_deal}|{source.deals.incoming}", row.start, row.label[1]
        )
        return bool(is_other or source.find(source.tables.refused, party.end, row.end))

    def _is_total(self, row: Row, party: Party | None) -> bool:
        source, (start, end) = self._source, row.label
        start = source.line_start(start + len(source.text[start:end].rstrip()), start)
        total = source.find(source.sums.total, start, end)
        if total is None or party is None:
            return total is not None
        return total.start() <= source.first_word(start, end) and len(party.words) < 3

    def _claim(self, row: Row, party: Party, found: Sum | None) -> Claim:
        source, setting = self._source, self._setting
        is_chosen = self._kind == "contract" and bool(source.find(source.tables.chosen, party.end, row.end))
        if (
            setting.stance is Stance.QUOTED
            and not (setting.lists_offers or is_chosen or row.cells)
            and self._kind == "contract"
        ):
            is_chosen = (
                (own := deal_in(source, row.start, row.end)).pays
                and not own.offers
                and lot_in(source, row.start, row.end) is None
            )
        start = min(row.start, party.start) if party.start >= self._listing.header[0] else row.start
        places = [(start, max(row.end, party.end)), (setting.lead[0], self._listing.header[1])]
        lot, rank = (source.quote(*row.cell(column) or (0, 0)) for column in (self._lot_column, self._rank_column))
        return Claim(
            kind=self._kind,
            party=party,
            sum=found,
            stance=max(setting.stance, Stance.PROPOSED) if is_chosen else setting.stance,
            places=[place for place in places if place[0] < place[1]],
            weight=0.5 * (1 + setting.is_explicit + (self._recipients.column is not None) + party.backing),
            stage="amendment" if found and found.role == "increment" else setting.stage,
            purpose=row.cell(self._purpose_column),
            lot=(lot.lstrip("0") if lot.isdecimal() else lot_in(source, start, row.end))
            if self._kind == "contract"
            else None,
            listing=self._listing.start,
            has_no_sum=True,
            is_offer=setting.lists_offers,
            is_best=rank.rstrip("er°.") == "1",
            budgets=setting.budgets,
        )


def _lists_grants(source: Source, parties: Parties, listing: Listing, setting: Setting, claims: list[Claim]) -> bool:
    """A request for a subsidy has tables too: of costs, and of those who are asked to bear them."""
    named = [claim.party for claim in claims if claim.party]
    bodies = sum(any(span.label == "ORG" for span in parties.tagged.within(p.start, p.end)) for p in named)
    funders = sum(source.opens(source.tables.funders, party.start, party.end) is not None for party in named)
    if not named or 3 * funders >= len(named) or 3 * len(named) < len(listing.rows) - 2:
        return False
    if median(claim.sum.value for claim in claims if claim.sum) < _SMALLEST_GRANT:
        return False
    if len(named) == 1 and not (listing.heads or source.find(source.stance.following, *setting.lead)):
        return False
    return setting.is_explicit or (len(named) > 1 and 2 * bodies > len(named))
