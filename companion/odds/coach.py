"""The best move for the very cards in a hand, and what a round's other moves cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.game import referee, replay
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Choice
from companion.game.round import Phase, Round
from companion.odds.analysis import Analysis, Play, analyse, blackjack_chance

_SAME_VALUE = 1e-9


@dataclass(frozen=True)
class Advice:
    """`value` is the expected net in opening stakes, with best play afterwards."""

    play: str
    value: float


@dataclass(frozen=True)
class Slip:
    hand: str
    up_card: str
    played: str
    best: str
    cost: float


@dataclass(frozen=True)
class SeatReview:
    """`expected` is the net to be expected before the deal, less `cost`; the rest of the result was luck."""

    decisions: int
    best_moves: int
    cost: float
    expected: float
    costliest: Slip | None


class _Decision(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    played: str
    options: Sequence[Advice]  # best first


def advise(round: Round) -> list[Advice]:
    """The moves open to the hand whose turn it is, best first; none when no decision is open."""
    return _options(round, analyse(round.rules, round.decks)) if _hand_to_decide(round) else []


def review(round: Round) -> tuple[SeatReview, ...]:
    """For each seat of a finished round entered by cards."""
    analysis = analyse(round.rules, round.decks)
    decisions = [*_insurance_taken(round), *_moves_made(round, analysis)]
    return tuple(
        _review_seat(round, seat, analysis, [decision for decision in decisions if decision.seat == index])
        for index, seat in enumerate(round.seats)
    )


def _hand_to_decide(round: Round) -> Hand | None:
    if not round.by_cards or round.phase is not Phase.PLAYERS or not round.turn:
        return None
    hand = round.hand_at(round.turn)
    return hand if len(hand.cards) >= 2 and not hand.doubled else None


def _numbered(cards: Sequence[Card]) -> list[int]:
    return [card.points - 1 for card in cards]


def _options(round: Round, analysis: Analysis) -> list[Advice]:
    assert round.turn
    seat, hand = round.seats[round.turn.seat], round.hand_at(round.turn)
    cards, up = _numbered(hand.cards), _numbered(round.dealer.cards)[0]
    plays = {play: value for play, value in analysis.plays(cards, up).items() if _is_open(round, play)}
    if Play.SPLIT in plays:
        # Unlike the chart's player, this one need not split again, and may lack the hands or the chips to.
        limits = range(2, round.rules.max_hands - len(seat.hands) + 2)
        affordable = (limit for limit in limits if round.can_add(seat, (limit - 1) * seat.stake))
        plays[Play.SPLIT] = max(analysis.splits[limit].item(up, cards[0]) for limit in affordable)
    return sorted((Advice(play.value, value) for play, value in plays.items()), key=lambda advice: -advice.value)


def _is_open(round: Round, play: Play) -> bool:
    if play is Play.HIT:
        return any(referee.allows(round, card) for card in Card)
    return play is Play.STAND or referee.allows(round, Choice(play))


def _moves_made(round: Round, analysis: Analysis) -> Iterator[_Decision]:
    for before, move in replay.steps(round):
        if (hand := _hand_to_decide(before)) and before.turn and isinstance(move, Card | Choice):
            played = Play.HIT.value if isinstance(move, Card) else move.value
            yield _Decision(before.turn.seat, hand.cards, played, _options(before, analysis))


def _insurance_taken(round: Round) -> Iterator[_Decision]:
    for index, seat in enumerate(round.seats):
        if seat.insured and round.by_cards:
            first = seat.hands[0].cards
            cards = (first[0], seat.hands[-1].cards[0]) if len(seat.hands) > 1 else first[:2]
            wins = blackjack_chance(round.decks, _numbered(cards), _numbered(round.dealer.cards)[0])
            options = Advice("no insurance", 0.0), Advice("insurance", wins - (1 - wins) / 2)
            yield _Decision(index, cards, "insurance", sorted(options, key=lambda advice: -advice.value))


def _review_seat(round: Round, seat: Seat, analysis: Analysis, decisions: Sequence[_Decision]) -> SeatReview:
    slips = []
    for _, cards, played, options in decisions:
        given_up = options[0].value - next(advice.value for advice in options if advice.play == played)
        if given_up > _SAME_VALUE:
            hand = ", ".join(cards) or "cards not entered"
            slips.append(Slip(hand, round.dealer.cards[0].value, played, options[0].play, given_up * seat.stake))
    cost = sum((slip.cost for slip in slips), 0.0)
    costliest = max(slips, key=lambda slip: slip.cost, default=None)
    return SeatReview(len(decisions), len(decisions) - len(slips), cost, -analysis.edge * seat.stake - cost, costliest)
