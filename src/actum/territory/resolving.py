"""From the mentions of all documents to bodies: link the authorities, merge, then link the rest."""

from collections import defaultdict
from collections.abc import Sequence

from actum.analyse.names import name_key, parse_name
from actum.territory.bodies import Body, make_body
from actum.territory.gathering import Source
from actum.territory.linking import NO_MATCH, Match, authority_of, heading_clues, match_authority, match_body
from actum.territory.mentions import OPEN, Mention, clash, identity
from actum.territory.merging import Merger
from actum.territory.registers.entries import Catalogue, Entry
from actum.territory.registers.files import Register
from actum.territory.vocabulary import is_generic


class Resolver:
    """`bodies` has the body of every mention in `sources`."""

    def __init__(self, sources: Sequence[Source], registers: Sequence[Register]) -> None:
        self._catalogue = _authorities(sources, registers)
        self._matches: dict[Mention, Match] = {}
        for source in sources:
            self._link_authorities(source)
        self._payer_codes = defaultdict(set)
        for mention, (entry, _) in self._matches.items():
            if entry and mention.role == "payer":
                self._payer_codes[authority_of(mention)].add(entry.codes)
        self._homes: dict[str, tuple[str, Entry | None]] = {}
        placed = {mention: ready for source in sources for mention, ready in self._placed(source)}
        towns = {scope: town for scope, (town, _) in self._homes.items()}
        self._merger = Merger(placed.values(), towns=self._catalogue.towns, homes=towns)
        self._linked_by = {placed[mention]: match.how for mention, match in self._matches.items()}
        self._linked_by.update(
            (ready, "document") for mention, ready in placed.items() if mention.codes and ready.codes
        )
        if others := [register for register in registers if not register.columns.level]:
            self._link_bodies(others)
        merged = self._make_bodies()
        self.bodies = {mention: merged[ready] for mention, ready in placed.items()}

    def payer_key(self, payer: Mention) -> str:
        """Equal for one payer. Unlike its body, this also covers the documents that leave a town's homonym open."""
        public = authority_of(payer)
        return self._issuer_key(payer) if public and public.level == "town" else self.bodies[payer].id

    def _issuer_key(self, payer: Mention) -> str:
        """Equal for the spellings of one issuer. Homonyms are told apart only where the documents show several."""
        public = authority_of(payer)
        if public is None:
            return name_key(payer.name)
        entry, codes = self._matches.get(payer, NO_MATCH).entry, self._payer_codes.get(public, ())
        return repr((public, (entry.codes if entry else payer.scope) if len(codes) > 1 else ""))

    def _link_authorities(self, source: Source) -> None:
        def match(mention: Mention, surroundings: set[str]) -> Match:
            public = authority_of(mention)
            entries = self._catalogue.authorities.get(public, ()) if public else ()
            return match_authority(entries, mention, surroundings) if entries else NO_MATCH

        own = authority_of(source.issuer) if source.issuer else None
        issuer = match(source.issuer, heading_clues(source.heading, own.place)) if source.issuer and own else NO_MATCH
        if source.issuer and issuer.how == "open":
            # A town's acts name its own EPCI and département.
            above = (m for m in source.mentions if (public := authority_of(m)) and public.level in ("union", "county"))
            entries = filter(None, (match(mention, set()).entry for mention in above))
            issuer = match(source.issuer, {area for entry in entries for area in entry.areas})
        for mention in source.mentions:
            found = match(mention, issuer.entry.areas if issuer.entry else set())
            if issuer.how and authority_of(mention) == own and (mention.role == "payer" or not mention.clues):
                found = issuer
            if found.how:
                self._matches[mention] = found

    def _placed(self, source: Source) -> list[tuple[Mention, Mention]]:
        """Each mention, and the same with its scope and its authority's codes."""
        payers = {stated.payer for stated in source.payments if stated.payer}
        issuer = source.issuer or (payers.pop() if len(payers) == 1 else None)
        # "Communauté de communes" could be any, but the "Commune de Ville" is one.
        is_named = issuer and (issuer in self._matches or not is_generic(parse_name(issuer.name).words))
        scope = self._issuer_key(issuer) if issuer and is_named else source.fingerprint
        if issuer and (public := authority_of(issuer)) and public.level == "town":
            known = self._homes.get(scope, ("", None))[1]
            self._homes[scope] = public.place, known or self._matches.get(issuer, NO_MATCH).entry
        own = self._matches.get(issuer, NO_MATCH).entry if issuer else None
        pairs = []
        for mention in source.mentions:
            entry, how = self._matches.get(mention, NO_MATCH)
            # The issuer's own SIRET stands on every page, and so may have been read as a recipient's.
            codes = tuple(code for code in mention.codes if not (own and code in own.codes))
            if entry and not clash(entry.codes, codes):
                codes = tuple(sorted({*entry.codes, *codes}))
            elif how and not codes and (public := authority_of(mention)):
                codes = tuple((scheme, OPEN) for scheme, _ in self._catalogue.authorities[public][0].codes)
            pairs.append((mention, mention._replace(scope=scope, codes=codes)))
        return pairs

    def _link_bodies(self, registers: Sequence[Register]) -> None:
        merger, catalogue = self._merger, self._catalogue
        names = {reading.words for reading in merger.readings if not reading.sort}
        names.update(tuple(name_key(m.name).split()) for m in merger.mentions if m.label != "LOC")
        codes = {code for mention in merger.mentions for code in mention.codes}
        # Lists of sites come last: they add addresses to the bodies that other lists name.
        for register in sorted(registers, key=lambda register: (bool(register.columns.towns), register.path)):
            catalogue.add_bodies(register, names - {()}, codes)
        claims: dict[Entry, list[tuple[int, str]]] = defaultdict(list)
        for root, numbers in merger.clusters.members().items():
            entry, how = self._match_cluster(numbers)
            if entry:
                claims[entry].append((root, how))
            elif how:
                self._linked_by.setdefault(merger.mentions[root], how)
        for entry, claimants in claims.items():
            # "SCI Dupont" and "SARL Dupont" cannot both be the register's one "Dupont".
            undisputed = merger.clusters.agree(root for root, _ in claimants)
            for root, how in claimants:
                settled = undisputed or not how
                merger.clusters.add_codes(root, entry.codes if settled else ())
                self._linked_by.setdefault(merger.mentions[root], how if settled else "open")
        merger.join_identified()

    def _match_cluster(self, numbers: Sequence[int]) -> Match:
        """By a code that it has already, and then `how` is empty, or else by name."""
        merger, catalogue = self._merger, self._catalogue
        mentions, known = [merger.mentions[number] for number in numbers], merger.clusters.codes(numbers[0])
        # A person who is merely named is not the sole trader of that name.
        if mentions[0].label == "LOC" or all(m.label == "PER" and not m.role for m in mentions):
            return NO_MATCH
        keys = sorted({tuple(name_key(mention.name).split()) for mention in mentions})
        named = [entry for key in keys for entry in catalogue.names.get(key, ()) if not clash(entry.codes, known)]
        for entry in filter(None, (catalogue.codes.get(identity(*code)) for code in known)):
            # An entry of the shipped list leaves room for one from the user's.
            if not clash(entry.codes, known) and (entry in named or not named):
                return Match(entry, "")
        homes = [self._homes[scope] for scope in {m.scope for m in mentions} if scope in self._homes]
        found = match_body(named, mentions, homes, local=all(merger.is_local[number] for number in numbers))
        return found if found.entry or not known else NO_MATCH

    def _make_bodies(self) -> dict[Mention, Body]:
        bodies = {}
        for root, numbers in self._merger.clusters.members().items():
            mentions = [self._merger.mentions[number] for number in numbers]
            ways = {self._linked_by.get(mention) for mention in mentions}
            how = next((way for way in ("document", "name and place", "name", "open") if way in ways), "")
            bodies.update(dict.fromkeys(mentions, make_body(mentions, self._merger.clusters.codes(root), how)))
        return bodies


def _authorities(sources: Sequence[Source], registers: Sequence[Register]) -> Catalogue:
    catalogue = Catalogue()
    wanted = {public for source in sources for mention in source.mentions if (public := authority_of(mention))}
    if any(source.lang in ("fr", None) and source.mentions for source in sources):
        catalogue.add_france(wanted)
    for register in registers:
        if register.columns.level:
            catalogue.add_towns(register, wanted)
    return catalogue
