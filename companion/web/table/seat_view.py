"""What one seat on the felt shows and offers."""

from companion.evening import actions as do
from companion.evening.controls import keypad, offers
from companion.evening.table import Person, Presence
from companion.game.hand import Seat
from companion.game.moves import Declared, Place, WayOfEntry
from companion.game.round import Phase
from companion.web.table.buttons import Button, Marks, plays, stake_rows
from companion.web.table.screen import Screen
from companion.words.table import felt as felt_words
from companion.words.table import orders
from companion.words.table.status import the_bank

_MOST_STAKES = 5
_MOST_WITH_RACKS = 6  # people
_MARKS_BESIDE_WON = 2


class SeatView:
    def __init__(self, screen: Screen, person: Person) -> None:
        table, felt, live = screen.table, screen.felt, screen.live
        self.screen, self.person = screen, person
        self.rules = (felt.round or table).rules
        self.deals = person.id == felt.dealer and not table.ended
        self.dealt = person.id == felt.table.dealt_by
        self.hands, self.stakes = felt.hands(person.id), felt.stakes(person)
        self.has_passed_the_deal = self.dealt and bool(self.hands) and not self.deals
        self.is_in_turn = any(hand.in_turn for hand in self.hands)
        self.nets = orders.nets_by_hand(table.payout, person.id) if table.payout and not live else []
        self.lines = [line for line in screen.lines if line.person == person.id]
        self.absence = "" if felt.seats(person.id) or self.deals or table.ended else felt_words.absence(table, person)
        counts_chips = table.rules.for_chips and screen.entry is not WayOfEntry.NONE
        self.pile = orders.should_hold(table, person.id) if screen.show_piles and counts_chips else ""
        self.bank = " ".join(the_bank(table)) if self.deals and counts_chips and (felt.marking or not live) else ""
        self.marking = felt.marking if felt.marking and person.id in felt.marking.players else None
        self.may_stake = self.marking or not live
        self.stake_rows = stake_rows(screen, person, _MOST_STAKES) if self.may_stake else []
        has_room = len(felt.people) <= _MOST_WITH_RACKS and not felt.marking
        self.rack = self.stake_rows[0] if has_room and len(self.stake_rows) == 1 else None
        # Someone who is not in this round has marks too, since the link may stay down until the next.
        has_marks = self.marking or (felt.marking and person.is_in and not table.correction)
        self.marks = Marks(self.rules, person.id, self.marking) if has_marks else None

    @property
    def mark_buttons(self) -> tuple[Button, tuple[Button, ...], tuple[Button, ...]]:
        """By results: Won, the likeliest other marks, and all but Won. Lost is likely only against a bust."""
        round = self.screen.felt.marking
        won, *others = self.marks.buttons if self.marks else []
        unlikely = Declared.PUSHED if round and round.dealer.is_bust else Declared.LOST
        likely = [mark for mark in others if mark.tap != do.Mark(self.person.id, unlikely)][:_MARKS_BESIDE_WON]
        return won, tuple(likely), tuple(others)

    @property
    def marked_hands(self) -> list[Button]:
        """By results: each hand's marks so far, and the tap that sends the next mark to it."""
        round, id = self.marking, self.person.id
        return (
            [
                Button(
                    felt_words.marked(round.rules, round.seats[place.seat], round.hand_at(place)),
                    keypad.aim(round, place),
                    place == keypad.hand_to_mark(round, id),
                    felt_words.whose_hand(round, self.screen.table.names, place),
                )
                for place in round.places()
                if round.seats[place.seat].person == id
            ]
            if round
            else []
        )

    @property
    def dealers_calls(self) -> list[Button]:
        """By results: what the dealer can have had. None is pressed while the screen is about the last round."""
        live, is_asked = self.screen.live, self.deals and self.screen.felt.marking
        said = keypad.dealers_call(live) if live and is_asked else None
        return plays(self.rules, keypad.dealers_calls(self.rules), said) if is_asked else []

    @property
    def dealers_totals(self) -> tuple[list[Button], bool]:
        """The totals that can stand for the rest of the dealer's cards, and whether a lower one can too."""
        totals = keypad.dealers_totals(self.screen.live) if self.deals and self.screen.live else []
        usual = [total for total in totals if total.points >= 17]
        return plays(self.rules, usual), usual != totals

    @property
    def way_back(self) -> do.Action | None:
        """For someone who is out: chips if they are short, or else a place in the next deal."""
        if self.screen.live or not self.absence:
            return None
        if self.person.presence is Presence.PLAYING:
            return offers.refill(self.screen.table, self.person)
        return do.SetPresence(self.person.id, Presence.PLAYING)

    @property
    def insurance(self) -> list[tuple[int, Seat, do.Mark, str]]:
        """While it is on offer: each of their seats' index, the seat, the tap that insures it, and its name."""
        round, names = self.screen.live, self.screen.table.names
        if round is None or round.phase is not Phase.INSURANCE:
            return []
        return [
            (at, seat, keypad.mark(round, Place(at), "insure"), felt_words.whose_hand(round, names, Place(at)))
            for at, seat in self.screen.felt.seats(self.person.id)
        ]
