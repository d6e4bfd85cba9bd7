"""How German texts cite the law."""

from actum.lang.citations import CitationWords, EuropeanWords, Unit

# "79 a" has a letter; "79 a. F.", "79 f." and "79 S 1" have none.
_NUMBER = r"\d{1,4}(?:(?!ff)[a-z](?![a-z])| [a-eg-hj-r](?![a-zß)-]| ?\. ?[a-z] ?\.))?"
_ROMAN = "(?:x?(?:ix|iv|vi{0,3}|i{1,3})|x)"
_ORDINALS = (
    "erste",
    "zweite",
    "dritte",
    "vierte",
    "funfte",
    "sechste",
    "sieb(?:en)?te",
    "achte",
    "neunte",
    "zehnte",
    "elfte",
    "zwolfte",
    "dreizehnte",
    "vierzehnte",
)

WORDS = CitationWords(
    units=(
        Unit(
            key="par",
            shown="§ {}",
            depth=0,
            words="§(?: ?§)?|paragra(?:ph|f)(?:en)?",
            number=f"{_NUMBER}(?: (?:eu|eg|vs)(?= (?:abs|nr|vo[bl])))?",  # § 3 EU VOB/A
        ),
        Unit(key="art", shown="Art. {}", depth=0, words=r"artikel[ns]?|artt?\.?", number=rf"{_NUMBER}|{_ROMAN}"),
        Unit(
            key="abs",
            shown="Abs. {}",
            depth=1,
            words=r"absatz(?:e[sn]?)?|abs ?\.?",
            number=rf"{_NUMBER}|{_ROMAN}",
            wordless=rf"\( ?\d\d?[a-z]? ?\)|{_ROMAN}(?= (?!v ?\.? ?m))",
        ),
        Unit(key="uabs", shown="UAbs. {}", depth=2, words=r"unterabsatz(?:e[sn]?)?|u(?:nter)?abs\.?", number=_NUMBER),
        Unit(
            key="satz",
            shown="Satz {}",
            depth=3,
            words=r"satz(?:e[sn]?)?|s ?\.?",
            number=r"\d\d?",
            wordless=r"(?<=[ivx]\s)\d(?=\s[a-z])",
        ),
        Unit(
            key="hs", shown="Halbs. {}", depth=4, words=r"halbsatz|halbs ?\.?|hs ?\.?|teilsatz|teils\.?", number=r"\d"
        ),
        Unit(
            key="nr",
            shown="Nr. {}",
            depth=5,
            words=r"nummern?|nrn? ?\.?|ziffern?|ziff ?\.?|pkt\.",
            number=rf"(?:\d\d?\.(?=\d))*+{_NUMBER}(?:\)(?= [a-z]))?",
        ),
        Unit(
            key="lit",
            shown="Buchst. {}",
            depth=6,
            words=r"buchstaben?|buchst ?\.?|lit ?\.?",
            number=r"[a-z](?! ?\. ?[a-z] ?\.)(?:\)(?= ?[a-z,]))?",
            wordless=r"[a-z]\)",
        ),
        Unit(
            key="dlit",
            shown="Doppelbuchst. {}",
            depth=7,
            words=r"doppelbuchstaben?|doppelbuchst ?\.?",
            number="aa|bb|cc|dd|ee|ff|gg|hh",
        ),
        Unit(
            key="alt",
            shown="Alt. {}",
            depth=8,
            words=r"alternative|alt ?\.?|variante|var ?\.?|fall|regelung",
            number=r"\d",
        ),
        Unit(key="str", shown="Spiegelstrich {}", depth=8, words="spiegelstrich|gedankenstrich", number=r"\d\d?"),
    ),
    openers=r"§|paragra(?:ph|f)(?:en)?|artikel[ns]?|artt?\.?|absatz(?:e[sn]?)?|abs\.|satz(?:e[sn]?)?|nummern?",
    plural=r"§ ?§|paragra(?:ph|f)en|artikeln|artt\.?",
    ordinals={number: rf"{word}[nrs]?|{number} ?\." for number, word in enumerate(_ORDINALS[:6], start=1)},
    conjunctions=r"und/oder|und|oder|sowie|bzw ?\.?|u ?\.",
    range_words="bis|-",
    following=r"ff(?: ?\.)?|f ?\.|f(?= [a-z]{2,6}\b)",
    of="des|der|den|dem|die|unserer",
    read_with=r"(?:jeweils |auch )?(?:in verbindung mit|i ?\.? ?v ?\.? ?m ?\.?|i ?\. ?v ?\. mit)",
    act_to_provision="",
    counted="%|€|eur|euro|prozent|vom hundert|tagen?|wochen?|monaten?|jahren?|stunden?|mio|personen|stimmen",
    this_text="diese[sr] (?:gesetzes|verordnung|buches|satzung|vertrage?s)",
    european=EuropeanWords(
        kinds={
            "R": "(?:delegierten? )?(?:durchfuhrungs|eu-|eg-)?(?:verordnung(?:en)?|vo)",
            "L": "(?:durchfuhrungs|eu-|eg-)?(?:richtlinien?|rl)",
            "D": "(?:durchfuhrungs)?beschluss(?:es)?|entscheidung",
        },
        names={"R": "Verordnung", "L": "Richtlinie", "D": "Beschluss"},
        known={
            "32016R0679": ("DSGVO", "(?:eu-)?ds-?gvo|datenschutz-? ?grundverordnung"),
            "12016E": ("AEUV", "aeuv|vertrag(?:e?s)? uber die arbeitsweise der europaischen union"),
            "12016M": ("EUV", "euv|vertrag(?:e?s)? uber die europaische union"),
        },
        authors="des europaischen parlaments und des rates|des rates|der kommission",
    ),
)

