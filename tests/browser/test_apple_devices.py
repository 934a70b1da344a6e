"""What Safari on an iPad does differently, simulated in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from companion.store.evenings import starting
from tests.support.driver import opened
from tests.support.harness import PAUSE

SAFARIS_VOICES = """
window.SpeechSynthesisUtterance = function () {};
const voices = ["speech.synthesis.voice.Albert", "eloquence.en-US.Grandpa", "voice.compact.en-GB.Daniel"].map((id) => (
  { voiceURI: `com.apple.${id}`, lang: id.includes("GB") ? "en-GB" : "en-US", default: true, localService: true }
));
Object.defineProperty(window, "speechSynthesis", {
  value: { getVoices: () => voices, speak: ({ voice }) => { window.spokenBy = voice?.voiceURI; } },
});
localStorage.setItem("speak", "on");
"""


def test_speech_never_takes_a_novelty_voice(tablet, server):
    tablet.context.add_init_script(SAFARIS_VOICES)
    tablet.page.goto(server.tablet_url)
    tablet.page.get_by_role("button", name="See a sample evening").tap()
    tablet.page.wait_for_url("**/evening/**")
    tablet.page.goto(re.sub(r"(/evening/\w+).*", r"\1", tablet.page.url))
    speak = "import('/static/table/device.js').then((device) => { device.speak('North'); return spokenBy; })"
    assert tablet.page.evaluate(speak).endswith("Daniel")


@pytest.mark.parametrize(("address", "label"), [("/evenings", "Export everything"), ("/evening/{}/result", "CSV")])
def test_a_home_screen_app_starts_no_download_and_says_where_to_get_it(tablet, server, address, label):
    with opened(server.folder) as db:
        sample = starting.start_sample(db)
    page, requests = tablet.page, []
    page.goto(server.tablet_url + address.format(sample))
    link = page.get_by_role("link", name=label).first
    with page.expect_download():
        link.tap()
    page.evaluate(f"navigator.standalone = true; {PAUSE}")
    page.on("request", requests.append)
    for _ in range(2):
        link.tap()
    expect(page.get_by_role("alert")).to_contain_text(f"Open {server.tablet_url} in Safari")
    assert requests == []
