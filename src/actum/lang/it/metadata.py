"""How Italian administrations head their acts."""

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

_OF = r"(?= d(?:i|el|ell[aeo]|ei|egli)\s| d(?:ell)? ?')"
_COUNCIL = r"(?:consiglio|giunta) (?:comunale|municipale|provinciale|regionale|metropolitano|dell'unione)"
_YEAR_FORMULA = r"l ?' ?anno (?:duemila|20\d\d)"
_NO = r"(?:n ?[°.]\.?|n(?:r|um|\.?ro)\b\.?|numero\b|n(?=\s\d))"
_COPY = r"(?:(?:copia|originale|estratto) (?:conforme )?(?:di |del |della )?)?"
_REGISTER = r"(?:reg(?:istro|\.)|raccolta) ?gen(?:erale|\.)?|r\.g\."

_KINDS = KindWords(
    names={
        "collection": r"bollettino ufficiale|gazzetta ufficiale della repubblica|raccolta (?:degli atti|delle delib)",
        "deliberation": rf"{_COPY}(?:(?:verbale|proposta) (?:di |della )?)?deliber(?:azione|a)",
        "minutes": r"(?:processo )?verbale|resoconto",
        "decision": rf"{_COPY}(?:determin(?:azione|a)|(?:atto|provvedimento|disposizione) dirigenziale)",
        "law": r"(?:legge(?: (?:regionale|provinciale))?|decreto[\s-]+(?:legge|legislativo)"
        rf"|decreto del presidente della repubblica)(?= (?:\d|{_NO}))|regolamento(?= (?:comunale|per|d[ie]|su))",
        "order": rf"{_COPY}(?:ordinanza|decreto)",
        "consultation_rules": r"(?:bando e )?disciplinare(?! tecnico)(?: di gara)?|lettera d(?:i |')invito"
        r"|norme di gara",
        "cctp": r"(?:capitolato|disciplinare)(?: speciale)? (?:tecnico|prestazionale)|specifiche tecniche",
        "ccap": r"capitolato(?: speciale)?(?: d(?:i |')(?:appalto|oneri))?",
        "procurement_notice": r"bando (?:di gara|europeo)|esito di gara|avviso (?:di |d')?(?:gara|aggiudicazione"
        r"|appalto|preinformazione)|avviso(?: (?:pubblico|esplorativo))*(?= [^.]{0,60}?(?:manifestazion[ei] d"
        r"|indagine di mercato|operatori|procedura negoziata|appalt[oi] aggiudicat))",
    },
    hints={
        "minutes": r"seduta (?:[a-z]+ )?del|adunanza del",
        "procurement_notice": r"sezione [i1|] ?: ?amministrazione aggiudicatrice|1\. committente",
        "consultation_rules": r"oggetto ?: ?lettera d(?:i |')invito",
    },
    sitting=r"si (?:e'?|sono) riunit",
    verbs={
        "decision": r"d ?e ?t ?e ?r ?m ?i ?n ?a",
        "deliberation": r"d ?e ?l ?i ?b ?e ?r ?a",
        "order": r"d ?e ?c ?r ?e ?t ?a|o ?r ?d ?i ?n ?a",
    },
    recital=r"(?:vist|richiamat)[oaie]\b|premess[oa]\b|considerato\b",
    body=r"(?:sono|risultano) presenti|art(?:icolo|\.)? ?1\b|ordine del giorno|indice\b|sommario\b",
)

_ISSUERS = IssuerWords(
    bodies=(
        Body(r"citta'? metropolitana", "county", "Città metropolitana"),
        Body(r"comune(?= di\s| d')", "town", "Comune"),
        Body(r"citta'?(?= di\s)", "town", "Città"),
        Body(r"(?:consiglio comunale|giunta comunale|sindaco)(?= di\s)", "town", "Comune", organ=True),
        Body(r"roma(?= capitale)", "town", "Roma"),
        Body(rf"unione(?: montana)?(?: d(?:ei|i) comuni|{_OF})|comunita'? montana", "union"),
        Body(rf"provincia(?: (?:autonoma|regionale))?{_OF}|libero consorzio comunale", "county"),
        Body(r"regione(?: autonoma)?", "region"),
        Body(rf"ministr?(?:er)?o(?:{_OF}|(?= per ))", "state", "Ministero", organ=True),
        Body(r"prefett(?:ura|o)(?: della provincia)?(?= di\s)", "state", "Prefettura", organ=True),
        Body(r"universita'? degli studi", "agency", "Università degli Studi"),
        Body(r"universita'?", "agency", "Università"),
        Body(
            r"azienda (?:ospedalier[ao](?:[\s-]+universitaria)?"
            r"|sanitaria(?: (?:locale|provinciale))?(?: n[°.] ?\d+)?"
            r"|unita'? sanitaria(?: locale)?|socio[\s-]*sanitaria(?: territoriale)?|usl|ulss)"
            r"|a\.s\.l\.|asl|ausl|asst|ats|politecnico|camera di commercio"
            r"|consorzio(?! stabile)(?: di bonifica)?|istituto (?:comprensivo|nazionale)"
            r"|istituto zooprofilattico|autorita'? (?:portuale|di sistema portuale|di bacino)"
            r"|ente parco|parco nazionale|fondazione|agenzia|azienda",
            "agency",
        ),
    ),
    organs={
        "town": r"(?:consiglio|giunta) (?:comunale|municipale)|il sindaco\b(?! metrop)",
        "union": r"(?:consiglio|giunta) dell'unione",
        "county": r"(?:consiglio|giunta) (?:provinciale|metropolitano)|presidente della provincia",
        "region": r"(?:consiglio|giunta) regionale",
        "state": r"il (?:ministro|prefetto)\b",
    },
    author=rf"(?:{_COUNCIL}|sindaco|presidente|rettore|direttore generale) del(?:la|l')?",
    name_labels=r"denominazione ufficiale|nome ufficiale",
    buyer_labels=r"stazione appaltante|(?:amministrazione|ente) (?:aggiudicat(?:rice|ore)|appaltante)|committente",
    legal_forms=r"s\.?p\.?a|s\.?r\.?l",
    links=word_set(
        "di d' del dell' della delle dello dei degli de e ed sul sull' sulla in a al nel nell' per la l' il le lo"
    ),
    articles=word_set("la l' il le"),
    town_stops=word_set("e ed per il le"),
    prefixes=word_set("san santa santo sant' s"),
    stops=word_set(
        """provincia prov regione comune citta citta' area settore servizio servizi ufficio direzione dipartimento
        via viale piazza corso p.zza tel telefono fax pec c.f p.iva codice cod prot protocollo n nr oggetto copia
        originale determina determinazione delibera deliberazione decreto ordinanza verbale bando avviso disciplinare
        capitolato giunta consiglio sindaco responsabile dirigente pag pagina cig cup sede visto vista premesso data
        euro ai che con ha sig dott ing europea procedura gara lavori stazione centrale registro anno concerto
        indirizzo carta"""
    ),
)

