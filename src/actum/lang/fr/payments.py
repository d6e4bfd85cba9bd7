"""How French councils award contracts and grants."""

from actum.lang.payments import DealWords, PartyWords, PaymentWords, StanceWords, SumWords, TableWords

_DECIDES = (
    "decide|approuve|accepte|autorise|attribue|retient|valide|accorde|alloue|octroie|adopte|enterine|confie|choisit"
    "|verse|acquiesce|ratifie|confirme|designe|mandate|conclut|donne (?:son accord|un avis favorable)"
)
_ACTS = (
    "attribuer|retenir|approuver|accepter|autoriser|accorder|allouer|octroyer|verser|confier|signer|valider|conclure"
    "|solliciter|demander|inscrire|imputer|dire|charger|preciser|prendre|passer|fixer|prevoir|lancer|declarer"
)
_FUNDERS = (
    r"etat|region|departement|conseil (?:departemental|regional|general)|prefecture|prefet|agence de l' ?eau|ademe"
    r"|drac|caf|anah|detr|dsil|feder|feader|leader|fctva|fnadt|fipd|europe|union europeenne|ministere"
)
_GRANT = r"subventions?|fonds de concours|aides?(?! a domicile| menagere)|dons?|bourses?|soutien financier"

WORDS = PaymentWords(
    stance=StanceWords(
        vote=r"(?:apres|ayant) (?:en )?(?:avoir )?delibere|apres deliberation|(?:a l' ?)?unanimite|a la majorite"
        r"|\d+ voix pour|votes? ?:|adoptee?(?= ?(?:\.|par))",
        assembly=r"apres (?:en )?avoir|l[ea] (?:conseil|bureau|comite|commission permanente)|l' ?assemblee|decide|oui",
        article=r"article (?:\d+|premier|unique)(?:er)? ?[:.-]",
        decides=rf"(?:{_DECIDES})(?:nt)?"
        r"|vote (?:l[ea']|les|une?|des)|decidons|arrete(?= ?(?::|article))",
        proposes=r"propos(?:e|ent|ons)(?=,| d[e']| au| a l| que| donc| les| l[ea']| une?| ?:)|(?:est|sera) (?:\w+ )?"
        r"(?:propose|demande)|d' ?accord pour|acceptez|bien vouloir|invitee? a|il convient d[e']",
        clause_verb=rf"{_DECIDES}|(?:d' ?|de )(?:{_ACTS})|charge|fixe|vote|dit|precise|sollicite|demande|prend"
        rf"|s' ?engage|article \d"
        r"|lot ?(?:n ?[°o] ?)?\d+|decision (?:du \w+ )?n ?°",
        and_="et",
        and_then="et",
        annexed=r"annexe\w*|tableaux?|listes?|ci-?(?:dessus|joint)e?s?",
        recital="vu|considerant|attendu",
        recalls=r"avai(?:en)?t|pour (?:rappel|memoire)|par (?:une )?deliberations?(?! de ce jour)"
        r"|rappel(?:le|e)? (?:\w+ ){0,6}qu[e']|lors d[eu] (?:[\w']+ ){1,3}(?:seance|conseil|reunion)"
        r"|l' ?an(?:nee)? (?:dernier|passe)e?|annee derniere|precedemment|vu l[ea] (?:deliberation|decision|marche)"
        r"|(?:estime|remarque|repond|regrette|souligne|ajoute)(?:nt)? qu[e']|remerci\w+|deja"
        r"|demande (?:a quoi|si|s' ?il|combien|pourquoi|comment|quel\w*)|s' ?(?:interroge|etonne)"
        r"|seuil d[e'] ?subvention",
        rejects=r"rejet(?:te|tent|ee?s?|er)|refus(?:e|ent|ee?s?|er)|ne (?:pas|plus) (?:\w+ )?(?:donner|attribuer"
        r"|accorder|verser|retenir|allouer|octroyer|subventionner|participer|signer|renouveler)"
        r"|n[e'] ?(?:\w+ ){1,2}pas (?:ete )?(?:suite|retenu|accord|attribu|vers|donn|favorable|de subvention"
        r"|d' ?aide)\w*|non retenue?s?|defavorable|ecartee?s?|sans suite|resili\w+|ajourn\w+|surs(?:eoir|oit)"
        r"|(?:point|vote|decision|question) (?:est )?(?:report|retir)ee?"
        r"|decide de reporter (?:s?[acl][ea]|cette) (?:point|vote|decision|question)",
        delegated=r"decisions? (?:municipales|prises?|d[eu] (?:m\S* )?(?:l[ea] )?(?:maire|presidente?))|2122-22"
        r"|marches (?:\w+ )?(?:conclus|passes|notifies|signes|attribues)|devis (?:signes|acceptes|valides)"
        r"|date (?:de )?(?:signature|notification)",
        following=r"suivante?s?|comme suit|ci-? ?(?:dessous|apres)|a savoir",
    ),
    deals=DealWords(
        awards=r"reten(?:ir|ue?s?)|retien(?:nen)?t|confi(?:e|ent|er|ee?s?)|chois(?:it|ir|ie?s?|issent)|attributaires?"
        r"|command(?:er|ee?s? (?:a|aupres))|passer commande|missionn(?:e|er)|recourir a|devolue?s?|laureate?"
        r"|faire (?:appel|realiser|remplacer|effectuer|executer|intervenir)|opt(?:e|er) pour"
        r"|le choix (?:d[eu']|s' ?est porte|se porte)|(?:marche|mission|lot \d+) revient"
        r"|commande (?:est|sera) passee|(?:obtient|remporte) le (?:marche|lot)|charge(?= (?:m\S*|l' ?entreprise"
        r"|la societe) "
        r"(?!l[ea] (?:maire|president))(?:\S+ ){1,4}de realiser)",
        gives=r"attribu(?:e|ent|er|ee?s?|tions?)|accord(?:e|ent|er|ee?s?)|allou(?:e|ent|er|ee?s?)|octro[iy]\w*"
        r"|recevr(?:a|ont)|(?:re)?vers(?:e|ent|er|ee?s?|ements?|era)|subventionner?|participer|aider|soutenir"
        r"|faire un don|attribuant|accordant|allouant",
        pays=r"payer|regler|mandater|prendre en charge",
        approves=r"approuv(?:e|ent|er|ee?s?)|approbation|accept(?:e|ent|er|ee?s?|ation|ez)"
        r"|valid(?:e|ent|er|ee?s?|ation)|sign(?:er|ee?s?|ature)|conclu(?:t|re|e?s?|sion)|pass(?:er|ee?s?|ation)"
        r"|notifi(?:ee?s?|cation)|enterine|adopt(?:e|er|ion)|vot(?:e|er|ee?s?)|acquiesce|souscri\w+"
        r"|renouvel(?:er|le|lement)|recondui\w+|achat|acheter|acquerir|acquisition|confirmee?|(?:son|pour) accord"
        r"|avis favorable|decide|fixer|fixe(?= le| la)|prendre note"
        r"|(?:approuv|accept|valid)ant",
        budgets=r"inscri\w+|credits?|imput\w+|prevoir|virements?|financer (?:cette|ces) depenses?",
        contract=r"marches?(?! de noel| hebdo)|contrats?(?! (?:de (?:ville|ruralite|territoire|relance|plan|projet"
        r"|travail)|d' ?(?:apprentissage|objectifs)|a duree|region|departemental|enfance|aide))|avenants?|devis"
        r"|lots? ?(?:n ?[°o] ?)?\d+|commandes?|factures?|accords?[-\s]cadres?|honoraires|maitrise d' ?(?:oe|œ)uvre"
        r"|offres?|convention de (?:formation|prestation)|(?:plus|moins)[-\s]values?",
        goods=r"prestations?|missions?|maintenance|fournitures?|achats?|abonnement",
        grant=rf"{_GRANT}|subventionner|participation (?:financiere|exceptionnelle|de)|contribution (?:financiere|de)"
        r"|participer (?:financierement|au financement|a hauteur)",
        offer=r"devis|offres?|propositions?|candidats?|consultees|soumissionnaires?",
        amendment=r"avenants?|(?:plus|moins)[-\s]values?|travaux (?:supplementaires|complementaires)"
        r"|modification d[eu] marche",
        settlement=r"factures?|acomptes?|solde|paiement",
        instalment=r"acomptes?|avances?|solde",
        incoming=r"sollicit(?:er|ation)|(?<!\bqui\s)sollicite(?= (?:[\w']+ ){0,5}(?:aupres|" + _FUNDERS + r"))"
        r"|demand(?:e|es|er) (?:[\w']+ ){0,3}(?:subventions?|aides?|financements?)(?: \S+){0,6} "
        rf"(?:aupres|au titre|(?:a l[a'] ?|au )(?:{_FUNDERS}))|deposer (?:\w+ ){{1,3}}(?:dossier|demande)|encaiss\w+"
        rf"|perc(?:evoir|oit|evra)|obten\w+|recettes?|plan de financement|aides? sollicitees?"
        rf"|(?:{_FUNDERS})(?: \S+){{0,4}} (?:a|ont) (?:accorde|attribue|verse|octroye|alloue|notifie)"
        rf"|(?:{_GRANT}) (?:de l[a'] ?|du |d' ?|au titre d[eu] (?:l[a'] ?)?)(?:{_FUNDERS})"
        rf"|(?:versee?|accordee?|attribuee?|allouee?)s? par|nous (?:a|ont) \w+"
        r"|(?:a|au profit de|au benefice de) la (?:commune|ville|collectivite)(?! d[e'u])|accept\w+ (?:le|un|ce) don"
        r"|rembours\w+|subventionnee?s?",
        asks=r"sollicite|demande",
        other_deal=r"ap ?/ ?cp|loyers?|bail|baux|vendre|ventes?(?! et| aux encheres)"
        r"|(?<!contrat\sde\s)(?<!contrats\sde\s)cessions?(?! d\w+ "
        r"(?:droit|spectacle)| d' ?activite)|ced(?:er|ee)|emprunts?|prets?|ligne de tresorerie|cotisations?"
        r"|adhesions?|adherer"
        r"|redevances?|servitudes?|occupation (?:\w+ ){0,2}domaine|mise a disposition (?:a titre|gratuite|gracieuse"
        r"|d\w+ (?:\w+ )?(?:loca|salle|terrain|agent|personnel))\w*|(?:achat|acquisition|acquerir"
        r"|acheter) (?:[\w']+ ){1,3}(?:parcelle|terrain|immeuble|maison|appartement|batiment|local|bien|propriete)s?"
        r"|location (?:[\w']+ ){1,2}(?:logement|local|salle|appartement|terrain|garage)s?|locataires?|preemption"
        r"|concessions? (?:funeraire|au cimetiere|de terrain|dans)|non-valeur|ester|sinistres?"
        r"|convention (?:constitutive )?d[eu] groupement|indemnite|capital(?<!au\scapital)|amortissements?"
        r"|condamn\w+|trop-percu|attributions? de compensation|budget annexe|a titre (?:gratuit|gracieux)|mecenat",
        lowest=r"(?:moins|mieux)[-\s]disante?s?|moins chere?",
        lot=r"lots? ?(?:n ?[°o] ?)?",
        purpose=r"pour|relati(?:f|ve)s? (?:a|aux?)|concernant|portant sur|ayant pour objet|en vue d[e']|afin d[e']",
    ),
    parties=PartyWords(
        firm=r"societes?|ste|entreprises?|ent\.|ets|etablissements|cabinet|bureau d' ?etudes?|groupement|prestataire"
        r"|fournisseur",
        trade=r"sarl|sas|sasu|eurl|eirl|selarl|scp|scop|garage|atelier|agence|compagnie|cie",
        club=r"associations?|asso\.?|clubs?",
        closing_form=r"sarl|sas|sasu|eurl|tp",
        common_names=r"comite (?:des fetes|de jumelage|d' ?animation|des (?:oe|œ)uvres sociales)|cooperative scolaire"
        r"|amicale (?:des? |du )?[\w-]+(?: pompiers)?|c\.?c\.?a\.?s|centre communal d' ?action sociale|sou des ecoles"
        r"|caisse des ecoles|club d(?:es|u|e) [\w']+|foyer rural|restos? du c(?:oe|œ)ur|croix[-\s]rouge|telethon"
        r"|secours (?:populaire|catholique)|association (?:sportive|des? [\w']+(?: d' ?eleves| combattants)?)",
        professional=r"maitre|me|architecte|geometre|artisan",
        courtesy=r"m\.?|mr|mme|monsieur|madame",
        office=r"maire|adjointe?|presidente?|conseill(?:er|ere)|rapporteur|secretaire|receveur|tresorier",
        articles=r"l' ?|le|la|les",
        after_name=r"siret|siren|sise?|rcs|za[ce]?|zi|montant|lot|pour un",
        links=r"de|du|des|d'|la|le|les|l'|et|en|sur|pour|aux?",
        to=r"(?:au profit|en faveur|au benefice|aupres|devis|offres?|propositions?|factures?|choix|celle"
        r"|celui)(?: n ?° ?\S+| financiere)? d(?:e|u|es|')|(?:presente|etabli|propose|emis|fourni|realise|effectue"
        r"|redige)e?s? par|avec|(?:attributaire|titulaire|beneficiaire|porteur|retenue?)s? ?:?|retenir|retient"
        r"|choisit|choisir|aider|soutenir|sur le compte d[eu']|attribuee?s? a ?:",
        weakly_to=r"a|aux?|pour|par|chez|et",
        field=r"(?:attributaire|titulaire|beneficiaire|prestataire|fournisseur)s?(?: du (?:marche|lot))? ?:"
        r"|(?:co-?contractants?|attribuee?s? a|(?:entreprise|societe) retenue) ?:|adresses? du titulaire"
        r"|laureat ?: ?nom officiel ?:",
        receives=r"(?:est|a ete|sont) (?:retenu|choisi|declare|designe|attributaire)e?s?|recevra|percevra|beneficiera",
        aside=r"(?:avis|conseil d' ?administration) d[eu']|(?:represente|gere|preside|exploite|assiste|analyse"
        r"|examine|finance)e?s? par"
        r"|partenariat avec|intermediaire d[eu']|sise?|situee?|basee?|domiciliee?|siege (?:social )?(?:est )?a"
        r"|non retenue?",
        authorities=rf"{_FUNDERS}|tresor\w*|tribunal|urssaf|boamp|direction|commission|cao|centre de gestion|banque"
        r"|caisse d(?:es depots|' ?epargne|' ?allocations)|credit (?:agricole|mutuel)|agence nationale",
        local_bodies=r"communaute|commune|ville|mairie|metropole|collectivite|agglomeration",
        unnamed=r"(?:aux?|a une?|a des|pour) (?:\w+ )?(?:proprietaire|famille|particulier|habitant|agent|menage"
        r"|jeune|eleve|etudiant|administre)s?|aux (?:\w+ )?(?:associations|communes|entreprises)|individuelles?",
        nobody=r"(?:sous[-\s]?)?tota(?:l|ux)|divers(?:es)?|reserves?|provisions?|imprevus?|autres|non affectee?s?"
        r"|enveloppe|montants?|budget|chapitre|article|compte|section|tva|ht|ttc|solde|reste|soit|dont"
        r"|conseil(?= municipal| communautaire|$)|adoptee?|maire|president|fonctionnement|investissement|depenses?"
        r"|recettes?|autofinancement|fonds propres|emprunt|subventions?|tranches?|options?|variantes?|phases?"
        r"|offres?|infructueux|neant|lots?|cout|prix|excedent|deficit|resultat|a (?:repartir|affecter)|credits?",
        contrast=r"contre|au lieu d[e']|devant|alors que|tandis que|au detriment",
        consortium=r"groupement|mandataire|co-?traitants?",
        each=r"chacune?|chaque|par association",
    ),
    sums=SumWords(
        amount=r"montants?|valeur totale|sommes?|couts?|prix|hauteur|s' ?elev\w+|honoraires|forfait|remuneration",
        in_prose=r"de|d'|a|pour|soit|est|et|sur|par|avec|environ|moyennant|dont|contre|en|ou|les?|des|que",
        total=r"(?:sous[-\s]?)?tota(?:l|le|ux)|globale?|cumulee?",
        increment=r"(?:plus|moins)[-\s]values?|augmentation|diminution|avenants?|supplementaires?|complementaires?",
        revised=r"nouveau (?:montant|total|prix)|port(?:e|ee|ant|er|era|ent)(?: \S+){0,9} (?:de|a)|desormais"
        r"|apres avenants?|pass(?:e|ant|era)(?: \S+){0,3} (?:de|a)|ramen\w+(?: \S+){0,7} a",
        aside=r"estim\w+|initia\w+|previsionnel\w*|inferieure?s?|superieure?s?|seuil|capital|budget(?! \w+ ?:)|dont"
        r"|au lieu|contre|reste a charge|enveloppe|mini(?:mum|mal)?|min|franchise"
        r"|(?:cout|montant) (?:total )?(?:du projet|de l' ?operation)|depenses? (?:eligible|subventionnable)s?"
        r"|\d+ ?% d(?:e|'|u)|sur (?:la|une) base",
        asked=r"sollicit\w+|demand\w+",
        estimate=r"(?:montant|valeur) (?:\w+ ){0,2}(?:estim\w+|previsionnel\w*)",
        tax=r"t\.?v\.?a",
        per_unit=r"(?:/|par|le|la|l'|du) ?(?:repas|personne|heure|h|jour|journee|m2|m²|m3|ml|km|metre|tonne|t|unite"
        r"|eleve|enfant|habitant|agent|seance|intervention|litre|kwh|mwh|copie|page|convive|passage|adherent"
        r"|licencie|chat)",
        periodic=r"(?:par|/) ?(?:an|annee|mois|trimestre)|(?:annuel|mensuel)(?:le)?s?",
        that_is=r"soit|ou|et",
        vat_rates=("20", "10", "5.5", "19.6", "7", "8.5", "2.1"),
    ),
    tables=TableWords(
        winner=r"titulaires?|attributaires?|(?:entreprise|societe|candidat|offre|prestataire)s? (?:retenu"
        r"|mieux.disant)e?s?|co-?contractants?",
        supplier=r"fournisseurs?|prestataires?",
        firm=r"entreprises?|societes?|candidats?|soumissionnaires?|raison sociale",
        beneficiary=r"associations?|beneficiaires?|organismes?|structures?|tiers|demandeurs?|porteurs?|clubs?|noms?"
        r"|etablissements?|ecoles?|communes?",
        groups=r"associations|clubs|autres",
        purpose=r"objet|intitule|designation|nature|libelle|projets?|actions?|travaux|prestations?|corps d' ?etat"
        r"|motif",
        scores=r"points|notes?",
        rank=r"class(?:emen)?t|rang",
        counts=r"taux|%|n ?°|nb|nombre|dates?|points|notes?|voix|adherents|effectifs?|article|compte|imputation|siret",
        ranking=r"class(?:emen)?t|notes?|points|rang|consultees|candidats?|criteres?|plis?",
        voted=r"vot(?:e|ee|es|ees)|accordee?s?|attribuee?s?|attributions?|allouee?s?|octroyee?s?|retenue?s?|decision",
        proposed=r"proposee?s?|propositions?|avis",
        asked=r"demand(?:e|ee|es|ees)|sollicitee?s?|souhaitee?s?",
        earlier=r"n ?- ?[12]|rappel|memoire|percue?s?|recue?s?|versee?s?|precedente?|anterieure?|initial|realisee?",
        cost=r"couts?|budget|estimations?|estimee?|depenses?|eligibles?|subventionnables?|assiette|travaux"
        r"|mini(?:mum)?",
        grant_kinds=r"fonctionnement|investissement|exceptionnel(?:le)?s?|fixe|projets?|ordinaires?",
        net=r"h\.? ?t|hors taxes?",
        gross=r"t\.? ?t\.? ?c",
        accounts=r"autorisations? de programme|ap ?/ ?cp|plan de financement|recettes|autofinancement|tarifs?"
        r"|tarification|decision modificative|virements?"
        r"|compte administratif|section d[e'] ?\w+|chapitres?|financeurs?|restes? a realiser|indemnites?|non-valeur"
        r"|attributions? de compensation|cotisations?|loyers?|emprunts?|taux d' ?imposition",
        funders=rf"(?:l[ea]s? )?(?:travaux|etudes?)|(?:(?:subvention|aide|participation"
        rf"|part) (?:\w+ ?\W ?){{0,2}})?(?:{_FUNDERS})|commune(?! d)",
        remark=r"votes?|(?:pour,? )?(?:a l' ?)?unanimite|pour ?:|contre|abstentions?|ne prend|ne participe|part au vote"
        r"|adoptee?|m\.|mme|mr|monsieur|madame|\d+ (?:voix|pour|contre|abstentions?)|page",
        chosen=r"retenue?|attributaire|mieux.disante?",
        refused=r"refus\w*|rejet\w*|non retenue?|reportee?|ajournee?|defavorable|sans suite|infructueux|irreguliere",
    ),
)
