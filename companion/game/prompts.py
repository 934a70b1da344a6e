"""What must happen now in a round."""

from enum import StrEnum, auto
from typing import NamedTuple

from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import DEALER, Place, WayOfEntry
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Phase, Round, Who


class Ask(StrEnum):
    UP_CARD = auto()
    INSURANCE = auto()
    PEEK = auto()
    FIRST_CARD = auto()
    SECOND_CARD = auto()
    BLACKJACK_TOO = auto()
    TOTAL = auto()
    DOUBLED_TOTAL = auto()
    DOUBLED_CARD = auto()
    BOUGHT_CARD = auto()
    SPLIT_OR_STAND = auto()
    CARD_OR_STAND = auto()
    MUST_HIT = auto()
    WHOSE_CARD = auto()
    RESULTS = auto()
    RESULTS_AGAINST_BUST = auto()
    RESULTS_AGAINST_BLACKJACK = auto()
    RESULTS_AGAINST_FIVE_CARDS = auto()
    HOLE_CARD = auto()
    DEALERS_FIRST_CARD = auto()
    DEALERS_SECOND_CARD = auto()
    DEALER_MUST_DRAW = auto()
    DEALER_CHOOSES = auto()
    DEALERS_TOTAL = auto()
    DEALERS_BLACKJACK = auto()
    # The round is over:
    HAD_BLACKJACK = auto()
    HAS_BLACKJACK = auto()
    HAS_FIVE_CARDS = auto()
    NEED_NOT_PLAY = auto()
    IS_BUST = auto()
    MUST_STAND = auto()
    HAS_STOPPED = auto()
    MARKED = auto()


class Prompt(NamedTuple):
    """What to ask for next. `hand` is that of `who`, or else the dealer's. `card` waits to be placed."""

    ask: Ask
    hand: Hand
    who: Who | None = None
    card: Card | None = None


_BY_PHASE = {Phase.UP_CARD: Ask.UP_CARD, Phase.INSURANCE: Ask.INSURANCE, Phase.PEEK: Ask.PEEK}
_MARKS_AGAINST = {
    Kind.BUST: Ask.RESULTS_AGAINST_BUST,
    Kind.BLACKJACK: Ask.RESULTS_AGAINST_BLACKJACK,
    Kind.FIVE_CARDS: Ask.RESULTS_AGAINST_FIVE_CARDS,
}


def prompt(round: Round) -> Prompt:
    phase, turn = round.phase, round.turn
    if phase in _BY_PHASE:
        return Prompt(_BY_PHASE[phase], round.dealer)
    if round.asks_for_peek:
        return Prompt(Ask.PEEK, round.dealer)
    if phase is Phase.MARKING:
        return Prompt(_MARKS_AGAINST.get(round.kind_at(DEALER), Ask.RESULTS), round.dealer)
    card = round.held[0] if round.held and isinstance(round.held[0], Card) else None
    if turn:
        return Prompt(Ask.WHOSE_CARD if card else _of_player(round, turn), round.hand_at(turn), round.who(turn), card)
    return Prompt(_ending(round) if phase is Phase.OVER else _of_dealer(round), round.dealer, card=card)


def not_now(round: Round) -> Refused:
    return Refused(Fault.NOT_NOW, prompt=prompt(round))


def _of_player(round: Round, place: Place) -> Ask:
    hand = round.hand_at(place)
    if round.phase is Phase.SHOWDOWN and not hand.cards:
        return Ask.BLACKJACK_TOO
    if not round.by_cards:
        return Ask.DOUBLED_TOTAL if hand.doubled else Ask.TOTAL
    if len(hand.cards) < 2:
        return Ask.SECOND_CARD if hand.cards else Ask.FIRST_CARD
    if hand.card_is_due:
        return Ask.DOUBLED_CARD if hand.doubled else Ask.BOUGHT_CARD
    if hand.is_split_ace and not round.rules.hit_split_aces:
        return Ask.SPLIT_OR_STAND
    return Ask.MUST_HIT if hand.total.points < round.rules.min_stand else Ask.CARD_OR_STAND


def _of_dealer(round: Round) -> Ask:
    if round.phase is Phase.DEALER_TOTAL:
        return Ask.DEALERS_TOTAL if round.waits_on_dealer else Ask.DEALERS_BLACKJACK
    if round.phase is Phase.DEALER_DRAWS:
        return Ask.DEALER_CHOOSES if round.rules.dealer_is_free else Ask.DEALER_MUST_DRAW
    if round.rules.up_card:
        return Ask.HOLE_CARD
    return Ask.DEALERS_SECOND_CARD if round.dealer.cards else Ask.DEALERS_FIRST_CARD


def _ending(round: Round) -> Ask:
    kind = round.kind_at(DEALER)
    if kind is Kind.BLACKJACK:
        return Ask.HAD_BLACKJACK if round.peek_missed else Ask.HAS_BLACKJACK
    if round.entry is not WayOfEntry.RESULTS and not round.waits_on_dealer:
        return Ask.NEED_NOT_PLAY
    if kind is not Kind.TOTAL:
        return Ask.IS_BUST if kind is Kind.BUST else Ask.HAS_FIVE_CARDS
    if round.entry is WayOfEntry.RESULTS:
        return Ask.MARKED
    return Ask.HAS_STOPPED if round.rules.dealer_is_free else Ask.MUST_STAND


def just_ended(round: Round) -> Place | None:
    """The hand before the turn, for as long as nothing has been entered since it ended."""
    if round.aim or round.opening or round.entry is WayOfEntry.RESULTS:
        return None
    places = list(round.places())
    if round.turn is None:
        untold = len(round.dealer.cards) <= round.rules.up_card and not round.dealer.declared
        return places[-1] if untold else None
    position = places.index(round.turn)
    return places[position - 1] if position and _is_untouched(round, round.turn) else None


def other_half_waits(round: Round) -> Place | None:
    """The next hand of a split, just when its second card could be mistaken for a hit on this one."""
    turn = round.turn
    if turn is None or round.aim or len(round.hand_at(turn).cards) != 2 or round.hand_at(turn).card_is_due:
        return None
    later = enumerate(round.seats[turn.seat].hands[turn.hand + 1 :], start=turn.hand + 1)
    return next((Place(turn.seat, index) for index, hand in later if len(hand.cards) == 1), None)


def _is_untouched(round: Round, place: Place) -> bool:
    hand = round.hand_at(place)
    if hand.doubled or hand.bought:
        return False
    if place.hand:
        return len(hand.cards) < 2
    return not hand.split and len(hand.cards) == (2 if round.entry is WayOfEntry.DEALT else 0)
