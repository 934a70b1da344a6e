"""Puts a hint together: the coach's moves, and the reason for the best."""

from collections.abc import Sequence

from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.round import Phase, Round
from companion.game.rules import Rules
from companion.odds import hands
from companion.odds.analysis import analyse, blackjack_chance
from companion.odds.answers import Advice, Hint
from companion.odds.plays import Play
from companion.odds.teaching import choose_reason, coach
from companion.odds.teaching.chances import chances_of
from companion.odds.teaching.reasons import Chance, Reason, Why

_TEMPTING = 0.1  # a move this close to the best, in opening stakes, needs an answer


def hint(round: Round, against: Play | None = None) -> Hint | None:
    """The hint for the decision that is open, if any. Its reason answers the move `against`, if that is worse."""
    if round.opening is Phase.INSURANCE:
        return on_insurance(round.decks, ())
    options = coach.advise(round)
    return explain(round, options, _option(options, against)) if options else None


def hint_for(
    rules: Rules,
    decks: int,
    cards: tuple[Card, ...],
    up_card: Card | None,
    plays: tuple[Play, ...] | None = None,
    against: Play | None = None,
) -> Hint | None:
    """The hint for a hand on its own, at a stake of 1 and after any peek. `plays` narrows the open moves."""
    seat, dealer = Seat(1, 1, hands=(Hand(cards),)), Hand((up_card,) if up_card else ())
    round = Round(rules, decks, (seat,), dealer=dealer, insurance_closed=True, peeked=True)
    options = [option for option in coach.advise(round) if plays is None or option.play in plays]
    return explain(round, options, _option(options, against)) if options else None


def explain(round: Round, options: Sequence[Advice], played: Advice | None = None) -> Hint:
    """The hint for the hand in turn, whose moves are `options`. Its reason answers `played`, if that is worse."""
    assert round.turn
    hand, best = round.hand_at(round.turn), options[0]
    up_card = round.dealer.cards[0] if round.rules.up_card else None
    values = analyse(round.rules, round.decks).values[hands.numbered([up_card])[0] if up_card else None]
    chances = chances_of(values, hands.numbered(hand.cards), hand.split)
    others = [played] if played and played.value < best.value else _rivals(options)
    found = [
        choose_reason.choose(choose_reason.Facts(round.rules, hand.cards, chances, best, other)) for other in others
    ]
    reason = next((each for each in found if each.why is not Why.WORTH_MORE), found[0])
    return Hint(hand.cards, up_card, tuple(options), reason)


def on_insurance(decks: int, cards: tuple[Card, ...]) -> Hint:
    """The hint on insurance, having seen only these cards and the ace. So few cards never make it worth taking."""
    options = (Advice(Play.NO_INSURANCE, 0), Advice(Play.INSURE, coach.insurance_value(decks, cards)))
    chance = Chance.DEALER_BLACKJACK, blackjack_chance(decks, hands.numbered(cards), hands.ACE)
    return Hint(cards, Card.ACE, options, Reason(Why.BLACKJACK_IS_TOO_RARE, (chance,), -options[1].value))


def _option(options: Sequence[Advice], play: Play | None) -> Advice | None:
    return next((option for option in options if option.play is play), None)


def _rivals(options: Sequence[Advice]) -> list[Advice | None]:
    """The moves that a reason may speak against, the most tempting first. None is a stand that is not allowed."""
    best = options[0]
    others = [option for option in options if option.play not in (best.play, Play.SURRENDER)]
    if best.play is not Play.HIT:
        return [next(iter(others), None)]
    tempting = [option for option in others[:1] if option.play is Play.SPLIT or best.value - option.value < _TEMPTING]
    return [*tempting, _option(options, Play.STAND)]
