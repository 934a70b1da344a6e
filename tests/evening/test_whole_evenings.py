"""Random evenings on the real store, in which the books must always balance."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from companion.evening import actions as do
from companion.evening import keys, offers
from companion.evening.table import Presence, Standing
from companion.game.round import Phase
from companion.store import evenings, spreadsheet
from companion.web.app import create_app
from tests import strategies
from tests.evening import whims
from tests.evening.driver import Scorekeeper, opened
from tests.web.visitor import Visitor

_NAMES = ["North", "East", "South", "West", "Middle"]
_MOST_TAPS_TO_GO_ON = 200


class WholeEvening(RuleBasedStateMachine):
    def __init__(self, db, other_db, visitor, reached):
        super().__init__()
        self.db, self.other_db, self.visitor, self.reached = db, other_db, visitor, reached
        self.game = None

    @initialize(rules=strategies.rules(), people=st.integers(2, 5), by_totals=st.booleans(), seed=st.integers())
    def sit_down(self, rules, people, by_totals, seed):
        # Not Hypothesis's `randoms`, whose taste for the first choice would make most evenings alike.
        self.chance = Random(f"{seed} {people} {rules}")
        # Half of the evenings drawn are for points, in which much less can go wrong.
        rules = replace(rules, scoring="chips") if self.chance.random() < 0.6 else rules
        self.game = Scorekeeper.start(self.db, _NAMES[:people], rules)
        self.table, self.earlier = self.game.table, []
        self.tap(do.EnterTotals(by_totals))
        self.finish_a_round()

    def tap(self, tap):
        """Sends one tap, and checks all that must hold after any."""
        before, revision = self.table, self.game.log.revision()
        answer = self.game.send(tap)
        self.table = answer.state.table
        assert self.game.log.state() == answer.state
        action = keys.meaning(before, tap)
        if answer.state.revision == revision:
            assert self.table == before
            self.reached["refused"] += 1
        elif isinstance(action, do.Undo):
            assert self.table == self.earlier.pop()
            self.reached["undo"] += 1
        else:
            self.earlier.append(before)
            self.check_debts(before, action)
            self.reached[type(action).__name__] += 1
            if self.table.number > before.number:
                self.reached["settled by totals" if before.by_totals else "settled by card"] += 1
        self.books_balance()
        return answer

    def check_debts(self, before, action):
        if isinstance(action, do.Amendment):
            return
        on_credit = before.on_credit or isinstance(action, do.Credit)
        for person in before.people if before.rules.for_chips else ():
            excused = on_credit and person.id == before.dealer_id
            # A correction in mid-round can leave someone with more on the table than they now hold.
            if before.round and person.id in before.seated:
                excused = self.amended_in_round()
            assert excused or self.table.person(person.id).chips >= min(person.chips, 0)

    def amended_in_round(self):
        totals = {
            tuple(p.net for p in t.people) for t in self.earlier if t.round and t.number == self.earlier[-1].number
        }
        return len(totals) > 1

    def books_balance(self):
        people = self.table.people
        assert sum(person.chips for person in people) + self.table.house == sum(person.handed for person in people)
        assert self.table.dealer.presence is Presence.PLAYING

    def go_on(self):
        """One step toward the end of the next round, by nothing but what the screen offers."""
        table = self.table
        ways_on = [action for _, action in offers.for_the_table(table)]
        if table.round and table.round.phase is not Phase.OVER:
            ways_on = [whims.legal_move(table.round, self.chance)]
        elif not (table.round or table.players):
            ways_on += [offers.for_short_player(table, person)[0].action for person in table.opponents]
            ways_on += [do.SetPresence(p.id, Presence.PLAYING) for p in table.people if p.presence != "playing"]
        assert not self.tap(self.chance.choice(ways_on or [do.Key("enter")])).refusal

    @rule()
    def finish_a_round(self):
        number = self.table.number
        for _ in range(_MOST_TAPS_TO_GO_ON):
            self.go_on()
            if self.table.number > number:
                return
        raise AssertionError("the round is never settled")

    @rule()
    def play_with_slips(self):
        for _ in range(self.chance.randint(1, 12)):
            self.go_on()
            answer = self.tap(whims.slip(self.table, self.chance))
            for _, action in answer.ways_on:
                self.tap(action)

    @rule()
    def come_and_go(self):
        if self.table.round and self.chance.random() < 0.7:
            assert not self.tap(do.Misdeal()).refusal
        for _ in range(4):
            self.tap(whims.between_rounds(self.table, self.chance))

    @rule(rules=strategies.rules())
    def change_the_rules(self, rules):
        self.tap(do.ChangeRules(replace(rules, scoring=self.table.rules.scoring)))
        self.play_with_slips()

    @rule()
    def amend(self):
        for _ in range(2 if self.table.number > 1 else 0):
            self.tap(whims.amendment(self.game.log.record(self.chance.randrange(1, self.table.number)), self.chance))

    @rule(times=st.integers(1, 5))
    def undo(self, times):
        for _ in range(times):
            self.tap(do.Undo())

    @invariant()
    def the_table_can_be_shown(self):
        self.read("/view")

    def read(self, path):
        text = self.visitor.read(f"/evening/{self.game.id}{path}").text
        assert self.table.rules.for_chips or not re.search("chip|stake", text, re.IGNORECASE)

    def teardown(self):
        if self.game is None:
            return
        for path in ("", "/history", "/result", "/people"):
            self.read(path)
        self.sending_a_round_back_unchanged_moves_nothing()
        copy = Scorekeeper.importing(self.other_db, self.game.exported())
        assert (copy.table, copy.story, copy.exported()) == (self.table, self.game.story, self.game.exported())
        assert spreadsheet.export_csv(copy.log) == spreadsheet.export_csv(self.game.log)
        evenings.delete(self.other_db, copy.id)

    def sending_a_round_back_unchanged_moves_nothing(self):
        for number in range(1, self.table.number)[-2:]:
            ruled = self.game.log.record(number).standing in (Standing.RULED, Standing.VOIDED)
            preview = self.visitor.amend(self.game, number, "ruling" if ruled else "correct", {"note": "Again"})
            assert "No total changes" in preview.text


def test_the_books_balance_through_random_evenings(db, folder, tmp_path):
    reached, visitor = Counter(), Visitor(create_app(folder))
    with opened(tmp_path / "elsewhere") as other_db:
        db.execute("PRAGMA synchronous = OFF")
        run_state_machine_as_test(
            lambda: WholeEvening(db, other_db, visitor, reached),
            settings=settings(
                max_examples=25,
                stateful_step_count=15,
                derandomize=True,
                deadline=None,
                suppress_health_check=list(HealthCheck),
            ),
        )
    often = ["settled by card", "settled by totals", "refused", "undo", "Correct", "Void", "Ruling", "ChangeCard"]
    at_all = ["ChangeTotal", "Join", "SetPresence", "Buy", "Recount", "ChangeRules", "Credit", "End", "Reopen"]
    assert [kind for kind in often if reached[kind] < 10] == []
    assert [kind for kind in at_all if not reached[kind]] == []
