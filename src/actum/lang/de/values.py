"""German amounts, dates, durations and identifiers."""

from actum.lang.values import CPV, CURRENCIES, EU_VAT, AmountWords, DateWords, DurationWords, NumberWords, ValueWords

WORDS = ValueWords(
    numbers=NumberWords(
        joiners="und",
        one="ein(?:e[mnrs]?)?",
        scales={3: r"k|t\.?|tsd\.?|tausend", 6: r"mio\.?|mill\.?|million(?:en)?", 9: r"mrd\.?|milliarden?"},
        labels=r"los|nr\.?|nummer|ziffer|pos\.?|position|top|anlage|seite|stufe|gruppe|klasse|kg|§|absatz|abs\.?|satz",
        introducers=r"von|auf|zu|mit|uber|um|rund|rd\.|ca\.|insgesamt|betragt|betragen|hochstens|mindestens|als",
    ),
    amounts=AmountWords(
        currencies={**CURRENCIES, "CHF": "chf|(?:schweizer )?franken", "DEM": "dm|deutschen? mark"},
        currency_first=False,
        cents="cents?",
        net=r"netto(?:betrag|summe|preis)?|(?:zzgl\.?|zuzuglich|ohne|exkl\.?|exklusive) "
        r"(?:(?:der|gesetzl\w*\.?|\d\d? ?%) ){0,3}(?:mwst|ust|mehrwertsteuer|umsatzsteuer)",
        gross=r"brutto(?:betrag|summe|preis)?|(?:in[kc]l\.?|inklusive|einschl\.?|einschließlich|einschliesslich|mit) "
        r"(?:(?:der|gesetzl\w*\.?|\d\d? ?%) ){0,3}(?:mwst|ust|mehrwertsteuer|umsatzsteuer)",
    ),
    dates=DateWords(
        months=(
            "januar|janner",
            "februar",
            "marz|maerz",
            "april",
            "mai",
            "juni",
            "juli",
            "august",
            "september",
            "oktober",
            "november",
            "dezember",
        ),
        abbreviations=("jan", "febr?", "mar|mrz", "apr", "mai", "jun", "jul", "aug", "sept?", "okt", "nov", "dez"),
        ordinal_mark=r"\.",
        first="erste[nr]?",
        first_day_lead="vom|am|dem|den",
        day_joiner="bis zum|bis|und dem|und|-|/",
        yearless_lead="am|zum|bis|vom|ab|dem|den|des",
        streets="(?:straße|strasse|platz|allee) des",
        sections=r"nr\.?|nummer|ziffer|ziff\.?|abschnitt|kapitel|punkt|top|version|az\.?",
    ),
    durations=DurationWords(
        units={
            "Y": "(?:kalender)?jahr(?:e[ns]?|s)?",
            "M": "(?:kalender)?monat(?:e[ns]?|s)?",
            "W": "wochen?|kalenderwochen",
            "D": "(?:kalender|werk|arbeits)?tag(?:e[ns]?)?",
            "TH": r"stunden?|std",
            "TM": "minuten?",
        },
        endings={
            "Y": "-?(?:jahrig(?:e[mnrs]?)?|jahres-?frist)",
            "M": "-?(?:monatig(?:e[mnrs]?)?|monats-?frist)",
            "W": "-?(?:wochig(?:e[mnrs]?)?|wochen-?frist)",
            "D": "-?tagig(?:e[mnrs]?)?",
            "TH": "-?stundig(?:e[mnrs]?)?",
        },
        working=r"(?:werk|arbeits)tag\w*",
        calendar=r"kalendertag\w*",
    ),
    identifiers=(EU_VAT, CPV),
)
