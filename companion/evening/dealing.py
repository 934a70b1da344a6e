"""A round's life in the evening: the deal, each move, and the settlement with all that follows from it."""

from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening import bank, ledger, shoe
from companion.evening.seating import pass_deal
from companion.evening.table import Effect, Payout, Person, Record, Table
from companion.game import checks, mending, referee
from companion.game.cards import Card
from companion.game.hand import Seat
from companion.game.moves import MOVES, Choice, Move
from companion.game.orders import dealers_ending
from companion.game.payout import Outcome, explain, settle
from companion.game.refusal import Reason, Refused, quoted
from companion.game.round import Phase, Round
from companion.game.rules import MOST_DECKS


def deal(table: Table) -> Table:
    if table.round:
        if table.round.phase is not Phase.OVER:
            raise Refused(Reason.OUT_OF_TURN, f"Round {table.number:,} is already in play.")
        bank.check_cover(table)
        return table
    if table.ended:
        raise Refused(Reason.OUT_OF_TURN, "The evening has ended.")
    players = table.players
    if not players:
        raise Refused(Reason.SEATING, why_nobody_plays(table))
    bank.check_cover(table)
    round = referee.open_round(table.rules, table.decks, (_seat_for(table, p) for p in players), table.by_totals)
    for person, seat in zip(players, round.seats, strict=True):
        if table.rules.for_chips and person.stake != seat.stake:
            table = table.with_person(person.id, stake=seat.stake)
    return replace(table, round=round, seated=tuple(person.id for person in players), payout=None)


def why_nobody_plays(table: Table) -> str:
    names = " and ".join(person.name for person in table.opponents)
    return f"{names} cannot meet the minimum stake." if names else "Nobody is left to deal to."


def set_stake(table: Table, person: Person, stake: int) -> Table:
    if not table.rules.for_chips:
        raise Refused(Reason.HOUSE_RULE, "This evening is played for points.")
    if table.round and person.id in table.seated:
        table = replace(table, round=mending.change_stake(table.round, table.seated.index(person.id), stake))
    else:
        checks.check_stake(table.rules, Seat(person.name, stake, person.chips))
    return table.with_person(person.id, stake=stake)


def enter(table: Table, action: do.InRound) -> Table:
    round = table.round
    if round is None:
        raise _no_round(table, action)
    match action:
        case do.Play():
            round = referee.play(round, _move(action.move))
        case do.MissedBlackjack():
            round = referee.accept_missed_blackjack(round, _move(action.move))
        case do.ChangeCard():
            round = mending.change_card(round, action.spot, action.card)
        case do.ChangeTotal():
            round = mending.change_total(round, action.spot, action.total)
        case do.MissedStand():
            round = mending.insert_stand(round, action.spot)
        case do.AnotherDeck():
            if not may_add_deck(round):
                raise Refused(Reason.HOUSE_RULE, "The house rules fix the number of decks.")
            decks = round.decks + 1
            return enter(replace(table, least_decks=decks, round=replace(round, decks=decks)), action.then)
    return replace(table, round=round)


def may_add_deck(round: Round) -> bool:
    return round.rules.decks == "auto" and round.decks < MOST_DECKS


def misdeal(table: Table) -> Effect:
    if table.round is None:
        raise Refused(Reason.OUT_OF_TURN, "No round is in play. A settled round is voided from the history.")
    lines = ledger.busts_handed_back(table.round, None)
    voided = replace(table, round=None, seated=(), cards_used=0, payout=Payout("Misdeal: deal again", lines))
    return Effect(voided, words=f"Round {table.number:,} was a misdeal, and is dealt again.")


def refresh_seats(table: Table) -> Table:
    """Shows the round in play any new name, and the chips now held by those who have yet to finish."""
    round = table.round
    if round is None:
        return table
    first_open = round.turn.seat if round.turn else len(round.seats)
    for index, seat in enumerate(round.seats):
        person = table.person(table.seated[index])
        chips = max(person.chips, seat.at_risk) if seat.chips is not None and index >= first_open else seat.chips
        round = round.with_seat(index, replace(seat, name=person.name, chips=chips))
    return replace(table, round=round)


def results_of(round: Round) -> tuple[tuple[Fraction, ...], tuple[str, ...]]:
    """Each seat's net, and each seat's reason."""
    results = settle(round)
    reasons = (explain(round, seat, result) for seat, result in zip(round.seats, results, strict=True))
    return tuple(result.net for result in results), tuple(reasons)


def settle_if_over(effect: Effect) -> Effect:
    """A finished round waits, unsettled, while a dealer who banks cannot pay it."""
    table, round = effect.table, effect.table.round
    if round is None or round.phase is not Phase.OVER or bank.shortfall(table):
        return effect
    record = Record(table.number, table.dealer_id, table.stint, table.seated, round, *results_of(round))
    table, lines = ledger.pay_out(table, record)
    dealt, payout = table.dealt, Payout(dealers_ending(round), lines, record)
    table = replace(table, number=table.number + 1, dealt=dealt + 1, cards_used=shoe.cards_used_after(table, round))
    if successor := _successor(table, record):
        table, payout = pass_deal(table, successor), replace(payout, dealt_before_passing=dealt)
    ended = 0 < table.rules.rounds <= table.rounds_played
    return Effect(replace(table, round=None, seated=(), payout=payout, ended=ended), record, effect.words)


def _successor(table: Table, record: Record) -> Person | None:
    if table.rules.rotate_on_blackjack:
        for person_id, result in zip(record.seated, settle(record.round), strict=True):
            if result.hands[0].outcome is Outcome.BLACKJACK:
                return table.person(person_id)
    return table.next_dealer if 0 < table.rules.rotate_every <= table.dealt else None


def _seat_for(table: Table, person: Person) -> Seat:
    return Seat(person.name, table.stake_of(person), person.chips if table.rules.for_chips else None)


def _move(token: str) -> Move:
    if token not in MOVES:
        raise Refused(Reason.BAD_INPUT, f"There is no move {quoted(token)}.")
    return MOVES[token]


def _no_round(table: Table, action: do.InRound) -> Refused:
    move = _move(action.move) if isinstance(action, do.Play) else None
    last = table.last_record
    if last and move is Choice.STAND:
        return Refused(Reason.HAND_ALREADY_ENDED, "That round has already ended.")
    if last and isinstance(move, Card) and not last.round.by_totals:
        try:
            referee.play(last.round, move)
        except Refused as refusal:
            return refusal
    return Refused(
        Reason.OUT_OF_TURN, "The evening has ended." if table.ended else "Tap Deal to start the round first."
    )
