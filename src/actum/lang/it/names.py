"""Italian legal forms, and the words that names are made of."""

from actum.lang.names import ASSOCIATION, COMPANY, NameWords

_ASSOCIATIONS = {ASSOCIATION: "asd|aps|odv|associazione sportiva dilettantistica|associazione di promozione sociale"}

WORDS = NameWords(
    forms={
        f"{COMPANY}/srl": "srl|srls|srlu|surl|srl unipersonale|societa a responsabilita limitata",
        f"{COMPANY}/spa": "societa per azioni",
        f"{COMPANY}/coop": "scarl|scrl|scpa|scs|soc coop|soc coop a rl|soc coop arl|soc coop sociale|soc coop soc"
        "|societa cooperativa|societa cooperativa sociale|soc cooperativa|soc cooperativa sociale|cooperativa"
        "|cooperativa sociale|coop sociale|coop soc",
        "": "onlus|a socio unico|con socio unico",
    },
    opening_forms=_ASSOCIATIONS,
    closing_forms={f"{COMPANY}/spa": "spa", **_ASSOCIATIONS},
    leads={
        COMPANY: "ditta|ditta individuale|societa|soc|impresa|operatore economico",
        ASSOCIATION: "associazione",
        "": "avv|avvocato|ing|arch|geom|dott|dott ssa",
    },
    articles="il|lo|la|i|gli|le|l",
    links="di|del|dello|della|dell|dei|degli|delle|d|e|ed|per",
    abbreviations={"flli": "fratelli"},
    authorities={
        "town": "comune|citta|amministrazione comunale",
        "county": "provincia|provincia autonoma|citta metropolitana",
        "region": "regione|regione autonoma",
    },
    generic="""
        agenzia alpini ambiente amici anziani arma asl assistenza associazione atletica auser avis azienda banca
        banda bandistico basket biblioteca bocciofila cacciatori calcio carabinieri caritas casa centro circolo
        civile club combattenti comitato commercianti comunale comune comuni comunita consorzio corale coro
        corpo costruzioni cultura culturale dilettantistica donatori edile edilizia elettrica ente famiglie
        farmacia festa feste festeggiamenti filarmonica fondazione forniture fuoco generali genitori giovani
        gruppo impianti informatica ingegneria lavori legale locale loco lotto misericordia municipale museo
        musicale nazionale nuoto officina pallavolo patronale pensionati pescatori polisportiva polizia
        prefettura pro proloco protezione provincia provinciale pubblica reduci regione sangue sanitaria servizi
        sezione sociale sociali sport sportiva sportivo stradali studio teatro tecnico tennis tesoreria
        tipografia trasporti ufficio unione vigili volley volontari volontariato
    """,
    dedicated="parrocchia parrocchiale oratorio scuola istituto liceo asilo confraternita ospedale ic",
    national="croce rossa italiana|telethon|fondazione telethon|legambiente|anci",
)
