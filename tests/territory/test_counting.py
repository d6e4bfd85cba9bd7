from dataclasses import replace
from decimal import Decimal

import pytest
from paying import act, pay

from actum.territory import build_territory

CIG = ["CIG Z1F3A7C2B9"]


def territory(*documents):
    return build_territory(replace(document, lang="it") for document in documents)


def repeats(*documents):
    return [row.repeats for row in territory(*documents).rows]


def test_a_copy_counts_once_and_two_equal_lots_twice():
    original = act("a", "Dupont", "Dupont", issuer=None)
    found = territory(original, replace(original, id="b"), original)
    assert [(row.repeats, row.reason) for row in found.rows] == [(None, "")] * 2 + [(1, "copy"), (2, "copy")] * 2
    assert [total.amount for total in found.totals()] == [200]


def test_a_copy_is_found_however_many_equal_rows_it_has():
    original = act("a", *["Dupont"] * 200)
    assert repeats(original, replace(original, id="b")) == [None] * 200 + list(range(1, 201))


def test_the_decision_counts_and_not_its_proposal():
    proposal = act("a", pay("Dupont", "120", status="proposed"), date="2023-12-10")
    decision = act("b", pay("SARL DUPONT", "100", gross_amount=Decimal(120)), date="2024-01-20")
    assert repeats(proposal, decision) == [2, None]
    assert repeats(replace(proposal, date="2024-02-20"), decision) == [None, None]


@pytest.mark.parametrize("second", [{}, {"stage": "payment"}, {"status": "proposed"}])
def test_a_yearly_grant_counts_every_year(second):
    first = act("a", pay("Tennis Club", kind="grant"), date="2023-03-28", act_number="12")
    later = act("b", pay("Tennis Club", kind="grant", **second), date="2024-03-20", act_number="12")
    assert [(row.counted, row.flags) for row in territory(first, later).rows] == [(True, ())] * 2


def test_grants_for_two_years_count_twice_even_when_they_are_close():
    award = act("a", pay("Tennis Club", kind="grant", purpose="saison 2023"), date="2023-11-01")
    for year, expected in (("2023", 1), ("2024", None)):
        paid = pay("Tennis Club", kind="grant", purpose=f"saison {year}", stage="payment")
        assert repeats(award, act("b", paid, date="2024-02-01")) == [None, expected]


def test_an_award_covers_its_instalments_and_no_more():
    award = act("a", pay("Alfa", "1000", basis="net", codes=CIG), date="2023-01-10")
    invoices = [
        act(
            f"b{month}", pay("Alfa", "610", stage="payment", codes=CIG), date=f"2023-0{month}-01", act_number=str(month)
        )
        for month in (3, 4, 5)
    ]
    assert repeats(award, *invoices) == [None, 1, 1, None]
    assert repeats(award, *invoices[:2], replace(invoices[1], id="copy")) == [None, 1, 1, 1]
    assert repeats(*invoices) == [None] * 3


def test_a_payment_counts_where_its_award_has_no_amount():
    found = territory(act("a", pay("Alfa", None, codes=CIG)), act("b", pay("Alfa", stage="payment", codes=CIG)))
    assert [(total.amount, len(total.rows)) for total in found.totals()] == [(100, 2)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"lot": "1"}, {"lot": "2"}),
        ({"codes": CIG}, {"codes": ["CIG Z000000001"]}),
        ({"act": "14"}, {"act": "15"}),
        ({"purpose": "toiture de l'école"}, {"purpose": "vitraux"}),
        ({}, {"currency": "CHF"}),
        ({}, {"payer": "CCAS"}),
        ({}, {"stage": "amendment"}),
    ],
)
def test_equal_sums_of_one_day_are_one_payment_unless_something_differs(first, second):
    def on_one_day(one, other):
        return repeats(
            act("a", pay("Dupont", **one), date="2024-03-28"), act("b", pay("Dupont", **other), date="2024-03-28")
        )

    assert on_one_day(first, first) == [None, 1]
    assert on_one_day(first, second) == [None, None]


def test_a_notice_repeats_the_award_that_it_reports():
    award = pay("Dupont", "41250.30", purpose="réfection de la toiture")
    notice = act("b", award, date="2024-05-02", kind="procurement_notice")
    assert repeats(act("a", award, date="2024-03-28", kind="minutes"), notice) == [None, 1]


@pytest.mark.parametrize(("name", "date"), [("Dupont", "2024-05-02"), ("Dupont Toitures", "2024-03-28")])
def test_a_doubtful_repeat_is_counted_and_flagged(name, date):
    first, second = territory(act("a", "Dupont", date="2024-03-28"), act("b", name, date=date)).rows
    assert (second.counted, first.flags, [flag.code for flag in second.flags]) == (True, (), ["possible_repeat"])


def test_currencies_are_never_added():
    payments = [
        pay("Dupont", amount, currency=c) for amount, c in (("1", "EUR"), ("2", "CHF"), ("4", None), ("8", "EUR"))
    ]
    assert {t.currency: t.amount for t in territory(act("a", *payments)).totals()} == {"EUR": 9, "CHF": 2, None: 4}
