"""No tap is lost, counted twice or put on the wrong hand, whatever the link does."""

import json

import pytest
from playwright.sync_api import expect

from companion.store.devices import pairings
from companion.store.taps import scorekeepers
from tests.support.browser.flaky_link import flaky_room
from tests.support.harness import PAUSE

ROUND = ". 9 k 7 s a 5 4 s a k k"  # East -2, South +2, West +3
FAKE_SPEECH = """
window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
const voices = ["de-DE", "en-US"].map((lang) => ({ lang, default: lang === "de-DE", localService: true }));
const inGesture = () => /touch|click/.test(window.event?.type);
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  cancel() {},
  speak: ({ text, voice }) => said.push({ text, voice: voice?.lang, inGesture: inGesture() }),
} });
localStorage.setItem("speak", "on");
"""


@pytest.fixture
def room(browser, tmp_path, monkeypatch):
    # However slow the machine, nobody goes quiet.
    monkeypatch.setattr(scorekeepers, "SECONDS_OUT_OF_SIGHT", 600)
    monkeypatch.setattr(scorekeepers, "SECONDS_WITHOUT_A_TAP", 600)
    with flaky_room(browser, tmp_path) as room:
        yield room.start(rotate_every=0)


def key(tab, move):
    return tab.page.locator(f"""[data-tap*='"move":"{move}"']:visible""").last


def test_keys_pressed_far_ahead_of_the_screen_all_count(room):
    tab = room.open().type(ROUND * 10).answered()
    assert room.chips() == [30, 70, 80]
    tab.type("u").answered()
    assert room.chips() == [32, 68, 77]
    tab.was_told("|Undone: K|")


def test_a_tap_in_flight_shows_as_waiting_and_a_reload_under_it_puts_no_later_tap_behind(room):
    tab = room.open().type(". 9").answered()
    tab.page.route("**/taps", lambda route: None)
    with tab.page.expect_request("**/taps") as sent:
        key(tab, "K").tap()
    assert (tab.row("waiting"), room.hands()) == (["K"], ["", "", ""])
    tab.page.reload()
    tab.type("7")
    assert tab.page.request.fetch(sent.value).ok
    tab.page.unroute("**/taps")
    assert (tab.answered().row("held"), room.hands()) == ([], ["K 7", "", ""])


def test_offline_taps_are_a_row_that_undo_shortens_and_a_reload_keeps(room):
    tab = room.open().type(". 9").answered()
    place = key(tab, "K").bounding_box()
    with tab.cut_off():
        for move in ("K", "7", "stand", "4"):
            key(tab, move).tap()
        tab.type("u")
        assert tab.row("waiting") == ["K", "7", "Stand"]
        assert key(tab, "K").bounding_box() == place
        tab.page.reload()
        expect(tab.page.locator("#waiting-taps li")).to_have_count(3)
        expect(tab.page.locator("#banner")).to_contain_text("No link")
        tab.page.evaluate(PAUSE)
        tab.page.get_by_role("button", name="Menu").tap()
        tab.page.get_by_role("link", name="History").tap()
        tab.was_told("cannot be opened")
        assert tab.page.url == room.address
    tab.answered()
    assert room.hands() == ["K 7", "", ""]
    expect(tab.page.locator("#banner")).to_be_hidden()
    assert tab.page.locator("#news").text_content() == ""


def test_presses_made_while_the_scripts_are_still_loading_count(room):
    tab, late = room.open().type(". 9").answered(), []
    tab.page.route("**/sender.js", lambda route: late.append(route))
    with tab.page.expect_request("**/sender.js"):
        tab.page.reload(wait_until="commit")
    key(tab, "K").tap()
    tab.type("7")
    late.pop().continue_()
    tab.answered()
    assert room.hands() == ["K 7", "", ""]


def test_new_taps_join_the_held_ones_and_never_overtake(room):
    tab = room.open().type(". 9 5 4").answered()
    with tab.cut_off():
        tab.type("p k s k 7 s")
    tab.answered().type("2 3 9 u").answered()
    assert tab.row("held") == ["Split", "K", "Stand", "K", "7", "Stand", "2", "3"]
    assert room.hands() == ["5 4", "", ""]
    tab.choose("Skip it and go on")
    assert room.hands() == ["5 4 K", "K 7", "2 3"]
    expect(tab.page.locator("#held")).to_be_hidden()


def test_a_refused_tap_is_changed_for_others_that_go_ahead_of_the_held_ones(room):
    tab = room.open().type(". 9 5 4").answered()
    with tab.cut_off():
        tab.type("p k 9 s")
    tab.answered().choose("Change it").type("u 6 u 5 p")
    assert (tab.row("held"), room.hands()[0]) == (["Split", "Undo", "5", "Split", "K", "9", "Stand"], "5 4")
    tab.choose("Enter these now")
    assert [" ".join(hand.cards) for hand in room.log.state().table.round.seats[0].hands] == ["5 K 9", "5"]
    expect(tab.page.locator("#held")).to_be_hidden()


def test_after_a_refusal_that_holds_nothing_the_next_tap_is_judged_at_once(room):
    tab = room.open().type(". 9 5 4 p").answered()
    assert tab.row("held") == ["Split"]
    tab.type("k").answered()
    assert room.hands() == ["5 4 K", "", ""]


def test_undoing_every_held_tap_ends_the_halt(room):
    tab = room.open().type(". 9 5 4").answered()
    with tab.cut_off():
        tab.type("p 2")
    tab.answered().type("u k").answered()
    assert (tab.row("held"), room.hands()[0]) == ([], "5 4 K")


