"""French abbreviations, headings and words that open a sentence."""

from actum.lang.sentences import SentenceWords, word_set

WORDS = SentenceWords(
    leading=word_set(
        "al ann art av bd cat cf ch chap dép dépt dr ex fig m me mgr mlle mm mme mmes mr no p pp pr réf resp st ste "
        "suiv tél vol"
    ),
    also_words=word_set("art m mm"),
    closing=word_set("cie env etc hab max min janv févr avr juil sept oct nov déc"),
    starters=word_set(
        "à a ainsi après au aucun aucune aux ce cela celle celui ces cet cette chaque considérant dans de des du "
        "elle elles en il ils je l la le les lors madame mais monsieur nous on par pour si son sur toutefois un "
        "une vu"
    ),
    connectors=word_set(
        "à au aux avec d dans de des du en et l la le les ou par pour que qui sur un une monsieur madame"
    ),
    before_number=word_set("alinéa art. article"),
    heading=r"(?:Article|ARTICLE|Art\.|Chapitre|CHAPITRE|Titre|TITRE|Section|SECTION|Annexe|ANNEXE) "
    r"(?:\d+(?:\.\d+)*(?:er)?|[IVX]+)",
    recital=r"Vu|VU|Considérant|CONSID[ÉE]RANT|Attendu|D[ÉE]CIDE|AUTORISE|APPROUVE|PR[ÉE]CISE|DIT|ARR[ÊE]TE",
)
