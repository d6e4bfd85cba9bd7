"""A payment with all that the text says of it: net and gross, purpose, lot, identifiers and quotes."""

import math
import re
from bisect import bisect_right
from dataclasses import replace
from decimal import Decimal

from actum.analyse.payments.checks import tax_flag
from actum.analyse.payments.claims import Claim, Place
from actum.analyse.payments.clauses import Matter, Stance
from actum.analyse.payments.money import Sum, is_taxed
from actum.analyse.payments.source import Index, Source
from actum.document import Document, Evidence, Identifier, Payment

_OF_THE_DEAL = ("CIG", "CUP", "CPV")
_PURPOSE_END = re.compile(r"[,;:(]|\.(?:\s|\Z)|\n\s*\n|\t")
_AFTER_NAME, _LONGEST_PURPOSE, _MATTER_REACH, _MOST_QUOTES = 220, 200, 12_000, 4
_TAX_REACH = 70
_STANCE_WEIGHT = {Stance.PROPOSED: 0.3, Stance.REPORTED: 0.0, Stance.DECIDED: 0.9}


def evidence(document: Document, start: int, end: int) -> Evidence:
    page = bisect_right(document.pages, start, key=lambda page: page.start) - 1
    number = document.pages[page].number if page >= 0 else None
    return Evidence(start=start, end=end, text=document.text[start:end], page=number, boxes=document.boxes(start, end))


