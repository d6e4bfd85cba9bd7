"""How German administrations head their acts."""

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

_COUNCIL = (
    r"(?:gemeinde|stadt|markt(?:gemeinde)?|orts(?:chafts|bei|gemeinde)?)?rat(?:e?s)?|kreistag(?:e?s)?|magistrats?"
    r"|[a-z-]*ausschuss(?:es)?|(?:gemeinde|stadt|bezirks)vertretung|[a-z]+versammlung|burgerschaft"
)
_NO = r"(?:nr\b\.?|nummer\b)"
_PAPER = r"(?:beschluss|sitzungs|verwaltungs|gemeinderats)?[\s-]*(?:vorlagen?|drucksachen?)"
_PUBLIC = r"(?:(?:nicht ?)?offentliche[rs]? |amtliche )?"

_KINDS = KindWords(
    names={
        "collection": r"(?:kreis)?amtsblatt(?! der europ)|amtliches (?:mitteilungs|bekanntmachungs)blatt"
        r"|amtlicher anzeiger|(?:bundesgesetz|gesetz- und verordnungs)blatt",
        "deliberation": rf"{_PUBLIC}(?:(?:beschluss|sitzungs|verwaltungs)[\s-]*(?:vorlage|drucksache)"
        r"|beschluss(?:auszug|ausfertigung)|(?:beglaubigter )?auszug aus de[rm] (?:niederschrift|[a-z]*protokoll)"
        rf"|(?:vorlage|drucksache|beschluss)(?=[\s-]*{_NO}| \d| des | der |{LINE_END}))",
        "minutes": rf"{_PUBLIC}(?:(?:sitzungs|ergebnis|beschluss|wort)?(?:niederschrift|protokoll)|sitzungsbericht"
        r"|n i e d e r s c h r i f t)",
        "order": r"allgemeinverfugung|(?:verkehrsrechtliche )?anordnung|runderlass",
        "decision": r"(?:eil|dringlichkeits)entscheidung|[a-z]*bescheid",
        "consultation_rules": r"(?:bewerbungs|teilnahme|vergabe)bedingungen|verfahrens(?:brief|bedingungen)"
        r"|aufforderung zur (?:abgabe eines angebot(?:e?s)|angebotsabgabe)",
        "cctp": r"leistungs(?:beschreibung|verzeichnis)|technische vertragsbedingungen",
        "ccap": r"(?:besondere|zusatzliche|erganzende) vertragsbedingungen",
        "procurement_notice": r"(?:auftrags|wettbewerbs|vergabe)bekanntmachung|offentliche ausschreibung"
        r"|bekanntmachung (?:uber )?vergebener? auftrage|vorinformation",
        "law": r"(?:\d+\. |[a-z]+tes? (?:buch )?)?[a-zß-]{0,60}"
        r"(?:satzung|gesetz(?:buch)?|(?<!tages)(?<!an)(?<!zu)ordnung)"
        rf"(?= (?:uber|zur|zum|der|des|fur|gegen|vom)\s| [(\d-]| [a-z]+tes buch|{LINE_END})",
    },
    hints={
        "minutes": rf"(?:\d+\. )?{_PUBLIC}[a-z]*sitzung (?:des|der|vom|am)",
        "procurement_notice": r"1\.? beschaffer|abschnitt i ?: ?offentlicher auftraggeber",
    },
    sitting=r"eroffnet die sitzung|beginn der sitzung|sitzungsbeginn",
    verbs={"deliberation": r"beschluss(?:vorschlag|antrag|entwurf|empfehlung)"},
    recital=r"auf ?grund\b|gemaß\b|gemass\b",
    body=r"anwesend|sachverhalt|begrundung|beschluss(?:vorschlag|antrag|entwurf)|§ ?1\b|tagesordnung\b",
)

_ISSUERS = IssuerWords(
    bodies=(
        Body(r"(?:verbands|samt)gemeinde|verwaltungs(?:gemeinschaft|verband)", "union"),
        Body(r"(?:große kreis|kreis|universitats)?stadt|stadtverwaltung", "town", "Stadt"),
        Body(r"gemeindeverwaltung", "town", "Gemeinde"),
        Body(r"(?:landeshaupt|(?:freie (?:und )?)?hanse|bundes)stadt", "town"),
        Body(r"(?:orts|markt|stadt)?gemeinde|markt(?! im )", "town"),
        Body(r"(?:stadtrat|ratsversammlung)", "town", "Stadt", organ=True),
        Body(r"gemeinde(?:rat|vertretung)", "town", "Gemeinde", organ=True),
        Body(r"landkreis(?:es)?", "county", "Landkreis"),
        Body(r"kreis(?:es|verwaltung)?", "county", "Kreis"),
        Body(r"landratsamt|stadteregion", "county"),
        Body(r"freistaat|bezirksregierung|regierungsprasidium|regierung(?= von )|landesdirektion", "region"),
        Body(r"(?:bundes|staats)?ministerium(?= (?:fur|de[rs]) )|(?:bundes|landes)amt(?= fur )", "state"),
        Body(
            r"bezirksamt|[a-z]*zweckverband|landschaftsverband|(?:technische )?universitat|(?:fach)?hochschule"
            r"|(?:universitats)?klinikum|stadtwerke",
            "agency",
        ),
    ),
    organs={
        "town": r"(?:ober)?burgermeister|gemeinderat|stadtrat|stadtverordnete|gemeindevertretung|magistrat",
        "union": r"(?:verbands|samt)gemeinde",
        "county": r"kreistag|kreisausschuss|landrat(?:in)?\b",
        "agency": r"verbandsversammlung",
    },
    author=rf"(?:{_COUNCIL}|amtsblatt|[a-z]*satzung|(?:ober)?burgermeister(?:in)?|landrat(?:in)?)"
    r" (?:de[rs]|fur d[ie][en])|herausgeber(?:in)? ?:",
    name_labels=r"offizielle bezeichnung",
    buyer_labels=r"(?:offentlicher )?auftraggeber(?:in)?|vergabestelle|auslober(?:in)?|bauherr(?:in)?",
    legal_forms=r"g?g?mbh|ag|aor",
    links=word_set("am an der im in ob bei vor auf dem den und fur des von zu a.d a i"),
    articles=frozenset(),
    prefixes=word_set("bad sankt st groß klein neu alt schwabisch bergisch hann konigs markt"),
    stops=word_set(
        """die das oberburgermeister oberburgermeisterin burgermeister burgermeisterin landrat landratin magistrat
        gemeindevorstand kreisausschuss amt fachbereich fachdienst dezernat referat abteilung geschaftsstelle stadt
        gemeinde landkreis sitzung niederschrift protokoll vorlage beschlussvorlage sitzungsvorlage drucksache beschluss
        amtsblatt satzung bekanntmachung seite datum nr tel telefon postfach rathaus sitzungssaal ratssaal montag
        dienstag mittwoch donnerstag freitag samstag sonntag herr frau jahrgang ausgabe gremium termin top vom
        offentlich offentliche rahmen hohe jahr entscheidung vorberatung kenntnisnahme ausschuss wahlperiode az
        januar februar marz april mai juni juli august september oktober november dezember"""
    ),
    town_stops=word_set("und fur des von zu"),
    town_links=word_set("am an ob"),
)

