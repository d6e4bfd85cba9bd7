"""French amounts, dates, durations and identifiers."""

from actum.lang.values import (
    CPV,
    CURRENCIES,
    EU_VAT,
    AmountWords,
    DateWords,
    DurationWords,
    IdentifierKind,
    NumberWords,
    ValueWords,
)

WORDS = ValueWords(
    numbers=NumberWords(
        joiners="et",
        one="une?",
        fractions={"0.5": "une? demie?-?"},
        and_a_half="et demie?",
        point="virgule",
        scales={3: "k|mille|milliers?", 6: "m|millions?", 9: "mds?|mrds?|milliards?"},
        labels=r"lots?|n ?[°o]s?|numero|articles?|art\.?|chapitre|compte|tranche|phase|avenant|option|page|annexe"
        "|niveau|categorie|zone|classe|groupe|secteur|sdis|cedex|operation|rd|x",
        introducers="de|a|soit|pour|et|sur|montant|somme|total|environ|est",
    ),
    amounts=AmountWords(
        currencies={**CURRENCIES, "CHF": "chf|francs? suisses?", "XPF": r"xpf|f(?:rancs?)?\.? ?cfp"},
        currency_first=False,
        of="d' ?|de ",
        cents="centimes?|cents?|cts?",
        net=r"h\.? ?t\b\.?|htva|hors (?:taxes?|t\.?v\.?a)|nets? de (?:taxes?|tva)",
        gross=r"t\.? ?t\.? ?c\b\.?|tvac|toutes taxes(?: comprises)?|tva (?:comprise|incluse)",
        year_words="annee|exercice",
        tax=r"t\.?v\.?a\.?",
        per="par",
        mark_to_amount=r"(?:(?:du |des |de la |de l' ?)[a-z]++ ?)?(?:est|s'eleve|s'elevant)?",
        tax_marks=r"h\.?t|t\.?t\.?c",
    ),
    dates=DateWords(
        months=(
            "janvier",
            "fevrier",
            "mars",
            "avril",
            "mai",
            "juin",
            "juillet",
            "aout",
            "septembre",
            "octobre",
            "novembre",
            "decembre",
        ),
        abbreviations=("janv?", "fevr?", "mar", "avr", "mai", "jun", "juill?", "aou", "sept?", "oct", "nov", "dec"),
        ordinal_mark="er|ier|eme|e|ᵉʳ|[°*'\"”]{1,2}",
        first="premier|[li]er",
        of_month="du mois d(?:e |' ?)",
        of_year="de l' ?an(?:nee)?",
        lead="en date du|seance du",
        first_day_lead="du|les|des|entre le",
        day_joiner="au|et le|et",
        year_lead="l'an(?:nee)?",
        year_to_day="(?:et )?le(?: (?:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche))?",
        streets=r"(?:rue|avenue|av\.?|place|boulevard|bd|square|allee|impasse|quai|rond-point|esplanade)(?: du)?",
        sections=r"articles?|art\.?|chapitre|paragraphe|rubrique|section|point|version|deliberation|decision|n ?°",
    ),
    durations=DurationWords(
        units={
            "Y": "ans?|annees?",
            "M": "mois",
            "W": "semaines?",
            "D": "jours?",
            "TH": r"heures?|h(?![0-9a-z]|\.? ?t)",
            "TM": "minutes?",
        },
        working="ouvres?|ouvrables?",
        calendar="calendaires?|francs?",
        field_lead="en",
        clock_tail=r"(?:a|et) \d\d? ?h|precises|du (?:matin|soir)",
        clock_lead=r"a|vers|des|avant|apres|entre|et|partir de|\d{4},?|heures?",
    ),
    identifiers=(
        EU_VAT,
        IdentifierKind(
            label="SIRET",
            shape=r"\d{3}(?:[\s.]?\d){6}[\s.-]{0,3}\d(?:[\s.]?\d){4}",
            keyword="sire[tn]|identification",
            unmistakable=r"\d{3}\s\d{3}\s\d{3}\s00\d\s?\d\d|\d{9}\s?000\d\d",
        ),
        IdentifierKind(
            label="SIREN", shape=r"\d{3}(?:[\s.]?\d{3}){2}", keyword=r"sire[tn]|r\.?c\.?s|registre du commerce"
        ),
        IdentifierKind(label="RNA", shape=r"w\s?\d[0-9a-z]\d{7}", keyword="rna|association", unmistakable=r"w\w{9}"),
        CPV,
    ),
    after_true_hyphen="et|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize"
    "|vingts?|trente|quarante|cinquante|soixante|cents?|mille|millions?|heures?|loi",
)
