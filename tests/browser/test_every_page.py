"""What base.html, page.js and double-tap.js do for any page, tried on a small page of the tests' own."""

import pytest
from flask import redirect, render_template_string, request

from companion.web.app import create_app
from tests.support.harness import serving

SWITCHES = """{% extends "page.html" %}{% import "parts/forms.html" as forms %}
{% block main %}<h1>{{ count }} sent</h1>{{ forms.post("", "Near") }}{{ forms.post("", "Far") }}{% endblock %}"""
# The wall clock stands still, and moves only when a test says, so that a slow machine changes nothing.
CLOCK = """
Date.now = () => Number(localStorage.getItem("now"));
Object.defineProperty(Event.prototype, "timeStamp", { get: () => Date.now() });
performance.now = Date.now;
"""


class Switches:
    def __init__(self):
        self.ids, self.answering = [], True

    def view(self):
        if request.method == "GET":
            return render_template_string(SWITCHES, count=len(self.ids))
        self.ids.append(request.form["tap"])
        return redirect("/switches", 303) if self.answering else ("", 204)


@pytest.fixture
def switches():
    return Switches()


@pytest.fixture
def page(browser, switches, tmp_path):
    app = create_app(tmp_path)
    app.add_url_rule("/switches", view_func=switches.view, methods=["GET", "POST"])
    with serving(app) as origin, browser.new_context(has_touch=True) as context:
        context.add_init_script(CLOCK)
        page = context.new_page()
        page.goto(f"{origin}/switches")
        yield page


def wait(page, ms):
    page.evaluate("ms => localStorage.setItem('now', Date.now() + ms)", ms)


def send(page, label):
    with page.expect_navigation():
        page.get_by_role("button", name=label).tap()


def test_the_second_tap_of_a_double_tap_presses_nothing_on_the_next_page(page, switches):
    send(page, "Near")
    wait(page, 300)
    switches.answering = False
    page.evaluate("window.sent = []; addEventListener('submit', ({ target }) => sent.push(target.innerText))")
    page.get_by_role("button", name="Near").tap()
    page.get_by_role("button", name="Far").tap()
    assert page.evaluate("sent") == ["Far"]


def test_a_later_tap_on_the_same_spot_and_the_keyboard_both_count(page, switches):
    send(page, "Near")
    wait(page, 600)
    send(page, "Near")
    page.get_by_role("button", name="Near").tap()
    with page.expect_navigation():
        page.get_by_role("button", name="Near").press("Enter")
    assert len(set(switches.ids)) == 3


def test_a_form_that_is_still_waiting_is_sent_again_under_the_same_id(page, switches):
    switches.answering = False
    near = page.get_by_role("button", name="Near")
    with page.expect_response("**/switches"):
        near.tap()
    near.tap()
    wait(page, 2000)
    with page.expect_response("**/switches"):
        near.tap()
    assert switches.ids == [switches.ids[0]] * 2


def test_within_a_page_only_a_control_that_came_under_the_finger_is_spared(page):
    page.evaluate("""async () => {
      const isStray = (await import("/static/double-tap.js")).doubleTapGuard();
      const key = (text) => Object.assign(document.createElement("button"), { textContent: text });
      document.querySelector("main").replaceWith(key("8"), key("9"), key("K"));
      window.pressed = [];
      addEventListener("click", (event) => {
        if (isStray(event, event.target)) return;
        pressed.push(event.target.textContent);
        if (event.target.textContent === "K") event.target.replaceWith(key("Deal"));
      });
    }""")
    for label in ("8", "8", "9", "K", "Deal"):
        page.get_by_role("button", name=label).tap(position={"x": 8, "y": 8})
    assert page.evaluate("pressed") == ["8", "8", "9", "K"]
    wait(page, 600)
    page.get_by_role("button", name="Deal").tap(position={"x": 8, "y": 8})
    assert page.evaluate("pressed")[-1] == "Deal"


def test_only_an_old_browser_is_told_that_it_is_too_old(page):
    warning = page.get_by_text("This browser is too old")
    assert warning.is_hidden()

    def as_safari_13_reads_it(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(":where(", ":unknown("))

    page.route("**/base.css", as_safari_13_reads_it)
    page.route("**/*.js", lambda route: route.abort())
    page.reload()
    assert warning.is_visible()