class Details:
    def __init__(self, source: Source, figures: Index[Sum]) -> None:
        self._source, self._figures = source, figures
        document = source.document
        self._identifiers = Index(span for span in document.spans if isinstance(span, Identifier))
        self._bodies = Index(span for span in document.spans if span.label == "ORG")
        self._seats = {r.head.start: r.tail.text for r in document.relations if r.label == "based_in" and r.tail}

    def payment(self, claim: Claim, matter: Matter, is_alone: bool) -> Payment:
        source, document, party = self._source, self._source.document, claim.party
        assert party is not None
        assert claim.kind is not None
        found = claim.sum and (
            self._with_net(claim.sum, matter) if claim.kind == "contract" and claim.listing is None else claim.sum
        )
        flags = (*claim.flags, *tax_flag(source, found))
        weight = claim.weight + _STANCE_WEIGHT[claim.stance] + (0.5 if found else -0.8) - 0.3 * len(flags)
        places = list(dict.fromkeys(claim.places))[:_MOST_QUOTES]
        return Payment(
            kind=claim.kind,
            payer=document.issuer,
            recipient=f"{source.quote(party.start, party.end)} {party.rest}".strip(),
            recipient_start=party.start,
            recipient_end=party.end,
            recipient_place=self._seats.get(party.start),
            amount=_to_cents(found.value) if found else None,
            currency=found.currency if found else None,
            basis=found.basis if found else None,
            gross_amount=_to_cents(found.gross) if found and found.gross else None,
            purpose=self._purpose(claim) or matter.item.title or (None if document.items else document.title),
            lot=claim.lot,
            date=document.date,
            act=matter.item.number or document.act_number,
            identifiers=self._identifiers_of(claim, matter, is_alone),
            stage=claim.stage,
            status="decided" if self._is_decided(claim, matter) else "proposed",
            confidence=round(1 / (1 + math.exp(-weight)), 2),
            flags=flags,
            evidence=tuple(evidence(document, *place) for place in places),
        )

    def _with_net(self, found: Sum, matter: Matter) -> Sum:
        """The other figure of a sum may stand elsewhere in the matter, or anywhere in an act."""
        if found.gross is not None:
            return found
        whole = matter.item if matter.has_operative_part else matter
        start, end = max(whole.start, found.start - _MATTER_REACH), min(whole.end, found.end + _MATTER_REACH)
        for other in self._figures.within(start, end)[:200]:
            if found.basis != "net" and is_taxed(self._source, other.value, found.value) and self._is_net(other, found):
                return replace(found, value=other.value, basis="net", gross=found.value)
            if found.basis == "net" and other.basis != "net" and is_taxed(self._source, found.value, other.value):
                return replace(found, gross=other.value)
        return found

    def _is_net(self, other: Sum, gross: Sum) -> bool:
        if other.basis is not None:
            return other.basis == "net"
        source = self._source
        return gross.basis == "gross" or source.find(source.sums.tax, other.end, other.end + _TAX_REACH) is not None

    def _is_decided(self, claim: Claim, matter: Matter) -> bool:
        if matter.is_draft:
            return False
        return claim.stance is not Stance.PROPOSED or matter.is_decided

    def _purpose(self, claim: Claim) -> str | None:
        source = self._source
        if claim.purpose or claim.listing is not None:
            return source.quote(*claim.purpose) if claim.purpose else None
        for marker in source.find_all(source.deals.purpose, claim.start, claim.end):
            stop = _PURPOSE_END.search(source.folded, marker.end(), claim.end)
            end = stop.start() if stop else claim.end
            cuts = [figure.start for figure in self._figures.within(marker.end(), end)]
            cuts += [claim.party.opening] if claim.party and marker.end() <= claim.party.opening < end else []
            if sum_word := source.find(
                rf"(?:(?:{source.sums.in_prose}) ?)?(?:\w+ )?(?:{source.sums.amount})", marker.start(), end
            ):
                cuts.append(sum_word.start())
            end = min([end, *cuts])
            while tie := source.closes(
                f"{source.sums.in_prose}|{source.parties.to}|{source.parties.articles}", marker.end(), end
            ):
                end = tie.start()
            purpose = source.quote(marker.end(), end)
            if len(purpose.split()) > 2 and len(purpose) < _LONGEST_PURPOSE:
                return purpose
        return None

    def _identifiers_of(self, claim: Claim, matter: Matter, is_alone: bool) -> tuple[Identifier, ...]:
        """A body's number follows its name. A tender's code is in the payment's own quote, or is the only one."""
        found = [one for place in self._after_names(claim, matter) for one in self._identifiers.within(*place)]
        own = [one for one in found if one.label not in _OF_THE_DEAL]
        quoted = [one for place in claim.places[:1] for one in self._identifiers.within(*place)] + found
        start, end = max(matter.start, claim.start - _MATTER_REACH), min(matter.end, claim.end + _MATTER_REACH)
        in_matter = self._identifiers.within(start, end)
        for label in _OF_THE_DEAL:
            codes = [one for one in in_matter if one.label == label]
            near = [one for one in quoted if one.label == label]
            if len({one.value for one in near}) > 1 and not is_alone and claim.party:
                near = [one for one in near if one.start > claim.party.start][:1]
            own += near or (codes if len({one.value for one in codes}) == 1 else [])
        return tuple({(one.label, one.value): one for one in own}.values())

    def _after_names(self, claim: Claim, matter: Matter) -> list[Place]:
        """What follows each mention of the recipient, up to the next name or the end of the paragraph."""
        source, party = self._source, claim.party
        assert party is not None
        name = source.folded[party.start : party.end]
        start, end = max(matter.start, party.start - _MATTER_REACH), min(matter.end, party.end + _MATTER_REACH)
        ends = [party.end]
        if claim.listing is None:
            ends += [body.end for body in self._bodies.within(start, end) if source.folded.startswith(name, body.start)]
        places = []
        for end in ends:
            stop = claim.end if claim.listing is not None else end + _AFTER_NAME
            paragraph = source.text.find("\n\n", end, stop) if claim.listing is None else -1
            stops = [body.start for body in self._bodies.within(end, stop)]
            places.append((end, min(stop, *stops, stop if paragraph < 0 else paragraph)))
        return places


def _to_cents(value: Decimal) -> Decimal:
    return value.quantize(Decimal("0.01")) if value == round(value, 2) else value
