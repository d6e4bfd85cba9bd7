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
)
