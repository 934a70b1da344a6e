"""Takes the first release's actions as it did, where today's evening would do otherwise.

A round ends when the stored results say so, and with those results.
"""

import secrets
from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening import apply, events
from companion.evening.events import Effect
from companion.evening.faults import TableFault
from companion.evening.names import tidy
from companion.evening.play import corrections, dealing, entering, seating, settings
from companion.evening.play.corrections import FindRecord
from companion.evening.records import Record, Status
from companion.evening.table import Presence, Table
from companion.game import mending, replay
from companion.game.hand import Hand
from companion.game.payout import SeatResult, outright, settle
from companion.game.presets import spell_rules
from companion.game.ranking import Outcome
from companion.game.refusal import Refused
from companion.game.round import Phase, Round
from companion.store.first_release.formats import NewRules, OldAction, Retold

Nets = tuple[Fraction, ...]
# Any tap paid out a round that had waited on the dealer's chips, even hiding the totals.
PAY_OUT = do.Deal()


def open_table(opening: do.Open) -> Table:
    table = seating.open_table(do.Open(tuple(_stand_in() for _ in opening.names), opening.rules))
    named = zip(table.people, opening.names, strict=True)
    people = tuple(replace(person, name=name, stakes=_first_stakes(table)) for person, name in named)
    return replace(table, people=people, house_shares=None)


def as_today(table: Table, action: OldAction) -> do.Action:
    if isinstance(action, NewRules):
        before = spell_rules(table.rules)
        return do.ChangeRules({key: value for key, value in spell_rules(action.rules).items() if value != before[key]})
    return do.Confirm(action.note) if isinstance(action, Retold) else action


def is_for_the_round(table: Table, action: OldAction) -> bool:
    return table.round is not None and isinstance(action, do.InRound | do.SetStake)


def take(table: Table, action: OldAction, nets: Nets, find_record: FindRecord) -> Effect:
    """Applies an old action without settling its round. Only a correction uses `nets`."""
    effect = _take(table, action, nets, find_record)
    moves_chips = isinstance(action, do.Buy | do.Rename) or effect.record
    return effect._replace(table=_with_chips_now_held(effect.table)) if moves_chips else effect


def settled(effect: Effect, nets: Nets, refereed: bool) -> Effect:
    """Settles the round with its stored nets. `refereed` is whether every one of its moves was accepted."""
    table, round = effect.table, effect.table.round
    if round is None:
        raise Refused(TableFault.NO_ROUND)
    results = kept_results(round, nets, table.number, refereed and round.phase is Phase.OVER)
    record = Record(table.number, table.dealer.id, table.stint.number, round, results)
    return Effect(dealing.book(table, record), effect.events, record)


def kept_results(round: Round, nets: Nets, number: int, refereed: bool = True) -> tuple[SeatResult, ...]:
    if len(nets) != len(round.seats):
        raise Refused(TableFault.SEAT_COUNT, number=number)
    today = zip(settle(round), nets, strict=True)
    return tuple(result if refereed and result.net == net else outright(Outcome.RECORDED, net) for result, net in today)


def _take(table: Table, action: OldAction, nets: Nets, find_record: FindRecord) -> Effect:
    match action:
        case NewRules():
            return _change_rules(table.between_rounds(), action)
        case Retold() | do.Void() | do.Ruling():
            return _correct(table, action, nets, find_record)
        case do.SetStake():
            return Effect(entering.set_stake(table, action))
        case do.Deal():
            # With a round on the felt, it asked to pay out.
            return Effect(table if table.round else dealing.deal(table))
        case do.Join():
            effect = apply.apply(table, do.Join(_stand_in(), action.after))
            joined = effect.table.with_person(len(effect.table.people), name=action.name, stakes=_first_stakes(table))
            return effect._replace(table=joined)
        case do.Rename():
            renamed = events.Renamed(table.person(action.person).name, action.name)
            return Effect(table.with_person(action.person, name=action.name), (renamed,))
        case do.Buy() | do.Credit():
            effect = apply.apply(replace(table, round=None), action)
            return effect._replace(table=replace(effect.table, round=table.round))
    return Effect(_enter(table, action)) if isinstance(action, do.InRound) else apply.apply(table, action)


def _first_stakes(table: Table) -> tuple[int]:
    """What a newcomer staked: the lowest even amount within the limits."""
    lowest = table.rules.min_stake
    return (min(lowest + lowest % 2, table.rules.max_stake),)


