"""How French texts cite the law."""

from actum.lang.citations import LATIN_SUFFIX, CitationWords, EuropeanWords, Unit

# The part of a code: L. for statute, R. and D. for decree, A. for order.
_CODE_PART = r"(?:l\.? ?o|[lrda])\.?\*{0,2}(?:-| ?)"
_DIGITS = r"\d{1,5}(?:[.-]\d{1,3}(?![\d°])|(?:-\s{1,3}| - ?)\d{1,3}(?![\d°]))*+"
_LOST_HYPHEN = r"(?:(?<=\d{3}) \d\d?(?=,| et | du ))?"
_TAX_LETTER = rf"(?: [a-z]{LATIN_SUFFIX}(?= du (?:c\.?g\.?i|code general des imp)))?"  # 1639 A bis
_ARTICLE = (
    rf"(?:1 ?er|premier)(?![a-z])|(?:{_CODE_PART}{_DIGITS}{_LOST_HYPHEN}|{_DIGITS}){LATIN_SUFFIX}{_TAX_LETTER}"
    "(?: [b-h](?= d[ue] ))?"
)
# An act's title, if it cites nothing itself.
_TITLE = (
    "(?:portant|relati(?:f|ve)|fixant|visant|instituant|pour|sur|de|d') ?"
    r"(?:(?!\b(?:code|loi|decret|vu)\b)[^;:.0-9]){1,240}?(?=(?:et )?notamment,? (?:en |dans )?(?:ses|son) )"
)
_CODE_ARTICLE = r"[lr]\.? ?\d{3,4}-\d"  # needs no "article" before it
_DIVISIONS = r"(?:(?:du )?(?:livre|titre|chapitre|section) \w{1,4} ?[,-]? ?){1,4}"
_ROMAN = "(?:x?(?:ix|iv|vi{0,3}|i{1,3})|x)"

WORDS = CitationWords(
    units=(
        Unit(
            key="art",
            shown="art. {}",
            depth=0,
            words=r"articles?|art\.?",
            number=f"(?:{_ARTICLE})(?! ?°)",
            wordless=f"(?={_CODE_ARTICLE})(?:{_ARTICLE})",
        ),
        Unit(
            key="par",
            shown="§ {}",
            depth=1,
            words="paragraphes?|§",
            number=rf"\d\d?|{_ROMAN}",
            wordless=rf"{_ROMAN}(?![a-z'])",
        ),
        Unit(key="al", shown="al. {}", depth=2, words=r"alineas?|al\.?", number=r"1 ?er|\d\d?"),
        Unit(key="num", shown="{}°", depth=3, words="points?", number=r"\d\d?(?: ?°)?|[a-z]\)", wordless=r"\d\d? ?°"),
    ),
    openers=rf"articles?|art\.?|{_CODE_ARTICLE}",
    plural="articles",
    ordinals={
        1: "premier|1 ?er",
        2: "deuxieme|second|2 ?(?:eme|e)",
        3: "troisieme|3 ?(?:eme|e)",
        4: "quatrieme|4 ?(?:eme|e)",
        5: "cinquieme",
        6: "sixieme",
        7: "septieme",
        8: "huitieme",
    },
    conjunctions=f"et|ou|ainsi que|;(?= {_CODE_ARTICLE})",
    range_words="a|au",
    following=r"et suivante?s?|et suiv\.?|et ss?\.",
    of=f"{_DIVISIONS}du|du|de la|de l'|des|de|a l'|aux?|l'|les",
    act_to_provision=f"(?:modifiee?,? ?)?(?:{_TITLE})?[,(]? ?"
    "(?:(?:et )?(?:notamment|en particulier|plus particulierement|specialement),? )?"
    "(?:(?:en |dans )?(?:ses|son) |les |l' ?)?",
    counted=r"%|€|euros?|jours?|mois|ans?|annees?|heures?|semaines?|janvier|fevrier|mars|avril|mai|juin|juillet|aout"
    "|septembre|octobre|novembre|decembre|voix",
    budget_lines=r"(?:chapitre|chap\.?|operation) ?\d+ ?[,-]?",
    elided="l",
    this_text="(?:du present|de la presente) (?:arrete|decret|code|loi|reglement|ordonnance)",
    same_act="(?:du meme|de la meme|de ce(?:tte)?(?: meme)?|dudit|de ladite) (?P<kind>code|loi|decret|ordonnance)",
    european=EuropeanWords(
        kinds={
            "R": "reglement(?: (?:delegue|d'execution|europeen|communautaire))?",
            "L": "directive(?: (?:deleguee|d'execution|europeenne|communautaire))?",
            "D": "decision(?: d'execution)?",
        },
        names={"R": "règlement", "L": "directive", "D": "décision"},
        known={
            "32016R0679": ("RGPD", "rgpd|reglement general (?:sur la|de) protection des donnees"),
            "12016E": ("TFUE", "tfue|traite sur le fonctionnement de l' ?union europeenne"),
            "12016M": ("TUE", "traite sur l' ?union europeenne"),
        },
        authors="du parlement europeen et du conseil|du conseil|de la commission",
    ),
)

