"""The dealer's own moves: cards, a total, and what the peek found."""

from dataclasses import replace

from companion.game import checks, ranking
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import DEALER, Declared
from companion.game.prompts import not_now
from companion.game.refusal import Fault, Refused
from companion.game.round import Phase, Round


def draw(round: Round, card: Card) -> Round:
    """Adds a card to the dealer's hand, even if no hand waits on the result."""
    if not round.dealer_may_draw:
        raise extra_card_refusal(round)
    checks.check_deck(round, card)
    return replace(round, dealer=Hand((*round.dealer.cards, card)))


def extra_card_refusal(round: Round) -> Refused:
    dealer = round.dealer
    if dealer.declared is Declared.NOT_BLACKJACK or (round.dealer_may_draw and not (dealer.declared or dealer.stood)):
        return Refused(Fault.DEALER_NEED_NOT_PLAY)
    if dealer.is_bust:
        return Refused(Fault.DEALER_IS_BUST)
    if round.kind_at(DEALER) is ranking.Kind.TOTAL:
        return Refused(Fault.DEALER_STANDS, final=dealer)
    return Refused(Fault.DEALER_HAS_BLACKJACK if dealer.is_blackjack else Fault.DEALER_HAS_FIVE_CARDS)


def stop(round: Round) -> Round:
    if not round.rules.dealer_is_free:
        raise Refused(Fault.DEALER_MUST_DRAW, final=round.dealer)
    return replace(round, dealer=replace(round.dealer, stood=True))


def declare(round: Round, declared: Declared) -> Round:
    """Gives the dealer's total, in place of whatever cards were not entered."""
    if declared is Declared.BLACKJACK:
        return call_blackjack(round)
    if declared not in checks.declarable(round.rules, round.entry, of_dealer=True):
        raise Refused(Fault.NO_SUCH_KIND, declared=declared)
    dealer = Hand(round.dealer.cards, declared)
    if 0 < declared.points < 17 and round.waits_on_dealer and not round.rules.dealer_is_free:
        raise Refused(Fault.DEALER_MUST_DRAW, final=dealer)
    if not _could_become(round, declared):
        raise Refused(Fault.TOTAL_AGAINST_CARDS, declared=declared)
    for hand in round.hands():
        # Only the blackjack that this total replaces can have ended a hand too low to stand on.
        if hand.declared and hand.declared.points:
            checks.check_stand(round.rules, hand)
    return replace(round, dealer=dealer, peek_missed=False)


def call_blackjack(round: Round) -> Round:
    peeking = round.opening is Phase.PEEK
    in_time = (peeking or round.phase is Phase.HOLE_CARD) if round.by_cards else round.phase is not Phase.OVER
    if not in_time or round.dealer.is_blackjack:
        raise not_now(round)
    if not _could_become(round, Declared.BLACKJACK):
        raise Refused(Fault.TOTAL_AGAINST_CARDS, declared=Declared.BLACKJACK)
    if round.rules.peek and ((round.by_cards and not peeking) or any(hand.was_played for hand in round.hands())):
        raise Refused(Fault.PEEK_WOULD_HAVE_FOUND)
    return replace(round, dealer=Hand(round.dealer.cards, Declared.BLACKJACK), peeked=True)


def _could_become(round: Round, declared: Declared) -> bool:
    cards = round.dealer.cards
    if declared is Declared.BLACKJACK:
        return all(card.points in (1, 10) for card in cards)
    if len(cards) >= 2 and not replace(round, dealer=Hand(cards)).dealer_may_draw:
        return False
    if len(cards) >= 2 and round.rules.dealer_is_free and declared.points == Hand(cards).total.points:
        return True
    is_a_trick = round.rules.dealer_five_cards and len(cards) == ranking.TRICK - 1
    if declared.is_total:
        return not is_a_trick and declared.points > sum(card.points for card in cards)
    return True
