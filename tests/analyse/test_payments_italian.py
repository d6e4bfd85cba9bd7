import pytest
from marked_payments import paid

LANG = "it"
CASES = {
    "net, tax and gross are one payment": (
        """IL RESPONSABILE
Visto il preventivo della ditta [ORG Verdeblu S.r.l.] di € 2.000,00 oltre IVA;
DETERMINA
1. di affidare alla ditta [ORG Verdeblu S.r.l.] lo sfalcio dei cigli stradali;
2. di impegnare la somma di € 2.440,00 (€ 2.000,00 + IVA € 440,00) al capitolo 1830;
3. di dare atto che il pagamento avverrà sul conto presso [ORG Banca Sella].
Il Responsabile
Geom. [PER Paolo Neri]
Firmato digitalmente da [ORG InfoCert S.p.A.]""",
        ["contract Verdeblu S.r.l. 2000.00"],
    ),
    "the recipient is only in the recitals": (
        """Ritenuto di affidare la fornitura di sale alla ditta [ORG Salgemma Nord S.p.A.],
che ha offerto € 900,00 + IVA;
Dato atto che la ditta è presente sul MEPA di [ORG Consip S.p.A.];
DETERMINA
di affidare la fornitura alla ditta indicata in premessa;
di impegnare la spesa di € 1.098,00 IVA compresa.""",
        ["contract Salgemma Nord S.p.A. 900.00"],
    ),
    "losing bidders and the tender's base price": (
        """Premesso che l'importo a base di gara è di € 50.000,00 e che sono pervenute le seguenti offerte:
- [ORG Edil Sole S.r.l.] € 47.000,00
- [ORG Fratelli Conti S.n.c.] € 44.500,00
DETERMINA
di aggiudicare i lavori all'impresa [ORG Fratelli Conti S.n.c.], che ha offerto un ribasso dell'11% sull'importo a base
di gara di € 50.000,00, per un importo contrattuale di € 44.500,00,
di cui € 1.200,00 per oneri di sicurezza, oltre IVA.""",
        ["contract Fratelli Conti S.n.c. 44500.00"],
    ),
    "an invoice under an earlier award": (
        """Richiamata la determina n. 12 con la quale si affidava il servizio a [ORG Lindor Coop.] per € 30.000,00;
Vista la fattura n. 88 di € 2.500,00 oltre IVA;
DETERMINA
di liquidare a favore di [ORG Lindor Coop.] la fattura sopra indicata.""",
        ["contract Lindor Coop. 2500.00"],
    ),
    "invoices of one creditor": (
        """DETERMINA
Di liquidare le seguenti fatture emesse dalla società [ORG Acque Chiare S.p.A.]:
1. n. 18 del 31/08/2025 di € 700,10 IVA compresa;
2. n. 25 del 30/09/2025 di € 650,00 IVA compresa;
Di dare atto che la spesa complessiva di € 1.350,10 è imputata al capitolo 12.""",
        ["contract Acque Chiare S.p.A. 700.10", "contract Acque Chiare S.p.A. 650.00"],
    ),
    "several suppliers": (
        """DETERMINA
di impegnare le seguenti somme:
- € 610,00 a favore della ditta [ORG Cartotecnica Bassi], CIG Z1B2C3D4E5;
- € 244,00 a favore di [ORG Ferramenta Orsi S.a.s.], CIG Z9A8B7C6D5.""",
        ["contract Cartotecnica Bassi 610.00", "contract Ferramenta Orsi S.a.s. 244.00"],
    ),
    "the creditor is in a form": (
        """DETERMINA
di impegnare la somma di seguito indicata:
Capitolo: 1043
Creditore: [ORG Halcom Informatica S.r.l.]
Importo: € 1.830,00""",
        ["contract Halcom Informatica S.r.l. 1830.00"],
    ),
    "a professional": (
        """DETERMINA
di conferire all'avv. [PER Marta Galli] l'incarico di difesa, per un compenso di € 3.000,00 oltre CPA e IVA.""",
        ["contract Marta Galli 3000.00"],
    ),
    "a contribution": (
        """LA GIUNTA COMUNALE
Vista la richiesta dell'[ORG Associazione Corale Alpina], che chiede un contributo di € 2.000,00;
DELIBERA
1) di concedere all'[ORG Associazione Corale Alpina] un contributo di € 1.200,00 per l'acquisto di spartiti;
2) di demandare al responsabile l'impegno della spesa.""",
        ["grant Associazione Corale Alpina 1200.00"],
    ),
    "a contribution whose recipient is in the recitals": (
        """Vista l'istanza della [ORG Parrocchia San Rocco] per la festa patronale;
Ritenuto di accogliere la richiesta della [ORG Parrocchia San Rocco];
DELIBERA
di concedere un contributo straordinario di € 800,00.""",
        ["grant Parrocchia San Rocco 800.00"],
    ),
    "contributions in a list": (
        """DETERMINA
di liquidare i contributi alle seguenti associazioni:
- Banda Civica "G. Verdi" € 1.500,00
- Gruppo Alpini € 400,00
- Amici del Presepe € 250,00""",
        ['grant Banda Civica "G. Verdi" 1500.00', "grant Gruppo Alpini 400.00", "grant Amici del Presepe 250.00"],
    ),
    "contributions in a table": (
        """DELIBERA
di assegnare i contributi per l'anno 2024 come da prospetto seguente:

N.   Associazione            Iniziativa          Contributo richiesto   Contributo concesso
1    A.S.D. Volley Lago      Torneo estivo       2.000,00               1.200,00
2    Circolo Il Faro         Cineforum           900,00                 900,00
3    Pro Loco Valle          Sagra               1.500,00               0,00
     Totale                                      4.400,00               2.100,00
""",
        ["grant A.S.D. Volley Lago 1200.00", "grant Circolo Il Faro 900.00"],
    ),
    "invoices in a table": (
        """DETERMINA
di liquidare le fatture sotto elencate:

Creditore\tFattura\tImponibile\tIVA\tTotale
Elettro Bianchi\t12/PA\t1.000,00\t220,00\t1.220,00
DIVERSI\t-\t300,00\t66,00\t366,00
Tipografia Moderna\t7\t150,00\t33,00\t183,00
""",
        ["contract Elettro Bianchi 1000.00", "contract Tipografia Moderna 150.00"],
    ),
    "the booking table repeats the award": (
        """DETERMINA
di affidare il servizio a [ORG Nuvola S.r.l.] per € 5.000,00 oltre IVA;
di imputare la spesa come segue:

Anno\tCapitolo\tCreditore\tImporto
2024\t1310\t[ORG Nuvola S.r.l.]\t2.440,00
2025\t1310\t[ORG Nuvola S.r.l.]\t3.660,00
""",
        ["contract Nuvola S.r.l. 5000.00"],
    ),
    "one sum for three schools": (
        """DETERMINA
di assegnare agli istituti [ORG Manzoni], [ORG Pascoli] e [ORG Rodari] contributi per complessivi € 9.000,00.""",
        ["grant Manzoni None", "grant Pascoli None", "grant Rodari None"],
    ),
    "various creditors": ("DETERMINA\ndi impegnare € 500,00 a favore di [ORG DIVERSI] per spese postali.", []),
    "a call for tenders": (
        """DETERMINA
di indire una procedura aperta sulla piattaforma di [ORG Aria S.p.A.] per un importo a base di gara di € 90.000,00;
di impegnare € 35,00 quale contributo a favore dell'[ORG ANAC].""",
        [],
    ),
    "a fee for an opinion": (
        "DETERMINA\ndi liquidare € 120,00 all'[ORG ASL Napoli 3] per i diritti dovuti per il rilascio del parere.",
        [],
    ),
    "money that comes in": (
        "DETERMINA\ndi accertare l'entrata di € 10.000,00 quale contributo della [ORG Fondazione Lario].",
        [],
    ),
    "aid to a person": ("DETERMINA\ndi erogare un contributo di € 300,00 al sig. [PER Ugo Riva].", []),
    "the booking form of a common software": (
        """D E T E R M I N A
1) di affidare, per le ragioni esplicitate in premessa, a [ORG Tecnoluce S.r.l.] la manutenzione dei semafori, per un
importo di € 1.000,00 + IVA al 22%;
2) di impegnare, ai sensi dell'articolo 183, le seguenti somme corrispondenti ad obbligazioni perfezionate:
Eserc. Finanz. 2021
Cap./Art. 1043 Descrizione Manutenzioni
Miss./Progr. 10.05 PdC finanz. 1.03.02.09.008
Creditore [ORG Tecnoluce S.r.l.]
Causale Manutenzione semafori
Imp./Pren. n. 212 Importo € 1.220,00 Frazionabile in 12 NO
3) di accertare che il programma dei pagamenti è compatibile con gli stanziamenti.""",
        ["contract Tecnoluce S.r.l. 1000.00"],
    ),
    "the title is the operative word too": (
        """DETERMINA
Oggetto: acquisto toner
Visto il preventivo della ditta [ORG Inchiostri Sud] per l'acquisto di toner, di € 500,00;
Visto il preventivo della ditta [ORG Printo S.r.l.] per l'acquisto di toner, di € 420,00;
DETERMINA
di acquistare i toner dalla ditta [ORG Printo S.r.l.]""",
        ["contract Printo S.r.l. 420.00"],
    ),
    "an act in one line": (
        "Visto il bilancio; Visto lo statuto; DETERMINA di affidare alla ditta [ORG Neve Sicura S.n.c.] lo sgombero "
        "neve per € 8.000,00 oltre IVA; di trasmettere il presente atto alla ragioneria.",
        ["contract Neve Sicura S.n.c. 8000.00"],
    ),
    "each supplier has a block": (
        """DETERMINA
di affidare le forniture alle seguenti ditte:
- [ORG Legnami Riva S.r.l.], con sede in [LOC Lecco], per la fornitura di tavole:
importo € 800,00 oltre IVA, per un totale di € 976,00;
- [ORG Colori Mapelli], con sede in [LOC Erba], per la fornitura di vernici:
importo € 300,00 oltre IVA, per un totale di € 366,00;
di impegnare la spesa complessiva di € 1.342,00.""",
        ["contract Legnami Riva S.r.l. 800.00", "contract Colori Mapelli 300.00"],
    ),
    "the table is in the recitals": (
        """Viste le seguenti fatture:

Ditta                  Fattura      Importo       CIG
Gomme Rota             12           € 410,00      Z001122334
Idraulica Sala         77/E         € 1.098,00    Z556677889

Accertata la regolarità delle forniture;
DETERMINA
di liquidare le fatture elencate in premessa, per complessivi € 1.508,00.""",
        ["contract Gomme Rota 410.00", "contract Idraulica Sala 1098.00"],
    ),
    "an advance on a contribution": (
        """DETERMINA
1. di impegnare a favore dell'[ORG Asilo Infantile Cavour] la somma di € 12.000,00 quale contributo per l'anno 2022;
2. di liquidare all'[ORG Asilo Infantile Cavour] un acconto di € 6.000,00.""",
        ["grant Asilo Infantile Cavour 12000.00"],
    ),
    "a fee with the pension levy": (
        """DETERMINA
di affidare all'ing. [PER Luca Ferri] il collaudo, per € 2.000,00 oltre contributo integrativo 4% (€ 80,00) ed IVA 22%
(€ 457,60), per complessivi € 2.537,60;
di impegnare a favore dell'ing. [PER Luca Ferri] la somma di € 2.537,60.""",
        ["contract Luca Ferri 2000.00"],
    ),
    "the tax goes to the treasury": (
        """DETERMINA
di liquidare la fattura n. 4 di € 1.220,00 come segue:
- € 1.000,00 a favore della ditta [ORG Pulisan S.r.l.];
- € 220,00 a favore dell'[ORG Erario] per IVA in regime di split payment.""",
        ["contract Pulisan S.r.l. 1000.00"],
    ),
    "an award notice": (
        """6. Risultati
6.1.2. Informazioni sui vincitori
Vincitore:
Nome ufficiale: [ORG Luce Italia S.p.A.]
Offerta:
Identificativo dell'offerta: 1
Identificativo del lotto o del gruppo di lotti: LOT-0001
Valore dell'offerta: 250 000,00 EUR""",
        ["contract Luce Italia S.p.A. 250000.00"],
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_italian_acts(text, expected):
    assert paid(text, LANG) == expected
