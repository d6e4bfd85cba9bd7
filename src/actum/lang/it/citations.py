"""How Italian texts cite the law."""

from actum.lang.citations import LATIN_SUFFIX, CitationWords, EuropeanWords, Unit

_ROMAN = "(?:x?(?:ix|iv|vi{0,3}|i{1,3})|x)"
_REGIONS = (
    "abruzzo|basilicata|calabria|campania|emilia ?-? ?romagna|lazio|liguria|lombardia|marche|molise|piemonte|puglia"
    "|sardegna|sicilia|toscana|umbria|veneto"
)

WORDS = CitationWords(
    units=(
        Unit(
            key="art",
            shown="art. {}",
            depth=0,
            words=r"articol[oi],?|artt?[.,]?",
            number=rf"\d{{1,4}}(?:\.\d\d?(?!\d))*+{LATIN_SUFFIX}",
        ),
        Unit(
            key="com",
            shown="comma {}",
            depth=1,
            words=r"comm[ai]|co?\.|co|com\.",
            number=rf"\d{{1,4}}{LATIN_SUFFIX}°?|{_ROMAN}(?![.'])",
        ),
        Unit(key="par", shown="par. {}", depth=1, words=r"paragraf[oi]|par\.|§", number=r"\d\d?(?:\.\d\d?)*+"),
        Unit(
            key="let",
            shown="lett. {})",
            depth=2,
            words=r"letter[ae]|lett?\.?",
            number=rf"[a-z]{{1,2}}{LATIN_SUFFIX} ?\)|[a-z]{LATIN_SUFFIX}(?![.'])",
        ),
        Unit(
            key="num", shown="n. {}", depth=3, words=r"numer[oi]|punt[oi]|nn?\.", number=r"\d\d?(?:\.\d\d?)*+(?: ?\))?"
        ),
        Unit(key="prd", shown="periodo {}", depth=3, words="periodo", number=r"\d"),
    ),
    openers=r"articol[oi]|artt?\.?|comm[ai]",
    plural=r"articoli|artt\.?",
    ordinals={
        **{number: rf"{number} ?[°^]" for number in range(1, 16)},
        **{
            number: rf"{word}|{number} ?[°^]"
            for number, word in enumerate(
                ("primo", "secondo", "terzo", "quarto", "quinto", "sesto", "settimo", "ottavo"), start=1
            )
        },
    },
    conjunctions="ed?|o|nonche",
    range_words=r"al?|-(?<=\d-)(?=\d)",
    following=r"e (?:seguenti|segg?\.?|ss\.?(?! ?mm)|sgg\.?)",
    of=r"(?:de|da|a)(?:ll' ?|lla|llo|gli|i|l)"
    r"(?: (?:(?:pre|suc|sopra)?citat|predett|suddett|vigent|richiamat|menzionat|nuov)[oae])?|l' ?|gli|il",
    act_to_provision=r"(?:e (?:s\.? ?m\.? ?i|ss\.? ?mm\.? ?(?:e )?ii)\.? ?)?"
    r"[,(-]? ?(?:(?:ed? )?in particolare,? )?(?:(?:all|l)' ?|a?gli )?",
    counted="%|€|euro|giorni|mesi|anni|ore|gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre"
    "|novembre|dicembre",
    budget_lines=r"(?:capitolo|cap\.?) ?(?:n\.? ?)?[\d./]+ ?[,/-]?",
    elided="l|all|d[ae]ll|nell",
    this_text="dell?a? presente "
    "(?:articolo|decreto|legge|codice|regolamento|bando|disciplinare|capitolato|contratto|avviso)",
    same_act="dell?[ao]? (?:medesim|stess)[oa] (?P<kind>decreto legislativo|decreto|legge|codice)",
    european=EuropeanWords(
        kinds={
            "R": r"(?:regolamento|reg\.?)(?: (?:delegato|di esecuzione|europeo|comunitario))?",
            "L": r"(?:direttiva|dir\.)(?: (?:delegata|europea|comunitaria))?",
            "D": "decisione(?: di esecuzione)?",
        },
        names={"R": "regolamento", "L": "direttiva", "D": "decisione"},
        known={
            "32016R0679": ("GDPR", "gdpr|rgpd|regolamento generale sulla protezione dei dati"),
            "12016E": ("TFUE", "tfue|trattato sul funzionamento dell' ?unione europea"),
            "12016M": ("TUE", "trattato sull' ?unione europea"),
        },
        authors="del parlamento europeo e del consiglio|del consiglio|della commissione",
    ),
)

