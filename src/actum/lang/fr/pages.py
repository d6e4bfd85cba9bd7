"""French page numbers, stamps of the contrôle de légalité, and compounds."""

from actum.lang.pages import PageWords
from actum.lang.sentences import word_set

_PREFECTURE = r"(?:sous-)?pr[ée]fecture"

WORDS = PageWords(
    page=r"page|p\.|feuillet|folio",
    page_of="sur|de",
    numbered=r"n ?[°º]|num[ée]ro|article|annexe|lot|d[ée]lib[ée]ration|d[ée]cision|arr[êe]t[ée]|point|question",
    stamp=rf"(?:envoy[ée]|re[çc]u) ?en ?{_PREFECTURE}(?: ?le\W*(?:\d[\d/ .-]+)?)?$|AR {_PREFECTURE}$"
    rf"|accus[ée] de r[ée]ception(?: en {_PREFECTURE}| ?[-–] ?minist[èe]re de l.int[ée]rieur)$"
    rf"|accus[ée] certifi[ée] ex[ée]cutoire$|date de (?:t[ée]l[ée]transmission|r[ée]ception {_PREFECTURE}) ?:"
    r"|r[ée]ception par le (?:sous-)?pr[ée]fet ?:|(?:[I1l]D ?: ?)?\d[\dAB]\d-\d{9}-\d{8}-\S+$",
    stamp_detail=r"(?:publi[ée]|affich[ée]|re[çc]u|notifi[ée]|mis en ligne) ?le\W*(?:\d[\d/ .-]+)?$|ID ?:"
    r"|(?:publication|affichage|notification) ?:|pour l.autorit[ée] comp[ée]tente|S[²2]?LO\W?W?$",
    edge_note=r"(?:document )?sign[ée] (?:[ée]lectroniquement|num[ée]riquement)|docusign envelope",
    unit=r"euros?|eur|k€|h\.?t\.?|t\.?t\.?c\.?",
    conjunctions=word_set("et ou"),
    compound_starts=word_set(
        "après arrière avant celle celles celui ceux chef demi dix franco grand haut haute lieu lui maître nord "
        "ouest peut procès quasi quatre rendez saint sainte sapeur sapeurs semi socio sous sud vice vingt vingts "
        "trente quarante cinquante soixante week"
    ),
    compound_ends=word_set(
        "après bourg cadre cadres ci delà dessous dessus elle elles end forme formes huit il ils joint jointe jointes "
        "joints là même mêmes midi neuf œuvre ouest parole pompiers sept verbal verbaux vingt vingts vous"
    ),
    compounds=word_set(
        "centre-ville compte-rendu comptes-rendus court-terme e-mail eux-mêmes main-d mi-temps nord-est "
        "non-collectif non-complet non-paiement non-respect non-titulaire non-titulaires non-valeur plus-value "
        "moins-value micro-crèche multi-accueil porte-à quote-part rond-point rez-de vis-à est-à est-ce"
    ),
)
