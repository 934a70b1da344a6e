import io
import re
from gettext import NullTranslations

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from companion.game.presets import PRESETS
from companion.web.app import create_app
from companion.words import language
from tests.support import catalogues
from tests.support.harness import serving

EVERY_VARIANT = (
    "surrender=true&insurance=true&buying=true&double_for_less=true&peek=false&five_card_win=true&five_card_pays=3:2"
    "&three_sevens=3:1&dealer_five_cards=true&dealer_collects_double=true&split_blackjack=true&resplit_aces=true"
    "&hit_split_aces=true&draw_on_soft_21=true&min_stand=12&spots=3&ties=dealer&buy_in=7.5&currency=EUR&rounds=40"
    "&rotate_on_blackjack=true&shuffle=when_low&min_stake=999990&max_stake=1000000&split_on=rank&dealer_hits_soft_17=true"
    + f"&name={'W' * 30}"
    * 10
)
TABLES = {**{name: f"preset={name}" for name in PRESETS}, "every variant": EVERY_VARIANT}
FULLEST = ("pontoon", "every variant")
TITLES = ("House rules", "What to play", "What to play", "Score sheet")


class Longer(NullTranslations):
    """English, with every message of more than a few letters made 40% longer."""

    def gettext(self, message):
        padding = re.sub(r"%\(\w+\)s|%", "", message)[: round(0.4 * len(message))]
        return message if "=" in message or len(message) < 3 else f"{message} {padding}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Under /longer, the same pages in a wordier language."""
    app = create_app(tmp_path_factory.mktemp("data"))

    @app.get("/longer/sheets")
    def longer():
        language.use("en", Longer())
        return app.view_functions["sheets.everything"]()

    with serving(app) as address:
        yield address


@pytest.fixture(scope="module")
def visit(browser, site):
    with browser.new_context() as context:
        page = context.new_page()

        def open_sheet(address):
            assert page.goto(site + address).ok
            page.evaluate("document.fonts.ready")
            return page

        yield open_sheet


def printed(page, paper):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def address_of(table):
    """The fullest sheets are printed in the wordier language."""
    return f"{'/longer' if table in FULLEST else ''}/sheets?{TABLES[table]}"


@pytest.mark.parametrize("table", TABLES)
def test_each_sheet_is_one_page_on_a4_and_on_letter(visit, table):
    page = visit(address_of(table))
    titles = (*TITLES[:-1], "Star chart") if table == "kitchen" else TITLES
    for paper in ("A4", "Letter"):
        assert [title in text for title, text in zip(titles, printed(page, paper), strict=True)] == [True] * 4
    sizes = page.locator(".sheet").evaluate_all("all => all.map(s => parseFloat(s.style.getPropertyValue('--type')))")
    assert min(sizes) >= (5.5 if table == "every variant" else 6.7)


@pytest.mark.parametrize(("table", "paper"), [*((t, "Letter") for t in TABLES), *((t, "A4") for t in FULLEST)])
def test_each_sheet_is_one_page_in_webkit(site, webkit_pages, table, paper):
    assert webkit_pages(site + address_of(table), paper) == 4


@pytest.mark.parametrize("code", catalogues.codes())
def test_each_sheet_is_one_page_in_every_language(visit, site, webkit_pages, code):
    for table in ("casino", *FULLEST):
        page = visit(f"/sheets?{TABLES[table]}&lang={code}")
        page.context.clear_cookies()
        assert page.get_attribute("html", "lang") == code
        assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [4, 4], table
    assert webkit_pages(f"{site}/sheets?{TABLES['pontoon']}&lang={code}", "Letter") == 4


@pytest.mark.parametrize("address", ["/chart", "/chart?pocket=1", "/rules", "/score-sheet?name=North&name=East"])
def test_a_sheet_printed_alone_is_one_page(visit, address):
    assert len(printed(visit(address), "Letter")) == 1


@pytest.mark.parametrize("rules", ["preset=casino&five_card_win=true&buying=true&max_stake=10", "preset=pontoon"])
def test_the_sheets_fit_a_phone_and_pass_axe(visit, rules):
    page = visit(f"/sheets?{rules}")
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_print_button_prints(visit):
    page = visit("/sheets")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print all").click()
    assert page.evaluate("window.printed")