def _stand_in() -> str:
    """A name that passes today's checks, for one that may not."""
    return secrets.token_hex(8)


def _enter(table: Table, action: do.InRound) -> Table:
    if table.round is None:
        raise Refused(TableFault.DEAL_FIRST)
    if isinstance(action, do.ChangeTotal):
        hand = replace(mending.hand_at(table.round, action.place), declared=action.total, surrendered=False)
        return replace(
            table, round=_without_a_needless_total(replay.in_play(table.round.with_hands(action.place, hand)))
        )
    table = entering.enter(table, action)
    round = table.round
    # After a missed Stand, the first release took every card that could be a hit for one.
    while round and round.held:
        round = mending.play(round, round.held[0])
    return replace(table, round=round)


def _with_chips_now_held(table: Table) -> Table:
    round = table.round
    if round is None or round.turn is None or not round.rules.for_chips:
        return table
    for index, seat in list(enumerate(round.seats))[round.turn.seat :]:
        round = round.with_seat(index, replace(seat, chips=max(table.person(seat.person).chips, seat.at_risk)))
    return replace(table, round=round)


def _without_a_needless_total(round: Round) -> Round:
    """Drops the dealer's total once no hand waits on it, as a mend or a correction did."""
    bare = replace(round, dealer=Hand())
    return bare if not round.by_cards and not round.dealer.is_blackjack and bare.phase is Phase.OVER else round


def _change_rules(table: Table, action: NewRules) -> Effect:
    """Changes the rules without checking the length or the starting chips against the evening so far."""
    if action.rules.scoring != table.rules.scoring:
        raise Refused(TableFault.SCORING_IS_FIXED, "scoring")
    changed, told, _ = settings.set_rules(table, action.rules)
    if changed.decks != table.decks:
        told = (*told, events.DecksChanged(changed.decks))
    same_pack = (changed.decks, changed.rules.shuffle) == (table.decks, table.rules.shuffle)
    return Effect(changed if same_pack else replace(changed, cards_used=0), told)


def _correct(table: Table, action: Retold | do.Void | do.Ruling, nets: Nets, find_record: FindRecord) -> Effect:
    old = corrections.settled(table, action.number, find_record)
    if isinstance(action, Retold):
        new = _retold(old, action, nets)
    elif isinstance(action, do.Ruling):
        # Its note may be one that today's check finds blank.
        new = corrections.rebooked(old, do.Ruling(action.number, action.tenths, _stand_in()))
        kept = zip(old.results, new.results, strict=True)
        new = replace(new, results=tuple(was if was.net == now.net else now for was, now in kept))
    else:
        new = corrections.rebooked(old, action)
    effect = corrections.book(table, old, new, tidy(action.note), find_record)
    return effect._replace(table=_with_the_deal_as_it_was(table, effect.table, old, new))


def _retold(old: Record, action: Retold, nets: Nets) -> Record:
    if len(action.seats) != len(old.results):
        raise Refused(TableFault.SEAT_COUNT, number=old.number)
    seats = tuple(
        replace(seat, stake=given.stake if old.round.rules.for_chips else 1, insured=given.insured, hands=given.hands)
        for seat, given in zip(old.round.seats, action.seats, strict=True)
    )
    round = replace(old.round, seats=seats, dealer=action.dealer, decks=action.decks)
    round, refereed = replace(round, peek_missed=action.peek_missed and round.ended_by_peek), True
    try:
        round = _without_a_needless_total(replay.finished(round))
    except Refused:
        refereed = False
    results = kept_results(round, nets, old.number, refereed)
    return replace(old, round=round, results=results, status=Status.CORRECTED, version=old.version + 1)


def _with_the_deal_as_it_was(before: Table, after: Table, old: Record, new: Record) -> Table:
    """Puts the deal where it was: only voiding the round that had just passed it took it back."""
    voided = (new.status is Status.VOIDED) - (old.status is Status.VOIDED)
    stint, passed = before.stint, before.passed_from
    if old.stint == stint.number:
        stint = replace(stint, dealt=stint.dealt - voided)
    elif passed and voided > 0 and old == before.payout and before.person(old.dealer).presence is Presence.PLAYING:
        stint = replace(passed, dealt=passed.dealt - 1, on_credit=False)
    return replace(after, stint=stint, passed_from=None)
