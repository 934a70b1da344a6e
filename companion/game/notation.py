"""Reads the one-line JSON form of a round that `companion settle` takes."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

import msgspec

from companion.game.cards import parse_card
from companion.game.checks import stake_out_of_limits
from companion.game.hand import Hand, Seat
from companion.game.moves import MOST_SEATS
from companion.game.presets import parse_rules
from companion.game.refusal import Reason, Refused
from companion.game.round import Round
from companion.game.rules import Rules

LONGEST_LINE = 100_000
_MOST_CHIPS = 10**12
_Cards = Annotated[list[Any], msgspec.Meta(min_length=1)]


class _WrittenHand(msgspec.Struct, forbid_unknown_fields=True):
    cards: _Cards
    doubled: bool = False
    surrendered: bool = False


class _WrittenSeat(msgspec.Struct, forbid_unknown_fields=True):
    hands: Annotated[list[_WrittenHand], msgspec.Meta(min_length=1)]
    name: str | None = None
    stake: Any = None
    chips: Annotated[float, msgspec.Meta(ge=-_MOST_CHIPS, le=_MOST_CHIPS)] | None = None
    insured: bool = False


class _WrittenRound(msgspec.Struct, forbid_unknown_fields=True):
    dealer: _Cards
    seats: Annotated[list[_WrittenSeat], msgspec.Meta(min_length=1, max_length=MOST_SEATS)]
    rules: dict[str, Any] = {}


def _whole_if_it_is(text: str) -> int | float:
    """Spreadsheets and data frames write 10 as 10.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = msgspec.json.Decoder(_WrittenRound, float_hook=_whole_if_it_is)


def read_round(line: str) -> Round:
    """A draft for `replay.finished`: well formed, but not yet refereed."""
    if len(line) > LONGEST_LINE:
        raise Refused(Reason.BAD_INPUT, f"A round may be at most {LONGEST_LINE:,} characters long.")
    try:
        given = _DECODER.decode(line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(Reason.BAD_INPUT, f"This is not a round (one JSON object a line): {error}.") from error
    rules = parse_rules(given.rules)
    dealer = Hand(tuple(map(parse_card, given.dealer)))
    hands = [tuple(_read_hand(hand, len(seat.hands) > 1) for hand in seat.hands) for seat in given.seats]
    seats = []
    for index, seat in enumerate(given.seats):
        name = " ".join((seat.name or "").split()) or f"Seat {index + 1}"
        chips = Fraction(Decimal(str(seat.chips))) if rules.for_chips and seat.chips is not None else None
        seats.append(Seat(name, _read_stake(rules, name, seat.stake), chips, seat.insured, hands[index]))
    return Round(rules, rules.decks_for(len(seats) + 1), tuple(seats), dealer=dealer)


def _read_hand(hand: _WrittenHand, split: bool) -> Hand:
    return Hand(tuple(map(parse_card, hand.cards)), split=split, doubled=hand.doubled, surrendered=hand.surrendered)


def _read_stake(rules: Rules, name: str, stake: object) -> int:
    if not rules.for_chips:
        if stake is not None:
            raise Refused(Reason.BAD_INPUT, f"{name} has a stake, but there is none when scoring is points.")
        return 1
    if stake is None:
        raise Refused(Reason.BAD_INPUT, f"{name} has no stake.")
    if isinstance(stake, str):
        raise Refused(Reason.STAKE_LIMITS, f"{name}’s stake must be a whole number, written without quotes.")
    if isinstance(stake, bool) or not isinstance(stake, int):
        raise stake_out_of_limits(rules, name)
    return stake
