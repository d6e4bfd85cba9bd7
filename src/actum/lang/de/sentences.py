"""German abbreviations, headings and words that open a sentence."""

from actum.lang.sentences import SentenceWords, word_set

WORDS = SentenceWords(
    leading=word_set(
        "abl abs abschn abt alt anh anl anm art artt aufl az bd beschl betr bgbl bl bspw bst buchst bzgl bzw ca "
        "dipl doppelbuchst dr drs drucks einschl entspr evtl exkl fa fn fr geb gem ges ggf ggfs ggü gvbl halbs hr "
        "hrsg hs ing inkl insb insbes kap lfd lit lt max min mind nr nrn pkt pos prof rd rdnr rgbl rn rspr rz sog "
        "st stellv stv tel tz uabs unterabs urt var vgl vors ziff zzgl"
    ),
    also_words=word_set("Art"),
    closing=word_set("co etc ff jh mio mrd mwst std str tsd usw ust jan feb febr apr aug sept okt nov dez"),
    starters=word_set(
        "aber alle als am an andere auch auf aus außerdem bei beim bis da dabei daher damit danach dann das "
        "dasselbe dazu dem den der des die dies diese diesem diesen dieser dieses ein eine einem einen einer "
        "entsprechendes er es ferner für gegen gleiches hat hierbei hierzu ihm ihr ihre im in insbesondere ist "
        "jede jeder kann maßgebend mit nach nicht satz absatz sein seine sie sind so soweit sofern um unter vom "
        "von vor war wenn wer werden wir wird zu zum zur über"
    ),
    connectors=word_set(
        "als am an auf aus bei bis das dass dem den der des die durch ein eine einem einen einer eines für gegen "
        "im in mit nach oder sowie und von vom wenn zu zum zur über"
    ),
    before_number=word_set("§ abs. absatz art. bis nr. nummer satz"),
    not_a_title="Abs|Satz|Nr|Nummer",
    heading=r"(?:§§?|Art\.?|Artikel|Anlage|Buch|Teil|Kapitel|Abschnitt|Unterabschnitt|Titel|Untertitel|TOP)"
    r" ?(?:\d+[a-z]?|[IVX]+)|[A-Z]\w+e[rs] (?:Buch|Teil|Kapitel|Abschnitt|Unterabschnitt|Titel)",
    recital=r"Beschluss(?:vorschlag)?:|Begründung:|Abstimmungsergebnis:",
    dotted_ordinals=True,
    capital_nouns=True,
)
