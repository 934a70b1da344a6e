"""A random evening, in which the books must always balance and the real piles match them."""

from dataclasses import replace
from random import Random

from companion.evening import actions as do
from companion.evening.controls import keyboard, offers
from companion.evening.table import Presence
from companion.game.moves import WayOfEntry
from companion.game.presets import spell_rules
from companion.game.round import Phase
from tests.support import random_actions
from tests.support.obedient_dealer import ObedientDealer

_NAMES = ["North", "East", "South", "West", "Middle"]
_MOST_TAPS_TO_GO_ON = 300
_BANKERS_WITH_PART_CHIPS = {
    "scoring": "chips",
    "bank": "dealer",
    "rotate_every": 1,
    "blackjack_pays": "6:5",
    "odd_chips": "carry",
}


class RandomEvening:
    def __init__(self, start, reached, seed):
        self.reached, self.chance = reached, Random(seed)
        rules, people = random_actions.rules(self.chance), self.chance.randint(2, 5)
        # Half of the rules drawn are for points, in which much less can go wrong.
        rules = replace(rules, scoring="chips") if self.chance.random() < 0.7 else rules
        if seed % 5 == 0:
            # Part chips that pass through many bankers' piles are too rare to leave to chance.
            rules = replace(rules, **_BANKERS_WITH_PART_CHIPS)
        entry = self.chance.choice(["cards", "cards", "dealt", "totals", "results"])
        self.game = start(_NAMES[:people], rules, entry)
        self.table, self.earlier = self.game.table, []
        self.dealer = ObedientDealer(self.table)
        self.finish_a_round()

    def tap(self, tap):
        """Sends one tap, and checks all that must hold after any."""
        before, revision = self.table, self.game.log.revision()
        answer = self.game.send(tap)
        self.table, action, settled_for = answer.state.table, keyboard.meaning(before, tap), ()
        if answer.state.revision == revision:
            assert self.table == before
            self.reached["refused"] += 1
            return answer
        if isinstance(action, do.Undo):
            earlier, action = self.earlier.pop()
            assert self.table == earlier
            self.reached["undo"] += 1
        else:
            self.earlier.append((before, action))
            self.reached[type(action).__name__] += 1
            if self.table.number > before.number and self.table.payout:
                self.reached[f"settled by {before.entry}"] += 1
                settled_for = self.table.payout.round.players
        if isinstance(action, do.Recount | do.Count):
            self.dealer.counted(before, self.table)
        self.reached.update(order.cause for order in answer.state.orders if order.revision > revision)
        self.dealer.obey(answer.state.orders)
        self.dealer.check(self.table, settled_for)
        self.books_balance()
        return answer

    def books_balance(self):
        people = self.table.people
        assert sum(person.chips for person in people) + self.table.house == sum(person.handed for person in people)
        assert self.table.dealer.presence is Presence.PLAYING
        assert min(self.table.stint.dealt, *(person.played for person in people)) >= 0

    def go_on(self):
        """One step toward the end of the next round, by nothing but what the screen offers."""
        table, round = self.table, self.table.on_felt
        offered = offers.for_the_table(table)
        if round and round.phase is not Phase.OVER:
            offered = [random_actions.legal_move(round, self.chance)]
        elif not (round or table.players):
            offered += [offers.refill(table, person) for person in table.opponents if table.is_short(person)]
            offered += [do.SetPresence(p.id, Presence.PLAYING) for p in table.people if p.presence != "playing"]
        elif not (round or offered) and table.entry is WayOfEntry.RESULTS:
            offered = [do.Key(self.chance.choice(["w", "a", "x"]))]
        assert not self.tap(self.chance.choice(offered or [do.Key("enter")])).fault

    def finish_a_round(self):
        number = self.table.number
        for _ in range(_MOST_TAPS_TO_GO_ON):
            self.go_on()
            if self.table.number > number:
                return
        raise AssertionError("the round is never settled")

    def play_with_slips(self):
        for _ in range(self.chance.randint(1, 15)):
            self.go_on()
            for action in self.tap(random_actions.slip(self.table, self.chance)).offered:
                self.tap(action)

    def come_and_go(self):
        if self.table.round and self.chance.random() < 0.7:
            self.tap(do.Misdeal())
        for _ in range(4):
            self.tap(random_actions.between_rounds(self.table, self.chance))

    def change_the_rules(self):
        rules = random_actions.rules(self.chance)
        changes = {key: value for key, value in spell_rules(rules).items() if self.chance.random() < 0.5}
        self.tap(do.ChangeRules({key: changes[key] for key in changes if key not in ("scoring", "starting_chips")}))
        self.play_with_slips()

    def correct(self):
        record = self.game.log.record(self.chance.randint(1, self.table.number))
        if record and self.chance.random() < 0.5:
            for _ in range(self.chance.randint(1, 3)):
                self.tap(random_actions.rebooking(record, self.chance))
        elif record:
            self.tap(do.Correct(record.number))
            self.tap(random_actions.mend(self.table, self.chance))
            while self.table.correction:
                self.go_on()

    def undo(self):
        for _ in range(self.chance.randint(1, 8)):
            self.tap(do.Undo())

    def take_a_step(self):
        steps = [self.finish_a_round, self.play_with_slips, self.come_and_go, self.change_the_rules, self.undo]
        self.chance.choice([*steps, self.correct, self.correct])()
