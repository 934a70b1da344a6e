"""Seeded rounds, and the buttons that a host touches to enter one of them in each way."""

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.demo import sample
from companion.evening.play.seating import open_table
from companion.game import ranking, referee
from companion.game.moves import DEALER, Call, Choice, Declared, Place, WayOfEntry
from companion.game.ranking import Kind
from companion.game.round import Phase
from companion.words.table.actions import move_label


def seeded_rounds(names, rules, rounds, seed):
    """Yields what was done before each deal, the round's record, and the table after it."""
    table, before = open_table(do.Open(tuple(names), rules)), []
    for action in sample.play(table, rounds, seed):
        effect = apply.apply(table, action)
        table = effect.table
        if isinstance(action, do.SetStake | do.Buy):
            before.append(action)
        if effect.record:
            yield before, effect.record, table
            before = []


def before_the_deal(tablet, action, names):
    who = names[action.person]
    if isinstance(action, do.Buy):
        return tablet.do(f"{who} buys {action.chips}")
    # A seat with no rack of stakes has the one chip, which opens them.
    if not tablet.control(f"{who} stakes {action.stake}").is_visible():
        tablet.touch(tablet.page.get_by_role("group", name=who, exact=True).locator(".head .chip"))
    return tablet.do(f"{who} stakes {action.stake}")


def buttons(entry, record, names):
    if entry == "none":
        return []
    if entry == "results":
        return [*(list(_results(record, names)) or ["Everyone lost"]), "Settle"]
    played = record.round
    round, labels = referee.open_round(played.rules, played.decks, played.seats, WayOfEntry(entry)), ["Deal"]
    moves = _totals(played) if entry == "totals" else _cards(played, as_dealt=entry == "dealt")
    for move in moves:
        # A round settles itself on the last key that matters.
        if round.phase is not Phase.OVER:
            round = referee.play(round, move)
            labels.append(move_label(played.rules, move))
    return labels


def _cards(round, as_dealt):
    seats = [[move for _, move in seat.moves()] for seat in round.seats]
    up, *rest = round.dealer.cards
    peek = [Call.DEALER_BLACKJACK] * round.ended_by_peek
    if as_dealt:
        first, second = ([moves[index] for moves in seats] for index in (0, 1))
        return [*first, up, *second, *peek, *(move for moves in seats for move in moves[2:]), *rest]
    if peek:
        return [up, *peek, *_who_else_has_blackjack(round, lambda hand: hand.cards)]
    return [up, *(move for moves in seats for move in moves), *rest]


def _who_else_has_blackjack(round, keys_for):
    hands = list(round.hands())
    while hands and not hands[-1].is_blackjack:
        hands.pop()
    for hand in hands:
        yield from keys_for(hand) if hand.is_blackjack else [Call.NO_BLACKJACK]
    yield Call.NOBODY_ELSE


def _totals(round):
    if round.ended_by_peek:
        yield Call.DEALER_BLACKJACK
        yield from _who_else_has_blackjack(round, lambda hand: [Declared.BLACKJACK])
        return
    for index, seat in enumerate(round.seats):
        yield from [Choice.SPLIT] * (len(seat.hands) - 1)
        for number, hand in enumerate(seat.hands):
            yield from [Choice.DOUBLE] * hand.doubled
            yield _total(round, Place(index, number))
    yield _total(round, DEALER) if round.waits_on_dealer else Call.NO_BLACKJACK


def _total(round, place):
    kinds = {kind: declared for declared, kind in ranking.DECLARED_KINDS.items()}
    return kinds.get(round.kind_at(place)) or Declared(f"total-{max(16, round.hand_at(place).total.points)}")


def _results(record, names):
    """The dealer's hand unless it stood, and whatever Settle would otherwise get wrong."""
    round = record.round
    dealer = round.kind_at(DEALER)
    unmarked = "Won" if dealer is Kind.BUST else "Lost"
    on_the_seat = ("Won", "Blackjack", "Lost" if dealer is Kind.BUST else "Pushed")
    if dealer is not Kind.TOTAL:
        yield "Dealer bust" if dealer is Kind.BUST else "Dealer blackjack"
    for index, (seat, result) in enumerate(zip(round.seats, record.results, strict=True)):
        who = names[seat.person]
        for _ in seat.hands[1:]:
            yield from (f"{who}: More", "Split")
        marks = [mark_for(round, Place(index, number), hand.net) for number, hand in enumerate(result.hands)]
        for number, (hand, mark) in enumerate(zip(seat.hands, marks, strict=True)):
            if hand.doubled and mark != "Pushed":
                yield from (f"{who}: More", "Double")
            later = zip(seat.hands[number + 1 :], marks[number + 1 :], strict=True)
            # Marks go to a seat's first unmarked hand, so one is marked to get at the next.
            if mark != unmarked or any(each != unmarked or other.doubled for other, each in later):
                yield from [f"{who}: {mark}"] if mark in on_the_seat else [f"{who}: More", mark]


def mark_for(round, place, net):
    if round.kind_at(place) is Kind.BLACKJACK:
        return "Blackjack"
    return "Won" if net > 0 else "Lost" if net else "Pushed"


def play(tablet, entry, rounds):
    """Enters the rounds by touch, checking the scores after each. Returns the taps in play, and those before deals."""
    in_play = between = 0
    for before, record, table in rounds:
        labels = buttons(entry, record, table.names)
        start = tablet.taps
        for action in before:
            before_the_deal(tablet, action, table.names)
        between, start = between + tablet.taps - start, tablet.taps
        tablet.do(*labels)
        in_play += tablet.taps - start
        assert tablet.state()["chips"] == {person.name: person.chips for person in table.people}, (
            record.number,
            labels,
        )
    return in_play, between
