"""Times the merging of 100,000 mentions, and scores merging and linking.

    python benchmarks/merging.py [DATA] [--mentions N]

The timed mentions are generated: companies that several towns pay and clubs that every town has, written in other
cases, with and without legal form, as acronyms and with OCR slips. Time covers all from Documents to totals.

With DATA, two sets of official records are scored too. `public/appaltipop` has the winners of Bari's contracts: their
tax codes are hidden, and say which names are one body. `public/boamp-awards-2021` has French buyers: those worded as
a commune are linked without and with their post code, which says whether the département is right.
"""

import argparse
import csv
import gzip
import json
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path

from actum.document import Document, Identifier, Payment
from actum.territory import build_territory
from actum.territory.vocabulary import authority

SYLLABLES = [
    start + vowel + end
    for start in ("b", "br", "ch", "d", "f", "g", "l", "m", "n", "p", "r", "s", "t", "v")
    for vowel in ("a", "e", "i", "o", "ou", "é")
    for end in ("", "n", "r", "l")
]
TRADES = ("Menuiserie", "Transports", "Électricité", "Construction", "Paysages", "Travaux Publics", "Ingénierie", "")
FORMS = ("SARL", "SAS", "SA", "SCI")
CLUBS = ("Comité des fêtes", "CCAS", "Amicale des sapeurs-pompiers", "Tennis Club", "École Jules Ferry")
SLIPS = (("o", "0"), ("l", "1"), ("i", "l"), ("m", "rn"), ("e", "c"), ("n", "u"))
MENTIONS_A_DOCUMENT = 20


def payment(name: str, *, siret: str = "", amount: int = 1, kind: str = "contract") -> Payment:
    identifiers = (Identifier(label="SIRET", start=0, end=0, text="", value=siret),) if siret else ()
    facts = {"recipient_start": 0, "recipient_end": 0, "confidence": 1.0, "evidence": ()}
    return Payment(kind=kind, recipient=name, amount=Decimal(amount), identifiers=identifiers, **facts)


def generated(count: int) -> tuple[list[Document], list[object]]:
    """Documents in the order of their ids, and the true body of each of their payments."""
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choices(SYLLABLES, k=chance.choice((2, 3, 3)))).capitalize()

    def written(name: str, form: str) -> str:
        if chance.random() < 0.1:
            name = name.replace(*chance.choice(SLIPS), 1)
        if len(name.split()) > 2 and chance.random() < 0.2:
            name += f" ({''.join(part[0] for part in name.split()).upper()})"
        shapes = (f"{form} {name}", f"{name} {'.'.join(form)}.", f"société {name}", name)
        return chance.choice((str, str.upper))(chance.choice(shapes if form != "SCI" else shapes[:2]))

    towns = [f"Commune de {word()}-sur-{word()}" for _ in range(count // 200 + 1)]
    names = (f"{chance.choice(TRADES)} {word()}".strip() for _ in range(count // 3))
    distinct = {name.replace("é", "e"): name for name in names}
    companies = [(name, chance.choice(FORMS)) for name in distinct.values()]
    documents, truth = [], []
    for number in range(count // MENTIONS_A_DOCUMENT):
        town, payments = chance.choice(towns), []
        for _ in range(MENTIONS_A_DOCUMENT):
            amount = chance.randrange(100, 100_000)
            if chance.random() < 0.1:
                truth.append((town, club := chance.choice(CLUBS)))
                payments.append(payment(club, amount=amount, kind="grant"))
            else:
                truth.append(company := int(len(companies) * chance.random() ** 1.5))
                siret = f"{company:09}{chance.randrange(3):05}" if chance.random() < 0.15 else ""
                payments.append(payment(written(*companies[company]), siret=siret, amount=amount))
        documents.append(
            Document(id=f"{number:07}", text=str(number), lang="fr", issuer=town, payments=tuple(payments))
        )
    return documents, truth


def pair_scores(found: list[object], truth: list[object]) -> str:
    def pairs(labels: Iterable[object]) -> int:
        return sum(count * (count - 1) // 2 for count in Counter(labels).values())

    right = pairs(zip(found, truth, strict=True))
    mixed = sum(count > 1 for count in Counter(body for body, _ in set(zip(found, truth, strict=True))).values())
    return (
        f"pair precision {right / max(pairs(found), 1):.4f}, recall {right / max(pairs(truth), 1):.4f}; "
        f"{len(set(found)):,} bodies for {len(set(truth)):,} true ones, {mixed} of them mixed"
    )


def bari(data: Path) -> str:
    with (data / "public/appaltipop/bari_aggiudicatari.csv").open(encoding="utf-8") as file:
        winners = [row for row in csv.DictReader(file) if len(row["codiceFiscale"]) == 11 and row["ragioneSociale"]]
    documents = [
        Document(id=f"{at:05}", text="", lang="it", issuer="Comune di Bari", payments=(payment(row["ragioneSociale"]),))
        for at, row in enumerate(winners)
    ]
    found = [row.recipient.id for row in build_territory(documents).rows]
    truth = [row["codiceFiscale"] for row in winners]
    plain = [row["ragioneSociale"].casefold() for row in winners]
    return f"{len(winners):,} mentions: {pair_scores(found, truth)}\n  equal strings: {pair_scores(plain, truth)}"


def buyers(data: Path) -> Iterator[str]:
    with gzip.open(data / "public/boamp-awards-2021/notices.jsonl.gz") as file:
        named = {(notice["buyer"] or "", notice["buyer_cp"] or "") for notice in map(json.loads, file)}
    towns = sorted(
        (name, code) for name, code in named if len(code) == 5 and getattr(authority(name), "level", "") == "town"
    )
    for title, heading in (("name alone", "{0}"), ("with post code", "{0}\n{1}")):
        documents = (
            Document(id=f"{at:05}", text=heading.format(*town), lang="fr", issuer=town[0])
            for at, town in enumerate(towns)
        )
        territory, outcomes = build_territory(documents), Counter()
        for source, (_, post_code) in zip(territory.sources, towns, strict=True):
            body = territory.body_of[source.issuer]
            code = dict(body.codes).get("INSEE", "").replace("2A", "20").replace("2B", "20")
            outcomes[
                ("right" if code[:2] == post_code[:2] else "wrong") if code else body.linked_by or "not found"
            ] += 1
        yield f"{len(towns)} communes, {title}: {dict(outcomes.most_common())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--mentions", type=int, default=100_000)
    arguments = parser.parse_args()
    documents, truth = generated(arguments.mentions)
    spellings = len({payment.recipient for document in documents for payment in document.payments})
    start, clock = time.process_time(), time.perf_counter()
    territory = build_territory(documents)
    territory.totals()
    seconds = f"{time.process_time() - start:.1f} s of CPU, {time.perf_counter() - clock:.1f} s in all"
    print(f"{len(truth):,} generated mentions in {spellings:,} spellings: {seconds}")
    print(f"  {pair_scores([row.recipient.id for row in territory.rows], truth)}")
    if arguments.data:
        print(f"Bari, {bari(arguments.data)}")
        print(*buyers(arguments.data), sep="\n")


if __name__ == "__main__":
    main()
