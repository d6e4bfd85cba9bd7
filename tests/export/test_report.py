import shutil

import pytest
from command import EXAMPLES
from labelling import marked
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
