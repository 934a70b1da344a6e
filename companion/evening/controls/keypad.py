"""Which keys a table has, and which are lit. The referee is asked about each, so a lit key is never refused."""

from enum import StrEnum, auto
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.chips import bank
from companion.evening.faults import TableFault
from companion.evening.play import dealing
from companion.evening.table import Table
from companion.game import checks, marking, mending, referee
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import (
    DEALER,
    Aim,
    BuyCard,
    Call,
    Choice,
    Declared,
    DoubleFor,
    Insure,
    Move,
    Place,
    WayOfEntry,
)
from companion.game.prompts import Ask, not_now, prompt
from companion.game.ranking import DECLARED_BONUSES
from companion.game.refusal import Refused
from companion.game.round import Phase, Round
from companion.game.rules import Rules

_LOWEST_KEY = 12  # any lower total is rare, and takes a second tap
_DEALERS_TURN = (Phase.HOLE_CARD, Phase.DEALER_DRAWS)


class Job(StrEnum):
    """A key that is not one fixed move."""

    ENTER = auto()
    HINT = auto()
    INSURE = auto()
    BUY = auto()
    BUY_FOR = auto()
    DOUBLE_FOR = auto()
    LOW_TOTAL = auto()


class Key(NamedTuple):
    does: Move | Job
    lit: bool


def to_mark(table: Table) -> Round | None:
    """The round that results go to. It is open before anything is marked."""
    if table.on_felt:
        return table.on_felt if table.on_felt.entry is WayOfEntry.RESULTS else None
    return dealing.next_round(table) if table.entry is WayOfEntry.RESULTS and may_deal(table) else None


def to_key(table: Table) -> Round | None:
    """The round whose keys the table has: on the felt, or else the next. None where there is no Deal."""
    is_next = table.entry is not WayOfEntry.NONE and may_deal(table)
    round = table.on_felt or (dealing.next_round(table) if is_next else None)
    return round if round and round.entry is not WayOfEntry.RESULTS else None


def may_deal(table: Table) -> bool:
    return bool(table.players) and not (table.on_felt or table.ended or bank.shortfall(table))


def hand_keys(round: Round) -> list[Key]:
    """The keys that say what a hand holds. They keep their order all through a round."""
    if round.by_cards:
        return [_key(round, card) for card in Card] + [_key(round, Job.HINT)]
    every = totals(round.rules)
    usual = [declared for declared in every if not 0 < declared.points < _lowest_key(round.rules)]
    lower = [_key(round, Job.LOW_TOTAL)] if usual != every else []
    return lower + [_key(round, declared) for declared in usual]


def move_keys(round: Round) -> list[Key]:
    """The keys for decisions. A move that these rules never allow has none."""
    rules, by_totals = round.rules, not round.by_cards
    wanted: dict[Move | Job, bool] = {
        Choice.DOUBLE: rules.double_on != "none",
        Job.DOUBLE_FOR: rules.may_double_for_less and rules.max_stake > 1,
        Job.BUY: rules.may_buy,
        Job.BUY_FOR: rules.may_buy,
        Choice.SPLIT: rules.max_hands > 1,
        Choice.SURRENDER: rules.may_surrender,
        Job.INSURE: rules.may_insure and by_totals,
        Choice.STAND: round.by_cards,
    }
    return [_key(round, each) for each, exists in wanted.items() if exists]


def answer_keys(round: Round) -> list[Key]:
    """The answers to every question that these rules can ask. One is lit only while its question is being asked."""
    rules, by_totals = round.rules, not round.by_cards
    asks_for_blackjack = rules.peek or by_totals
    wanted: dict[Move | Job, bool] = {
        Call.DEALER_BLACKJACK: asks_for_blackjack,
        Call.NO_BLACKJACK: asks_for_blackjack,
        Job.ENTER: by_totals or rules.may_insure or (rules.peek and round.entry is WayOfEntry.CARDS),
    }
    keys = [_key(round, each) for each, exists in wanted.items() if exists]
    return [Key(does, lit and (does is not Call.DEALER_BLACKJACK or _asks_about_dealer(round))) for does, lit in keys]


def open_choices(round: Round) -> list[Choice | Job]:
    """What the hand in turn may do besides taking a card or standing."""
    choices: list[Choice | Job] = [Choice.DOUBLE, Job.BUY, Choice.SPLIT, Choice.SURRENDER]
    return [each for each in choices if _key(round, each).lit]


def dealers_calls(rules: Rules) -> list[Call]:
    """The calls that can describe the dealer's hand, when entering by results."""
    possible = (None, *checks.declarable(rules, WayOfEntry.RESULTS, of_dealer=True))
    return [call for call, declared in marking.DEALERS_HANDS.items() if declared in possible]


def may_settle(round: Round | None) -> bool:
    return round is not None and referee.allows(round, Call.NOBODY_ELSE)


def totals(rules: Rules) -> list[Declared]:
    """Every total or kind of hand that can be entered, for a player or the dealer."""
    players, dealers = (checks.declarable(rules, WayOfEntry.TOTALS, of_dealer=each) for each in (False, True))
    return list(dict.fromkeys([*players, *dealers]))