#: Kinds of act that are known by number and date: key -> (name, pattern).
ACT_KINDS = {
    "loi": ("loi", "loi(?: organique| de finances(?: rectificative)?(?: pour \\d{4})?)?"),
    "decret-loi": ("décret-loi", "decret-loi"),
    "decret": ("décret", "decret"),
    "ordonnance": ("ordonnance", "ordonnance"),
}

#: An order's number is its issuer's own, so only its date names it.
ORDER = (
    "arrete(?: (?:(?:inter)?(?:ministeriel|prefectoral)|municipal|complementaire|modifie)){0,3}"
    r"(?: n ?[°o] ?[\w./-]{1,24}+)?"
)
#: A code that `CODES` lacks, as far as its first noun.
OTHER_CODE = r"code (?:general )?(?:de la |de l' ?|du |des |de |d' ?)(?!la |meme )[a-z]++"

#: Codes by their Légifrance number (LEGITEXT and twelve digits): the title, then other ways to write it.
CODES = {
    6070633: (
        "Code général des collectivités territoriales",
        r"c\.?g\.?c\.?t",
        "code (?:general )?des collectivites? (?:territoriales?|locales)",
        "code general des collectivites",
    ),
    37701019: ("Code de la commande publique",),
    6074220: ("Code de l'environnement",),
    6074075: ("Code de l'urbanisme",),
    6070933: ("Code de justice administrative", r"c\.?j\.?a", "code de (?:la )?justice administrati(?:ve|f)"),
    44416551: ("Code général de la fonction publique", "cgfp", "code de la fonction publique"),
    6070299: ("Code général de la propriété des personnes publiques", "cg3p|cgppp"),
    31366350: ("Code des relations entre le public et l'administration", "crpa"),
    6069577: ("Code général des impôts", "cgi"),
    6069583: ("Livre des procédures fiscales",),
    6070721: ("Code civil",),
    6070719: ("Code pénal",),
    6070716: ("Code de procédure civile",),
    6071154: ("Code de procédure pénale",),
    6072050: ("Code du travail",),
    5634379: ("Code de commerce", "code du commerce"),
    6072665: ("Code de la santé publique", "csp"),
    6073189: ("Code de la sécurité sociale",),
    25503132: ("Code de la sécurité intérieure", "code de securite interieure"),
    6074069: ("Code de l'action sociale et des familles", "casf"),
    6074096: ("Code de la construction et de l'habitation", "cch", "code de la construction"),
    6071191: ("Code de l'éducation",),
    23983208: ("Code de l'énergie",),
    6070239: ("Code électoral",),
    6071367: ("Code rural et de la pêche maritime", "code rural"),
    25244092: ("Code forestier",),
    6070667: ("Code de la voirie routière",),
    6074228: ("Code de la route",),
    23086525: ("Code des transports",),
    6074236: ("Code du patrimoine",),
    6071318: ("Code du sport",),
    6074073: ("Code du tourisme",),
    6073984: ("Code des assurances",),
    6069565: ("Code de la consommation",),
    6072026: ("Code monétaire et financier",),
    6069414: ("Code de la propriété intellectuelle",),
    6070249: ("Code des juridictions financières",),
    6070987: ("Code des postes et des communications électroniques", "code des postes et communications electroniques"),
    6071307: ("Code de la défense",),
    6070162: ("Code des communes",),
    6071190: ("Code de la recherche",),
    6074067: ("Code de la mutualité",),
    6071570: ("Code des douanes",),
    6071164: ("Code de l'organisation judiciaire",),
    6071335: ("Code du service national",),
    6070302: ("Code des pensions civiles et militaires de retraite",),
    25024948: ("Code des procédures civiles d'exécution",),
    6070158: ("Code de l'entrée et du séjour des étrangers et du droit d'asile", "ceseda"),
    6074224: ("Code de l'expropriation pour cause d'utilité publique", "code de l' ?expropriation"),
}

#: CCP is also a contract's own clauses. It is the code only after one of the code's articles.
PROCUREMENT_CODE = (37701019, r"[lrd]\.? ?[123]\d{3}-\d[\w\s,°-]{0,24}", "ccp")

#: Acts with no one text to link to: the repealed codes had several editions.
UNLINKED = {
    "Code des marchés publics": "code des marches publics|cmp",
    "Code minier": "code minier",
    "Constitution": "constitution",
    "CCAG": r"ccag(?:[\s-]{1,3}(?:travaux|fcs|pi|tic|moe|mi))?",
    "CCAP": "ccap",
    "CCTP": "cctp",
}
