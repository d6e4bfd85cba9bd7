"""How French administrations head their acts."""

from actum.lang.metadata import (
    LINE,
    LINE_END,
    MEETINGS,
    SIGNED,
    ActWords,
    Body,
    DateClue,
    IssuerWords,
    ItemWords,
    KindWords,
    MetadataWords,
)
from actum.lang.sentences import word_set

_OF = r"(?= d(?:e|u|es)\s| d ?')"
_COUNCIL = (
    r"conseil (?:municipal|communautaire|communal|metropolitain|departemental|general|regional|syndical|de communaute"
    r"|d'agglomeration|d'administration|de territoire)|comite syndical|commission permanente"
    r"|bureau (?:communautaire|syndical|metropolitain)"
)
_YEAR_FORMULA = r"l ?' ?an,? (?:deux|mil|20\d\d)"
_WEEKDAY = r"(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
_NO = r"(?:n ?[°o]s?\b\.?|n ?[°\u030a]|numero\b|n\.|n(?=\s\d))"

_KINDS = KindWords(
    names={
        "collection": r"recueil (?:special )?des (?:actes|deliberations|arretes|decisions)"
        r"|bulletin (?:officiel|des actes)",
        "deliberation": r"extraits? d[ue]s? (?:registres?|proces[\s-]+verba(?:l|ux)) des? (?:deliberations?|seances)"
        r"|(?:projet de )?deliberation(?! relative)|registre des deliberations"
        r"|extrait du registre(?! des (?:arretes|decisions|proces))",
        "minutes": r"(?:extrait du registre des )?proces[\s-]*verba(?:l|ux)|comptes?[\s-]*rendus?|pv(?= d[eu]\b)"
        r"|releve des? (?:decisions|deliberations)|liste des deliberations",
        "order": r"extrait du registre des arretes|arrete",
        "decision": r"extrait du registre des decisions|decision(?! modificative)",
        "ccap": r"cahier des clauses administratives(?: particulieres)?|c\.?c\.?a\.?p",
        "cctp": r"cahier des (?:clauses|charges) techniques?(?: particulieres)?|c\.?c\.?t\.?p",
        "consultation_rules": r"reglement (?:particulier )?d[eu] (?:la )?(?:consultation|concours)",
        "procurement_notice": r"avis (?:de (?:marche|concession|concours|pre-?information|publicite)|d'attribution"
        r"|d'appel (?:public a (?:la )?concurrence|d'offres)|rectificatif)|resultat de marche",
        "law": rf"(?:loi(?: organique)?|decret|ordonnance)(?= {_NO} ?\d)",
    },
    hints={
        "minutes": rf"(?:seance|reunion|session)(?: (?:publique|ordinaire|extraordinaire))? du|{_COUNCIL}"
        rf"|{_YEAR_FORMULA}",
        "procurement_notice": rf"avis {_NO} ?\d\d-\d+|section i ?: ?pouvoir adjudicateur",
    },
    sitting=r"(?:s'est|se sont) (?:reuni|assemble)",
    verbs={"order": r"a ?r ?r ?e ?t ?(?:e|o ?n ?s)", "decision": r"d ?e ?c ?i ?d ?(?:e|o ?n ?s)"},
    recital=r"vus?\b|considerant\b",
    body=r"(?:etaient|sont|membres) presents|presents ?: ?[a-z]|article (?:1|premier)\b|ordre du jour|sommaire\b",
)