def dealers_totals(round: Round) -> list[Declared]:
    """The totals that may be entered now in place of the rest of the dealer's cards, in a round by cards."""
    if round.phase not in _DEALERS_TURN:
        return []
    return [each for each in totals(round.rules) if each is not Declared.BLACKJACK and referee.allows(round, each)]


def marks(rules: Rules) -> list[Declared | Choice]:
    """The marks that a hand can be given when entering by results, the commonest first."""
    results = checks.declarable(rules, WayOfEntry.RESULTS)
    wanted: dict[Declared | Choice, bool] = {
        Declared.WON: True,
        Declared.PUSHED: rules.ties == "push",
        Declared.BLACKJACK: True,
        Declared.LOST: True,
        Choice.DOUBLE: rules.double_on != "none",
        **{each: each in results for each in (Declared.FIVE_CARDS, *DECLARED_BONUSES)},
        Choice.SPLIT: rules.max_hands > 1,
        Choice.SURRENDER: rules.may_surrender,
        # A bust is a loss like any other, unless the dealer's hand can make a loss cost more.
        Declared.BUST: rules.dealer_collects_double and rules.for_chips,
    }
    return [each for each, exists in wanted.items() if exists]


def is_marked(round: Round, place: Place, mark: Declared | Choice) -> bool:
    hand = round.hand_at(place)
    if isinstance(mark, Declared):
        return mark is hand.declared
    return (mark is Choice.DOUBLE and hand.doubled) or (mark is Choice.SURRENDER and hand.surrendered)


def dealers_call(round: Round) -> Call:
    """The call that describes the dealer's hand in a round by results."""
    return next(
        (call for call, hand in marking.DEALERS_HANDS.items() if hand is round.dealer.declared), Call.DEALER_STOOD
    )


def may_aim_at(round: Round | None, place: Place) -> bool:
    return round is not None and place not in (round.turn, round.aim) and referee.allows(round, Aim(place))


def may_change_insurance(round: Round, seat: int) -> bool:
    try:
        return round.rules.may_insure and mending.change_insurance(round, seat) != round
    except Refused:
        return False


def hand_to_mark(round: Round, person: int) -> Place:
    """Of this person's hands, the one aimed at, else the first unmarked, else the last."""
    own = [place for place in round.places() if round.seats[place.seat].person == person]
    if not own:
        raise Refused(TableFault.NOT_IN_THE_ROUND, person=person)
    if round.aim and round.aim in own:
        return round.aim
    return next((place for place in own if not round.is_finished(place)), own[-1])


def mark(round: Round, place: Place, move: object) -> do.Mark:
    """A move for just this hand. It names the person, since the numbers of the seats change with the dealer."""
    who = round.who(place)
    return do.Mark(who.person, str(move), place.hand, who.spot or 0)


def aim(round: Round, place: Place) -> do.Play | do.Mark:
    """The tap that sends the next key to this hand."""
    return do.Play(str(Aim(place))) if place == DEALER else mark(round, place, "aim")


def prices(round: Round, place: Place) -> range:
    lowest, highest = checks.price_limits(round.seats[place.seat], round.hand_at(place))
    return range(lowest, highest + 1)


def why_not(round: Round, job: Job) -> Refused | None:
    """Why this key is dimmed, or None if any of the moves behind it is allowed."""
    found = not_now(round)
    for move in _moves_behind(round, job):
        try:
            referee.play(round, move)
        except Refused as refusal:
            found = refusal
        else:
            return None
    return found


def _key(round: Round, does: Move | Job) -> Key:
    return Key(does, why_not(round, does) is None if isinstance(does, Job) else referee.allows(round, does))


def _moves_behind(round: Round, job: Job) -> list[Move]:
    turn = round.turn
    match job:
        case Job.ENTER:
            return [Call.NOBODY_ELSE]
        case Job.LOW_TOTAL:
            return [
                each for each in totals(round.rules) if round.by_cards or 0 < each.points < _lowest_key(round.rules)
            ]
        case Job.INSURE:
            return [Insure(turn.seat if turn else len(round.seats) - 1)]
        case _ if turn is None:
            return []
        case Job.HINT:
            return [Choice.STAND, Card.ACE, Card.TEN] if _is_deciding(round, turn) else []
        case Job.BUY | Job.BUY_FOR:
            return [BuyCard(prices(round, turn)[0])]
        case Job.DOUBLE_FOR:
            return [DoubleFor(1)]


def _asks_about_dealer(round: Round) -> bool:
    """Whether the dealer's blackjack is in question. By totals that is so until the first hand has been entered."""
    if not round.by_cards and not round.peeked and all(hand == Hand() for hand in round.hands()):
        return True
    return prompt(round).ask in (Ask.PEEK, Ask.DEALERS_BLACKJACK) or referee.allows(round, Call.NO_BLACKJACK)


def _is_deciding(round: Round, place: Place) -> bool:
    hand = round.hand_at(place)
    return round.phase is Phase.PLAYERS and len(hand.cards) >= 2 and not hand.card_is_due


def _lowest_key(rules: Rules) -> int:
    return max(_LOWEST_KEY, min(rules.min_stand, 16))
