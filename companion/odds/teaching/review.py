"""What the decisions in a finished round gave away, against the best ones."""

from collections.abc import Iterator

from companion.game import replay
from companion.game.round import Round
from companion.odds.analysis import analyse
from companion.odds.answers import Decision, SeatReview, Slip
from companion.odds.teaching import coach, hinting


def review(round: Round) -> tuple[SeatReview, ...]:
    """The review of each seat of a finished round entered by cards."""
    edge, made = analyse(round.rules, round.decks).edge, decisions(round)
    reviews = []
    for index, seat in enumerate(round.seats):
        own = [decision for decision in made if decision.seat == index]
        slips = tuple(_slip(decision, seat.stake) for decision in own if decision.cost)
        reviews.append(SeatReview(-edge * seat.stake, len(own), slips))
    return tuple(reviews)


def decisions(round: Round) -> tuple[Decision, ...]:
    """Each insurance taken, and each move made while another was open, in a finished round entered by cards."""
    return (*_insurance_taken(round), *_moves_made(round))


def _slip(decision: Decision, stake: int) -> Slip:
    _, played, hint = decision
    best, cost = hint.best, stake * decision.cost
    return Slip(hint.cards, hint.up_card, played.play, best.play, cost, played.amount, best.amount, hint=hint)


def _moves_made(round: Round) -> Iterator[Decision]:
    analysis = analyse(round.rules, round.decks)
    for before, move in replay.steps(round):
        options = coach.advise(before)
        if len(options) > 1 and before.turn:
            played = coach.weigh(before, move, analysis)
            yield Decision(before.turn.seat, played, hinting.explain(before, options, played))


def _insurance_taken(round: Round) -> Iterator[Decision]:
    for index, seat in enumerate(round.seats):
        if seat.insured:
            first = seat.hands[0].cards
            cards = (first[0], seat.hands[-1].cards[0]) if len(seat.hands) > 1 else first[:2]
            hint = hinting.on_insurance(round.decks, cards)
            yield Decision(index, hint.options[1], hint)
