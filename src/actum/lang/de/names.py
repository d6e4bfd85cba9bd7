"""German legal forms, and the words that names are made of."""

from actum.lang.names import ASSOCIATION, COMPANY, NameWords

WORDS = NameWords(
    forms={
        f"{COMPANY}/gmbh": "gmbh|ggmbh|mbh|gesellschaft mit beschrankter haftung",
        f"{COMPANY}/kg": "gmbh co kg|gmbh und co kg|gmbh u co kg|mbh co kg|ag co kg|se co kg",
        f"{COMPANY}/ag": "aktiengesellschaft",
        f"{COMPANY}/ug": "ug haftungsbeschrankt",
        **{f"{COMPANY}/{form}": form for form in ("ohg", "gbr", "kgaa", "partg")},
    },
    opening_forms={},
    closing_forms={
        **{f"{COMPANY}/{form}": form for form in ("ag", "kg", "ug", "se", "eg", "ek")},
        ASSOCIATION: "ev",
    },
    leads={COMPANY: "firma|fa|unternehmen", ASSOCIATION: "verein"},
    articles="der|die|das",
    links="des|und|fur|von",
    abbreviations={"gebr": "gebruder"},
)
