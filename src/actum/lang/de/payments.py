"""How German councils and committees award contracts and grants."""

from actum.lang.payments import DealWords, PartyWords, PaymentWords, StanceWords, SumWords, TableWords

_GRANT = r"\w*zuschuss(?:es|e|en)?|\w*zuwendung(?:en)?|\w*forder(?:mittel|betrag|summe)|(?:projekt|vereins)?forderung"

WORDS = PaymentWords(
    stance=StanceWords(
        operative=r"beschluss(?:vorschlag|antrag|empfehlung|entwurf|text|fassung|formel)?(?: \(kurzfassung\))?"
        r"|kurzfassung|antrag(?: an den [^\n]{0,40})?|vergabevorschlag|empfehlung|beschlussvorschlage",
        after_operative=r"(?:[iv]+\. )?(?:begrundung|sachverhalt|sachdarstellung|(?:erganzende )?erlauterung(?:en)?"
        r"|finanzielle auswirkung(?:en)?|sach- und rechtslage|problembeschreibung|abstimmungsergebnis)[^\n]{0,60}",
        draft=r"vorschlag|antrag|empfehlung|entwurf|vorlage",
        vote=r"abstimmungsergebnis|einstimmig|mehrheitlich",
        adopts=r"einstimmig|mehrheitlich|zugestimmt|wie (?:vorgeschlagen|beantragt)"
        r"|(?:gema(?:ß|ss)|laut) (?:\w+ )?\w*(?:vorlage|vorschlag)",
        decides=r"beschlie(?:ß|ss)t|genehmigt|stimmt|bewilligt|vergibt|gewahrt|(?:wird|werden) (?:\w+ )?ermachtigt",
        proposes=r"vorgeschlagen|schlagt|empfiehlt|empfohlen|soll(?:en)?",
        clause_verb=r"los ?\d+",
        and_="und",
        and_then="und",
        annexed=r"anlagen?|tabelle|liste|aufstellung|ubersicht|vorlage|sachverhalt|\w*vorschlag\w*",
        recital=r"aufgrund des",
        recalls=r"wurden?|hat(?:te)?(?= (?:\S+ ){1,30}(?:beschlossen|vergeben|bewilligt|gewahrt|beauftragt))"
        r"|erhielt(?:en)?|bereits|bisher|im vorjahr|seit",
        rejects=r"abgelehnt|lehnt|abzulehnen|ausgeschlossen|auszuschlie(?:ß|ss)en|aufgehoben|widerrufen"
        r"|keine?n? (?:\w+ )?\w*(?:zuschuss|zuwendung|forderung)|nicht (?:\w+ )?(?:gewahrt|bewilligt|gefordert"
        r"|entsprochen)|vertagt|zuruckgestellt|reduzierung|aussetzung|kurzung|streichung",
        following=r"folgende[nmrs]?|wie folgt|nachstehende[nmrs]?|nachfolgende?[nmrs]?",
    ),
    deals=DealWords(
        awards=r"(?:auftrags)?vergabe|verg(?:eben|ibt)|zuschlag|zuschlage|beauftrag(?:t|te|en|ung)|kauft|entsch(?:ied"
        r"|eidet) sich fur|auftrag(?:nehmer(?:in)?"
        r"|serteilung)|auftrage?(?= an| (?:\S+ ){0,30}(?:erteil|erhalt))|(?:erteilt|erhalt) (?:\S+ ){1,9}auftrag"
        r"|an die firma|bestell(?:t|en)|erworben|zu erwerben",
        gives=r"gewahr(?:t|en|ung)|bewillig(?:t|en|ung)|erhalt(?:en)?|bekomm(?:t|en)|bezuschuss(?:t|en)"
        r"|(?:ge)?forder[tn]|unterstutz(?:t|en)|zur verfugung|zugesagt|zugewendet|zusagen|beteiligt sich",
        pays=r"(?:aus)?(?:ge|zu)?zahl(?:t|en)|auszahlung|uberwiesen|uberweist",
        approves=r"beschlie(?:ß|ss)t|beschlossen|genehmigt|billigt|stimmt|zugestimmt|zuzustimmen|anzunehmen"
        r"|abzuschlie(?:ß|ss)en|abschluss|beschaff\w+|verlanger[tn]|festgesetzt|freigegeben|befurwortet",
        budgets=r"haushaltsmittel|bereitgestellt|deckung|veranschlagt|eingeplant|uberplanma(?:ß|ss)ig\w*",
        contract=r"\w*auftrag(?:s|es|e)?|\w*vergabe|\w*angebot(?:s|es|e)?|zuschlag|los ?\d+|\w*vertrag(?:s|es)?"
        r"|nachtrag\w*|\w*honorar\w*|rechnung",
        goods=r"lieferung|\w+arbeiten|\w+leistungen|\w*beschaffung",
        grant=rf"{_GRANT}|bezuschuss\w+|spende|beihilfe",
        offer=r"\w*angebot\w*|bieter\w*|submission\w*",
        amendment=r"nachtrag\w*|auftragserhohung|auftragserweiterung|mehrkosten",
        settlement=r"(?:schluss|abschlags)?rechnung|abschlagszahlung",
        instalment=r"abschlag\w*|raten?|teilbetrag",
        incoming=r"angenommene spenden|annahme (?:\w+ ){1,2}(?:spende|zuwendung)n?\w*"
        r"|(?:spende|zuwendung)\w* (?:\S+ ){0,20}(?:anzunehmen|angenommen)|zu beantragen"
        r"|forderantrag (?:\w+ )?(?:zu )?stellen|\w*einzahlung\w*|einnahmen?"
        r"|(?:bundes|landes)(?:zuschuss|forderung|mittel|zuwendung)|(?:zuschuss|forderung|zuwendung) (?:des"
        r"|vom) (?:landes?|bundes?)",
        other_deal=r"(?:miet|pacht|erbbaurechts|darlehens|konzessions)vertrag\w*|erbbau\w+|pacht|miete|darlehen\w*"
        r"|kredit\w*|burgschaft\w*|verkauf\w*|verau(?:ß|ss)er\w+|grunderwerb|(?:mitglieds|jahres)beitrag\w*"
        r"|stammkapital"
        r"|kapitalerhohung|aufwandsentschadigung",
        lowest=r"gunstigste[nrm]?|(?:mindest|best)bietende[nr]?|wirtschaftlichste[nrm]?",
        lot=r"los ?(?:nr\.? ?)?",
        purpose=r"fur|zur|zum|uber",
    ),
    parties=PartyWords(
        firm=r"firma|firmen|fa\.|unternehmen|\w*buro|bietergemeinschaft|arbeitsgemeinschaft|arge|bieter(?:in)?"
        r"|auftragnehmer(?:in)?",
        trade=r"autohaus|\w+erei",
        club=r"\w*verein(?:e|s)?|trager|stiftung",
        closing_form=r"g?gmbh(?: ?(?:&|und|\+) ?co\.? ?kg)?|mbh|ag|kg|ohg|gbr|e\. ?v|e\. ?k|eg|partg(?:mbb)?",
        professional=r"architekt(?:in|en)?|dipl\.-ing\.|rechtsanwalt(?:in)?",
        courtesy=r"herrn?|frau",
        office=r"\w*burgermeister(?:in)?|vorsitzende[r]?|stadtrat(?:in)?|\w+leiter(?:in)?|kammerer",
        articles=r"der|die|das|den|dem|des",
        after_name=r"aus|zum|in hohe",
        links=r"und|fur|der|von",
        to=r"an|zugunsten|zu gunsten|(?:angebot|nachtrag|beauftragung)\w*(?: vo[nm])?|dem|(?:zuschuss\w*|zuwendung) fur"
        r"|(?:auftragnehmer|\w*empfanger|antragsteller)(?:in)? ?:|beauftragt",
        weakly_to=r"fur|mit|bei|der|des|und",
        field=r"(?:wettbewerbs)?gewinner ?: ?offizielle bezeichnung ?:|auftrag vergeben wurde"
        r"|(?:auftragnehmer|\w*empfanger|antragsteller)(?:in)? ?:",
        receives=r"erhalt(?:en)?|bekomm(?:t|en)|wird (?:\S+ ){0,25}(?:beauftragt|gewahrt|bewilligt|gefordert"
        r"|bezuschusst|unterstutzt)",
        aside=r"durch|gepruft von|vom|sitz in|aus|abgestimmt mit|projektbetreuung ?:|\w+leistung ?:",
        authorities=r"land|landes|bund|bundes\w*|\w*ministerium|regierungsprasidium|bezirksregierung|kfw|sparkasse"
        r"|\w*amt|eu",
        local_bodies=r"stadt|gemeinde|landkreis|kreis",
        unnamed=r"bieter(?:in)? (?:nr\.? ?)?\w|(?:den|an die|fur die) (?:\w+ )?(?:\w*vereinen?|tragern?|familien"
        r"|eltern|eigentumern?|burgern?)(?= [a-z])",
        nobody=r"nr|\w*zuschuss|keine?|(?:gesamt|zwischen|end)?summen?|gesamt\w*|insgesamt|sonstige[sr]?|diverse"
        r"|verschiedene|verwaltung|gemeinderat|stadtrat|rat|\w*ausschuss|(?:ober)?burgermeister\w*|haushalt\w*"
        r"|\w*summe|betrag|mwst|netto|brutto|los|rest(?:betrag|mittel)?|psp|produkt|\w*konto|verfugbar\w*|ansatz"
        r"|kosten\w*|(?:bieter|firma|fa\.?) (?:[a-z]|\d+)(?!\W*\w)|[a-z](?!\W*\w)",
        contrast=r"gegenuber|wahrend|statt",
        consortium=r"bietergemeinschaft|arbeitsgemeinschaft|arge",
        each=r"jeweils|je",
    ),
    sums=SumWords(
        amount=r"hohe|\w*summe|\w*betrag|\w*preis|\w*wert|\w*honorar|\w*volumen|kosten|abschlie(?:ß|ss)end"
        r"|gesamtkosten",
        in_prose=r"von|mit|uber|auf|um|zu|betragt|rund|ca\.|rd\.|und|insgesamt|fur",
        total=r"(?:gesamt|zwischen)?summe|gesamt|insgesamt|gesamtbetrag",
        increment=r"nachtrag\w*|um|mehrkosten|erhohung",
        revised=r"neue \w*summe|erhoht sich(?: \S+){0,9} auf",
        aside=r"kosten(?:berechnung|schatzung|anschlag|rahmen)|geschatzt\w*|\w*ansatz|budget|bisher\w*|ursprunglich\w*"
        r"|davon|\w*wertgrenze|schwellenwert|minderbetrag|mehrbetrag|eigen(?:anteil|mittel)|\w+fahigen? \w+"
        r"|(?:folge|bau|projekt)kosten",
        asked=r"beantragt\w*",
        cost=r"gesamt(?:kosten|aufwand|ausgaben)",
        tax=r"mwst|ust|mehrwertsteuer|umsatzsteuer",
        per_unit=r"(?:/|pro|je) ?(?:stunde|std|tag|qm|m²|m2|tonne|t|stuck|essen|kind|mitglied|einwohner|person|km|kwh)",
        periodic=r"monatlich\w*|jahrlich\w*|(?:pro|je|im) (?:monat|jahr)",
        that_is=r"bzw\.?|entspricht|das sind|d\. ?h\.",
        vat_rates=("19", "7", "16"),
    ),
    tables=TableWords(
        winner=r"auftragnehmer\w*|beauftragte firma|vergabe an|zuschlag an",
        supplier=r"lieferant",
        firm=r"firma|firmen|bieter\w*|unternehmen",
        beneficiary=r"\w*verein|vereine|\w*empfanger\w*|antragsteller\w*|antragstellende|trager\w*|institution"
        r"|einrichtung|organisation|name",
        groups=r"\w*vereine|bereich",
        purpose=r"\w*zweck|ma(?:ß|ss)nahme|projekt\w*|gewerk|leistung|gegenstand|bezeichnung|vorhaben",
        scores=r"\w*punkte",
        rank=r"rang\w*|platz",
        counts=r"%|nr|datum|\w*punkte|anzahl|quote|mitglieder|\w*konto|produkt",
        ranking=r"rang\w*|platz(?:ierung)?|\w*punkte|bieter\w*|wertung|angebotssumme",
        voted=r"bewilligt\w*|bewilligung|beschl(?:uss|ossen)\w*|gewahrt\w*|auftrags(?:summe|wert)|vergabesumme",
        proposed=r"\w*vorschlag|vorgeschlagen\w*|empfehlung|empfohlen\w*",
        asked=r"beantragt\w*|antrag(?:ssumme|shohe)?",
        earlier=r"vorjahr\w*|bisher\w*|ist|ursprunglich\w*",
        cost=r"\w*kosten\w*|\w*ausgaben|\w*schatzung|eigen\w+|ansatz|\w+fahig\w*",
        grant_kinds=r"institutionell\w*|projektforderung",
        net=r"netto",
        gross=r"brutto",
        accounts=r"kostenvergleich|finanzierung|haushaltsplan|gebuhren\w*|einzahlungen|ertrage|spender\w*|geber"
        r"|zuwendungsgeber",
        funders=r"land|bund|eu|kfw|\w*kosten|eigen\w+|\w*zuschuss|\w*mittel",
        remark=r"seite|ja|nein|enthaltung\w*|einstimmig",
        chosen=r"zuschlag",
        refused=r"abgelehnt|ablehnung|ausgeschlossen|zuruckgestellt|keine forderung",
    ),
)
