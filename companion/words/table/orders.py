"""Orders to move real chips, and what a seat says at the payout."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from companion.evening.chips import orders
from companion.evening.chips.orders import Cause, Order
from companion.evening.records import BOX, HOUSE, Record, Status
from companion.evening.table import Presence, Table
from companion.game.moves import WayOfEntry
from companion.words.amounts import clauses, count_for, written
from companion.words.language import _, ngettext
from companion.words.people import name
from companion.words.table import payouts, stars


class ChipLine(NamedTuple):
    """`short` is for the person's own seat, and `whole` names them, for speech and lists.

    `sign` is 1 where they gain and -1 where they lose. With no `order`, it only recalls or explains: nothing moves.
    `source` is the part of the `reason` that says whose chips they are, where that is not plain.
    """

    person: int | None  # None once their Join is undone
    short: str
    whole: str
    reason: str
    sign: int
    order: Order | None = None
    source: str = ""

    @property
    def in_full(self) -> str:
        """The whole order, for someone who cannot see the seat."""
        return clauses(filter(None, (self.whole, self.source)))


def lines(table: Table, shown: Sequence[Order], beside_the_cards: bool = False) -> list[ChipLine]:
    """All that is said about chips now: each order on the screen, and the rest of the payout on show.

    `beside_the_cards` leaves out how each of several hands fared, which the felt writes on the hands themselves.
    """
    record = table.payout if table.on_felt is None else None
    if record and table.rules.for_stars:
        return _stars(table, record, beside_the_cards)
    players = record.round.players if record else []
    said = []
    for person in dict.fromkeys([*players, *(order.holder for order in shown)]):
        own = [order for order in shown if order.holder == person]
        why = _reasons(table, record, person, beside_the_cards) if record and person and person in players else None
        is_recalled = table.entry is not WayOfEntry.NONE and not any(_pays_the_round(order) for order in own)
        if record and person and why is not None and is_recalled:
            said.append(_recalled(table, record, person, why))
        said += [_ordered(table, order, record, why) for order in own]
    return said


def should_hold(table: Table, person: int) -> str:
    pile = orders.holds(table, person)
    if pile < 0:
        return _("should hold nothing, and owes %(chips)s", chips=written(-pile))
    return _("should hold %(chips)s", chips=written(pile))


def after_leaving(table: Table, shown: Sequence[Order]) -> list[str]:
    """A sentence for each player of the payout on show who has left since, with what they should hold."""
    record = table.payout
    if record is None or record.version or table.on_felt or table.ended or not table.rules.for_chips:
        return []
    ordered = {order.holder for order in shown}
    gone = (id for id in record.round.players if table.person(id).presence is Presence.LEFT and id not in ordered)
    return [
        _("%(name)s has left, and should hold %(chips)s.", name=name(table.names, id), chips=written(pile))
        for id in gone
        if table.entry is not WayOfEntry.NONE and (pile := orders.holds(table, id)) >= 0
    ]


def nets_by_hand(record: Record, person: int) -> list[Fraction]:
    """What each of several hands on the felt won. Empty for one hand, for stars, or if the hands did not decide."""
    round = record.round
    if round.rules.for_stars:
        return []
    seats = round.seats_of(person)
    fared = [hand for index in seats for hand in record.results[index].hands]
    by_the_hands = round.entry is not WayOfEntry.RESULTS and record.status in (Status.PLAYED, Status.CORRECTED)
    is_whole = len(fared) == sum(len(round.seats[index].hands) for index in seats)
    return [hand.net for hand in fared] if by_the_hands and is_whole and len(fared) > 1 else []


def _pays_the_round(order: Order) -> bool:
    return order.cause is Cause.CORRECTION or (order.cause is Cause.PAYOUT and not order.late)


def _ordered(table: Table, order: Order, record: Record | None, why: list[str] | None) -> ChipLine:
    who, chips, gains = name(order.names(table), order.person), written(abs(order.chips)), order.chips > 0
    if order.takes_back or order.late:
        short, whole = _adjustment(table, order, who, chips)
    elif order.bank == BOX and gains:
        short, whole = _("Hand over %(chips)s", chips=chips), _("Hand %(name)s %(chips)s", name=who, chips=chips)
    elif gains:
        short, whole = _("Pay %(chips)s", chips=chips), _("Pay %(name)s %(chips)s", name=who, chips=chips)
    else:
        short, whole = _("Take %(chips)s", chips=chips), _("Take %(chips)s from %(name)s", name=who, chips=chips)
    source = _whose_chips(table, order, record)
    reason = clauses(filter(None, (*_why(table, order, why), source)))
    return ChipLine(order.holder, short, whole, reason, 1 if gains else -1, order, source)


def _adjustment(table: Table, order: Order, who: str, chips: str) -> tuple[str, str]:
    """The short and the whole text of a late or reversed order. It may be done already, so it names the pile."""
    pile = max(0, orders.holds(table, order.holder)) if order.holder else 0
    values = {"name": who, "chips": chips, "pile": written(pile)}
    if order.cause is Cause.CORRECTION or (order.late and not order.takes_back):
        if order.chips > 0:
            whole = _("Pay %(name)s %(chips)s, to make %(pile)s", **values)
            return _("Pay %(chips)s, to make %(pile)s", **values), whole
        whole = _("Take %(chips)s from %(name)s, to leave %(pile)s", **values)
        return _("Take %(chips)s, to leave %(pile)s", **values), whole
    if order.chips > 0:
        whole = _("Give %(name)s back %(chips)s if it was taken, to make %(pile)s", **values)
        return _("Give back %(chips)s, if taken", **values), whole
    whole = _("Take %(chips)s back from %(name)s if it was handed over, to leave %(pile)s", **values)
    return _("Take back %(chips)s, if paid", **values), whole


def _why(table: Table, order: Order, on_show: list[str] | None) -> list[str]:
    """The reasons for an order. `on_show` are those for the person's part in the payout on show, if any."""
    if order.holder is None:
        return []
    if order.late:
        return [_("from an earlier round, if not done yet")]
    taken = (
        [_("after the %(chips)s taken for the bust", chips=written(order.taken_before))] if order.taken_before else []
    )
    match order.cause:
        case Cause.BUST:
            return [_("bust")]
        case Cause.PAYOUT if table.payout and table.payout.number != table.number - 1:
            # The seats show an older round, which has just been corrected, and its cards do not explain this order.
            return [_("for round %(number)s, if not done yet", number=written(table.number - 1))]
        case Cause.PAYOUT:
            return [*(on_show or []), *taken]
        case Cause.SQUARING_UP:
            return [_("squaring up from dealing or a correction"), should_hold(table, order.person)]
        case Cause.HANDED_OUT:
            return [_("from the box")] if order.chips > 0 else [_("back to the box")]
        case Cause.NO_BUST:
            return [_("the bust no longer counts"), should_hold(table, order.person)]
        case Cause.CORRECTION:
            return [_("an earlier round was corrected")] if on_show is None else [*on_show, *taken]
        case Cause.UNDO:
            return [should_hold(table, order.person)]


