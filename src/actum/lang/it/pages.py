"""Italian page numbers, notes on signatures and copies, and compounds."""

from actum.lang.pages import PageWords
from actum.lang.sentences import word_set

WORDS = PageWords(
    page=r"pagina|pag\.?|foglio",
    page_of="di|a",
    numbered=r"n\.|numero|art\.|articolo|allegato|lotto",
    stamp="",
    stamp_detail="",
    edge_note=r"(?:(?:il presente |questo )?(?:documento|atto) (?:informatico )?(?:è )?(?:stato )?)?"
    r"(?:firmato|sottoscritto) digitalmente|copia (?:informatica|analogica|conforme)|riproduzione cartacea",
    unit="iva",
    conjunctions=word_set(""),
    compound_starts=word_set("economico giuridico socio tecnico"),
    compound_ends=word_set("bis contabile finanziaria finanziario legge quadro sanitaria sanitario"),
    compounds=word_set("on-line"),
)