_ISSUERS = IssuerWords(
    bodies=(
        Body(rf"commune(?: nouvelle)?{_OF}|mairie{_OF}", "town", "Commune"),
        Body(rf"ville{_OF}", "town", "Ville"),
        Body(rf"(?:conseil municipal|maire){_OF}(?! de la (?:commune|ville))", "town", "Commune", organ=True),
        Body(r"fait(?: et delibere)? a", "town", "Commune", links=("de ", "d'")),
        Body(r"communaute des? communes?", "union", "Communauté de communes"),
        Body(r"communaute d ?' ?agglomeration", "union", "Communauté d'agglomération"),
        Body(rf"communaute urbaine|(?:euro)?metropole(?: europeenne)?{_OF}|etablissement public territorial", "union"),
        Body(r"(?:conseil|bureau) (?:communautaire|metropolitain) d[eu](?! la com| l'agglo| la metro)", "union", ""),
        Body(r"metropole|agglomeration|agglo|communaute(?! d)", "union", name_first=True),
        Body(rf"conseil (?:departemental|general){_OF}", "county", "Département", organ=True),
        Body(rf"departement{_OF}", "county", "Département"),
        Body(rf"conseil regional{_OF}", "region", "Région", organ=True),
        Body(r"region", "region", "Région"),
        Body(r"prefete? de la region|prefecture de (?:la )?region", "state", "Préfecture de la région", organ=True),
        Body(rf"(?<!sous-)(?:prefete?|prefecture){_OF}", "state", "Préfecture", organ=True),
        Body(rf"(?:ministere|ministre){_OF}", "state", "Ministère"),
        Body(r"agence regionale de sante", "agency", "Agence régionale de santé"),
        Body(r"centre communal d'action sociale|ccas", "agency", "Centre communal d'action sociale"),
        Body(rf"(?:rectorat de l'|rect(?:eur|rice) de l')?academie{_OF}", "agency", "Académie"),
        Body(
            r"syndicat(?: (?:mixte|intercommunal|departemental|d'energies?|des eaux))*|sivom|sivu|sivos|universite"
            r"|centre (?:hospitalier(?: universitaire)?|intercommunal d'action sociale|de gestion)|chu|sdis"
            r"|service departemental d'incendie et de secours|office public de l'habitat|parc naturel regional"
            r"|institut(?: (?:national|polytechnique))?|chambre (?:d'agriculture|de commerce et d'industrie)",
            "agency",
        ),
    ),
    organs={
        "town": r"conseil municipal|le maire\b|la maire\b|(?:du|nous,) maire\b|arrete municipal",
        "union": r"(?:conseil|bureau) (?:communautaire|metropolitain|de (?:la )?communaute|d'agglomeration"
        r"|de territoire|de la metropole)",
        "county": r"conseil (?:departemental|general)",
        "region": r"conseil regional",
        "state": r"(?<!sous-)prefete?\b|prefectoral|(?<![^\n])prefecture",
        "agency": r"(?:comite|conseil|bureau) syndical|conseil d'administration|ars\b|rect(?:eur|rice)",
    },
    author=rf"(?:{_COUNCIL}|maire|presidente?|conseil|directeur general|directrice generale) d(?:e la|e l'|u|e)",
    name_labels=r"nom et adresses?(?: officiels de l'organisme acheteur)?|nom officiel|nom complet de l'acheteur"
    r"|identification de l'organisme qui passe le marche",
    buyer_labels=r"pouvoir adjudicateur|entite adjudicatrice|acheteur(?: public)?|maitr(?:e|ise) d(?:e l)?'ouvrage",
    legal_forms=r"sa|sas|sem|spl|saem",
    links=word_set("de du des d' la le les l' sur sous en et aux au lez"),
    articles=word_set("la le les l'"),
    town_stops=word_set("et reunion est"),
    prefixes=word_set("saint sainte st ste grand grande pays val haut haute"),
    stops=word_set(
        """conseil seance session pv proces proces-verbal compte compte-rendu extrait registre deliberation
        deliberations decision decisions arrete arretes departement arrondissement canton republique commune mairie
        maire communaute prefet prefete prefecture direction service services secretariat cabinet bureau monsieur
        madame m mme mm messieurs president presidente chevalier officier commandeur vu liberte page tel telephone
        fax cedex bp cs rue place avenue hotel n no objet date nombre ordre lundi mardi mercredi jeudi vendredi samedi
        dimanche an annee a se s' dument legalement regulierement marche budget siret code liste recueil cette
        presents etaient convoque envoye recu publie affiche id comite subdivisions societe pour par dans avec
        reglement cahier avis adresse courriel secretaire considerant sous-prefet adjoint adjointe"""
    ),
)

