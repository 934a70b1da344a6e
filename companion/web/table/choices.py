"""What each panel offers: a function gives the values for the template of its name. None is not offered."""

from collections.abc import Callable

from companion.evening import actions as do
from companion.evening.chips.piles import ends_with_a_count
from companion.evening.controls import keypad, stakes
from companion.evening.table import Person, Presence
from companion.game import mending, referee
from companion.game.amounts import LARGEST_NUMBER
from companion.game.cards import Card
from companion.game.moves import DEALER, Aim, BuyCard, DoubleFor, Move, Place, WayOfEntry
from companion.game.round import Round
from companion.web.table.buttons import Button, Marks, plays, stake_rows
from companion.web.table.screen import Screen
from companion.words.table.actions import move_label

Values = dict[str, object]
_MOST_AMOUNTS = 6
_MOST_STAKES = 8


def of_the_table(screen: Screen) -> Values:
    """For the menu, the ways of entry, and the people."""
    table = screen.table
    goes_on = not (table.on_felt or table.ended)
    ways = [way for way in WayOfEntry if way is not WayOfEntry.NONE or table.rules.for_chips]
    return {
        "misdeal": do.Misdeal(table.deals) if table.round and not table.correction else None,
        "correct": do.Correct(table.payout.number) if table.payout and not table.on_felt else None,
        "shuffle": do.Shuffle() if goes_on and table.cards_used else None,
        "may_count": goes_on and table.rules.for_chips,
        "may_end": goes_on,
        "ends_with_a_count": ends_with_a_count(table),
        "ways": [do.SetEntry(way) for way in ways],
        "join": do.Join("", 0),
        "swap": do.SwapSeats(0, 0),
        "pass_deal": do.PassDeal(0),
        "gone": [person for person in table.people if person.presence is Presence.LEFT],
    }


def of_a_person(screen: Screen, person: Person) -> Values:
    """For their seat, a stake of theirs, and buying chips."""
    table, id = screen.table, person.id
    may_buy = table.rules.for_chips and not table.correction and person in table.seated
    return (_in_a_round(screen, screen.live, id) if screen.live else _between_rounds(screen, person)) | {
        "shows_score": table.rules.for_chips and table.entry is not WayOfEntry.NONE,
        "stake_rows": stake_rows(screen, person, _MOST_STAKES),
        "hands": [each for each in screen.felt.hands(id) if each.hand.cards or each.hand.declared],
        "purchases": [do.Buy(id, chips) for chips in stakes.to_buy(table.rules) if may_buy],
        "buy": do.Buy(id, 0),
        "rename": do.Rename(id, ""),
    }


def _in_a_round(screen: Screen, round: Round, person: int) -> Values:
    deal = screen.table.deals
    seats = [
        (
            seat.insured,
            do.ChangeInsurance(index, deal) if keypad.may_change_insurance(round, index) else None,
            do.ClearSeat(index, deal) if seat != seat.cleared() else None,
        )
        for index, seat in screen.felt.seats(person)
    ]
    return {"seats": seats}


def _between_rounds(screen: Screen, person: Person) -> Values:
    table, id = screen.table, person.id
    is_playing, deals = person.presence is Presence.PLAYING, id == table.dealer.id
    seated = table.seated
    is_here = person in seated
    may_move = is_here and len(seated) > 2
    has_spots = is_here and table.rules.spots > 1 and not deals and table.entry is not WayOfEntry.NONE
    spots = range(1, table.rules.spots + 1) if has_spots else ()
    return {
        "come_back": None if is_playing else do.SetPresence(id, Presence.PLAYING),
        "skip": do.SetPresence(id, Presence.SKIPPING) if is_playing and not deals else None,
        "rest": do.SetPresence(id, Presence.RESTING) if person.is_in else None,
        "take_the_deal": do.PassDeal(id) if person.is_in and not deals else None,
        "leave": do.SetPresence(id, Presence.LEFT) if is_here else None,
        "spots": [Button(str(count), do.SetSpots(id, count), count == len(table.stakes_of(person))) for count in spots],
        "move": do.MoveSeat(id, seated[seated.index(person) - 1].id) if may_move else None,
        "neighbours": [other for other in seated if may_move and other != person],
        "recount": do.Recount(id, max(0, person.pile)) if is_here and table.rules.for_chips else None,
        "largest_pile": LARGEST_NUMBER,
    }


def of_marks(round: Round, person: int) -> Values:
    rules, place = round.rules, keypad.hand_to_mark(round, person)
    seat = round.seats[place.seat]
    prices = keypad.prices(round, place) if rules.may_buy else range(0)
    doubles = range(1, seat.stake) if rules.may_double_for_less else range(0)
    return {
        "round": round,
        "place": place,
        "marks": Marks(rules, person, round),
        "insured": seat.insured,
        "may_clear": seat != seat.cleared(),
        "amounts": [
            [Button(move_label(rules, move), do.Mark(person, str(move))) for move in moves]
            for moves in (_usual(BuyCard, prices), _usual(DoubleFor, doubles))
            if moves
        ],
        "any_amount": do.Mark(person, ""),
    }


def of_a_hand(screen: Screen, round: Round, place: Place, index: int) -> Values:
    """For mending it, or its card at `index`."""
    hand, deal = round.hand_at(place), screen.table.deals
    has_total = hand.declared or hand.surrendered if not round.by_cards else hand.declared and place == DEALER
    totals = keypad.totals(round.rules) if has_total else []
    may_take_away = hand.cards and mending.may_take_away(round, place, index)
    may_have_stood = hand.cards and mending.may_follow_missed_stand(round, place, index)
    return {
        "ranks": [do.ChangeCard(place, index, card, deal) for card in Card],
        "totals": [
            Button(move_label(round.rules, each), do.ChangeTotal(place, each, deal), each is hand.declared)
            for each in totals
        ],
        "missed_stand": do.MissedStand(place, index, deal) if may_have_stood else None,
        "take_away": do.ChangeCard(place, index, None, deal) if may_take_away else None,
        "aim": do.Play(str(Aim(place))) if keypad.may_aim_at(screen.live, place) else None,
        "clear": do.ClearSeat(place.seat, deal),
    }


def of_the_turn(round: Round, job: keypad.Job) -> Values:
    """For a low total, or the amount of a purchase or a double."""
    if job is keypad.Job.LOW_TOTAL or round.turn is None:
        return {"buttons": plays(round.rules, (t for t in keypad.totals(round.rules) if referee.allows(round, t)))}
    buys = job is keypad.Job.BUY_FOR
    amounts = keypad.prices(round, round.turn) if buys else range(1, round.seats[round.turn.seat].stake + 1)
    return {
        "buttons": plays(round.rules, _usual(BuyCard if buys else DoubleFor, amounts)),
        "limits": (amounts[0], amounts[-1]),
        "any_amount": do.Play("") if len(amounts) > _MOST_AMOUNTS else None,
    }


def _usual(move_for: Callable[[int], Move], amounts: range) -> list[Move]:
    return [move_for(amount) for amount in stakes.usual(amounts[0], amounts[-1], _MOST_AMOUNTS)] if amounts else []