#: Kinds of act that are known by number and year: name -> (type in URN:NIR, pattern). The first match wins.
#: Regional and ministerial acts have no type here, since their URN needs an authority that citations leave out.
ACT_KINDS = {
    "decreto legislativo": (
        "decreto.legislativo",
        r"decreto (?:legislativo|lgs\.?|leg\.vo)"
        r"|d\.? ?(?:[l1i]\.? ?g\.? ?[sv]|l\.? ?vo|lg\.?vo|leg\.? ?vo|lg)\.?",
    ),
    "decreto-legge": ("decreto.legge", r"decreto ?-? ?legge|d\.? ?l\.?"),
    "decreto del Presidente della Repubblica": (
        "decreto.del.presidente.della.repubblica",
        r"decreto (?:del )?presidente della repubblica|d\.? ?p\.? ?r\.?",
    ),
    "decreto del Presidente del Consiglio dei ministri": (
        None,
        r"decreto del presidente del consiglio dei ministri|d\.? ?p\.? ?c\.? ?m\.?",
    ),
    "decreto ministeriale": (None, r"decreto (?:inter)?ministeriale|d\.? ?m\.?"),
    "regio decreto": ("regio.decreto", r"regio decreto|r\.? ?d\.?"),
    "legge regionale": (None, rf"(?:legge regionale|l\.? ?r\.?)(?: (?:{_REGIONS}))?"),
    "legge provinciale": (None, r"legge provinciale|l\.? ?p\.?"),
    "legge costituzionale": ("legge.costituzionale", r"legge costituzionale|l\. ?cost\."),
    "legge": ("legge", r"legge(?: di conversione)?|l\.?"),
    "testo unico": (None, r"testo unico|t\.? ?u\.?(?: ?e\.? ?l\.?)?"),
}

#: Acts that are cited by name: name -> (URN after "urn:nir:stato:", pattern). A code is an annex of its decree.
NAMED_ACTS = {
    "decreto legislativo 267/2000": (
        "decreto.legislativo:2000;267",
        r"t\.? ?u\.? ?e\.? ?l(?:\.|\b)|testo unico (?:degli |sugli |(?:delle leggi )?sull' ?ordinamento degli )?"
        r"enti locali|t\.? ?u\.? ?(?:n\.? ?)?267 ?/ ?2000",
    ),
    "codice civile": ("regio.decreto:1942-03-16;262:2", r"codice civile|cod\. ?civ\.?"),
    "codice penale": ("regio.decreto:1930-10-19;1398:1", r"codice penale|cod\. ?pen\.?"),
    "codice di procedura civile": ("regio.decreto:1940-10-28;1443:1", r"codice di procedura civile|c\.p\.c\.?"),
    "codice di procedura penale": (
        "decreto.del.presidente.della.repubblica:1988-09-22;447",
        r"codice di procedura penale|c\.p\.p\.?",
    ),
    "codice dell'amministrazione digitale": ("decreto.legislativo:2005;82", "codice dell' ?amministrazione digitale"),
    "codice della strada": ("decreto.legislativo:1992;285", "codice della strada"),
    "codice del terzo settore": ("decreto.legislativo:2017;117", "codice del terzo settore"),
    # Three codes have borne this name, so it gives no id.
    "codice dei contratti pubblici": (None, "codice (?:dei contratti(?: pubblici)?|degli appalti|appalti)"),
}

#: A name that its act follows: the *testo unico approvato con* D.Lgs. 267/2000.
ALIAS = (
    r"(?:testo unico|t\.u\.|codice|regolamento)[^0-9;.()]{0,90}?"
    "(?:di cui al(?:la)?|(?:approvat|emanat)o con(?: il)?) "
)

#: Names that mean an act only straight after a provision.
NAMES_AFTER_PROVISION = {
    "codice civile": r"c\. ?c\.?(?![.a-z])",
    "codice penale": r"c\. ?p\.?(?![.a-z])",
    "codice dell'amministrazione digitale": "cad",
    "Costituzione": r"costituzione|cost\.",
    "Codice": "codice(?! (?:d[ie]|in |anti|etico))",
    "Regolamento": "regolamento(?! (?:d[ie]|per |su|comunale))",
}
CONSTITUTION = "costituzione:1947-12-27"
