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
    "minutes without headings": (
        """Drei Firmen haben ein Angebot abgegeben.
Der Gemeinderat beschließt, den Auftrag an die Firma [ORG Elektro Huber]
aus [LOC Dorfen] zum Angebotspreis von 7.412,10 € brutto zu vergeben.
Abstimmung: 13 : 0""",
        ["contract Elektro Huber 7412.10"],
    ),
    "a bidder that is not named": (
        "Beschlussvorschlag:\nDer Auftrag wird an Bieter Nr. 1 zum Preis von 50.000 € vergeben.\n\nSachverhalt:\n"
        "Das Büro [ORG Plan Nord GmbH] hat die Angebote geprüft.",
        [],
    ),
    "the recipient is in the subject line": (
        """Betreff: Zuschuss an den [ORG Förderverein Waldbad e.V.]

Beschlussvorschlag:
Für die Sanierung des Beckens wird ein einmaliger Zuschuss in Höhe von 15.000 Euro gewährt.

Sachverhalt:
Der Verein betreibt das Bad seit 2004.""",
        ["grant Förderverein Waldbad e.V. 15000.00"],
    ),
    "the town supports a project": (
        """Beschlussvorschlag:
1. Die Stadt unterstützt das Projekt „Lesepaten“ der [ORG Diakonie Oberland] im Jahr 2024 mit 6.500 Euro.
2. Die Mittel werden aus dem Budget des Jugendamts bereitgestellt.""",
        ["grant Diakonie Oberland 6500.00"],
    ),
    "words that break at the line's end": (
        """Beschluss:
Die Arbeiten werden zum Preis von 18.000,00 € an die [ORG Pflaster Maier GmbH] ver-
geben.""",
        ["contract Pflaster Maier GmbH 18000.00"],
    ),
    "grants for two years": (
        """Beschlussvorschlag:
Folgende Träger erhalten im Jahr 2024 eine Zuwendung:

Träger                       Projekt              2023          2024          2025
Mütterzentrum West           Offener Treff        8.000         9.000         9.500
Jugendfarm e.V.              Ferienprogramm       3.000         3.000         3.200
""",
        ["grant Mütterzentrum West 9000.00", "grant Jugendfarm e.V. 3000.00"],
    ),
    "grants a row a line": (
        """Beschlussvorschlag:
Der Sportausschuss beschließt die Gewährung folgender Zuschüsse:
Verein Maßnahme Gesamtkosten Zuschuss
[ORG TV Nordheim] Sprungmatte 4.000,00 € 1.000,00 €
[ORG Ruderclub Neptun] Bootssteg 12.000,00 € 3.000,00 €
Summe 16.000,00 € 4.000,00 €""",
        ["grant TV Nordheim 1000.00", "grant Ruderclub Neptun 3000.00"],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_german_papers(text, expected):
    assert paid(text, LANG) == expected
