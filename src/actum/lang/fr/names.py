"""French legal forms, and the words that names are made of."""

from actum.lang.names import ASSOCIATION, COMPANY, NameWords

_SHORT_FORMS = {f"{COMPANY}/{form}": form for form in ("sa", "scp", "scm", "sem", "spl", "gie", "ei")}

WORDS = NameWords(
    forms={
        f"{COMPANY}/sarl": "sarl|sarlu|eurl|societe a responsabilite limitee",
        f"{COMPANY}/sas": "sas|sasu|societe par actions simplifiee",
        f"{COMPANY}/sa": "societe anonyme",
        f"{COMPANY}/sem": "saem|saeml|seml",
        "property/sci": "sci|societe civile immobiliere",
        **{f"{COMPANY}/{form}": form for form in ("snc", "selarl", "selas", "scop", "scic", "eirl")},
        **{f"farm/{form}": form for form in ("earl", "gaec", "scea")},
    },
    opening_forms=_SHORT_FORMS,
    closing_forms=_SHORT_FORMS,
    leads={
        COMPANY: "societe|ste|entreprise|entreprises|ent|ets|etablissements|cabinet|bureau d etudes",
        ASSOCIATION: "association|asso|assoc|ass",
        "": "maitre",
    },
    articles="le|la|les|l",
    links="de|du|des|d|et|pour|au|aux|en",
    abbreviations={"st": "saint", "cie": "compagnie", "fres": "freres"},
)
