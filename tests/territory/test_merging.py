from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelling import marked
from paying import ORVAL, act, pay

from actum.analyse.names import name_key
from actum.document import Span
from actum.territory import build_territory

OTHER = "Commune de Brignolac"


def groups(*documents):
    """For each row, the number of the first row with the same recipient. No French list is loaded."""
    ids = [row.recipient.id for row in build_territory(replace(d, lang="it") for d in documents).rows]
    return [ids.index(id) for id in ids]


def apart(*payments, issuers=None):
    """Each payment in a document of its own."""
    issuers = issuers or [ORVAL] * len(payments)
    return groups(*(act(f"{n}", p, issuer=i) for n, (p, i) in enumerate(zip(payments, issuers, strict=True))))


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("la société DUPONT S.A.R.L.", "dupont"),
        ("Ets. Dupont", "dupont"),
        ("ditta A.B.C. S.r.l.", "abc"),
        ("F.lli Rossi S. p. A.", "fratelli rossi"),
        ("Fa. Müller GmbH & Co. KG", "muller"),
        ("TSV 1860 e. V.", "tsv 1860"),
        ("Association des parents d’élèves", "parents eleves"),
        ("De Luca", "de luca"),
        ("AG Bâtiment", "ag batiment"),
        ("Lot E", "lot e"),
        ("SARL", "sarl"),
        ("…", ""),
    ],
)
def test_the_key_of_a_name(name, key):
    assert name_key(name) == key


@pytest.mark.parametrize("issuers", [(ORVAL, ORVAL), (ORVAL, OTHER), (None, None)])
@pytest.mark.parametrize(
    "names",
    [
        ("SARL Dupont", "DUPONT S.A.R.L."),
        ("Électricité Lefèvre", "l'entreprise ELECTRICITE LEFEVRE"),
        ("Euro Via", "Eurovia"),
        ("Eiffage Construction", "EIFFAGE C0NSTRUCTION"),
        ("Eurovia", "Eurovla"),
        ("Colas France", "COLAS FRANCF"),
        ("Menuiserie Garnier", "Menuiserie Gamier"),
        ("Menuiserie Garnier", "Menuisrie Garnier"),
        ("Müller Tiefbau GmbH", "Mueller Tiefbau"),
        ("Verde Brianza S.r.l.", "VERDE BRIANZA SRL"),
        ("Ville de Brignolac", "Mairie de BRIGNOLAC"),
    ],
)
def test_spellings_of_one_body_are_merged(names, issuers):
    assert apart(*names, issuers=issuers) == [0, 0]


@pytest.mark.parametrize(
    "names",
    [
        ("Lot 1", "Lot 2"),
        ("Groupement Lot 1 2", "Groupement Lot 12"),
        ("SDIS 44", "SDIS 49"),
        ("Saint-Denis", "Saint-Genis"),
        ("Commune de Saint-Denis", "Commune de Saint-Genis"),
        ("Rossi Mario", "Rossi Maria"),
        ("Rossi Francesco", "Rossi Francesca"),
        ("SCI Dupont", "SARL Dupont"),
        ("Association Dupont", "Société Dupont"),
        ("SARL Dupont", "SARL Dupond"),
        ("Boulangerie Martinet", "Boulangerie Martinez"),
        ("Menuiserie Lefebvre", "Menuiserie Lefevre"),
        ("Eiffage Route", "Eiffage Énergie"),
        ("Eiffage", "Eiffage Route"),
        ("SIA", "SLA"),
        ("Person 11", "Person 1"),
        ("Commune de Paris", "Département de Paris"),
        ("Dupont (Lyon)", "Lyon"),
        ("???", "!!!"),
    ],
)
def test_lookalikes_stay_apart(names):
    assert apart(*names) == [0, 1]


def test_a_typing_slip_in_a_long_name_counts_for_one_issuer_only():
    assert apart("SARL Vanderbrecht", "SARL Vandebrecht") == [0, 0]
    assert apart("SARL Vanderbrecht", "SARL Vandebrecht", issuers=[ORVAL, OTHER]) == [0, 1]


def test_two_known_towns_are_no_slips_of_each_other():
    names = (f"Amis du Vieux {town}" for town in ("Champigny", "Champagny", "Castelnaudary", "Castelnudary"))
    first, second, third, slip = (row.recipient for row in build_territory([act("a", *names)]).rows)
    assert first is not second
    assert third is slip


@pytest.mark.parametrize(
    "name",
    ["Comité des fêtes", "CCAS", "École Jules Ferry", "Pro Loco", "Freiwillige Feuerwehr", "Les P'tits Loups", "Lot 1"],
)
def test_what_every_town_has_is_merged_only_for_one_issuer(name):
    grant = pay(name, kind="grant")
    assert apart(grant, grant, grant, issuers=[ORVAL, OTHER, "Ville de SAINT ORVAL"]) == [0, 1, 0]
    assert apart(grant, grant, issuers=[None, None]) == [0, 1]
    assert apart(grant, grant, issuers=["Communauté de communes"] * 2) == [0, 1]


def test_a_name_with_its_town_is_the_same_for_every_issuer():
    names = "CCAS", "Centre communal d'action sociale de Saint-Orval", "CCAS de St-Orval", "CCAS"
    assert apart(*(pay(name, kind="grant") for name in names), issuers=[ORVAL, ORVAL, OTHER, OTHER]) == [0, 0, 0, 3]


def test_a_national_charity_is_one_body():
    grants = pay("Les Restos du Cœur", kind="grant"), pay("RESTOS DU COEUR", kind="grant")
    assert apart(*grants, issuers=[ORVAL, OTHER]) == [0, 0]


