"""Whatever an evening brings, no money is made or lost."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening.money import kitty, payments
from companion.evening.money import nets as money
from companion.evening.records import HOUSE, Handover, Purpose
from companion.evening.table import Presence

BUY_INS = {"JPY": ("1000", "777"), "EUR": ("10", "7.51"), "KWD": ("5", "1.003")}
UNITS = {"JPY": 1, "EUR": 100, "KWD": 1000}
KINDS = ("round", "buy", "cash out", "join", "void", "ruling", "undo", "tick", "untick", "debt", "part", "price")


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
            ways = payments.cash_out(table, person.id)
            paid = chance.choice([*ways.with_people * 3, ways.with_kitty])
            return kind, payments.leave(table, person.id, paid) if paid else []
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
            due = payments.still_owed(table)
            return kind, [payments.tick(table, chance.choice(due))] if due else []
        case "part":
            due = payments.still_owed(table)[:1]
            return kind, [payments.pay_part(table, each, chance.randint(1, each.amount)) for each in due]
        case "price":
            return kind, [do.ChangeRules({"buy_in": chance.choice(BUY_INS[table.rules.currency])})]
        case "untick":
            paid = [each.handover for each in payments.payments(table) if each.noted and not each.handover.is_carried]
            return kind, [payments.untick(table, chance.choice(paid), 1)] if paid else []
    debt = Handover(person.id, other.id, chance.randint(1, 999), table.rules.currency, Purpose.BROUGHT_FORWARD)
    return kind, [do.NoteHandovers((debt,))]


def check_nets(game):
    """Against the house pile shared afresh, from each round as it now stands."""
    table, shares = game.table, Counter()
    for record in map(game.log.record, range(1, table.number)):
        sharers = {record.dealer, *record.round.players} if record.bank == HOUSE else ()
        shares.update({person: -sum(record.nets) / len(sharers) for person in sharers})
    nets = money.nets(table)
    assert sum(net.total for net in nets.values()) == 0
    chip = Fraction(table.rules.buy_in) * UNITS[table.rules.currency] / table.rules.starting_chips
    for person in table.people:
        assert abs(nets[person.id].total - chip * (person.chips - person.handed + shares[person.id])) < 1


def check_pockets(table):
    """Once all payments are made, each pocket has changed by its net and its old debts, and the kitty is empty."""
    pockets, due = Counter(), Counter({id: net.total for id, net in money.nets(table).items()})
    for id, amount in kitty.paid_in(table).items() if kitty.answer(table) else ():
        pockets.update({id: -amount, None: amount})
    for handover in [*(each for each, _ in payments.payments(table)), *payments.brought_forward(table)]:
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
    game.do(do.SetKitty(bool(seed)))
    done = set()
    while done != set(KINDS) or game.log.revision() < 150:
        kind, taps = something_to_do(game, chance)
        if taps and not game.send(*taps).fault:
            done.add(kind)
        check_nets(game)
        check_pockets(game.table)
        assert game.log.revision() < 1000, f"only {done} ever happened"
