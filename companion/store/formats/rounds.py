"""Hands, rounds and settled rounds. Those that hold rules take the shape in which to write them."""

from companion.evening.records import Record, Status
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Declared, Place, WayOfEntry, parse_move
from companion.game.payout import HandResult, SeatResult
from companion.game.ranking import BONUSES, DECLARED_BONUSES, Outcome
from companion.game.round import Round
from companion.game.rules import Rules
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import AMOUNT, FLAG, WHOLE, Shape, keyed, many, maybe, one_of, parsed

CARD = one_of(Card, "A 2 3 4 5 6 7 8 9 10 J Q K")
DECLARED = one_of(
    Declared,
    f"""total-4 total-5 total-6 total-7 total-8 total-9 total-10 total-11 total-12 total-13 total-14 total-15 total-16
    total-17 total-18 total-19 total-20 total-21 total-blackjack total-bust total-five-cards
    total-no-blackjack won pushed lost {" ".join(DECLARED_BONUSES)}""",
)
ENTRY = one_of(WayOfEntry, "cards dealt totals results none")
STATUS = one_of(Status, "played corrected ruled voided")
OUTCOME = one_of(
    Outcome,
    f"""bust blackjack_tie blackjack surrendered dealer_blackjack dealer_five_cards five_cards dealer_bust
    higher tie lower won pushed lost amount ruling voided recorded {" ".join(bonus.kind for bonus in BONUSES)}""",
)
PLACE = keyed(Place, seat=WHOLE, hand=WHOLE)
_HAND = keyed(
    Hand,
    cards=many(CARD),
    stood=FLAG,
    declared=maybe(DECLARED),
    split=FLAG,
    doubled=FLAG,
    surrendered=FLAG,
    added=maybe(WHOLE),
    bought=many(WHOLE),
)
_SEAT = keyed(
    Seat, person=WHOLE, stake=WHOLE, chips=maybe(AMOUNT), insured=FLAG, amount=maybe(AMOUNT), hands=many(_HAND, least=1)
)
_RESULT = keyed(
    SeatResult, insurance=AMOUNT, hands=many(keyed(HandResult, outcome=OUTCOME, net=AMOUNT), least=1), net=AMOUNT
)


def round_shape(rules: Shape[Rules]) -> Shape[Round]:
    return keyed(
        Round,
        rules=rules,
        decks=WHOLE,
        entry=ENTRY,
        seats=many(_SEAT, least=1),
        dealer=_HAND,
        insurance_closed=FLAG,
        peeked=FLAG,
        peek_missed=FLAG,
        marks_closed=FLAG,
        aim=maybe(PLACE),
        held=many(parsed(parse_move)),
    )


def record_shape(rules: Shape[Rules]) -> Shape[Record]:
    return keyed(
        Record,
        number=WHOLE,
        dealer=WHOLE,
        stint=WHOLE,
        status=STATUS,
        version=WHOLE,
        round=round_shape(rules),
        results=many(_RESULT),
    )


RECORD = record_shape(RULES)
