"""No name is marked here unless the case needs it: a table must not depend on the tagger."""

import pytest
from marked_payments import paid

LANG = "fr"
LEAD = "Après en avoir délibéré, le conseil municipal décide d'attribuer les subventions suivantes :\n"
AWARD = "Le conseil décide d'attribuer les marchés aux entreprises suivantes :\n"
CLUBS = ["grant Amicale laïque 350.00", "grant Les Archers du Val 1200.00", "grant Gym douce 90.00"]
LOTS = ["contract Maçonnerie Brun 45200.00", "contract SARL Volta 8310.50"]
CASES = {
    "the word after a heading is no name": (
        "Subventions aux associations\nSur proposition du maire, le conseil décide d'attribuer les subventions "
        "suivantes :\nAmicale laïque 350 €\nLes Archers du Val 1 200 €\nGym douce 90 €\n",
        CLUBS,
    ),
    "a minus sign apart from its figure": (
        "Le conseil approuve les avenants suivants :\nLot\tEntreprise\tAvenant\nCharpente\tBrun\t1 200,00 €\n"
        "Peinture\tVolta\t- 350,00 €\n",
        ["contract Brun 1200.00", "contract Volta -350.00"],
    ),
    "dots lead to the sums": (
        LEAD + "Amicale laïque ........ 350 €\nLes Archers du Val ..... 1 200 €\nGym douce ............. 90 €",
        CLUBS,
    ),
    "no currency": (LEAD + "Amicale laïque 350\nLes Archers du Val 1 200\nGym douce 90\n", CLUBS),
    "ledger numbers": (
        LEAD + "6574 Amicale laïque 350,00\n6574 Les Archers du Val 1 200,00\n6574 Gym douce 90,00\n",
        CLUBS,
    ),
    "in one line": (LEAD[:-1] + " Amicale laïque : 350 € ; Les Archers du Val : 1 200 € ; Gym douce : 90 €.", CLUBS),
    "two to a line": (
        LEAD + "Amicale laïque     350 €     Les Archers du Val     1 200 €\nGym douce     90 €\n",
        CLUBS,
    ),
    "two to a row under two headers": (
        LEAD + "Association\tMontant\tAssociation\tMontant\nAmicale laïque\t350 €\tLes Archers du Val\t1 200 €\n"
        "Gym douce\t90 €\tTotal\t1 640 €\n",
        CLUBS,
    ),
    "names first and then sums": (
        LEAD + "Associations\nAmicale laïque\nLes Archers du Val\nGym douce\n\nMontant\n350 €\n1 200 €\n90 €\n",
        CLUBS,
    ),
    "names first and then two columns": (
        LEAD + "Associations\nAmicale laïque\nLes Archers du Val\nGym douce\nTOTAL\n\n2023\n300 €\n1 000 €\n80 €\n"
        "1 380 €\n\n2024\n350 €\n1 200 €\n90 €\n1 640 €\n",
        CLUBS,
    ),
    "a purpose in a cell of its own": (
        LEAD + "Association\n\nObjet\n\nMontant\n\nAmicale laïque\n\nKermesse\n\n350 €\n\nLes Archers du Val\n\n"
        "Achat de cibles\n\n1 200 €\n\nGym douce\n\nFonctionnement\n\n90 €\n",
        CLUBS,
    ),
    "a name wraps round its figures": (
        LEAD + "Association 2023 2024\nAmicale laïque 300 € 350 €\nLes Archers\n1 000 € 1 200 €\ndu Val\n"
        "Gym douce 80 € 90 €\n",
        CLUBS,
    ),
    "votes between the rows": (
        "Vote des subventions aux associations\nAmicale laïque 350 €\nVote : pour à l'unanimité\n\n"
        "Les Archers du Val 1 200 €\nM. Roux, président, ne prend pas part au vote.\nPour : 12\n\nGym douce 90 €\n",
        CLUBS,
    ),
    "groups with subtotals": (
        LEAD + "Associations scolaires\nAmicale laïque 350 €\nSous-total 350 €\nAssociations sportives\n"
        "Les Archers du Val 1 200 €\nGym douce 90 €\nSous-total 1 290 €\nRéserve 500 €\nTOTAL 2 140 €\n",
        CLUBS,
    ),
    "a refused request and an empty cell": (
        LEAD + "Association\tDemandé\tVoté\tObservations\nAmicale laïque\t400 €\t350 €\t\nMoto club\t500 €\t\tRefus\n"
        "Les Archers du Val\t1 200 €\t1 200 €\t\nChorale\t100 €\t0 €\t\nGym douce\t90 €\t90 €\t\n",
        CLUBS,
    ),
    "the table comes before the vote": (
        "Subventions 2024\nLa commission a étudié les demandes.\n\nAmicale laïque\t350 €\nLes Archers du Val\t1 200 €\n"
        "Gym douce\t90 €\n\nLe conseil, à l'unanimité, vote ces subventions pour un total de 1 640 €.",
        CLUBS,
    ),
    "a column for each kind of grant": (
        LEAD + "Association\tFonctionnement\tExceptionnelle\nAmicale laïque\t350 €\t\nGym douce\t90 €\t200 €\n",
        ["grant Amicale laïque 350.00", "grant Gym douce 90.00", "grant Gym douce 200.00"],
    ),
    "costs beside the aid": (
        "Le conseil décide d'attribuer les fonds de concours suivants :\n"
        "Commune\tProjet\tCoût HT\tFonds de concours\tTaux\nVarzy\tVoirie\t60 000 €\t12 000 €\t20 %\n"
        "Oudan\tÉglise\t10 000 €\t3 000 €\t30 %\n",
        ["grant Varzy 12000.00", "grant Oudan 3000.00"],
    ),
    "lots with estimates": (
        AWARD + "Lot\tDésignation\tEstimation HT\tEntreprise\tMontant HT\tMontant TTC\n"
        "1\tGros œuvre\t50 000,00\tMaçonnerie Brun\t45 200,00\t54 240,00\n2\tCharpente\t9 000,00\tInfructueux\t\t\n"
        "3\tÉlectricité\t8 000,00\tSARL Volta\t8 310,50\t9 972,60\n",
        LOTS,
    ),
    "lots a row a line": (
        AWARD + "Lot Entreprise Montant HT\n1 Gros œuvre [ORG Maçonnerie Brun] 45 200,00 €\n"
        "3 Électricité [ORG SARL Volta] 8 310,50 €\n",
        LOTS,
    ),
    "lots a column at a time": (
        AWARD + "Lots\nGros œuvre\nÉlectricité\n\nEntreprises\n[ORG Maçonnerie Brun]\n[ORG SARL Volta]\n\nHT\n\nTTC\n\n"
        "45 200,00 €\n8 310,50 €\n\n54 240,00 €\n9 972,60 €\n",
        LOTS,
    ),
    "winners marked among the bidders": (
        "Analyse des offres\nLot\tCandidat\tMontant HT\tDécision\n1\tMaçonnerie Brun\t45 200,00 €\tRetenu\n"
        "1\tBâti Nord\t49 000,00 €\tNon retenu\n3\tÉlec 2000\t9 100,00 €\t\n3\tSARL Volta\t8 310,50 €\tRetenu\n"
        "Le conseil approuve le choix de la commission.",
        LOTS,
    ),
    "the first in rank wins": (
        "Analyse des offres\nLot\tCandidat\tMontant HT\tNote\tClassement\n1\tMaçonnerie Brun\t45 200,00 €\t92\t1\n"
        "1\tBâti Nord\t44 000,00 €\t81\t2\n3\tÉlec 2000\t9 100,00 €\t70\t2\n3\tSARL Volta\t8 310,50 €\t95\t1\n"
        "Le conseil décide de retenir les offres les mieux-disantes.",
        LOTS,
    ),
    "amendments": (
        "Le conseil approuve les avenants suivants :\nLot\tTitulaire\tMontant initial HT\tAvenant HT\tNouveau "
        "montant HT\n1\tMaçonnerie Brun\t45 200,00\t1 300,00\t46 500,00\n3\tSARL Volta\t8 310,50\t-310,50\t8 000,00\n",
        ["contract Maçonnerie Brun 1300.00", "contract SARL Volta -310.50"],
    ),
    "orders under delegated powers": (
        "Décisions du maire\nDate\tObjet\tFournisseur\tMontant TTC\n02/03/2024\tPneus\tGarage Morel\t640,00 €\n"
        "09/03/2024\tLivres\tLa Page Blanche\t212,40 €\n",
        ["contract Garage Morel 640.00", "contract La Page Blanche 212.40"],
    ),
    "a financing plan": (
        "Demande de subvention\nLe conseil approuve le plan suivant :\nTravaux 40 000 €\nDépartement 10 000 €\n"
        "DETR 12 000 €\nAutofinancement 18 000 €\n",
        [],
    ),
    "a price list": (
        "Le conseil fixe les tarifs de la salle pour les associations :\nJournée 80 €\nWeek-end 150 €\nCaution 300 €\n",
        [],
    ),
    "the annex of a budget": (
        "Subventions versées dans le cadre du vote du budget\nArticle\tObjet\tNom de l'organisme\tNature "
        "juridique\tMontant de la subvention\n6574\tFonctionnement\tAmicale laïque\tAssociation\t350,00\n"
        "6574\tFonctionnement\tLes Archers du Val\tAssociation\t1 200,00\n"
        "6574\tFonctionnement\tGym douce\tAssociation\t90,00\n",
        CLUBS,
    ),
    "only years in the header": (
        LEAD
        + "\t2022\t2023\t2024\nAmicale laïque\t300\t300\t350\nLes Archers du Val\t900\t\t1 200\nMoto club\t200\t200\t\n"
        "Gym douce\t\t80\t90\n",
        CLUBS,
    ),
    "the newer year comes first": (
        LEAD + "Association Subvention 2024 Rappel 2023\nAmicale laïque 350 € 300 €\nLes Archers du Val 1 200 € 900 €\n"
        "Gym douce 90 € 80 €\n",
        CLUBS,
    ),
    "counts of votes after the sums": (
        LEAD
        + "Association Montant Pour Contre Abstention\nAmicale laïque 350 € 14 0 1\nLes Archers du Val 1 200 € 15 0 0\n"
        "Gym douce 90 € 13 2 0\n",
        CLUBS,
    ),
    "one row lacks its cents": (LEAD + "Amicale laïque 350,00\nLes Archers du Val 1 200\nGym douce 90,00\n", CLUBS),
    "drawn with bars": (
        LEAD + "| Association | Montant |\n|---|---|\n| Amicale laïque | 350 € |\n| Les Archers du Val | 1 200 € |\n"
        "| Gym douce | 90 € |\n",
        CLUBS,
    ),
    "a cell a line without currency": (
        LEAD
        + "Association\n\nMontant en €\n\nAmicale laïque\n\n350\n\nLes Archers du Val\n\n1 200\n\nGym douce\n\n90\n",
        CLUBS,
    ),
    "a cell a line with two years": (
        LEAD
        + "Associations\n\n2023\n\n2024\n\nAmicale laïque\n\n300,00 €\n\n350,00 €\n\nLes Archers du Val\n\n900,00 €\n\n"
        "1 200,00 €\n\nGym douce\n\n90,00 €\n",
        CLUBS,
    ),
    "a page ends in the middle": (
        LEAD + "Amicale laïque\n350 €\n\nConseil municipal du 3 avril 2024\nPage 4 sur 9\n\n\fLes Archers du Val\n"
        "1 200 €\nGym douce\n90 €\n",
        CLUBS,
    ),
    "names that hold a word of the header": (
        LEAD + "Association Montant\nAssociation 3A 350 €\nÉcole de musique 1 200 €\nTéléthon 2024 100 €\n",
        ["grant Association 3A 350.00", "grant École de musique 1200.00", "grant Téléthon 2024 100.00"],
    ),
    "names of more than one line": (
        LEAD
        + "Amicale des anciens combattants et victimes\nde guerre 350 €\nGym douce 90 €\nCOMITÉ DE SAUVEGARDE DE LA\n"
        "CHAPELLE 200 €\n",
        [
            "grant Amicale des anciens combattants et victimes de guerre 350.00",
            "grant Gym douce 90.00",
            "grant COMITÉ DE SAUVEGARDE DE LA CHAPELLE 200.00",
        ],
    ),
    "a line of prices after the list": (
        LEAD
        + "Amicale laïque 350 €\nLes Archers du Val 1 200 €\nGym douce 90 €\n\nCANTINE\nLe prix des repas augmente.\n"
        "Forfait mensuel 52 €\nForfait annuel 480 €\n",
        CLUBS,
    ),
    "the winner follows the sum": (
        AWARD
        + "Lot\n\nMontant HT\n\nAttributaire\n\nGros œuvre\n\n45 200,00 €\n\n[ORG Maçonnerie Brun]\n\nÉlectricité\n\n"
        "8 310,50 €\n\n[ORG SARL Volta]\n",
        LOTS,
    ),
    "an estimate before the price": (
        AWARD + "Lot Entreprise Estimation Offre HT\nGros œuvre [ORG Maçonnerie Brun] 50 000,00 € 45 200,00 €\n"
        "Électricité [ORG SARL Volta] 8 000,00 € 8 310,50 €\n",
        LOTS,
    ),
    "a base price and an option": (
        AWARD
        + "Lot\tEntreprise\tOffre de base HT\tOption HT\tTotal HT\n1\tMaçonnerie Brun\t45 000,00\t200,00\t45 200,00\n"
        "3\tSARL Volta\t8 310,50\t\t8 310,50\n",
        LOTS,
    ),
    "amendments a row a line": (
        "Le conseil approuve les avenants suivants :\nEntreprise Marché Avenant Total\n"
        "[ORG Maçonnerie Brun] 45 200,00 € 1 300,00 € 46 500,00 €\n[ORG SARL Volta] 8 310,50 € 189,50 € 8 500,00 €\n",
        ["contract Maçonnerie Brun 1300.00", "contract SARL Volta 189.50"],
    ),
    "a list of decisions with sentences in it": (
        "Décisions prises par le maire\nN°\tDate\tObjet\n12\t02/03\tContrat de maintenance avec la société [ORG "
        "Campanis] pour 420 € HT\n13\t04/03\tSubvention de 300 € à l'association [ORG Arcadie]\n"
        "14\t09/03\tConcession au cimetière pour 250 €\n",
        ["contract Campanis 420.00", "grant Arcadie 300.00"],
    ),
    "suppliers that only made offers": (
        "Trois fournisseurs nous ont adressé les offres ci-dessous :\nFournisseur Montant HT\n"
        "[ORG Signalia] 7 004,80 €\n[ORG Virago] 6 438,00 €\n[ORG Trafica] 2 990,00 €\n"
        "Le conseil décide d'acheter les radars auprès de [ORG Virago].",
        ["contract Virago 6438.00"],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_tables(text, expected):
    assert paid(text, LANG) == expected
