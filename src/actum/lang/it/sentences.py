"""Italian abbreviations, headings and words that open a sentence."""

from actum.lang.sentences import SentenceWords, word_set

WORDS = SentenceWords(
    leading=word_set(
        "all arch art artt avv c ca cap cat cfr co cod d.l d.lgs d.lvo d.m d.p.c.m d.p.r del delib det dlgs dott "
        "dott.ssa dpr dr egr es fatt fisc gent geom imp ing l.r lett lgs loc n nn nr on p.zza pag pagg par prof "
        "prot prov r.d rag reg rep rif sen sez sig sig.ra sigg soc spett tab tel "
        "class mod part progr tg tit"
    ),
    closing=word_set("civ coop cost ecc etc gg ii mm pen segg smi spa srl ss"),
    starters=word_set(
        "a ai al alla che ciò con considerato da dal di esso essa gli i il in inoltre l la le lo nel nella non "
        "ogni per pertanto qualora questa questo se si tale tali tutti un una vista visti visto è"
    ),
    connectors=word_set(
        "a ad ai al alla che con da dal dalla degli dei del della delle di e ed gli i il in la le nel nella o per "
        "un una"
    ),
    before_number=word_set("art. articolo comma"),
    heading=r"(?:Art\.?|ART\.?|Articolo|ARTICOLO|Capo|CAPO|Titolo|TITOLO|Sezione|SEZIONE|Allegato|ALLEGATO) ?"
    r"(?:\d+(?:\.\d+)*|[IVX]+)",
    recital=r"Vist[oaie]|VIST[OAIE]|(?:Considerat|Ritenut|Richiamat|Premess|Accertat|Rilevat)[oaie]"
    r"|(?:CONSIDERAT|RITENUT|RICHIAMAT|PREMESS|ACCERTAT|RILEVAT)[OAIE]|Dato atto|DATO ATTO|DETERMINA|DELIBERA",
)
