"""German page numbers, notes on signatures, and words that follow a suspended hyphen."""

from actum.lang.pages import PageWords
from actum.lang.sentences import word_set

WORDS = PageWords(
    page=r"seite|blatt|s\.",
    page_of="von",
    numbered=r"nr\.?|nummer|§|artikel|anlage|los|top|beschluss",
    stamp="",
    stamp_detail="",
    edge_note=r"(?:digital|elektronisch) (?:signiert|unterschrieben)",
    unit=r"netto|brutto|teur|mio\.?",
    conjunctions=word_set("und oder bzw sowie bis als u noch beziehungsweise"),
    compound_starts=word_set(""),
    compound_ends=word_set(""),
    compounds=word_set("öffentlich-rechtlich öffentlich-rechtliche öffentlich-rechtlichen öffentlich-rechtlicher"),
)
