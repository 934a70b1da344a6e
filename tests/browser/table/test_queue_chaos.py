"""Whole evenings typed through a bad link, reloads, a second tab and a second device."""

import random

import pytest

from companion.evening import apply
from companion.evening.demo import sample
from tests.support.browser.flaky_link import flaky_room

ROUNDS = 8
FAULTS = ["request lost", "answer lost", "request overtaken", "answer slow"]


class Chaos:
    """Each mishap enters the steps that it is given, once, and checks that any other tap is still shown."""

    def __init__(self, room, seed):
        self.room, self.chance = room, random.Random(seed)
        self.tab, self.spare, self.other = room.open("tablet"), room.open("tablet"), room.open("phone")

    def plainly(self, steps, tab=None):
        for table, action in steps:
            (tab or self.tab).act(table, action)

    def reload(self, steps):
        self.plainly(steps[:2])
        self.tab.page.reload()
        self.tab.page.wait_for_selector("main[data-waiting]")
        self.plainly(steps[2:])

    def change_tabs(self, steps):
        self.plainly(steps[:2])
        self._hand_to_spare()
        self.plainly(steps[2:])

    def _hand_to_spare(self):
        # Storage reaches another tab sooner than a hand can, but not always sooner than a script.
        mark = str(self.chance.random())
        self.tab.page.evaluate("mark => localStorage.setItem('mark', mark)", mark)
        while self.spare.page.evaluate("localStorage.getItem('mark')") != mark:
            pass
        self.tab, self.spare = self.spare, self.tab

    def slip_taken_back(self, steps):
        with self.tab.cut_off(self.chance.choice(["request lost", "answer lost"])):
            self.plainly(steps[:2])
            self.tab.type(self.chance.choice("2ksp"))
            self.tab.page.wait_for_timeout(self.chance.choice([0, 500]))  # with a pause, it reaches the server
            self.tab.type("u")
            self.plainly(steps[2:])

    def refusal(self, steps):
        self.tab.answered()
        with self.tab.cut_off():
            self.tab.type("y")  # these rules have no buying
            self.plainly(steps)
            waiting = self.tab.row("waiting")
        self.tab.answered().page.reload()
        self.tab.page.wait_for_selector("#held:not([hidden])")
        assert self.tab.row("held") == waiting
        self.tab.choose("Skip it and go on")

    def both_tap_the_same(self, steps):
        """The other device has heard nothing of this one's taps, and its own arrive afterwards."""
        self.tab.answered().caught_up()
        with self.other.caught_up().cut_off():
            self.plainly(steps, self.other)
            waiting = self.other.row("waiting")
            self.plainly(steps)
            self.tab.answered()
        assert self.other.answered().row("held") == waiting
        self.other.choose("Discard")

    def lend_to_the_other_device(self, steps):
        self.tab.answered()
        self._take_over(self.other)
        self.plainly(steps, self.other)
        self.other.answered()
        self._take_over(self.tab)
        self.spare.caught_up()

    def _take_over(self, tab):
        # The button is only shown while the rival is active, which depends on the machine's speed.
        with tab.caught_up().page.expect_response("**/take-over"):
            tab.page.locator("[data-queue=take-over]").dispatch_event("click")


def planned(table, seed):
    for action in sample.play(table, ROUNDS, seed):
        yield table, action
        table = apply.apply(table, action).table


@pytest.mark.parametrize(("seed", "preset"), [(1, "family"), (2, "casino")])
def test_every_tap_counts_once_on_its_own_hand_or_is_still_shown(browser, tmp_path, seed, preset):
    with flaky_room(browser, tmp_path, seed) as room:
        steps = list(planned(room.start(preset=preset).log.state().table, seed))
        chaos = Chaos(room, seed)
        room.link.faults = FAULTS + ["none"] * 5
        kinds = [chaos.plainly, chaos.reload, chaos.change_tabs, chaos.slip_taken_back, chaos.refusal]
        kinds += [chaos.both_tap_the_same, chaos.lend_to_the_other_device]
        mishaps, done = [], 0
        while done < len(steps):
            mishaps = mishaps or chaos.chance.sample(kinds, len(kinds))
            count = chaos.chance.randint(3, 12)
            mishaps.pop()(steps[done : done + count])
            done += count
        chaos.tab.answered()
        room.link.deliver_the_rest()

        assert room.standing_actions() == [action for _, action in steps]
        assert room.log.state().table.number == ROUNDS + 1
        assert room.link.suffered >= set(FAULTS)
        for tab in (chaos.tab, chaos.spare, chaos.other):
            assert tab.answered().caught_up().row("held") == []