_ACTS = ActWords(
    number_sign=_NO,
    number_labels=rf"(?:deliberation|decision|avis|annonce|acte) {_NO}|(?=(?:del|dec|dcm)[\x20._-]?\d)",
    amending="modifi|abroge|application",
    subject_openers=r"[a-z]+ant\b|relati|l'(?!assemblee|agglo)|a\b|au\b|sur\b|pour\b|objet|societe|vu\b|convo|prescri",
    dated=r"(?:en date )?du|le",
    weekday=_WEEKDAY,
    date_clues=(
        DateClue(r"l ?' ?an,?", 6, in_body=True),
        DateClue(rf"{_YEAR_FORMULA}[^\n]{{0,40}}\sle", 5, in_body=True),
        DateClue(
            r"(?:seance|reunion|session)(?: [a-z']+){0,4}?,? (?:du|le)|date de (?:la )?(?:seance|reunion) ?:?",
            5,
            kinds=MEETINGS,
        ),
        DateClue(rf"(?:{_COUNCIL}|bureau|conseil)(?: (?:du|le|en date du))?[\s:,-]*", 4, kinds=MEETINGS),
        DateClue(r"(?:s'est|se sont) (?:reuni|assemble)e?s?[^.]{0,70}?\sle", 4, kinds=MEETINGS, in_body=True),
        DateClue(rf"{LINE}le", 3, r",? a [a-z0-9\s-]{1,16}h", MEETINGS, in_body=True),
        DateClue(_WEEKDAY, 2, kinds=MEETINGS),
        DateClue(rf"{LINE}(?:du)?", 2, rf",? a \d|{LINE_END}", MEETINGS),
        DateClue(rf"{LINE}publie le|date d'envoi d[eu][^\n:]{{0,40}}:?", 3, kinds=frozenset({"procurement_notice"})),
        DateClue(rf"{LINE}(?:date ?:|{_NO} ?\S+ du)", 3, LINE_END, SIGNED),
    ),
    other_date=r"convo[cq][a-z]*[^,.]{0,45}|(?:affich|transmi|reception|recu|envoye|limite)[a-z]*[^,.]{0,30}"
    r"|(?:approb|approuv|adopt|preceden|prochain|lors d|vu\b)[^.]{0,75}",
    dateline=r"(?:fait(?: et [a-z]+)? (?:a|en) [^\n,]{2,50}?,?|(?:a )?[a-z][a-z'\x20-]{2,35},"
    r"|(?!pour|avant|apres|depuis|des\b)[a-z'-]{3,35}+) le,?"
    r"|(?:vi\.\d\) )?date d'envoi d[eu][^\n:\d]{5,40}+:?",
    title_labels=r"objet(?: d[eu] (?:la |l')?(?:deliberation|decision|arrete|marche|consultation))?|intitule|titre",
    title_end=rf"{_YEAR_FORMULA}|(?:le|la|nous),? (?:maire|prefete?|president|conseil|direct|rect|ministre)"
    r"|monsieur|madame|m\. le|mme\b|rapporteur|nombre d|date d|presents|sous la presidence|nomenclature|convo[cq]"
    r"|l'an\b|le \d|liberte|republique|en application|secretaire|numero de reference|code cpv",
)

_ITEMS = ItemWords(
    leads=r"(?:projet de )?deliberation|delib\.?|point|question|affaire|rapport|dossier",
    vote=r"unanimite|avoir delibere|a la majorite|voix pour|pour ?: ?\d|(?:conseil|comite|bureau)[^.]{0,40}"
    r"(?:decide|approuve|autorise|accepte|prend acte)|adoptee?\b",
    report=r"(?:monsieur|madame|m\.|mme|mr) |(?:le|la) (?:maire|president|conseil|comite|bureau)|rapporteur|vu\b"
    r"|apres (?:en )?avoir|sur proposition|les membres d|considerant|il est (?:propose|rappele)",
    no_title=r"(?:approuve|autorise|decide|dit|precise|charge|donne|prend|accepte|fixe|adopte|vu|considerant|article"
    r"|lot|monsieur|madame|mme|total|pour|contre|abstentions?|presents|absents?|rapporteur|page|apres)\b"
    r"|votes? ?:|etaient|d'[a-z]+er\b|de [a-z]+er\b|m\.|le (?:maire|conseil|president)|a l'unanimite",
    register="registre|proces",
    other_business=r"(?:questions?|informations?|affaires)(?: et [a-z]+)? diverses|divers",
    act=rf"extraits? du (?:registre|proces)|(?:arrete|decision(?! modif))(?: [a-z]+){{0,3}}? (?:{_NO}|portant|du \d)",
)

WORDS = MetadataWords(kinds=_KINDS, issuers=_ISSUERS, acts=_ACTS, items=_ITEMS)
