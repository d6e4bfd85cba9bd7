import shutil
from itertools import combinations

import pytest
from command import EXAMPLES
from labelling import marked
from paying import act, pay, small_territory
from playwright.sync_api import expect, sync_playwright

from actum import InputError, extract
from actum.export import write

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and checks afterwards that it asked for nothing else."""
    page, requests, path = browser.new_page(), [], tmp_path / "report.html"
    page.on("request", lambda request: requests.append(request.url))

    def open_report(documents, failures=()):
        write(documents, path, failures=failures)
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert requests == [path.as_uri()]


def test_a_fact_leads_to_its_place_in_the_text(show):
    page = show(extract(EXAMPLES / "conseil-municipal.pdf"))
    page.locator("details.AMOUNT tr", has_text="850,00").get_by_role("link", name="2").click()
    expect(page.locator("mark:target")).to_have_text("850,00 €")
    expect(page.locator("mark:target")).to_be_in_viewport()
    expect(page.locator(".text tr", has=page.locator("mark:target"))).to_contain_text("Football Club")


def test_the_legend_turns_a_kind_off(show):
    page = show([marked("[PER Anne] va à [LOC Gap].")])
    page.locator("header").get_by_text("People").click()
    expect(page.locator("details.PER")).to_be_hidden()
    expect(page.locator("mark.PER")).to_have_css("box-shadow", "none")
    expect(page.locator("details.LOC")).to_be_visible()


def test_text_stays_text(show):
    markup = '<img src="x.png"><b>{{ 7 * 7 }}</b> &amp;'
    document = marked(f"{markup} [ORG A {markup} [LOC B] C]", id=markup)
    page = show([document], [InputError(markup, "it is empty", "Try again")])
    assert page.locator("img, b").count() == 0
    assert page.locator(".text").inner_text() == document.text
    assert page.locator("h2").inner_text() == markup
    expect(page.locator("nav")).to_contain_text(f"Not read: {markup}")


def test_a_payment_leads_to_its_quote_and_a_repeat_to_the_row_that_counts(show):
    page = show(reversed(small_territory()))
    expect(page.locator("#payments")).to_be_in_viewport()
    page.locator("#row-3").get_by_role("link", name="row 1").click()
    expect(page.locator("tr:target")).to_contain_text("1 200.50 EUR")
    page.locator("#row-2").get_by_role("link", name="page 2").click()
    article = page.locator("article", has=page.locator(":target"))
    chosen, other = (article.locator(".quoted", has_text=text) for text in ("Tennis Club reçoit 80.", "SARL Dupont"))
    expect(chosen).to_be_in_viewport()
    expect(chosen).to_have_css("background-color", "rgb(255, 224, 102)")
    expect(other).not_to_have_css("background-color", "rgb(255, 224, 102)")
    expect(page.locator("#recipients .about")).to_contain_text("1 670.50 EUR to 2 recipients")


def test_the_network_stays_legible_with_hundreds_of_recipients(show):
    def payments(town):
        return (pay(f"ENTREPRISE GÉNÉRALE DE MAÇONNERIE {town}-{n}", str(1 + n**3)) for n in range(30))

    page = show(act(str(n), *payments(n), issuer=f"Unione dei comuni della valle {n}", lang="it") for n in range(15))
    expect(page.locator("svg")).to_contain_text("430 other recipients")
    expect(page.locator("svg")).to_contain_text("7 other payers")
    frame, *labels = page.locator("svg, svg text").evaluate_all("all => all.map(one => one.getBoundingClientRect())")
    assert all(frame["left"] <= box["left"] and box["right"] <= frame["right"] for box in labels)
    assert all(frame["top"] <= box["top"] and box["bottom"] <= frame["bottom"] for box in labels)
    for one, other in combinations(labels, 2):
        beside = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert beside or min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) < 2


def test_names_in_the_summary_stay_text(show):
    markup = '"><img src="x.png"><b>x</b>'
    page = show([act(markup, pay(markup, purpose=markup), issuer=markup), act("b", "Alfa")])
    assert page.locator("img, b").count() == 0
    expect(page.locator("#row-1")).to_contain_text(markup)
