"""All that one seat is drawn from, and no more, so that a seat which a tap leaves alone is not drawn again."""

from fractions import Fraction
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.controls import keypad, offers
from companion.evening.table import Person, Presence
from companion.game.moves import DEALER, Call, Declared, Place, WayOfEntry
from companion.game.round import Phase, Round
from companion.game.rules import Rules
from companion.web.table.felt import Laid
from companion.web.table.screen import Screen
from companion.words.table import actions, orders
from companion.words.table import felt as felt_words
from companion.words.table.status import the_bank


class HandView(NamedTuple):
    laid: Laid
    who: str
    notes: tuple[str, ...]
    net: Fraction | None  # at the payout, for one of several
    is_aimed_at: bool
    hides_total: bool


class StakeRows(NamedTuple):
    lowest: int
    highest: int
    is_crowded: bool  # there is no room for a row a spot


class InsuranceOffer(NamedTuple):
    tap: do.Mark
    seat: int
    who: str
    price: Fraction
    is_taken: bool


class SeatView(NamedTuple):
    person: Person
    rules: Rules  # of the round on show, if there is one
    for_chips: bool
    in_play: bool
    shows_score: bool
    is_correcting: bool
    deals: bool
    dealt: bool  # the round on show
    hands: tuple[HandView, ...]
    stakes: tuple[int, ...]
    stake_rows: StakeRows | None
    lines: tuple[orders.ChipLine, ...]
    difference: tuple[Fraction, Fraction] | None
    absence: str
    way_back: tuple[do.Action, str] | None
    pile: str
    bank: str
    marking: Round | None
    offers_dealers_hands: bool  # by results, on the dealer's seat
    dealers_call: Call | None  # None until something is said, while the screen is still about the last round
    may_play_later: bool  # by results: not in this round, but the link may stay down until the next
    insurance: tuple[InsuranceOffer, ...]
    dealers_totals: tuple[Declared, ...]


def seat_view(screen: Screen, person: Person) -> SeatView:
    table, felt, live = screen.table, screen.felt, screen.live
    deals = person.id == felt.dealer and not table.ended
    marking = felt.marking if felt.marking and person.id in felt.marking.players else None
    absence = "" if felt.seats(person.id) or deals or table.ended else felt_words.absence(table, person)
    counts_chips = table.rules.for_chips and screen.entry is not WayOfEntry.NONE
    stakes = felt.stakes(person)
    return SeatView(
        person=person,
        rules=(felt.round or table).rules,
        for_chips=table.rules.for_chips,
        in_play=live is not None,
        shows_score=screen.entry is not WayOfEntry.NONE,
        is_correcting=table.correction is not None,
        deals=deals,
        dealt=person.id == felt.dealt_by,
        hands=_hands(screen, person, felt.round) if felt.round else (),
        stakes=stakes,
        stake_rows=_stake_rows(screen, len(stakes)) if stakes and (marking or not live) else None,
        lines=tuple(line for line in screen.lines if line.person == person.id),
        difference=felt.difference(person.id),
        absence=absence,
        way_back=_way_back(screen, person) if absence and not live else None,
        pile=orders.should_hold(table, person.id) if screen.show_piles and counts_chips else "",
        bank=" ".join(the_bank(table)) if deals and counts_chips and (felt.marking or not live) else "",
        marking=marking,
        offers_dealers_hands=deals and felt.marking is not None,
        dealers_call=keypad.dealers_call(live) if deals and live and felt.marking else None,
        may_play_later=bool(felt.marking and not marking and person.is_in and not table.correction),
        insurance=_insurance(screen, person, live) if live and live.phase is Phase.INSURANCE else (),
        dealers_totals=tuple(keypad.dealers_totals(live)) if deals and live else (),
    )


def _hands(screen: Screen, person: Person, round: Round) -> tuple[HandView, ...]:
    table = screen.table
    nets = orders.nets_by_hand(table.payout, person.id) if table.payout and not screen.live else []

    def view(index: int, laid: Laid) -> HandView:
        is_played = screen.live is not None and laid.place != DEALER
        return HandView(
            laid,
            who=felt_words.whose_hand(round, table.names, laid.place),
            notes=tuple(felt_words.notes(round.rules, round.seats[laid.place.seat], laid.hand)) if is_played else (),
            net=nets[index] if nets else None,
            is_aimed_at=laid.place == round.aim,
            hides_total=screen.live is not None and screen.hide_totals and not laid.hand.declared,
        )

    return tuple(view(index, laid) for index, laid in enumerate(screen.felt.hands(person.id)))


def _stake_rows(screen: Screen, spots: int) -> StakeRows:
    rules, felt = (screen.live or screen.table).rules, screen.felt
    is_crowded = spots > 1 and spots * len(felt.people) > (8 if felt.marking else 12)
    return StakeRows(rules.min_stake, rules.max_stake, is_crowded)


def _way_back(screen: Screen, person: Person) -> tuple[do.Action, str]:
    is_short = person.presence is Presence.PLAYING
    action = offers.refill(screen.table, person) if is_short else do.SetPresence(person.id, Presence.PLAYING)
    return action, actions.offer(screen.table, action)


def _insurance(screen: Screen, person: Person, round: Round) -> tuple[InsuranceOffer, ...]:
    names = screen.table.names
    return tuple(
        InsuranceOffer(
            keypad.mark(round, Place(index), "insure"),
            index,
            felt_words.whose_hand(round, names, Place(index)),
            seat.insurance_price,
            seat.insured,
        )
        for index, seat in screen.felt.seats(person.id)
    )