def test_a_key_that_means_nothing_is_named(room):
    room.open().type(". 9 z").was_told("the key Z means nothing here")


def test_a_surplus_dealers_card_holds_the_rounds_behind_it_through_a_reload(room):
    tab = room.open()
    with tab.cut_off():
        tab.type(f"{ROUND} 5 {ROUND * 2}")
    tab.answered().page.reload()
    expect(tab.page.locator("#held-taps li")).to_have_count(25)
    tab.choose("Skip it and go on")
    assert room.chips() == [44, 56, 59]


def test_on_a_phone_held_taps_leave_the_seat_in_turn_in_sight_and_the_keys_in_place(room):
    tab = room.open(size=(375, 667)).type(". 9 t 2").answered()
    place = key(tab, "K").bounding_box()
    with tab.cut_off():
        tab.type("p 4 s")
    assert tab.answered().row("held") == ["Split", "4", "Stand"]
    expect(tab.page.locator(".seat.on")).to_be_in_viewport(ratio=0.95)
    seat, slip = (tab.page.locator(each).bounding_box() for each in (".seat.on .hands", "#held"))
    assert seat["y"] + seat["height"] <= slip["y"]
    assert key(tab, "K").bounding_box() == place


def test_an_offer_takes_the_refused_taps_place(room):
    tab = room.open()
    with tab.cut_off():
        tab.type(". 9 2 2 2 2 2 8 s t")
    tab.answered().choose("another deck")
    assert room.hands() == ["2 2 2 2 2 8", "10", ""]


def test_a_tap_that_cannot_be_read_holds_up_nothing_before_it(room):
    tab = room.open()
    with tab.cut_off():
        tab.type(". 9").act(room.log.state().table, {"do": "set-stake", "stake": None}).type("k")
    assert tab.answered().row("held") == ["Other", "K"]
    tab.choose("Skip")
    assert room.hands() == ["K", "", ""]


def test_one_device_keeps_score_and_another_takes_over_in_one_tap(room):
    first = room.open().type(". 8 t t").answered()
    second = room.open("phone")
    expect(second.page.locator("#rival")).to_contain_text("is keeping score")
    first.type("s").answered()
    assert len(second.type("t 7 s 9 9 s").answered().row("held")) == 6
    assert room.hands() == ["10 10", "", ""]
    second.choose("Take over")
    second.was_told("This device is keeping score now.")
    expect(first.page.locator("#rival")).to_contain_text("has taken over")
    second.choose("Enter these now")
    assert room.hands() == ["10 10", "10 7", "9 9"]
    first.caught_up()
    second.type("u").answered()
    first.was_told("|Undone on another screen: Stand|")


def test_taps_from_a_revoked_device_are_shown_but_not_entered_when_it_pairs_again(room):
    room.link.strangers.add("tablet")

    def pair():
        room.device().new_page().goto(f"{room.origin}/pair/{pairings.invitation(room.db).token}")

    pair()
    tab = room.open().type(". 9").answered()
    pairings.revoke_all(room.db)
    tab.type("k 7")
    expect(tab.page.locator("#pair-again")).to_be_visible()
    pair()
    assert tab.answered().row("held") == ["K", "7"]
    assert room.hands() == ["", "", ""]


def test_a_form_on_the_same_device_raises_no_alarm(room):
    tab = room.open().type(ROUND).answered()
    with tab.cut_off():
        rules = room.device().new_page()
        before = room.log.revision()
        rules.goto(f"{room.address}/rules")
        rules.locator("#max_stake").evaluate("field => { field.value = '9' }")
        with rules.expect_navigation():
            rules.get_by_role("button", name="Use these rules").tap()
        assert room.log.revision() > before
        tab.type(". 9 k")
    assert (tab.answered().row("held"), room.hands()[0]) == ([], "K")


def test_a_page_whose_cookie_has_gone_carries_on(room):
    tab = room.open()
    room.device().clear_cookies()
    tab.type(ROUND).answered()
    assert room.chips() == [48, 52, 53]


def test_taps_left_held_by_the_second_release_are_still_held(room):
    tab = room.open().type(". 9").answered()
    refused, held = ({"id": each, "tap": {"do": "play", "move": each}, "label": each} for each in ("split", "K"))
    old = {"id": "split", "order": 0, "covers": ["split", "K"], "taps": [held], "refused": refused, "message": "No."}
    tab.page.evaluate("old => localStorage.setItem(location.pathname + '/hold/split', old)", json.dumps(old))
    tab.page.reload()
    assert tab.answered().row("held") == ["split", "K"]
    tab.choose("Skip")
    assert room.hands() == ["K", "", ""]


def test_by_results_a_double_enter_settles_one_round(room):
    tab = room.start("results").open().type("w w w")
    enter = "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))"
    tab.page.evaluate(f"{enter}; {enter}")
    tab.type("w l e .").answered()
    assert (room.log.state().table.number, room.chips()) == (3, [54, 50, 52])


def test_a_touch_starts_speech_again_in_the_pages_language(room):
    room.device().add_init_script(FAKE_SPEECH)
    room.open().type(". 9").answered().page.close()
    tab = room.open()
    key(tab, "K").tap()
    first, *_, last = tab.answered().page.evaluate("said")
    assert first["inGesture"]
    assert (last["voice"], "East" in last["text"]) == ("en-US", True)
