"""French legal forms, and the words that names are made of."""

from actum.lang.names import ASSOCIATION, COMPANY, NameWords

_SHORT_FORMS = {f"{COMPANY}/{form}": form for form in ("sa", "scp", "scm", "sem", "spl", "gie", "ei")}

WORDS = NameWords(
    forms={
        f"{COMPANY}/sarl": "sarl|sarlu|eurl|societe a responsabilite limitee",
        f"{COMPANY}/sas": "sas|sasu|societe par actions simplifiee",
        f"{COMPANY}/sa": "societe anonyme",
        f"{COMPANY}/sem": "saem|saeml|seml",
        "property/sci": "sci|societe civile immobiliere",
        **{f"{COMPANY}/{form}": form for form in ("snc", "selarl", "selas", "scop", "scic", "eirl")},
        **{f"farm/{form}": form for form in ("earl", "gaec", "scea")},
    },
    opening_forms=_SHORT_FORMS,
    closing_forms=_SHORT_FORMS,
    leads={
        COMPANY: "societe|ste|entreprise|entreprises|ent|ets|etablissements|cabinet|bureau d etudes",
        ASSOCIATION: "association|asso|assoc|ass",
        "": "maitre",
    },
    articles="le|la|les|l",
    links="de|du|des|d|et|pour|au|aux|en",
    abbreviations={
        "st": "saint",
        "ste": "sainte",
        "gd": "grand",
        "hte": "haute",
        "cie": "compagnie",
        "fres": "freres",
        "ccas": "centre communal action sociale",
        "cias": "centre intercommunal action sociale",
    },
    authorities={
        "town": "commune|commune nouvelle|ville|mairie|municipalite",
        "union": "communaute de communes|communaute des communes|communaute communes|communaute urbaine|communaute"
        "|agglomeration|agglo|aggl|agl|metropole|etablissement public territorial|ept|cc|cdc|ca|cu",
        "county": "departement|conseil departemental|conseil general",
        "region": "region|conseil regional",
    },
    generic="""
        3e 3eme a aappma acca accueil action activites administration admr age agence agglomeration agreee
        agricole agricoles aide aines algerie alimentaire allocations amicale amis amitie ancien anciens
        animation animations ape aquatique arc archers architecte architectes architecture art artisans
        artistique arts as assainissement association associations assurance atelier ateliers athletisme auto
        automne autonome badminton ball banque bar basket batiment batiments benevoles bibliotheque billard bois
        boucherie boulangerie boule boules boulistes bridge budget bureau cadre caf cafe caisse camping canoe
        cantine canton cantonal cantonale carrelage cdg centre cercle chambre chant charpente chasse chasseurs
        chauffage choeur chorale cine cinema classe classes club clubs collectif combattants comite commercants
        commerce commission communal communale communaute commune communes compagnie comptable conseil
        conservatoire construction constructions cooperative couverture cpam culture culturel culturelle
        cyclisme cycliste cyclo cyclotourisme danse ddt defense departement departemental departementale
        developpement divers diverses domicile don donneurs eau eaux echecs economique education electricite
        electrique elementaire eleves emploi energie energies enfance enfants entente entraide environnement
        epicerie equestre escalade escrime espace espaces etoile etudes familiale familiales familles fanfare fc
        federation festival fete fetes finances fnaca foot football forestier foyer garage garderie general
        generale gestion golf groupe groupement guerre gym gymnastique habitat hand handball harmonie histoire
        hospitalier immobiliere incendie industrie informatique ingenierie initiative insertion intercommunal
        intercommunale jardin jardins jeunes jeunesse judo jumelage karate laique lecture ligue local locale
        loisir loisirs lot maconnerie mairie maison marche marcheurs maritime maternelle mediatheque menuiserie
        menuiseries metiers milieu mission mixte mjc moto municipal municipale municipaux musee musical musicale
        musique natation nature nautique occe oeuvres office olympique omnisports or ouvriers parents patrimoine
        paysage paysages peche pecheurs peinture personnel petanque petite petits pharmacie plomberie pompiers
        prefecture primaire privee protection public publics publique quartier racing rando randonnee
        randonneurs regie region regional regionale relais reseaux restaurant restauration retraites rugby rural
        rurale rurales ruraux sang sante sapeurs sauvegarde scolaire scrabble sdis secours section seniors
        service services sivom sivos sivu ski social sociale sociales societe solidaire solidarite sou sous
        sport sportif sportive sports stade sur syndicat table tarot technique tennis terrassement theatre tir
        tourisme tp transport transports travaux tresor tresorerie troisieme unc union us usep velo verts veuves
        vie village ville voile voirie volley volontaire volontaires vtt yoga
    """,
    dedicated="ecole ecoles college lycee scolaire creche ehpad paroisse residence clinique hopital ogec apel",
    postal="cedex",
    national="croix rouge|croix rouge francaise|restos du coeur|restaurants du coeur|secours populaire"
    "|secours populaire francais|secours catholique|fondation du patrimoine|fondation de france|ligue contre le cancer"
    "|souvenir francais|prevention routiere|afm telethon|protection civile|france alzheimer|snsm",
)
