"""What someone who only watches may see of the hands."""

from typing import NamedTuple

from companion.evening.table import Table
from companion.game import ranking
from companion.game.hand import Hand
from companion.game.moves import Place
from companion.game.ranking import Kind
from companion.game.round import Phase, Round


class Seen(NamedTuple):
    """A hand as a watcher sees it. One that lies face down is only a number of `backs`."""

    hand: Hand | None
    backs: int = 0
    to_play: bool = False
    is_blackjack: bool = False


def is_face_down(table: Table) -> bool:
    """Whether the players' cards are hidden: in play with no up card, when a look would help the dealer."""
    round = table.round
    if round is None or table.correction or round.rules.up_card:
        return False
    return round.phase is not Phase.OVER


def hands_of(table: Table, person: int) -> list[Seen]:
    """This person's hands of which something has been entered, or will be next."""
    round = table.on_show
    if round is None or (round.phase is Phase.MARKING and is_face_down(table)):
        return []
    if person == table.dealt_by:
        return _dealers(round, in_play=table.round is round)
    places = (place for place in round.places() if round.seats[place.seat].person == person)
    seen = [_players(round, place, is_face_down(table)) for place in places]
    return [each for each in seen if each.hand != Hand() or each.to_play]


def _dealers(round: Round, in_play: bool) -> list[Seen]:
    hand = round.dealer
    backs = max(0, 2 - len(hand.cards)) if in_play and round.by_cards else 0
    known = bool(hand.cards or hand.declared)
    return [Seen(hand if known else None, backs, is_blackjack=_is_blackjack(round, hand))] if known or backs else []


def _players(round: Round, place: Place, face_down: bool) -> Seen:
    hand = round.hand_at(place)
    to_play = round.turn == place and round.phase in (Phase.PLAYERS, Phase.SHOWDOWN)
    if face_down and not hand.is_bust:
        return Seen(None, max(2, len(hand.cards)), to_play)
    return Seen(hand, 0, to_play, _is_blackjack(round, hand))


def _is_blackjack(round: Round, hand: Hand) -> bool:
    return bool(hand.cards or hand.declared) and ranking.kind_of(round.rules, hand) is Kind.BLACKJACK
