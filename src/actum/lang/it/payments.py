"""How Italian public bodies award contracts, grant contributions and settle invoices."""

from actum.lang.payments import DealWords, PartyWords, PaymentWords, StanceWords, SumWords, TableWords

_TO = r"a|ad|al|allo|alla|all'|ai|agli|alle"
_OF = r"di|del|dello|della|dell'|dei|degli|delle"
_BY = r"da|dal|dallo|dalla|dall'|dai|dagli|dalle"
_VERBS = (
    "affidare|aggiudicare|impegnare|liquidare|concedere|erogare|assegnare|approvare|dare|prendere|imputare|trasmettere"
    "|procedere|autorizzare|stabilire|disporre|attestare|assumere|conferire|incaricare|riconoscere|pagare|accertare"
    "|precisare|dichiarare|demandare|provvedere|acquistare|corrispondere|pubblicare"
)

WORDS = PaymentWords(
    stance=StanceWords(
        operative=r"d ?e ?t ?e ?r ?m ?i ?n ?a|d ?e ?l ?i ?b ?e ?r ?a|d ?i ?s ?p ?o ?n ?e|d ?e ?c ?r ?e ?t ?a|liquida"
        r"|(?:si )?propone(?: di deliberare)?|determina quanto segue|d ?e ?c ?i ?d ?e",
        after_operative=r"(?:parere|visto|attestazione) (?:di|sulla|in ordine alla) (?:regolarita|copertura)[^\n]{0,60}"
        r"|(?:relata|certificato|attestazione|referto) di pubblicazione[^\n]{0,60}",
        draft=r"propone",
        decides=r"si (?:affida|liquida|impegna|aggiudica|concede|dispone|approva|assegna|incarica)(?:no)?"
        r"|(?:determina|delibera|dispone) di",
        proposes=r"ritenut[oa]|si ritiene|si propone|si intende|occorre|si rende necessario",
        clause_verb=rf"(?:di )?(?:{_VERBS})|lotto ?(?:n[.°] ?)?\d+",
        and_="ed?",
        annexed=r"allegat[oaie]|prospetto|tabella|elenco|premess[ae]|narrativa|sopra|graduatoria",
        and_then=r"ed?(?= (?:di )?(?:dare|imputare|trasmettere|demandare))",
        recital=r"(?:vist|considerat|richiamat|premess|accertat|rilevat|acquisit|attes|verificat|ritenut)[oaie]"
        r"|(?:dato|preso) atto",
        recalls=r"(?:e|sono|era) stat[oaie]|venivan?o?|si e provveduto|con (?:\w+ ){0,2}(?:determina|delibera)\w*"
        r"|con (?:il|la) quale|gia|richiamat[oaie]",
        rejects=r"revoca(?:re)?|annulla(?:re|mento)|esclu(?:dere|sione dalla)|non (?:ammess[oaie]|ammettere|accogliere"
        r"|concedere|aggiudicare|procedere)|respin\w+|risol(?:vere|uzione del)|desert[ao]|disimpegnare",
        following=r"seguent[ei]|come segue|di seguito|sotto ?(?:elencat|indicat|riportat)[oaie]|sottostante",
    ),
    deals=DealWords(
        awards=r"affid(?:a|are|ando|ano|amento|at[oaie]|atari[oa])|aggiudic(?:a|are|ando|azione|at[oaie]|atari[oa])"
        r"|incaric(?:a|are)|confer(?:ire|isce|it[oa]|imento)|avvalersi|acquist(?:are|a|ano)|ordin(?:are|ano|ativo)"
        r"|prorogare|rinnovare|aderire|commission(?:are|a|at[oaie])|ordinat[oaie] ad?|acquistat[oaie]|individu(?:are"
        r"|a)",
        gives=r"accord(?:a|are)|attribuisce|sost(?:enere|iene) con|verser(?:a|anno)|versamento|spett(?:a|ano)"
        r"|erog(?:a|are|azione|at[oi])|conce(?:dere|de|ssione|ss[oi])|assegn(?:a|are|azione|at[oi])|riconosc\w+"
        r"|trasferire|attribuire|riparti(?:re|scono)|destinare|elargi\w+"
        r"|ammett(?:e|ere) a (?:contributo|finanziamento)",
        pays=r"si paga(?:no)?|liquid(?:a|are|ano|ando|azione)|pagare|corrispondere|versare|impegn(?:a|are|ano|ando)"
        r"|impegno di spesa"
        r"|assumere (?:\w+\W+){0,2}impegno",
        approves=r"approva(?:re|ndo|no)?|accettare|autorizzare|procedere|stipulare|assumere|acquisire",
        budgets=r"impegna(?:re|ndo|t[ao])|imputa(?:re|ndo|t[ao])|copertura|impegno|d(?:are|ando) (?:\w+ )?atto"
        r"|prenotare",
        contract=r"affida\w+|aggiudica\w+|fattur[ae]|appalto|contratto|lott[oi]|preventivo|offerta"
        r"|parcella|s\.?a\.?l|corrispettivo|certificato di pagamento",
        goods=r"fornitur[ae]|incarico|acquist\w+|noleggio|premio|polizz[ae]|prestazion[ei]",
        grant=r"(?<!\d%\s)(?<!%\sper\s)contribut[oi](?! (?:previdenzial|integrativ|anac|di gara|cassa|inps"
        r"|a favore dell' ?a(?:nac|utorita)|all' ?a(?:nac|utorita)|unificat)\w*)|sovvenzion[ei]|sussidi[o]?"
        r"|patrocinio oneroso",
        offer=r"offert[ae]|preventiv[oi]|concorrent[ei]|graduatoria",
        amendment=r"variante|atto aggiuntivo|atto di sottomissione|quinto d' ?obbligo|modifica (?:del contratto"
        r"|contrattuale)|integrazione (?:dell' ?)?impegno",
        settlement=r"liquida\w*|pagare|fattur[ae]",
        instalment=r"acconto|saldo|prima (?:rata|tranche)",
        incoming=r"accertare (?:\w+\W+){0,2}(?:entrata|somma|importo)|introit\w+|incass\w+|in entrata"
        r"|richiedere (?:\w+ ){0,2}(?:contributo|finanziamento)|rimbors\w+|candidatura|sponsorizzazion[ei]",
        other_deal=r"locazione|affitto|mutu[oi]|aliena(?:zione|re)|concession[ei] demanial[ei]|vendita"
        r"|quot[ae] (?:associativ\w+|di adesione|annuale"
        r"|dovuta)|stipendi\w*|indennita|lavoro straordinario|incentiv[oi]|getton[ei]|sanzioni|imposta di"
        r"|tassa (?:di possesso|automobil\w+)|espropri\w*|comodato|svincol\w+|risarcimento"
        r"|diritti (?:dovuti|di (?:rogito|segreteria|istruttoria))|(?:rilascio|resa) del parere"
        r"|anticipazione (?:all' ?)?econom\w+|contributo (?:\w+ ){0,4}(?:all' ?|dell' ?)?(?:anac|a\.n\.a\.c|autorita)",
        lowest=r"prezzo piu basso|minor prezzo",
        lot=r"lotto ?(?:n[.°]? ?)?",
        purpose=r"per|relativ[oaie] (?:a|al|alla|all'|ai|alle)|avente ad oggetto|a sostegno d\w+|inerente",
    ),
    parties=PartyWords(
        firm=r"ditta|ditte|societa|soc\.|impresa|operatore(?: economico)?|o\.e\.?"
        r"|fornitore|creditore|r\.?t\.?[ip]\.?|a\.?t\.?i\.?",
        trade=r"cooperativa(?: sociale)?|coop\.?|studio|consorzio|azienda|libreria|tipografia|agenzia|officina",
        club=r"associazion[ei](?: sportiva(?: dilettantistica)?| culturale)?|a\.?s\.?d\.?|parrocchia|fondazione"
        r"|comitato|istitut[oi](?: comprensiv[oi])?|i\.?c\.?",
        closing_form=r"s\.? ?r\.? ?l\.?s?|s\.? ?p\.? ?a|s\.? ?n\.? ?c|s\.? ?a\.? ?s|s\.? ?c\.? ?a\.? ?r\.? ?l|onlus"
        r"|aps|odv",
        common_names=r"pro ?loco",
        professional=r"(?:ing|arch|avv|geom|geol|dott|dr|rag|agr)(?:\.ssa|\.)?|ingegnere?|architetto|avvocato|geometra"
        r"|notaio|professionista",
        courtesy=r"sig\.?(?:ra)?|signora?",
        office=r"sindaco|assessore|dirigente|responsabile|r\.?u\.?p|segretario|f\.to|istruttore|direttore|firmat[oa]"
        r"|trattata",
        articles=r"il|lo|la|l' ?|i|gli|le",
        after_name=r"p\.? ?i\.?v\.?a|partita|p\.i|c\.f|cod(?:ice|\.)|con sede|via|cig|di cui|per",
        links=r"di|del|della|dei|degli|delle|dell'|e|per|la|il",
        to=rf"(?:favore|confronti|offerta|preventivo|fattur[ae]|avvalersi|beneficio) (?:{_OF})"
        rf"|(?:emess|presentat|trasmess|pervenut|formulat|fornit|res|eseguit)[oaie] (?:{_BY})|{_TO}"
        r"|(?:creditore|beneficiario|fornitore|aggiudicatari[oa]|affidatari[oa]|denominazione|ragione sociale) ?:?"
        r"|incaric(?:a|are)|individu(?:a|are)|verso|(?:affidatari|aggiudicatari|contraente)[oa]? (?:\w+ )?(?:e"
        r"|risulta)",
        weakly_to=rf"con|per|{_OF}|{_BY}|ed?",
        field=r"vincitore ?: ?nome ufficiale ?:|(?:indirizzo|denominazione) del contraente"
        r"|(?:creditore|beneficiario|fornitore|(?:ditta )?(?:aggiudicatari|affidatari)[oa]|ragione sociale) ?:",
        receives=r"(?:e|risulta) (?:risultat[oa] )?(?:aggiudicatari|affidatari)[oa]",
        aside=r"cap(?:itolo)?\b[^“\"]{0,40}[“\"][^”\"]*|a carico d\w+'?|presso|tramite|mediante|piattaforma|portale"
        r"|convenzione|convenzionata con|sede(?: legale)? (?:in|a)|rappresentante|redatt[oa] dall?[a']?"
        r"|(?:procedimento|progetto|r\.?u\.?p\.?|lavori) (?:e|:)|firmato da|f\.to|c/o|banca|istituto di credito"
        r"|certificat\w+ da|nella persona del(?:l[a'])?",
        authorities=r"stato|regione|provincia|ministero|prefettura|anac|a\.n\.a\.c|autorita|inps|inail|consip"
        r"|me\.?pa|sintel|arca|aria|agenzia delle entrate|erario|tesoreria|banca|banco|unicredit|intesa|bcc|cassa"
        r"|asl|ats|a\.t\.s|arpa|comando|vigili del fuoco|siae|unione europea|equitalia|infocert|aruba ?pec|namirial"
        r"|camera di commercio|cciaa|corte|tribunale|t\.?a\.?r",
        local_bodies=r"comune|citta|unione",
        unnamed=r"(?:ai|alle|agli|de[il]|delle|degli) (?:\w+ )?(?:utent[ei]|famiglie|cittadini|dipendenti"
        r"|beneficiari|aventi diritto|nuclei|alunni|studenti|istituti|scuole|associazioni|componenti)|diversi",
        nobody=r"(?:sub ?)?total[ei]|(?:creditori |fornitori |beneficiari |ditte )?(?:divers[ie]|vari[e]?)"
        r"|import[oi]|iva|imponibile|capitolo|cap|impegno|bilancio|ufficio|servizio|settore|area|responsabile"
        r"|dirigente|sindaco|giunta|ragioneria|econom[oa]\w*|cig|cup|durc|rup|oneri|somme|spes[ae]|lott[oi]"
        r"|fattur[ae]|ribasso|imprevisti|ente|denominazione",
        contrast=r"scartando|mentre|seguit[oa] da|segue in|second[oa] classificat[oa]",
        consortium=r"r\.?t\.?[ip]|a\.?t\.?i|raggruppamento|mandataria|capogruppo",
        each=r"ciascun[oa]?|cadaun[oa]|ognun[oa]",
    ),
    sums=SumWords(
        amount=r"import[oi]|valore|somm[ae]|spesa|corrispettivo|compenso|prezzo|costo|onorario",
        in_prose=r"di|a|ad|per|ed?|in|da|complessivi|oltre|cui|con",
        total=r"(?:sub ?)?total[ei]|complessiv[oaie]|complessivamente",
        increment=r"aumento|incremento|maggiore? (?:importo|spesa)|integrazione|aggiuntiv[oa]|ulterior[ei]"
        r"|suppletiv[oa]",
        revised=r"nuovo importo|rideterminat[oa]",
        aside=r"base (?:d' ?asta|di gara)|inferior[ei]|superior[ei]|soglia|oneri (?:\w+ ){0,3}sicurezza|manodopera"
        r"|capitale|ritenuta|di cui|quadro economico|finanziamento|originari[oa]|inizialmente|economia"
        r"|somme a disposizione",
        asked=r"richie\w+|chie(?:de|sto)|domandat[oa]",
        estimate=r"(?:importo|valore) (?:\w+ )?(?:stimato|presunto)",
        tax=r"i\.?v\.?a",
        per_unit=r"(?:/|a|al|per|all'|cad\.?) ?(?:ora|h|pasto|giorno|mq|kg|ton\w*|litro|km|alunno|utente|abitante"
        r"|copia)",
        periodic=r"annu[oaie]|annual[ei]|mensil[ei]|all' ?anno|al mese",
        that_is=r"pari ad?|ovvero|ossia|e cosi|e quindi|per (?:un totale di|complessivi)|di cui",
        vat_rates=("22", "10", "4", "5", "21", "20", "26.88", "24.44", "28.1"),  # the last three with a pension levy
    ),
    tables=TableWords(
        winner=r"aggiudicatari[oaie]|affidatari[oaie]|creditor[ei]|contraente",
        supplier=r"fornitor[ei]",
        firm=r"ditt[ae]|impres[ae]|operator[ei]|societa|ragione sociale|concorrent[ei]|offerent[ei]",
        beneficiary=r"beneficiari[oa]?|associazion[ei]|ent[ei]|soggett[oi]|denominazione|richiedent[ei]|scuol[ae]"
        r"|istitut[oi]|nominativo",
        groups=r"associazioni|settore|area",
        purpose=r"oggetto|descrizione|progetto|iniziativa|causale|attivita|servizio|fornitura|manifestazione",
        scores=r"punt\w+",
        rank=r"graduatoria|posizione",
        counts=r"%|n[.°r]|numero|data|punt\w+|anno|esercizio|cap\w*|impegno|codice|cig|p\. ?iva|partita|alunni|fattura",
        ranking=r"graduatoria|punteggio|ribasso|posizione|concorrent[ei]|offerent[ei]",
        voted=r"concess[oi]|assegnat[oi]|riconosciut[oi]|da (?:liquidare|erogare)|liquidat[oi]|aggiudicazione"
        r"|spettante",
        proposed=r"propost[oa]",
        asked=r"richiest[oaie]",
        earlier=r"precedente|gia \w+|acconto|originario",
        cost=r"cost[oi]|spes[ae]|preventivo|ammissibil[ei]|base|disavanzo|entrate|ritenuta|iva",
        grant_kinds=r"ordinario|straordinario",
        net=r"imponibile|nett[oa]|(?:iva esclusa|oltre iva|senza iva)",
        gross=r"lord[oa]|iva (?:inclusa|compresa)|con iva|ivato",
        accounts=r"quadro economico|variazion[ei]|tariff[ae]|somme a disposizione|accertament[oi]|residui",
        funders=r"stato|regione|ministero|pnrr|fondi|cofinanziamento|lavori",
        remark=r"pagina|pag\.|cig|c\.f\.|p\. ?iva|iban",
        chosen=r"aggiudicatari[oa]",
        refused=r"esclus[oa](?<!iva\sesclusa)|non (?:ammess|finanziat|ammissibil)[oaie]|respint[oa]",
    ),
)
