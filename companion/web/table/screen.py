"""What the table screen shows and says."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from flask import render_template, request
from markupsafe import Markup

from companion.evening import actions as do
from companion.evening import coaching
from companion.evening.chips.orders import Cause, Order
from companion.evening.controls import keypad, offers, stakes
from companion.evening.records import Record
from companion.evening.table import Table
from companion.game.moves import Call, Move, WayOfEntry
from companion.game.round import Round
from companion.store.evenings.evening import Evening
from companion.store.log.entries import State
from companion.web.table.felt import Felt
from companion.web.table.strip import Strip
from companion.words.table import actions, late_corrections, prompts
from companion.words.table import felt as felt_words
from companion.words.table import status as status_words
from companion.words.table.orders import ChipLine, after_leaving, lines


class Key(NamedTuple):
    name: str
    label: str
    lit: bool
    tap: do.Tap | None  # None opens the panel of its name


class Keys(NamedTuple):
    of_hands: tuple[Key, ...]
    of_moves: tuple[Key, ...]
    answers: tuple[Key, ...]
    by_cards: bool


class Taps:
    """The taps that are the same at every table."""

    undo, deal, settle, reopen = do.Undo(), do.Deal(), do.Settle(), do.Reopen()
    cancel, confirm, credit = do.Cancel(), do.Confirm(), do.Credit()
    enter, everyone_lost = do.Key("Enter"), do.Play(Call.EVERYONE_LOST)


# These are sent as keys, since what they mean depends on the table when their turn comes.
_KEYED = {keypad.Job.ENTER: Taps.enter, keypad.Job.INSURE: do.Key("i"), keypad.Job.BUY: do.Key("y")}


def _tap(does: Move | keypad.Job) -> do.Tap | None:
    return _KEYED.get(does) if isinstance(does, keypad.Job) else do.Play(str(does))


@dataclass(frozen=True)
class Screen:
    table: Table
    orders: tuple[Order, ...]
    hide_totals: bool = False
    show_piles: bool = False
    replaced: Record | None = None  # in an ended evening, the round on show as it stood before its correction
    taps = Taps

    @property
    def live(self) -> Round | None:
        return self.table.on_felt

    @property
    def entry(self) -> WayOfEntry:
        return self.live.entry if self.live else self.table.entry

    @cached_property
    def felt(self) -> Felt:
        return Felt(self.table)

    @property
    def strip(self) -> Strip:
        return Strip(self.felt, self.hide_totals)

    @cached_property
    def keys(self) -> Keys | None:
        """The keys of the round in play, or else of the next."""
        round = keypad.to_key(self.table)
        if round is None:
            return None
        of_hands, of_moves, answers = (
            tuple(Key(str(does), felt_words.key(round, does), lit, _tap(does)) for does, lit in group)
            for group in (keypad.hand_keys(round), keypad.move_keys(round), keypad.answer_keys(round))
        )
        return Keys(of_hands, of_moves, answers, round.by_cards)

    @property
    def asked(self) -> list[Key]:
        """The answers to the question that is open now."""
        return [key for key in self.keys.answers if key.lit] if self.keys and self.live else []

    @property
    def may_deal(self) -> bool:
        return keypad.may_deal(self.table)

    @property
    def may_settle(self) -> bool:
        return keypad.may_settle(self.felt.marking)

    @cached_property
    def blackjack_pays(self) -> dict[int, Fraction]:
        """What a blackjack wins at each usual stake."""
        rules = self.table.rules
        usual = stakes.usual(rules.min_stake, rules.max_stake, 6)
        return {stake: stakes.blackjack_pays(rules, stake) for stake in usual}

    @cached_property
    def prompt(self) -> str:
        return status_words.prompt(self.table, self.hide_totals)

    @cached_property
    def order_line(self) -> str:
        """The prompt as it is shown. When it is spoken, the orders themselves follow it."""
        table = self.table
        is_paying = table.payout and not (self.live or table.misdealt or self.entry is WayOfEntry.NONE)
        has_orders = any(line.order and line.order.cause is not Cause.HANDED_OUT for line in self.lines)
        return status_words.pay_now(self.prompt) if is_paying and has_orders else self.prompt

    @cached_property
    def aside(self) -> str:
        return prompts.aside(self.live, self.table.names, self.hide_totals) if self.live else ""

    @cached_property
    def lines(self) -> list[ChipLine]:
        if self.replaced and self.table.payout:
            return late_corrections.lines(self.table, self.replaced, self.table.payout)
        return lines(self.table, self.orders, beside_the_cards=True)

    @property
    def lines_off_the_felt(self) -> list[ChipLine]:
        """Orders that no seat carries: for someone who has left, or while the seats show a correction."""
        seated = [] if self.table.correction else [person.id for person in self.felt.people]
        return [line for line in self.lines if (line.order or self.replaced) and line.person not in seated]

    @cached_property
    def new_dealer(self) -> str:
        return status_words.new_dealer(self.table)

    @cached_property
    def before_the_deal(self) -> str:
        return " ".join([*after_leaving(self.table, self.orders), *status_words.before_the_deal(self.table)])

    @cached_property
    def offers(self) -> list[tuple[str, do.Action]]:
        return [(actions.offer(self.table, action), action) for action in offers.for_the_table(self.table)]

    @property
    def announcement(self) -> str:
        """The whole screen, for a screen reader."""
        return self._said([line.in_full for line in self.lines], self.before_the_deal)

    def speech(self, revision: int) -> str:
        """What to say aloud. An order is spoken only by the tap that made it: heard again, it would be obeyed again."""
        fresh = [line for line in self.lines if line.order and line.order.revision == revision]
        has_no_orders = not self.table.rules.for_chips or self.replaced
        return self._said([line.in_full for line in (self.lines if has_no_orders else fresh)])

    def _said(self, paid: list[str], after: str = "") -> str:
        # In play an order is about the hand that has just ended, and at the payout about what the prompt says.
        middle = [*paid, self.prompt] if self.live else [self.prompt, *paid]
        sentences = filter(None, (self.aside, *middle, self.new_dealer, after))
        return " ".join(each if each[-1] in ".?!" else f"{each}." for each in sentences)


def on_this_device(evening: Evening, state: State) -> Screen:
    """The screen with this device's own choices, which `felt.js` keeps in cookies. Totals hide for one evening only."""
    hide_totals = request.cookies.get("hide_totals") == evening.id
    show_piles = request.cookies.get("show_piles", "off") != "off"
    table, payout = state.table, state.table.payout
    shows_a_late_correction = table.ended and not (table.correction or state.orders or table.rules.for_stars)
    replaced = None
    if payout and payout.version and shows_a_late_correction:
        replaced = evening.record(payout.number, versions_back=1)
    return Screen(table, state.orders, hide_totals, show_piles, replaced)


def facts(screen: Screen, revision: int) -> dict[str, Any]:
    return {
        "revision": revision,
        "deal": screen.table.deals,
        "entry": screen.entry,
        "announcement": screen.announcement,
        "may_coach": coaching.paid_round(screen.table) is not None,
        "speech": screen.speech(revision),
    }


def view(evening: Evening, state: State) -> dict[str, Any]:
    """All that the table's page needs to show this state."""
    screen = on_this_device(evening, state)
    return facts(screen, state.revision) | {"html": render_template("table/live.html", evening=evening, screen=screen)}


def tight(html: Markup) -> Markup:
    """Removes the line breaks between tags, which would double the nodes that each tap has to compare."""
    return Markup(re.sub(r">\s*\n\s*", ">", html.strip()))
