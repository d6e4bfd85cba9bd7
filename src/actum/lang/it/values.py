"""Italian amounts, dates, durations and identifiers."""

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

_IVA = r"(?:l' ?)?[il1]\.? ?v\.? ?a\b\.?"  # OCR often reads the I as l or 1
_RATE = r"(?: ?\(?(?:al |di legge )?\d\d? ?%\)?| di legge)?"

WORDS = ValueWords(
    numbers=NumberWords(
        joiners="e",
        one="un[oa']?",
        fractions={"0.5": "mezz[oa']"},
        and_a_half="e mezz[oa]",
        point="virgola",
        scales={3: "k|mila", 6: r"mln\.?|milion[ei]", 9: r"mld\.?|miliard[oi]"},
        labels=r"lott[oi]|n\.?|nr\.?|n ?°|numero|art\.?|articolo|comma|cap\.?|capitolo|impegno|classifica|pag\.?",
        introducers="di|ad?|per|in|complessivi|totale|importo|circa",
    ),
    amounts=AmountWords(
        currencies={**CURRENCIES, "CHF": "chf|franchi(?: svizzeri)?", "ITL": "lire|₤", "GBP": "gbp|sterline"},
        currency_first=True,
        of="di |d' ?",
        cents="centesimi",
        year_words="anno|annualita|esercizio",
        tax=_IVA,
        per="al|a",
        mark_to_amount="pari",
        net=rf"(?:oltre(?: ad?| all')?|\+|piu|esclusa|senza|al netto d(?:i|ell')|con esclusione dell') ?{_IVA}"
        rf"|{_IVA}{_RATE} ?(?:ed? (?:\w+ ){{1,3}})?esclus[aei]|(?:per |di |quale )?imponibile"
        rf"|oltre (?:[\w.%]+,? ){{1,5}}ed? {_IVA}",
        gross=rf"{_IVA}{_RATE} ?(?:ed? (?:\w+ ){{1,3}})?(?:inclus|compres)[aei]|ivato"
        rf"|(?:inclus[ao]|compres[ao]|comprensiv[oaie](?: di| dell')?|al lordo d(?:i|ell')|con) ?{_IVA}",
    ),
    dates=DateWords(
        months=(
            "gennaio",
            "febbraio",
            "marzo",
            "aprile",
            "maggio",
            "giugno",
            "luglio",
            "agosto",
            "settembre",
            "ottobre",
            "novembre",
            "dicembre",
        ),
        abbreviations=("genn?", "febb?", "mar", "apr", "mag", "giu", "lug", "ago", "sett?", "ott", "nov", "dic"),
        ordinal_mark="°",
        first="primo",
        of_month="del mese di ",
        of_year="dell' ?anno",
        lead="del|in data",
        first_day_lead="dal|giorni|il",
        day_joiner="al|e il|e",
        year_lead="l' ?anno",
        year_to_day="(?:e |ed )?(?:addi'?|(?:il|nel|questo) giorno|il)",
        streets=r"via|viale|piazza|piazzale|corso|largo|p\.zza",
        sections=r"artt?\.?|articolo|paragrafo|par\.?|punto|capitolo|cap\.?|codice|cod\.?|versione|n\.",
    ),
    durations=DurationWords(
        units={
            "Y": "ann[oi]",
            "M": "mes[ei]",
            "W": "settiman[ae]",
            "D": "giorn[oi]|gg",
            "TH": "or[ae]",
            "TM": "minut[oi]",
        },
        leading_units="anni|mesi|giorni|gg",
        working="lavorativ[oi]|feriali",
        calendar="naturali(?:,? (?:e )?(?:successivi|consecutivi|continui)){0,2}|solari|consecutivi|di calendario",
        field_lead="in",
        clock_lead="alle|dalle|le|ore",
    ),
    identifiers=(
        EU_VAT,
        # Numbers from 8 and 9 are fiscal codes of bodies, never VAT numbers.
        IdentifierKind(
            label="VAT", shape=r"[0-7]\d{10}", keyword=r"p\.? ?i(?:\.? ?v\.? ?a)?|iva|partita i\.v\.a", prefix="IT"
        ),
        IdentifierKind(label="FISCAL_CODE", shape=r"\d{11}", keyword=r"c\.? ?f|(?:cod(?:ice|\.)?|c\.) ?fisc(?:ale)?"),
        IdentifierKind(
            label="CIG",
            shape="[0-9a-z][0-9a-f]{9}",
            keyword=r"(?:smart)?c\.?i\.?g|gara",
            unmistakable=r"\w+[a-f]\w*|[abxyz]\d+",
        ),
        IdentifierKind(label="CUP", shape=r"[a-z]\d\d[a-z](?:\s?\d){11}", keyword=r"c\.?u\.?p", unmistakable=r"\w+"),
        CPV,
    ),
)