def test_a_person_is_merged_in_either_order_but_not_across_issuers():
    def paid(id, name, issuer):
        document = act(id, name, issuer=issuer)
        start, end = document.payments[0].recipient_start, document.payments[0].recipient_end
        return replace(document, spans=(Span(label="PER", start=start, end=end, text=name),))

    documents = paid("a", "Mario Rossi", ORVAL), paid("b", "ROSSI Mario", ORVAL), paid("c", "Mario Rossi", OTHER)
    assert groups(*documents) == [0, 0, 2]


def test_identifiers_join_and_part():
    head_office, site, other = (["SIRET 11111111100011"], ["SIRET 11111111100029"], ["SIREN 222222222"])
    assert apart(pay("Dupont", codes=head_office), pay("Toits du Sud", codes=site)) == [0, 0]
    assert apart(pay("Dupont", codes=["VAT FR40111111111"]), pay("Toits du Sud", codes=site)) == [0, 0]
    assert apart(pay("SARL Dupont", codes=site), pay("SAS Dupont", codes=site), "Dupont") == [0, 0, 0]
    assert apart(pay("Dupont", codes=site), "Dupont", pay("Dupont", codes=other)) == [0, 1, 2]
    assert apart(pay("Dupont", codes=site + other), pay("Dupont", codes=other)) == [0, 1]
    vat = pay("Alfa", codes=["VAT IT00000000011"])
    assert apart(vat, pay("Beta", codes=["FISCAL_CODE 00000000011"])) == [0, 0]
    assert apart(vat, pay("Alfa", codes=["FISCAL_CODE 00000000022"])) == [0, 1]


def test_a_bare_name_follows_its_own_document_and_bridges_nothing():
    assert groups(act("a", "SARL Dupont", "Dupont"), act("b", "SCI Dupont"), act("c", "Dupont")) == [0, 0, 2, 3]


def test_seats_part_namesakes_of_different_issuers():
    lyon, gap = pay("SARL Martin", recipient_place="Lyon"), pay("SARL Martin", recipient_place="Gap")
    assert apart(lyon, gap, issuers=[ORVAL, OTHER]) == [0, 1]
    assert apart(lyon, gap) == [0, 0]


def test_an_acronym_follows_its_definition():
    definition = replace(marked("Le [ORG Syndicat d'énergie du Velay] ([ORG SYDEV])", id="0"), issuer=OTHER)
    documents = definition, act("1", "SYDEV"), act("2", "Syndicat d'Energie du Velay")
    assert groups(*documents) == [0, 0]
    assert groups(*documents[1:]) == [0, 1]
    assert build_territory(documents).rows[0].recipient.name.startswith("Syndicat")


def test_an_acronym_with_two_meanings_bridges_nothing():
    first, second = "Amicale Paul Éluard", "Atelier Pierre Étienne"
    documents = act("a", f"{first} (APE)", "APE"), act("b", f"APE ({second})", "APE"), act("c", "APE", first)
    assert groups(*documents) == [0, 0, 2, 2, 4, 0]


def test_initials_count_only_where_they_fit_one_name():
    assert apart("Office municipal des sports", "O.M.S.") == [0, 0]
    assert apart("Office municipal des sports", "OMS", issuers=[ORVAL, OTHER]) == [0, 1]
    assert apart("Office municipal des sports", "OMS", "Orchestre Marcel Simon") == [0, 1, 2]
    assert apart("Commune d'Azay-le-Ferron", "CAF") == [0, 1]
    assert apart("Alfa Beta Costruzioni S.r.l.", "ABCS S.r.l.") == [0, 1]


def test_the_best_spelling_names_the_body():
    (row, *_) = build_territory([act("a", "SARL Dup0nt Toitures", "DUPONT TOITURES", "SARL Dupont Toitures")]).rows
    assert row.recipient.name == "SARL Dupont Toitures"
    assert set(row.recipient.other_names) == {"SARL Dup0nt Toitures", "DUPONT TOITURES"}


PAYMENTS = st.builds(
    pay,
    st.sampled_from(["Dupont", "SARL Dupont", "SCI Dupont", "Dup0nt", "Agence Bois Cuir (ABC)", "ABC", "CCAS"]),
    st.sampled_from(["100", "120"]),
    codes=st.lists(
        st.sampled_from(["SIREN 111111111", "SIRET 22222222200011", "RNA W1", "RNA W2"]),
        max_size=2,
        unique_by=lambda code: code[0],
    ),
    recipient_place=st.sampled_from([None, "Lyon", "Gap"]),
    status=st.sampled_from(["decided", "proposed"]),
    stage=st.sampled_from(["award", "payment"]),
    date=st.sampled_from([None, "2024-03-01", "2024-04"]),
)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from([ORVAL, OTHER, None]), st.lists(PAYMENTS, max_size=3)), max_size=7), st.data()
)
def test_order_has_no_effect_and_no_body_has_two_identifiers(contents, data):
    documents = [act(str(n), *payments, issuer=issuer, lang="it") for n, (issuer, payments) in enumerate(contents)]
    rows, shuffled = build_territory(documents).rows, build_territory(data.draw(st.permutations(documents))).rows

    def outcome(rows):
        return [(row.source.id, row.recipient.id, row.recipient.name, row.repeats, row.flags) for row in rows]

    assert outcome(rows) == outcome(shuffled)
    stated = {(row.recipient, code.label[0], code.value[:9]) for row in rows for code in row.payment.identifiers}
    assert len(stated) == len({(body, scheme) for body, scheme, _ in stated})
    assert all(rows[row.repeats - 1].counted for row in rows if row.repeats)