_ROW = rf"{LINE}(?:\d+\.? )?[a-z,\x20-]{{0,40}}?(?:{_COUNCIL})\b[^\n\d]{{0,60}}"
_ACTS = ActWords(
    number_sign=_NO,
    number_labels=rf"(?:{_PAPER}|beschluss|ds)(?:[\s-]*{_NO})?",
    amending="anderung|aufhebung|fassung",
    subject_openers=r"zur\b|betreff|nach\b|gemaß|aufgrund|gedruckt|fassung",
    dated=r"vom",
    weekday=r"(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)(?:,? de[mn])?",
    date_clues=(
        DateClue(r"sitzungs(?:termin|datum|tag) ?:?|(?:tag|datum) der sitzung ?:?", 6, in_body=True),
        DateClue(r"[a-z]*sitzung\b[^:]{0,110}?\s(?:am|vom) ?:?", 5, kinds=MEETINGS),
        DateClue(_ROW, 4, r"[^\n]{0,40}(?:entscheid|beschlie|beschluss)", frozenset({"deliberation"}), last=True),
        DateClue(_ROW, 4, r"(?![^\n]{0,40}vorberat)", frozenset({"deliberation"}), last=True),
        DateClue(rf"{LINE}termin ?:", 4, kinds=MEETINGS),
        DateClue(rf"{LINE}(?:datum ?:?|am)?", 3, kinds=frozenset({"minutes", "collection"})),
        DateClue(r"ausgegeben (?:zu [a-z]+ )?am|ausfertigungsdatum ?:", 5),
        DateClue(rf"{LINE}(?:vom|datum ?:?)", 3, LINE_END, SIGNED),
    ),
    other_date=r"(?:einladung|geladen|genehmigung|letzte|nachste|geandert|frist|eingang|fassung)[^.]{0,60}",
    dateline=r"[a-z][a-zß\x20./-]{2,35},(?: den)?"
    r"|(?:vi\.\d\) )?(?:tag der absendung|datum der ubermittlung) d[^\n:\d]{5,40}+:?",
    title_labels=r"betreff|betrifft|betr\.|(?:beratungs)?gegenstand|titel|bezeichnung des auftrags|tagesordnungspunkt",
    title_end=r"beratungsfolge|gremi(?:um|en)|beschluss|sitzungs(?:termin|datum|ort|tag|beginn)|beginn|ort ?:|datum"
    r"|anlage|beschreibung|referenznummer|federfuhr|sachbearbeit|verantwortlich|dienststelle|dez\b|vorlage|status"
    r"|(?:nicht ?)?offentlich\s*\n|der (?:ober)?burgermeister|\(beginn|amt f",
    below_title=r"beratungsfolge|gremi(?:um|en) (?:termin|datum|sitzung)",
)

_ITEMS = ItemWords(
    leads=r"(?:zu )?(?:top|tagesordnungspunkt|punkt)|zu|o(?=\s\d)",
    vote=r"einstimmig|mehrheitlich|abstimmung|beschluss ?:|ja-stimmen|zur kenntnis|beschließt|beschlossen",
    report=r"(?:herr|frau|(?:ober)?burgermeister(?:in)?|de[rm] vorsitzende|die vorsitzende) |sachverhalt|vorlage",
    no_title=r"(?:der|die|das|dem|den|es|herr|frau|anlage|los|seite|ja|nein|enthaltung(?:en)?|beschluss ?:|sitzung"
    r"|abstimmung[a-z]*|sachverhalt|januar|februar|marz|april|mai|juni|juli|august|september|oktober|november"
    r"|dezember)(?![a-z])",
    other_business=r"verschiedenes|sonstiges",
    act=rf"(?:\d+\. )?{_PUBLIC}(?:bekanntmachung|[a-z]*satzung|[a-z]*verordnung|allgemeinverfugung)\b",
)

WORDS = MetadataWords(kinds=_KINDS, issuers=_ISSUERS, acts=_ACTS, items=_ITEMS)
