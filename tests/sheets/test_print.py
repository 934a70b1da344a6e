import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from companion.game.presets import PRESETS
from tests.harness import running_server

# The rule sets that came closest to the foot of the page in a search of random ones.
WORDIEST = "peek=false&surrender=true&insurance=true&split_on=rank&resplit_aces=true&blackjack_tie=dealer"
FULL_PAGES = (
    f"{WORDIEST}&blackjack_pays=1:1&shuffle=when_low&rotate_on_blackjack=true&min_stake=999990&max_stake=1000000",
    f"{WORDIEST}&ties=dealer&decks=8&five_card_win=true",
)
NAMES = "&".join([f"name={'W' * 30}"] * 10)
CHARTS_AND_RULES = ("/chart?", "/chart?pocket=1&", "/rules?")


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as server, browser.new_context() as context:
        page = context.new_page()

        def open_sheet(address):
            page.emulate_media(media="null")
            assert page.goto(server.url.rstrip("/") + address).ok
            page.evaluate("document.fonts.ready")
            return page

        yield open_sheet


@pytest.mark.parametrize(
    "address",
    [
        *(f"{sheet}preset={name}" for sheet in CHARTS_AND_RULES for name in PRESETS),
        *(sheet + rules for sheet in CHARTS_AND_RULES for rules in FULL_PAGES),
        "/score-sheet",
        pytest.param(f"/score-sheet?{NAMES}", id="ten long names"),
    ],
)
def test_a_sheet_is_one_page_on_a4_and_on_letter(visit, address):
    page = visit(address)
    assert [len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) for paper in ("A4", "Letter")] == [1, 1]
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 710, "height": 970})  # 188 by 257 mm
    spills = "boxes => boxes.some(box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"
    assert not page.locator(".pocket, .sheet-wide").evaluate_all(spills)


@pytest.mark.parametrize("sheet", [*CHARTS_AND_RULES, "/score-sheet?", "/score-sheet?name=Ann&name=Bo&"])
def test_a_sheet_fits_a_phone_and_passes_axe(visit, sheet):
    page = visit(f"{sheet}preset=casino&five_card_win=true&max_stake=10")
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_print_button_prints(visit):
    page = visit("/rules")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
