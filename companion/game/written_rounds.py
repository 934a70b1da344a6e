"""Reads the one-line JSON form of a round that `companion settle` takes."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

import msgspec

from companion.game.cards import parse_card
from companion.game.checks import stake_out_of_limits
from companion.game.hand import Hand, Seat
from companion.game.moves import MOST_PLAYERS
from companion.game.presets import parse_rules
from companion.game.refusal import Fault, Refused
from companion.game.round import Round
from companion.game.rules import MOST_SPOTS, Rules

LONGEST_LINE = 100_000
_MOST_CHIPS = 10**12


class _WrittenHand(msgspec.Struct, forbid_unknown_fields=True):
    cards: Annotated[list[Any], msgspec.Meta(min_length=1)]
    doubled: bool = False
    surrendered: bool = False
    added: Any = None
    bought: list[Any] = []


class _WrittenSeat(msgspec.Struct, forbid_unknown_fields=True):
    hands: Annotated[list[_WrittenHand], msgspec.Meta(min_length=1)]
    name: str | None = None
    stake: Any = None
    chips: Annotated[float, msgspec.Meta(ge=-_MOST_CHIPS, le=_MOST_CHIPS)] | None = None
    insured: bool = False


class WrittenRound(msgspec.Struct, forbid_unknown_fields=True):
    """One line of input, checked for its syntax only."""

    dealer: list[Any]
    seats: Annotated[list[_WrittenSeat], msgspec.Meta(min_length=1, max_length=MOST_PLAYERS * MOST_SPOTS)]
    rules: dict[str, Any] = {}

    def names(self) -> dict[int, str]:
        """Each seat's name, or "", by its number from 1, which is also the id of whoever sits there."""
        return {number: " ".join((seat.name or "").split()) for number, seat in enumerate(self.seats, start=1)}

    def as_round(self) -> Round:
        """The round that the line describes, not yet refereed."""
        rules = parse_rules(self.rules)
        if rules.up_card and not self.dealer:
            raise Refused(Fault.NO_UP_CARD_GIVEN)
        dealer, people = Hand(tuple(map(parse_card, self.dealer))), self._people(rules)
        if len(set(people)) > MOST_PLAYERS:
            raise Refused(Fault.TOO_MANY_SEATS, most=MOST_PLAYERS)
        hands = [tuple(_hand(hand, len(seat.hands) > 1) for hand in seat.hands) for seat in self.seats]
        seats = []
        for person, seat, held in zip(people, self.seats, hands, strict=True):
            given = self.seats[person - 1].chips if seat.chips is None else seat.chips
            chips = Fraction(Decimal(str(given))) if rules.for_chips and given is not None else None
            seats.append(Seat(person, _stake(rules, person, seat.stake), chips, seat.insured, held))
        return Round(rules, rules.decks_for(len(set(people)) + 1), tuple(seats), dealer=dealer)

    def _people(self, rules: Rules) -> list[int]:
        """The id of each seat's person. With `spots`, seats of one name are one person's."""
        first: dict[str, int] = {}
        shared = rules.spots > 1
        return [first.setdefault(name.casefold(), n) if name and shared else n for n, name in self.names().items()]


def _read_float(text: str) -> int | float:
    """Reads 10.0 as 10, since spreadsheets and data frames write it so."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = msgspec.json.Decoder(WrittenRound, float_hook=_read_float)


def read_line(text: str) -> WrittenRound:
    if len(text) > LONGEST_LINE:
        raise Refused(Fault.LINE_TOO_LONG, most=LONGEST_LINE)
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(Fault.NOT_A_ROUND, detail=str(error)) from error


def _hand(hand: _WrittenHand, split: bool) -> Hand:
    cards = tuple(map(parse_card, hand.cards))
    if hand.added is not None and not hand.doubled:
        raise Refused(Fault.ADDED_WITHOUT_DOUBLE)
    added, bought = None if hand.added is None else _whole(hand.added), tuple(map(_whole, hand.bought))
    return Hand(cards, split=split, doubled=hand.doubled, surrendered=hand.surrendered, added=added, bought=bought)


def _whole(amount: object) -> int:
    if isinstance(amount, bool) or not isinstance(amount, int):
        raise Refused(Fault.AMOUNT_NOT_WHOLE, given=amount)
    return amount


def _stake(rules: Rules, person: int, stake: object) -> int:
    if not rules.for_chips:
        if stake is not None:
            raise Refused(Fault.STAKE_UNDER_POINTS, person=person)
        return 1
    if stake is None:
        raise Refused(Fault.STAKE_MISSING, person=person)
    if type(stake) not in (int, str):
        raise stake_out_of_limits(rules, person)
    return _whole(stake)