_ACTS = ActWords(
    number_sign=_NO,
    number_labels=rf"(?:atto|reg\.|repertorio) {_NO}|numero (?:atto|delibera|determina)",
    register=rf"(?:{_REGISTER}) ?:? ?(?:{_NO})?",
    amending="modific|conversione|attuazione",
    subject_openers=r"oggetto|determina|delibera|per\b|relativ|recante|ai sensi|sensi\b"
    r"|art\b|ex\b|approva|modifica|vist[oa]|cig\b|lotto",
    dated=r"del(?: giorno)?|in data|data",
    weekday=r"(?:lune|marte|mercole|giove|vener)di'?|sabato|domenica",
    date_clues=(
        DateClue(r"l ?' ?anno", 6, in_body=True),
        DateClue(rf"(?:{_REGISTER}) ?:? ?(?:{_NO})? ?\d\S* (?:del|in data|data) ?:?", 11),
        DateClue(r"(?:seduta|adunanza|riunione)(?: [a-z]+){0,4}? (?:del|in data)(?: giorno)? ?:?", 5, kinds=MEETINGS),
        DateClue(rf"{LINE}(?:il giorno|addi'?|oggi|in data)", 4, r",? (?:alle|ore)", MEETINGS, in_body=True),
        DateClue(
            rf"{LINE}(?:{_NO} ?\d\S* (?:del|in data)|data(?: (?:di )?(?:adozione|atto))?) ?:?", 4, rf"\t|{LINE_END}"
        ),
        DateClue(rf"{LINE}prot(?:ocollo|\.)? ?(?:{_NO})? ?\d\S* del", 3, kinds=SIGNED),
    ),
    other_date=r"(?:convoca|pubblica|scadenza|entro|esecutiv|affiss|preceden|approvazione)[^,.]{0,45}",
    dateline=r"[a-z][a-z'\x20-]{2,30}(?:,(?: (?:li|il|addi)'?,?)?| li'?,?)"
    r"|(?:vi\.\d\) )?data di (?:invio|spedizione|trasmissione) d[^\n:\d]{5,40}+:?",
    title_labels=r"oggetto(?: dell'appalto)?|titolo",
    title_end=rf"{_YEAR_FORMULA}|(?:il|la) (?:responsabile|dirigente|sindaco|direttore|presidente|giunta|consiglio"
    rf"|ministro|segretario|rettore|funzionario)|{_REGISTER}|c\.?i\.?g\b|c\.?u\.?p\b|codice|addi\b|il giorno|relatore",
)

_ITEMS = ItemWords(
    leads=r"punto|oggetto|argomento|deliber(?:azione|a)|proposta",
    vote=r"unanim|voti favorevoli|favorevoli ?:? ?(?:n\. ?)?\d|a maggioranza|votazione|consiglio approva|prende atto",
    report=r"(?:il|la) (?:sindaco|presidente|consiglio|giunta|segretario)|l'assessore|relatore|illustra|vist[oa]\b",
    no_title=r"(?:di [a-z]+re|[a-z]+(?:are|ere|ire) (?:il|la|l'|atto|che)|art|articolo|lotto|vist[oa]|sig|dott|totale"
    r"|favorevoli|contrari|astenuti|presenti|assenti|delibera|pag|il (?:sindaco|consiglio|presidente))\b",
    other_business=r"varie(?: ed? eventuali)?",
    act=rf"{_COPY}(?:verbale di )?(?:deliberazione|determinazione|decreto|ordinanza|legge regionale)"
    rf"(?: [a-z']+){{0,6}}? (?:{_NO}|\d)",
)

WORDS = MetadataWords(kinds=_KINDS, issuers=_ISSUERS, acts=_ACTS, items=_ITEMS)
