"""What the table screen says, and which of its keys are lit."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import render_template

from companion.evening import actions as do
from companion.evening import bank, offers
from companion.evening.orders import Order
from companion.evening.table import Table
from companion.game import referee
from companion.game.cards import Card
from companion.game.moves import Call, Choice, Declared, Entry
from companion.game.round import Phase, Round
from companion.store.evenings import Evening
from companion.store.log import State
from companion.words import actions, prompts
from companion.words import table as told
from companion.words.orders import Line, lines


@dataclass(frozen=True)
class Screen:
    table: Table
    orders: tuple[Order, ...]

    @property
    def live(self) -> Round | None:
        return self.table.on_felt

    @property
    def status(self) -> tuple[str, str]:
        return told.round_number(self.table), told.who_deals(self.table)

    @property
    def prompt(self) -> str:
        return told.prompt(self.table)

    @property
    def aside(self) -> str:
        return prompts.aside(self.live, self.table.names) if self.live else ""

    @cached_property
    def lines(self) -> list[Line]:
        return lines(self.table, self.orders)

    @property
    def new_dealer(self) -> str:
        return told.new_dealer(self.table)

    @property
    def before_the_deal(self) -> str:
        return " ".join(told.before_the_deal(self.table))

    @property
    def offers(self) -> list[tuple[str, do.Action]]:
        return [(actions.offer(self.table, action), action) for action in offers.for_the_table(self.table)]

    @property
    def lit_keys(self) -> list[str]:
        table, round = self.table, self.live
        if round is None or round.phase is Phase.OVER:
            return ["enter"] if (round or (table.players and not table.ended)) and not bank.shortfall(table) else []
        lit = [str(move) for move in (*Card, *Choice, *Call, *Declared) if referee.allows(round, move)]
        return lit + ["enter"] * ("nobody-else" in lit) + ["hint"] * ("stand" in lit)

    @property
    def announcement(self) -> str:
        paid = (line.whole for line in self.lines)
        return ". ".join(filter(None, (self.aside, self.prompt, *paid, self.new_dealer, self.before_the_deal)))


def controls(state: State) -> dict[str, Any]:
    screen = Screen(state.table, state.orders)
    return {
        "revision": state.revision,
        "lit": screen.lit_keys,
        "enter": "Deal",
        "byTotals": state.table.entry is Entry.TOTALS,
        "announcement": screen.announcement,
        "speech": screen.announcement,
    }


def view(evening: Evening, state: State) -> dict[str, Any]:
    """All that the table's page needs to show this state."""
    html = render_template("table/live.html", evening=evening, scene=Screen(state.table, state.orders))
    return controls(state) | {"html": html}
