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
    authorities={
        "town": "stadt|gemeinde|landeshauptstadt|hansestadt|kreisstadt|grosse kreisstadt|universitatsstadt"
        "|marktgemeinde|ortsgemeinde|stadtverwaltung|gemeindeverwaltung",
        "county": "landkreis|kreis",
    },
    generic="""
        amt arbeiterwohlfahrt architekten architekturburo awo bau bauhof bauunternehmen bauunternehmung
        bibliothek burgerverein caritas caritasverband chor diakonie diakonisches dlrg dorfgemeinschaft drk
        eigenbetrieb elektro elektrotechnik evangelische fc feuerwehr finanzamt forderkreis forderverein
        freiwillige freunde freundeskreis fussballverein gartenbau gartenbauverein gemeinde gesangverein
        haustechnik heimatverein hochbau ingenieurburo jugend jugendfeuerwehr jugendring jugendzentrum
        karnevalsverein katholische kirche kleingartenverein klinikum kreis kreisjugendring kreissparkasse
        kreisverband kulturverein kunstverein landfrauen landkreis landratsamt los mannergesangverein museum
        musikschule musikverein obst ortsgruppe ortsverband ortsverein reitverein schutzenverein schwimmverein
        seniorenclub sparkasse sport sportfreunde sportverein stadt stadtjugendring stadtsportbund stadtwerke
        stiftung strassenbau sv tafel tennisclub theater tiefbau tierheim tierschutzverein tsv turn turnverein
        tv verein verkehrsbetriebe volksbank volkshochschule werk zweckverband
    """,
    dedicated="schule grundschule realschule gymnasium gesamtschule kindergarten kita kindertagesstatte"
    " kirchengemeinde pfarrei",
    national="deutsches rotes kreuz|weisser ring",
)
