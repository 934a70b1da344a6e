"""The buttons that both a seat and a panel show: stakes, and the marks of entry by results."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.controls import keypad, stakes
from companion.evening.table import Person
from companion.game.moves import Move
from companion.game.round import Round
from companion.game.rules import Rules
from companion.web.table.screen import Screen
from companion.words.table.actions import move_label
from companion.words.table.felt import whose_spot


class Button(NamedTuple):
    label: str
    tap: do.Action
    pressed: bool | None = None
    who: str = ""


class StakeRow(NamedTuple):
    """One spot's stake, as the tap that would set it, and the taps for the usual amounts."""

    who: str
    now: do.SetStake
    usual: list[do.SetStake]
    has_others: bool


class Marks:
    """What a person's hand can be marked as in `round`, or without one in a later round."""

    def __init__(self, rules: Rules, person: int, round: Round | None) -> None:
        place = keypad.hand_to_mark(round, person) if round else None
        made = [mark for mark in keypad.marks(rules) if round and place and keypad.is_marked(round, place, mark)]
        self.buttons = [
            Button(move_label(rules, each), do.Mark(person, each), each in made) for each in keypad.marks(rules)
        ]
        self.insure = do.Mark(person, "insure") if rules.may_insure else None
        self.clear = do.Mark(person, "clear")


def plays(rules: Rules, moves: Iterable[Move], chosen: Move | None = None) -> list[Button]:
    return [Button(move_label(rules, move), do.Play(str(move)), move == chosen if chosen else None) for move in moves]


def stake_rows(screen: Screen, person: Person, most: int) -> list[StakeRow]:
    rules, staked = (screen.live or screen.table).rules, screen.felt.stakes(person)
    usual = stakes.usual(rules.min_stake, rules.max_stake, most)
    return [
        StakeRow(
            whose_spot(person.id, person.name, spot, staked),
            do.SetStake(person.id, stake, spot),
            [do.SetStake(person.id, amount, spot) for amount in usual],
            has_others=len(usual) <= rules.max_stake - rules.min_stake,
        )
        for spot, stake in enumerate(staked)
    ]
