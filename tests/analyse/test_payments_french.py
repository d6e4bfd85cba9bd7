import pytest
from marked_payments import paid

LANG = "fr"
CASES = {
    "the decision picks one of three quotes": (
        """Toiture du lavoir
Trois devis ont été reçus :
- [ORG Toits du Morvan] : 8 400,00 € HT
- entreprise [ORG Ravel] : 7 950,00 € HT
- [ORG SARL Couvrex] : 9 100,00 € HT
Après en avoir délibéré, le conseil municipal retient l'entreprise [ORG Ravel].""",
        ["contract Ravel 7950.00"],
    ),
    "the decision refers to the sum above": (
        """Vu le code de la commande publique,
Considérant l'offre de la société [ORG Hydrolis], d'un montant de 41 200 € HT,
DÉCIDE
Article 1 : Le marché de curage des fossés est attribué à la société [ORG Hydrolis] pour le montant précité.""",
        ["contract Hydrolis 41200.00"],
    ),
    "the decision names neither": (
        """Le maire présente le devis de l'entreprise [ORG Bellevue Élagage], qui s'élève à 1 380 € TTC.
Après en avoir délibéré, le conseil municipal accepte ce devis.""",
        ["contract Bellevue Élagage 1380.00"],
    ),
    "the decision takes the lowest bid": (
        """Deux devis sont présentés :
- entreprise [ORG Marchal] : 5 200 € HT
- entreprise [ORG Pinot] : 4 700 € HT
Le conseil, à l'unanimité, décide de retenir le devis le moins-disant.""",
        ["contract Pinot 4700.00"],
    ),
    "the sum has an article of its own": (
        """Le Maire,
Considérant la nécessité d'entretenir les ascenseurs,
DÉCIDE
Article 1 : De signer un contrat de maintenance avec la société [ORG Levatis], sise 4 rue Haute à [LOC Dole].

Article 2 : Le contrat est conclu pour trois ans.

Article 3 : Le montant annuel de la prestation s'élève à 2 340,00 € HT, soit 2 808,00 € TTC.

Article 4 : La dépense sera imputée au budget communal.""",
        ["contract Levatis 2340.00"],
    ),
    "an amendment counts by its increment": (
        """Avenant n°2 au lot 3
Par délibération du 4 mai 2021, le conseil avait attribué le lot 3 à l'entreprise [ORG Sorel] pour 80 000 € HT.
Montant initial du marché : 80 000,00 € HT
Montant de l'avenant : 3 500,00 € HT
Nouveau montant du marché : 83 500,00 € HT
Après en avoir délibéré, le conseil approuve l'avenant n°2 et autorise le maire à le signer.""",
        ["contract Sorel 3500.00"],
    ),
    "an amendment in one sentence": (
        "Le conseil approuve l'avenant avec la société [ORG Altibat], portant le marché de 50 000 € HT à 52 400 € HT, "
        "soit une plus-value de 2 400 € HT.",
        ["contract Altibat 2400.00"],
    ),
    "lots in a list": (
        """Le conseil communautaire décide d'attribuer les marchés comme suit :
Lot 1 – Terrassement : [ORG Terrassements Vidal] ([LOC Mende]) pour 120 500,00 € HT
Lot 2 – Charpente : infructueux
Lot 3 – Électricité : [ORG Lumelec] pour 18 240,50 € HT
Soit un total de 138 740,50 € HT.""",
        ["contract Terrassements Vidal 120500.00", "contract Lumelec 18240.50"],
    ),
    "lots as forms": (
        """La commission propose de retenir les offres suivantes :

Lot n°1 : Gros œuvre
Entreprise : [ORG Bâti Sud]
Montant HT : 64 000,00 €

Lot n°2 : Peinture
Entreprise : [ORG Couleurs d'Oc]
Montant HT : 9 300,00 €

Après en avoir délibéré, le conseil approuve le choix de la commission.""",
        ["contract Bâti Sud 64000.00", "contract Couleurs d'Oc 9300.00"],
    ),
    "sums before names": (
        "Le conseil décide de verser une subvention de 300 € à l'association [ORG Les Fous du Volant] et de 150 € au "
        "[ORG Tennis Club Aurillacois].",
        ["grant Les Fous du Volant 300.00", "grant Tennis Club Aurillacois 150.00"],
    ),
    "sums before names in a list": (
        """Après en avoir délibéré, le conseil décide d'accorder les subventions suivantes :
- 200 € à la Boule Ferrée,
- 450 € aux Amis de l'orgue pour leur concert,
- 80 € à la Prévention routière.""",
        ["grant Boule Ferrée 200.00", "grant Amis de l'orgue 450.00", "grant Prévention routière 80.00"],
    ),
    "the sum granted is not the sum asked": (
        """Demande de subvention
L'association [ORG Cap Rando] sollicite une subvention de 900 € pour son trail.
Après en avoir délibéré, le conseil décide de lui accorder 500 €.""",
        ["grant Cap Rando 500.00"],
    ),
    "a request that is granted as it stands": (
        """L'association [ORG Cap Rando] sollicite une subvention exceptionnelle de 900 € pour son trail.
Après en avoir délibéré, le conseil municipal accepte cette demande à l'unanimité.""",
        ["grant Cap Rando 900.00"],
    ),
    "the same sum for each": (
        "Le conseil attribue une subvention de 100 € à chacune des associations [ORG Arcadie] et [ORG Vivaldi].",
        ["grant Arcadie 100.00", "grant Vivaldi 100.00"],
    ),
    "a grant to another commune": (
        "Le conseil communautaire décide d'attribuer un fonds de concours de 12 000 € à la [ORG commune de Varzy] "
        "pour des travaux estimés à 60 000 € HT.",
        ["grant commune de Varzy 12000.00"],
    ),
    "a body with a common name": (
        "Le conseil vote une subvention exceptionnelle de 250 € à la coopérative scolaire.",
        ["grant coopérative scolaire 250.00"],
    ),
    "the mayor's decisions": (
        """Décisions prises par le maire en vertu de l'article L. 2122-22
N° 12 : Contrat d'entretien des cloches avec la société [ORG Campanis] pour 420 € HT par an.
N° 13 : Bail du logement de l'école avec M. [PER Roux], pour un loyer de 510 €.
N° 14 : Achat d'une tondeuse auprès de [ORG Motoculture 58] : 2 150 € HT.
N° 15 : Demande de subvention auprès de la [ORG Région Bretagne] pour 14 000 €.""",
        ["contract Campanis 420.00", "contract Motoculture 58 2150.00"],
    ),
    "a unit price is no amount": (
        "Le conseil décide de confier la cantine à la société [ORG Bonrepas] au prix de 3,20 € HT par repas.",
        ["contract Bonrepas None"],
    ),
    "a proposal that is voted down": (
        """Le maire propose d'attribuer une subvention de 400 € à l'association [ORG Moto Passion].
Après en avoir délibéré, le conseil rejette cette proposition par 9 voix contre 2.""",
        [],
    ),
    "a refusal": (
        "Le conseil décide de ne pas accorder la subvention de 400 € demandée par l'association [ORG Moto Passion].",
        [],
    ),
    "a subsidy that the issuer asks for": (
        """Le devis de l'entreprise [ORG Ravel] s'élève à 20 000 € HT.
Le conseil décide de solliciter une subvention de 8 000 € auprès du [ORG Département du Jura].""",
        [],
    ),
    "a subsidy that the issuer gets": (
        "Le maire informe que la [ORG Fondation Valmont] a accordé une subvention de 5 000 € à la commune.",
        [],
    ),
    "an award in a recital": (
        """Vu la délibération du 3 mars 2020 attribuant le marché à la société [ORG Sorel] pour 80 000 € HT,
Le conseil décide de lancer une nouvelle consultation.""",
        [],
    ),
    "a loan": ("Le conseil décide de retenir l'offre de la [ORG Banque Postale] pour un emprunt de 200 000 €.", []),
    "a sale": ("Le conseil décide de vendre la parcelle AB 12 à la société [ORG Immolac] au prix de 30 000 €.", []),
    "dues": (
        """Le conseil décide d'adhérer à l'association [ORG Villages Fleuris].
Il autorise le versement de 90 € à l'association [ORG Villages Fleuris].""",
        [],
    ),
    "aid to a person": ("Le conseil décide d'attribuer une aide de 300 € à Mme [PER Claire Noiret].", []),
    "an award notice": (
        """Section V : Attribution du marché
Lot nº: 1
Intitulé: Transport scolaire
V.2.3) Nom et adresse du titulaire
[ORG Cars Lemoine]
12 rue du Port
[LOC Vannes]
Code postal: 56000
Pays: France
Le titulaire est une PME: oui
V.2.4) Informations sur le montant du marché/du lot (hors TVA)
Estimation initiale du montant total du marché/du lot: 410 000.00 EUR
Valeur totale du marché/du lot: 387 650.00 EUR""",
        ["contract Cars Lemoine 387650.00"],
    ),
    "a consultant recommends another firm": (
        """Le cabinet [ORG Arcos] propose de retenir [ORG Diagnoterre] pour un montant de 950 € HT.
Le conseil, à l'unanimité, suit cet avis.""",
        ["contract Diagnoterre 950.00"],
    ),
    "a sum with its breakdown": (
        """Le conseil décide de retenir l'offre de l'entreprise [ORG Hydrolis] pour 12 000 € HT, répartis comme suit :
- tranche ferme : 9 000 € HT
- tranche optionnelle : 3 000 € HT""",
        ["contract Hydrolis 12000.00"],
    ),
    "two lots for one firm": (
        "Le conseil attribue le marché à l'entreprise [ORG Sorel] pour 10 400 € HT pour le lot 1 et 3 200 € HT pour "
        "le lot 2.",
        ["contract Sorel 10400.00", "contract Sorel 3200.00"],
    ),
    "a framework with a ceiling": (
        """Le Bureau décide d'attribuer l'accord-cadre, avec les sociétés suivantes :
- Lot n°1 papeterie (maximum 14 000 € HT par an) : [ORG Plumier] – 84250 [LOC Le Thor]
- Lot n°2 encre (minimum 500 €, maximum 4 000 €) : [ORG Encria]""",
        ["contract Plumier 14000.00", "contract Encria 4000.00"],
    ),
    "a consortium": (
        "Le conseil attribue la maîtrise d'œuvre au groupement [ORG Atelier Lenoir] (mandataire), [ORG Betec] et "
        "[ORG Acoustis] pour un forfait de 86 000 € HT.",
        ["contract Atelier Lenoir 86000.00"],
    ),
    "a grant and last year's": (
        """Subvention à l'[ORG Office du Sport]
Pour mémoire, la subvention versée en 2022 était de 4 000 €.
Il est proposé au conseil municipal :
- d'attribuer à l'[ORG Office du Sport] une subvention de 4 500 € pour 2023 ;
- de verser un acompte de 1 500 € dès janvier ;
- d'autoriser le maire à signer la convention.
Adopté à l'unanimité.""",
        ["grant Office du Sport 4500.00"],
    ),
    "one grant passes and one does not": (
        """Le conseil municipal, après en avoir délibéré :
- accorde une subvention de 150 € à l'association [ORG Les Randonneurs] ;
- ne donne pas suite à la demande de l'association [ORG Ciné Plein Air] de 600 €.""",
        ["grant Les Randonneurs 150.00"],
    ),
    "quotes without a decision": (
        """Le maire présente deux devis : entreprise [ORG Marchal], 5 200 € HT, et entreprise [ORG Pinot], 4 700 € HT.
Le conseil décide d'attendre un troisième devis.""",
        [],
    ),
    "a quote that only backs a request": (
        """Le maire présente le devis de l'entreprise [ORG Pinot] de 47 000 € HT.
Le conseil, à l'unanimité :
- approuve le projet et son plan de financement ;
- sollicite une subvention au titre de la DETR.""",
        [],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_french_prose(text, expected):
    assert paid(text, LANG) == expected
