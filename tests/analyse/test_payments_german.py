import pytest
from marked_payments import paid

LANG = "de"
CASES = {
    "the reasons list the losing bids": (
        """Beschlussvorschlag:
Der Auftrag für die Dachdeckerarbeiten wird an die Firma [ORG Holzer Bedachungen GmbH], [LOC Ulm], zum Angebotspreis von
84.312,50 € brutto vergeben.

Sachverhalt:
Die Kostenberechnung lag bei 90.000,00 €. Es gingen drei Angebote ein:
1. [ORG Holzer Bedachungen GmbH] 84.312,50 €
2. [ORG Dach & Wand KG] 91.004,10 €
3. Bieter C 99.870,00 €""",
        ["contract Holzer Bedachungen GmbH 84312.50"],
    ),
    "the sum is only in the reasons": (
        """Beschlussvorschlag:
Der Bauausschuss beauftragt das Ingenieurbüro [ORG Seidel + Partner] mit der Tragwerksplanung.

Begründung:
Im Haushalt stehen 60.000 € bereit. Das Angebot des Büros [ORG Seidel + Partner] schließt mit 38.200,00 € netto.""",
        ["contract Seidel + Partner 38200.00"],
    ),
    "the sum is only in the form": (
        """Beschlussantrag
Der Ausschuss stimmt der Vergabe der Lieferung von zwei Kehrmaschinen an die Firma [ORG Kommtec GmbH] zu.

Finanzielle Auswirkungen
Gesamtkosten: 310.400 €
Gesamteinzahlung: 20.000 €""",
        ["contract Kommtec GmbH 310400.00"],
    ),
    "minutes with two items": (
        """TOP 4 Vergabe der Malerarbeiten
Das günstigste Angebot hat die Firma [ORG Farbwerk Lenz] mit 12.480,30 € abgegeben.
Beschluss:
Der Gemeinderat vergibt die Arbeiten an den günstigsten Bieter.
Abstimmungsergebnis: einstimmig

TOP 5 Zuschussantrag des [ORG Musikvereins Au e.V.]
Der Verein beantragt 3.000 € für neue Trachten.
Beschluss:
Der [ORG Musikverein Au e.V.] erhält einen Zuschuss in Höhe von 1.500 €.
Abstimmungsergebnis: 11 : 2""",
        ["contract Farbwerk Lenz 12480.30", "grant Musikverein Au e.V. 1500.00"],
    ),
    "lots": (
        """Beschluss:
Die Aufträge werden wie folgt vergeben:
Los 1 Rohbau: Fa. [ORG Bauer Hochbau], [LOC Hof], 412.000,00 € brutto
Los 2 Gerüst: [ORG Steigfix GmbH], [LOC Plauen], 23.150,75 € brutto""",
        ["contract Bauer Hochbau 412000.00", "contract Steigfix GmbH 23150.75"],
    ),
    "awards in a table": (
        """Bekanntgabe von Vergaben

Gewerk              Auftragnehmer             Kostenberechnung    Auftragssumme
Estrich             Bodenbau Kern GmbH        30.000,00 €         28.410,00 €
Fenster             Glaserei Wendt            55.000,00 €         61.020,40 €
""",
        ["contract Bodenbau Kern GmbH 28410.00", "contract Glaserei Wendt 61020.40"],
    ),
    "an amendment": (
        """Beschluss:
Dem 2. Nachtrag der Firma [ORG Tiefbau Roth GmbH] in Höhe von 14.900,00 € wird zugestimmt. Die Auftragssumme erhöht sich
damit auf 214.900,00 €.""",
        ["contract Tiefbau Roth GmbH 14900.00"],
    ),
    "a grant beside the costs": (
        """Beschlussvorschlag:
Dem [ORG TSV Eichen 1911 e.V.] wird zu den Gesamtkosten von 40.000 € für die Flutlichtanlage ein Zuschuss von 20 %,
höchstens 8.000 €, gewährt.""",
        ["grant TSV Eichen 1911 e.V. 8000.00"],
    ),
    "grants in a list": (
        """Beschlussvorschlag:
Der Kulturausschuss bewilligt folgende Zuschüsse:
a) Kammerchor Cantate 1.200 €
b) Theater im Hof e.V. 4.500 €
c) Kunstkreis Nord 800 €""",
        ["grant Kammerchor Cantate 1200.00", "grant Theater im Hof e.V. 4500.00", "grant Kunstkreis Nord 800.00"],
    ),
    "grants in an annex": (
        """Beschlussvorschlag:
Der Sozialausschuss beschließt, die Zuschüsse 2025 gemäß der Anlage zu gewähren.

Sachverhalt:
Die Anträge wurden geprüft.

Anlage
Nr.\tAntragsteller\tMaßnahme\tZuschuss 2024\tAntrag 2025\tVorschlag der Verwaltung
1\tTafel Nordstadt\tKühlwagen\t5.000 €\t9.000 €\t6.000 €
2\tFrauennotruf\tBeratung\t12.000 €\t12.500 €\t12.500 €
3\tSchachfreunde\tTurnier\t-\t700 €\t-
\tSumme\t\t17.000 €\t22.200 €\t18.500 €
""",
        ["grant Tafel Nordstadt 6000.00", "grant Frauennotruf 12500.00"],
    ),
    "a motion that fails": (
        """Beschlussvorschlag:
Der [ORG Reitverein Au e.V.] erhält einen Zuschuss von 2.000 €.
Abstimmungsergebnis: mehrheitlich abgelehnt""",
        [],
    ),
    "donations that the town accepts": (
        "Beschluss:\nDer Gemeinderat stimmt der Annahme der Spende der [ORG Volksbank Au eG] von 500 € zu.",
        [],
    ),
    "an earlier award": (
        """Beschlussvorschlag:
Der Bericht wird zur Kenntnis genommen.

Sachverhalt:
Der Auftrag wurde 2021 an die Firma [ORG Tiefbau Roth GmbH] für 200.000 € vergeben.""",
        [],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_german_papers(text, expected):
    assert paid(text, LANG) == expected
