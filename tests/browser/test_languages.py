from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.store.evenings import catalogue
from tests.support import made_up_language
from tests.support.browser import screens
from tests.support.browser.tablet import Tablet
from tests.support.driver import opened
from tests.support.harness import serving

OVERFLOWING = """() => [...document.querySelectorAll('.keypad button, .seat button, .rail nav > *')]
    .filter(key => key.offsetParent)
    .filter(key => key.scrollWidth > key.clientWidth + 2 || key.scrollHeight > key.clientHeight + 3)
    .map(key => key.innerText)"""
BROKEN_WORDS = r"""() => [...document.querySelectorAll('.keypad button, .seat button, .pay *')]
    .flatMap(each => [...each.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
    .flatMap(node => [...node.data.matchAll(/\p{L}+/gu)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(word => word[0]))"""
ROUNDS = {
    ("casino", "cards"): [". a", ". n 8 8 p 3 d k k s  t 6 k  a k", "7"],
    ("pontoon", "totals"): [". y", "f 9 a 8"],
    ("casino", "results"): ["d w e a", "."],
    ("kitchen", "dealt"): [". k 5 4 9 q 6 4"],
}


@pytest.mark.parametrize("size", ["landscape", "phone-on-its-side", "phone"])
def test_no_key_overflows_in_a_long_language(browser, made_up_app, start, size):
    found = {}
    with serving(made_up_app) as origin:
        tablet = Tablet(browser, origin, screens.SIZES[size], reduced_motion="reduce")
        with closing(tablet.context):
            for (preset, entry), steps in ROUNDS.items():
                game = start("North East South West", entry, preset=preset)
                tablet.page.goto(f"{origin}/evening/{game.id}?lang={made_up_language.CODE}")
                tablet.at_table()
                for keys in ["", *steps]:
                    tablet.type(keys)
                    found |= dict.fromkeys(tablet.page.evaluate(OVERFLOWING), (preset, entry))
                    assert tablet.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert found == {}


def test_an_evening_is_played_in_german_while_a_phone_watches_in_french(browser, server):
    tablet = Tablet(browser, server.url, locale="de-DE")
    phone = Tablet(browser, server.tablet_url, screens.SIZES["phone"], locale="fr-FR")
    with closing(tablet.context), closing(phone.context):
        tablet.page.goto(server.url)
        for seat, name in enumerate(["Nord", "Ost", "Süd"], start=1):
            tablet.page.get_by_label(f"Spieler {seat}", exact=True).fill(name)
        tablet.tap("Start")
        tablet.at_table()
        tablet.address = tablet.page.url
        with opened(server.folder) as db:
            phone.page.goto(f"{phone.origin}/watch/{catalogue.newest_first(db)[0].evening.watch_token}")

        tablet.enter("Geben 9 B D Halten A K")
        expect(tablet.page.locator("main")).to_contain_text("Geber")
        expect(phone.page.locator("main")).to_contain_text("donneur", ignore_case=True)
        tablet.enter("9")
        assert tablet.state()["chips"] == {"Nord": 50, "Ost": 52, "Süd": 53}
        assert "20 gegen 18" in tablet.seat("Ost")
        expect(phone.page.locator("main")).to_contain_text("20 contre 18")
        assert {"V", "D", "R"} <= set(phone.page.locator(".face text").all_text_contents())

        tablet.page.goto(f"{tablet.address}/history?lang=es")
        expect(tablet.page.locator("main")).to_contain_text("20 contra 18")
        assert [each.page.get_attribute("html", "lang") for each in (tablet, phone)] == ["es", "fr"]
        assert tablet.faults + phone.faults == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_no_word_of_a_key_or_an_order_is_broken(browser, server, language):
    tablet, broken = Tablet(browser, server.url, reduced_motion="reduce"), {}
    with closing(tablet.context):
        tablet.set_up(["North", "East", "South", "West", "Window"], "casino")
        tablet.page.goto(f"{tablet.address}?lang={language}")
        tablet.at_table()
        for keys in [". a 1 3 . n 8 8 p 3 d k 9 s k 6 q a k k 6 r", "7", "u u"]:
            tablet.type(keys)
            for width, height in [*screens.SIZES.values(), (667, 375)]:
                tablet.page.set_viewport_size({"width": width, "height": height})
                broken |= dict.fromkeys(tablet.page.evaluate(BROKEN_WORDS), (keys, width))
    assert broken == {}
