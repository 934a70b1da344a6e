"""Someone who moves real chips just as the screen says, once for each order, and knows nothing of the books."""

import math
from collections import Counter

from companion.evening.chips import orders


class ObedientDealer:
    def __init__(self, table):
        self.piles = Counter({person.id: person.pile for person in table.people})
        self.followed, self.on_screen = {}, set()

    def obey(self, shown):
        for order in shown:
            told = (order.person, order.bank, order.chips)
            if order.id in self.followed:
                assert order.id in self.on_screen, "an order came back as if it were new"
                assert self.followed[order.id] == told, "an order changed"
            else:
                self.followed[order.id] = told
                self.piles[order.person] += order.chips
                self.piles[order.bank] -= order.chips
        self.on_screen = {order.id for order in shown}

    def counted(self, before, after):
        """A count, or taking one back, moves no chip: it says that the piles were never what the books thought."""
        for person in after.people:
            self.piles[person.id] += person.pile - before.person(person.id).pile

    def check(self, table, settled_for=()):
        if not table.rules.for_chips:
            assert not self.followed
            return
        assert not any(pile for id, pile in self.piles.items() if id > len(table.people)), "an undone Join kept chips"
        assert {p.id: self.piles[p.id] for p in table.people} == {p.id: orders.holds(table, p.id) for p in table.people}
        for id in settled_for:
            assert self.piles[id] == math.floor(table.person(id).chips)