#: The books of the Sozialgesetzbuch, from the first on.
BOOK_ORDINALS = _ORDINALS
BOOK_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV")

# The patterns below match the text as written, since capitals matter.

_NOUN = r"[A-ZÄÖÜ][\w/]*+(?:-(?:,? (?:und|oder) |,? ?)\w[\w/]*+){0,4}"
_ADJECTIVE = (
    r"(?:[A-ZÄÖÜ][\w-]{2,40}(?:ische|liche|[a-z]te|eine|er)[nrs]?|(?:hessisch|bayerisch|sächsisch)e[ns]?|\d\d? ?\.)"
)
#: A noun with its adjectives; it names an act if it has one of the `ACT_ENDINGS`.
NAME = rf"(?P<adjectives>(?:{_ADJECTIVE} ){{0,2}})(?P<noun>{_NOUN})"
ACT_ENDINGS = (
    "(?:gesetz|gesetzbuch|vertrag|abkommen|ubereinkommen|statut|kodex|protokoll)(?:e?s)?(?:/eu)?"
    "|ordnung|satzung|verfassung|richtlinien?|konvention|charta|vereinbarung|bedingungen|vorschrift"
)
#: The subject that follows a bare "Gesetz" or "Verordnung".
SUBJECT = (
    rf" (?:über|zu[mr]|gegen|betreffend|für) (?:[a-zäöüß]++ ){{0,3}}{_NOUN}"
    rf"(?: (?:des|der|von|vor|für|im|und(?: zu[mr]| über)?) "
    rf"(?:[a-zäöüß]++ ){{0,2}}(?!Abs|Art|Satz|Fassung){_NOUN}){{0,4}}"
)
ABBREVIATION = (
    r"(?:\d\d? ?\. ?)?(?=[\w-]{1,12}?[A-ZÄÖÜ])[A-ZÄÖÜ][A-Za-zÄÖÜäöüß]{0,19}+"
    r"(?:(?:-| ?/ ?)[A-ZÄÖÜ][A-Za-zÄÖÜäöü]{0,11}+){0,2}(?!\w)"
)
NOT_ABBREVIATIONS = "UND|ODER|DER|DES|DIE|DAS|IST|VOM|VON|BIS|MIT|FÜR|IN|IM|ZU|EUR|TOP|II|III|IV|VI|GmbH"
#: An abbreviation that may name an act on its own: after an article, or before a provision.
LONE_ABBREVIATION = r"[A-Z](?<![\w/-].)(?=[A-Za-z]{0,8}[A-Z])(?:(?<=de[mrs]\s.)|(?=(?:GB [IVX]+|[A-Za-z]++) (?:§|Art)))"
#: Nouns that name no act without the subject or date that follows them.
BARE_KINDS = "(?:einfuhrungs)?gesetz(?:es)?|verordnung|vertrag(?:e?s)?|abkommens|satzung|honorarordnung"
_STATES = (
    "Baden-Württemberg|Bayern|Berlin|Brandenburg|Bremen|Hamburg|Hessen|Mecklenburg-Vorpommern|Niedersachsen"
    "|Nordrhein- ?Westfalen|Rheinland-Pfalz|Saarland|Sachsen(?:-Anhalt)?|Schleswig-Holstein|Thüringen"
    "|NRW|NW|BW|RP|RLP|SH|LSA|M-V|MV|Bln|Bbg|Nds|HE|BY"
)
#: After a name, shows that it is a state's act, or an edition other than the current one.
STATE = rf" (?:(?:des Landes|für das Land|des Freistaate?s|für den Freistaat|für) )?(?P<state>{_STATES})(?!\w)"
EDITION = r" (?:(?:19|20)\d\d(?!\d|[./]\d)|a ?\.? ?F(?: ?\.|\b))"
CURRENT_EDITION = r" n ?\.? ?F(?: ?\.|\b)"
