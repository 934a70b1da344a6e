"""What a player's phone may be given a hint on.

Anyone can pick a free seat, so a hint uses only cards that lie face up. Any other hand must be told to the phone.
"""

from companion.evening.phones.visibility import is_face_down
from companion.evening.table import Table
from companion.game import referee
from companion.game.moves import Choice, WayOfEntry
from companion.game.positions import Position
from companion.game.round import Phase, Round


def to_decide(table: Table, person: int) -> Round | None:
    """The round in play, if it waits for this person's decision on cards that everyone can see."""
    round = table.round
    if round is None or table.correction or is_face_down(table) or not round.by_cards or person not in round.players:
        return None
    if round.opening is Phase.INSURANCE:
        return round
    if round.phase not in (Phase.PEEK, Phase.PLAYERS) or not round.turn or round.who(round.turn).person != person:
        return None
    hand = round.hand_at(round.turn)
    return round if len(hand.cards) >= 2 and not hand.card_is_due else None


def must_tell(table: Table, person: int) -> bool:
    """Whether this person plays a hand that the app does not know card by card, or may not show."""
    round = table.round
    if table.ended or person not in (round.players if round else [each.id for each in table.players]):
        return False
    entry = round.entry if round else table.entry
    return is_face_down(table) or entry not in (WayOfEntry.CARDS, WayOfEntry.DEALT)


def position_in(round: Round) -> Position:
    """The cards of the hand in turn, and the up card. While insurance is offered, only the up card."""
    cards = round.hand_at(round.turn).cards if round.turn and round.opening is not Phase.INSURANCE else ()
    return Position(cards, round.dealer.cards[0] if round.rules.up_card else None)


def may_split(round: Round) -> bool:
    return referee.allows(round, Choice.SPLIT)
