"""Whatever an evening brings, no money is made or lost."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening import money, settling
from companion.evening.records import Handover, Purpose
from companion.evening.table import Presence

BUY_INS = {"JPY": ("1000", "777"), "EUR": ("10", "7.51"), "KWD": ("5", "1.003")}
UNITS = {"JPY": 1, "EUR": 100, "KWD": 1000}
KINDS = ("round", "buy", "cash out", "join", "void", "ruling", "undo", "tick", "untick", "debt")


def something_to_do(game, chance):
    """A kind of thing to do, and its taps. The table may refuse them."""
    if game.table.round:
        game.do(do.Misdeal())  # an Undo went back into it
    game.send(do.Credit())
    table = game.table
    person, other = chance.sample(table.people, 2)
    number = chance.randint(1, table.number)
    kind = chance.choice([*KINDS, "round", "round"])
    match kind:
        case "round":
            stakes = [do.SetStake(each.id, chance.randint(1, 5)) for each in table.players]
            marks = [do.Key(chance.choice("wlea")) for _ in table.players]
            return kind, [*stakes, *marks, do.Key("enter")]
        case "buy":
            return kind, [do.Buy(person.id, chance.randint(1, 60))]
        case "cash out":
            ways = settling.cash_out(table, person.id)
            paid = chance.choice([*ways.with_people * 3, ways.with_kitty])
            return kind, [settling.tick(table, paid), do.SetPresence(person.id, Presence.LEFT)] if paid else []
        case "join" if person.presence is Presence.LEFT:
            return kind, [do.SetPresence(person.id, Presence.PLAYING)]
        case "join":
            return kind, [do.Join(f"Seat {len(table.people) + 1}", person.id)]
        case "void":
            return kind, [chance.choice([do.Void, do.Restore])(number)]
        case "ruling":
            seats = record.round.seats if (record := game.log.record(number)) else ()
            return kind, [do.Ruling(number, tuple(5 * chance.randint(-9, 9) for _ in seats), "Seen")]
        case "undo":
            return kind, [do.Undo()] * chance.randint(1, 3)
        case "tick":
            due = settling.still_owed(table)
            return kind, [settling.tick(table, chance.choice(due))] if due else []
        case "untick":
            paid = [each.handover for each in settling.payments(table) if each.noted and each.can_tick]
            return kind, [settling.untick(table, chance.choice(paid), 1)] if paid else []
    debt = Handover(person.id, other.id, chance.randint(1, 999), table.rules.currency, Purpose.BROUGHT_FORWARD)
    return kind, [do.NoteHandovers((debt,))]


def check_nets(table):
    nets = money.nets(table)
    assert sum(net.total for net in nets.values()) == 0
    chip = Fraction(table.rules.buy_in) * UNITS[table.rules.currency] / table.rules.starting_chips
    played = [person for person in table.people if person.played]
    for person in table.people:
        share = table.house / len(played) if person.played else 0
        assert abs(nets[person.id].total - chip * (person.chips - person.handed + share)) < 1


def check_pockets(table, payments, kitty):
    """Once these are all made, each pocket has changed by its net and its old debts, and the kitty is empty."""
    pockets, due = Counter(), Counter({id: net.total for id, net in money.nets(table).items()})
    for id, amount in settling.paid_in(table).items() if kitty else ():
        pockets.update({id: -amount, None: amount})
    for handover, _ in payments:
        assert handover.amount > 0
        books = due if handover.purpose is Purpose.BROUGHT_FORWARD else pockets
        books.update({handover.payer: -handover.amount, handover.payee: handover.amount})
    assert pockets == due


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("bank", ["house", "dealer"])
@pytest.mark.parametrize("currency", BUY_INS)
def test_money_always_adds_up_to_zero(start, currency, bank, seed):
    chance = random.Random(f"{currency} {bank} {seed}")
    rules = {"buy_in": BUY_INS[currency][seed], "currency": currency, "starting_chips": (70, 333)[seed], "bank": bank}
    game = start("North East South West", entry="results", rotate_every=2, **rules)
    done = set()
    while done != set(KINDS) or game.log.revision() < 150:
        kind, taps = something_to_do(game, chance)
        if taps and not game.send(*taps).refusal:
            done.add(kind)
        table = game.table
        check_nets(table)
        check_pockets(table, settling.payments(table), settling.uses_kitty(table))
        check_pockets(table, [*settling.between_people(table), *settling.by_kitty(table)], kitty=True)
        assert game.log.revision() < 1000, f"only {done} ever happened"
