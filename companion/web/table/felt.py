"""What lies on the felt, person by person."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from companion.evening import actions as do
from companion.evening.controls import keypad
from companion.evening.play import corrections
from companion.evening.records import Record, Status
from companion.evening.table import Person, Presence, Table
from companion.game import ranking, referee
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, Aim, Place, WayOfEntry
from companion.game.ranking import Kind
from companion.game.refusal import Refused
from companion.game.round import Phase, Round

_DEALERS_PHASES = (Phase.UP_CARD, Phase.PEEK, Phase.HOLE_CARD, Phase.DEALER_DRAWS, Phase.DEALER_TOTAL)
_FEWEST_WITH_ENDS = 4


@dataclass(frozen=True)
class HandOnFelt:
    """A hand on the felt. A touch on its cards mends them if `mends`; any other touch sends `aim`."""

    place: Place
    hand: Hand
    in_turn: bool = False
    aim: do.Play | do.Mark | None = None
    mends: bool = False
    face_down: int = 0
    is_blackjack: bool = False


@dataclass(frozen=True)
class Felt:
    table: Table

    @cached_property
    def marking(self) -> Round | None:
        return keypad.to_mark(self.table)

    @cached_property
    def round(self) -> Round | None:
        """The round whose hands are on show: in play, or being paid."""
        payout = self.table.payout
        if self.table.on_felt or payout is None:
            return self.table.on_felt
        has_room = self.table.entry not in (WayOfEntry.RESULTS, WayOfEntry.NONE)
        has_hands = payout.round.entry is not WayOfEntry.RESULTS and payout.status is not Status.VOIDED
        return payout.round if has_room and has_hands else None

    @cached_property
    def dealer(self) -> int:
        """Who wears the badge. At a payout that is already whoever deals next."""
        return self.table.dealt_by if self.table.on_felt else self.table.dealer.id

    @cached_property
    def people(self) -> list[Person]:
        """Who is shown, clockwise. A correction brings back those of its round who have left since."""
        correction = self.table.correction
        recalled = [self.table.dealt_by, *correction.round.players] if correction else []
        return [p for p in self.table.people if p.presence is not Presence.LEFT or p.id in recalled]

    @property
    def sides(self) -> tuple[list[Person], list[Person]]:
        """The far half of the table and the near one, which the page lays out in opposite directions."""
        half = len(self.people) // 2
        return self.people[:half], self.people[half:]

    @cached_property
    def halves(self) -> list[tuple[list[Person], list[Person]]]:
        """For each of `sides`: who sits along the table, and who at the end that follows."""
        has_ends = len(self.people) >= _FEWEST_WITH_ENDS
        return [(side[:-1], side[-1:]) if has_ends else (side, []) for side in self.sides]

    @cached_property
    def in_turn(self) -> Place | None:
        round = self.table.on_felt
        if round is None or round.phase is Phase.INSURANCE:
            return None
        if round.entry is WayOfEntry.RESULTS:
            return round.aim
        return DEALER if round.phase in _DEALERS_PHASES else round.turn

    @cached_property
    def preview(self) -> Record | None:
        """What confirming the open correction would book."""
        try:
            return corrections.as_corrected(self.table.correction) if self.table.correction else None
        except Refused:
            return None

    def difference(self, person: int) -> tuple[Fraction, Fraction] | None:
        """What they gain by the round as it is booked, and as it would be corrected."""
        correction, preview = self.table.correction, self.preview
        if correction and preview and person in preview.scorers:
            return correction.record.gain_of(person), preview.gain_of(person)
        return None

    def seats(self, person: int) -> list[tuple[int, Seat]]:
        """This person's seats, with their indexes, in the round that keys go to."""
        round = self.table.on_felt or self.marking
        return [(index, round.seats[index]) for index in round.seats_of(person)] if round else []

    def stakes(self, person: Person) -> tuple[int, ...]:
        """This person's stakes in the round that keys go to, or else in the next."""
        table = self.table
        if not table.rules.for_chips or (table.entry is WayOfEntry.NONE and not table.on_felt):
            return ()
        if table.on_felt:
            return tuple(seat.stake for _, seat in self.seats(person.id))
        return table.stakes_of(person) if person in table.players and not table.ended else ()

    def hands(self, person: int) -> list[HandOnFelt]:
        round = self.round
        if round is None or round.entry is WayOfEntry.RESULTS:
            return []
        if person == self.table.dealt_by:
            return [self._hand(round, DEALER)]
        return [self._hand(round, place) for place in round.places() if round.seats[place.seat].person == person]

    def _hand(self, round: Round, place: Place) -> HandOnFelt:
        hand, in_turn = round.hand_at(place), place == self.in_turn
        has_something = bool(hand.cards or hand.declared or hand.surrendered)
        is_blackjack = has_something and ranking.kind_of(round.rules, hand) is Kind.BLACKJACK
        if self.table.on_felt is None:
            is_ruled = self.table.payout is not None and self.table.payout.status is Status.RULED
            return HandOnFelt(place, hand, mends=has_something and not is_ruled, is_blackjack=is_blackjack)
        # The hand whose turn it is has the next key already. Touching one that is aimed at lets go.
        may_aim = (not in_turn or place == round.aim) and referee.allows(round, Aim(place))
        if round.by_cards:
            wants_a_card = may_aim and not in_turn and place != DEALER and not round.is_finished(place)
            mends = has_something and not wants_a_card
        else:
            mends = has_something and not may_aim
        hidden = 2 - len(hand.cards) if place == DEALER and not hand.declared and _dealer_is_dealt(round) else 0
        aim = keypad.aim(round, place) if may_aim else None
        return HandOnFelt(place, hand, in_turn, aim, mends, max(0, hidden), is_blackjack)


def _dealer_is_dealt(round: Round) -> bool:
    return round.opening not in (Phase.DEALING, Phase.UP_CARD)