def _whose_chips(table: Table, order: Order, record: Record | None) -> str:
    """Says who banks an order. Empty if that is whoever is paying out now, unless the person has left."""
    if order.bank == BOX:
        return _("back to the box") if order.cause is Cause.UNDO and order.chips < 0 else ""
    is_paying = order.bank == (record.bank if record and not record.version else table.bank)
    if order.bank == HOUSE:
        return "" if is_paying else _("with the house pile")
    if is_paying and not order.unjoined and table.person(order.person).presence is not Presence.LEFT:
        return ""
    return _("with %(name)s, who banked that round", name=name(order.names(table), order.bank))


def _reasons(table: Table, record: Record, person: int, beside_the_cards: bool) -> list[str]:
    round = record.round
    seats = [(round.seats[index], record.results[index]) for index in round.seats_of(person)]
    if beside_the_cards and nets_by_hand(record, person):
        reasons = [reason for _seat, result in seats for reason in payouts.beyond_the_hands(result)]
    else:
        reasons = [payouts.explain(round, seat, result) for seat, result in seats]
    chips = table.person(person).chips
    before, after = (chips - record.net_of(person)) % 1, chips % 1
    if after != before and record.status is Status.PLAYED:
        kept = _("%(part)s chip kept for later", part=written(after))
        reasons.append(kept if after else _("with the %(part)s chip from before", part=written(before)))
    return reasons


def _recalled(table: Table, record: Record, person: int, why: list[str]) -> ChipLine:
    net, who, total = record.net_of(person), name(table.names, person), table.person(person).chips
    moved = 0 if record.version else math.floor(total) - math.floor(total - net)
    if not table.rules.for_chips:
        short, whole = _points(int(net), who)
    elif moved:
        values = {"name": who, "chips": written(abs(moved))}
        if moved > 0:
            short, whole = _("%(chips)s already paid", **values), _("%(chips)s already paid to %(name)s", **values)
        else:
            short, whole = _("%(chips)s already taken", **values), _("%(chips)s already taken from %(name)s", **values)
    elif record.version or any(hand.is_bust for s in record.round.seats if s.person == person for hand in s.hands):
        short, whole = _("Nothing to move"), _("Nothing moves for %(name)s", name=who)
    else:
        short, whole = _("Keeps the stake"), _("%(name)s keeps the stake", name=who)
    return ChipLine(person, short, whole, clauses(why), (net > 0) - (net < 0))


def _stars(table: Table, record: Record, beside_the_cards: bool) -> list[ChipLine]:
    """A line for each player, and for a dealer who earned a star."""
    return [
        ChipLine(id, *stars.earned(table, record, id), clauses(_reasons(table, record, id, beside_the_cards)), sign)
        for id in record.scorers
        if (sign := int(record.gain_of(id) > 0)) or id != record.dealer
    ]


def _points(net: int, who: str) -> tuple[str, str]:
    count, values = count_for(net), {"name": who, "count": written(abs(net))}
    if net > 0:
        whole = ngettext("%(name)s wins %(count)s point", "%(name)s wins %(count)s points", count, **values)
        return ngettext("Wins %(count)s point", "Wins %(count)s points", count, **values), whole
    if net < 0:
        whole = ngettext("%(name)s loses %(count)s point", "%(name)s loses %(count)s points", count, **values)
        return ngettext("Loses %(count)s point", "Loses %(count)s points", count, **values), whole
    return _("Stays level"), _("%(name)s stays level", name=who)
