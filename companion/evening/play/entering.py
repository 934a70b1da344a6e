"""Stakes, moves and mends, for whichever round is on the felt."""

from dataclasses import replace

from companion.evening import actions as do
from companion.evening.controls import keypad
from companion.evening.faults import TableFault
from companion.evening.play import corrections, dealing
from companion.evening.records import Status
from companion.evening.table import Table
from companion.game import checks, marking, mending, referee
from companion.game.cards import Card
from companion.game.hand import Seat
from companion.game.moves import Aim, Choice, Insure, Place, WayOfEntry, parse_move
from companion.game.refusal import Fault, Reason, Refused
from companion.game.round import Round
from companion.game.rules import MOST_DECKS


def enter(table: Table, action: do.InRound) -> Table:
    first = _innermost(action)
    if isinstance(first, do.Settle) and first.number not in (None, _number_on_felt(table)):
        raise Refused(TableFault.ALREADY_SETTLED)
    if isinstance(first, do.Mend):
        dealing.check_shown(table, first.deal)
    if table.on_felt is None:
        table = _lay_out(table, first)
    assert table.on_felt
    round = _entered(table.on_felt, action)
    if round.decks > table.on_felt.decks and not table.correction:
        table = replace(table, least_decks=round.decks)
    return _with_round(table, round)


def _number_on_felt(table: Table) -> int:
    return table.correction.record.number if table.correction else table.number


def may_add_deck(round: Round) -> bool:
    return round.rules.decks == "auto" and round.decks < MOST_DECKS


def set_stake(table: Table, action: do.SetStake) -> Table:
    person, round = table.person(action.person), table.on_felt
    if not table.rules.for_chips:
        raise Refused(Fault.NO_STAKES)
    if round and (table.correction or person.id in round.players):
        seat = _seat_of(round, person.id, action.spot)
        table = _with_round(table, mending.change_stake(round, seat, action.stake), keep_blank=True)
        if table.correction:
            return table
        stakes = list(person.stakes)
    else:
        stakes = list(table.stakes_of(person))
    if action.spot >= len(stakes):
        raise Refused(TableFault.TABLE_MOVED_ON)
    stakes[action.spot] = action.stake
    if not (round and person.id in round.players):
        checks.check_stakes(table.rules, tuple(Seat(person.id, stake, person.chips) for stake in stakes))
    return table.with_person(person.id, stakes=tuple(stakes))


def set_spots(table: Table, action: do.SetSpots) -> Table:
    person, rules = table.between_rounds().person(action.person), table.rules
    if not 1 <= action.spots <= rules.spots:
        raise Refused(Fault.TOO_MANY_SPOTS, person=person.id, most=rules.spots)
    stakes = (*person.stakes, *person.stakes[-1:] * action.spots)[: action.spots]
    changed = table.with_person(person.id, stakes=stakes)
    if len(changed.stakes_of(changed.person(person.id))) < action.spots:
        raise Refused(Fault.CANNOT_STAKE, person=person.id, chips=person.chips, stake=sum(stakes))
    return changed


def _innermost(action: do.InRound) -> do.InRound:
    return _innermost(action.then) if isinstance(action, do.AnotherDeck | do.MissedBlackjack) else action


def _lay_out(table: Table, action: do.InRound) -> Table:
    """Puts a round on the empty felt: the payout on show for a mend, or the next round for a result."""
    last = table.payout
    if isinstance(action, do.Mend):
        if last is None or last.status in (Status.VOIDED, Status.RULED):
            raise Refused(Fault.CARD_IS_GONE)
        return corrections.begin(table, last, quick=True)
    if table.entry is WayOfEntry.RESULTS:
        if isinstance(action, do.Settle) and not action.dealer_bust:
            raise Refused(Fault.NOTHING_SAID)
        return dealing.deal(table)
    move = parse_move(action.move) if isinstance(action, do.Play) else None
    if last and move is Choice.STAND:
        raise Refused(Fault.ALREADY_ENDED)
    if table.entry is WayOfEntry.NONE:
        raise Refused(TableFault.CHIPS_KEEP_THE_SCORE)
    if last and last.round.by_cards and isinstance(move, Card) and last.number == table.number - 1:
        # The round's own refusal says why that card is one too many.
        referee.play(last.round, move)
    raise Refused(TableFault.ENDED if table.ended else TableFault.DEAL_FIRST)


def _with_round(table: Table, round: Round, keep_blank: bool = False) -> Table:
    if table.correction:
        return replace(table, correction=replace(table.correction, round=round))
    # With its last mark taken off, a round by results has not begun.
    blank = round.entry is WayOfEntry.RESULTS and marking.is_blank(round) and not (round.aim or keep_blank)
    return replace(table, round=None if blank else round)


def _entered(round: Round, action: do.InRound) -> Round:
    match action:
        case do.Play():
            return mending.play(round, parse_move(action.move))
        case do.Mark():
            return _marked(round, _place_for(round, action), action.move)
        case do.Settle():
            if round.entry is not WayOfEntry.RESULTS:
                raise Refused(TableFault.TABLE_MOVED_ON)
            return marking.close_as_bust(round) if action.dealer_bust else marking.close(round)
        case do.ChangeCard():
            return mending.change_card(round, action.place, action.index, action.card)
        case do.ChangeTotal():
            return mending.change_total(round, action.place, action.total)
        case do.ChangeInsurance():
            return mending.change_insurance(round, action.seat)
        case do.ClearSeat():
            return mending.clear(round, action.seat)
        case do.MissedStand():
            return mending.insert_stand(round, action.place, action.index)
        case do.MissedBlackjack():
            return _with_missed_blackjack(round, action.then)
        case do.AnotherDeck():
            if not may_add_deck(round):
                raise Refused(TableFault.DECKS_ARE_FIXED)
            return _entered(replace(round, decks=round.decks + 1), action.then)


def _with_missed_blackjack(round: Round, action: do.Play | do.ChangeCard) -> Round:
    if isinstance(action, do.Play):
        return referee.accept_missed_blackjack(round, parse_move(action.move))
    try:
        return _entered(round, action)
    except Refused as refusal:
        if refusal.reason is not Reason.PEEK_MISSED_BLACKJACK:
            raise
    return mending.change_card(round, action.place, action.index, action.card, peek_missed=True)


def _place_for(round: Round, mark: do.Mark) -> Place:
    if mark.hand is None and mark.spot is None:
        return keypad.hand_to_mark(round, mark.person)
    return Place(_seat_of(round, mark.person, mark.spot or 0), mark.hand or 0)


def _marked(round: Round, place: Place, token: str) -> Round:
    if token == "clear":
        return mending.clear(round, place.seat)
    if token == "insure":
        return referee.play(round, Insure(place.seat))
    hand = mending.hand_at(round, place)
    if token == "aim":
        return round if round.entry is WayOfEntry.RESULTS and place == round.aim else mending.play(round, Aim(place))
    move = parse_move(token)
    if round.entry is WayOfEntry.RESULTS and move is Choice.DOUBLE and hand.doubled and hand.added is None:
        return round
    return referee.play(round, move) if place == round.aim else referee.play_at(round, place, move)


def _seat_of(round: Round, person: int, spot: int) -> int:
    seats = round.seats_of(person)
    if spot >= len(seats):
        raise Refused(TableFault.NOT_IN_THE_ROUND, person=person)
    return seats[spot]
