"""`companion chart`: the strategy chart and the edge, for a terminal or as JSON."""

import json
import sys
from collections.abc import Iterable, Iterator

import click

from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.odds.analysis import TWO_CARD_HANDS, Analysis, Play, analyse
from companion.odds.chart import UP_CARD_NAMES, UP_CARDS, Cell, Kind, strategy_chart
from companion.odds.dealer import OUTCOMES
from companion.odds.hands import card_name
from companion.words.people import quoted
from companion.words.refusals import say
from companion.words.verdict import edge_sentence

_HEADINGS = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pair"}
_COLOURS = {
    Play.STAND: "yellow",
    Play.HIT: "white",
    Play.DOUBLE: "green",
    Play.SPLIT: "cyan",
    Play.SURRENDER: "magenta",
}


def run(preset: str, settings: Iterable[str], as_json: bool) -> None:
    try:
        rules = parse_rules({"preset": preset, **dict(map(_key_and_value, settings))})
    except Refused as refusal:
        click.echo(f"Error: {say(refusal)}", err=True)
        sys.exit(2)
    analysis = analyse(rules)
    click.echo(json.dumps(_as_json(analysis)) if as_json else "\n".join(_lines(rules, analysis)))


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise click.UsageError(f"--set takes KEY=VALUE, such as decks=2, not {quoted(setting)}.")
    return key, value


def _as_json(analysis: Analysis) -> dict[str, object]:
    def values(cards: tuple[int, int], up: int) -> dict[Play, float | None]:
        plays = analysis.plays(cards, up)
        return {play: round(plays[play], 9) if play in plays else None for play in Play}

    return {
        "edge_percent": round(100 * analysis.edge, 8),
        "chart": {
            kind: {
                name: dict(zip(UP_CARD_NAMES, (cell.code for cell in row), strict=True)) for name, row in rows.items()
            }
            for kind, rows in strategy_chart(analysis).items()
        },
        "values": {
            ",".join(map(card_name, cards)): {card_name(up): values(cards, up) for up in UP_CARDS}
            for cards in TWO_CARD_HANDS
        },
        "dealer": {
            card_name(up): dict(zip(OUTCOMES, analysis.dealer_outcomes[up].round(9).tolist(), strict=True))
            for up in UP_CARDS
        },
    }


def _lines(rules: Rules, analysis: Analysis) -> Iterator[str]:
    chart = {kind: rows for kind, rows in strategy_chart(analysis).items() if rows}
    yield f"Best play with {analysis.decks} deck{'s' * (analysis.decks > 1)}. The dealer's up card is across the top."
    for kind, rows in chart.items():
        yield ""
        yield click.style(_line(_HEADINGS[kind], (f" {name:<3}" for name in UP_CARD_NAMES)), bold=True)
        for name, row in rows.items():
            yield _line(f"{name},{name}" if kind is Kind.PAIR else name, map(_painted, row))
    yield ""
    yield _line("Bust", (f"{analysis.bust_chance(up):<4.0%}" for up in UP_CARDS))
    yield ""
    used = {cell for rows in chart.values() for row in rows.values() for cell in row}
    yield from (f"{_painted(cell)} {cell.words}" for cell in sorted(used, key=lambda cell: cell.code))
    yield f"Bust is the dealer's chance of going over{', once the peek has found nothing' * rules.peek}."
    yield ""
    yield f"House edge {analysis.edge:.3%}. {edge_sentence(rules, analysis.edge)}"


def _line(label: str, cells: Iterable[str]) -> str:
    return f"{label:>5}  {''.join(cells)}".rstrip()


def _painted(cell: Cell) -> str:
    return click.style(f" {cell.code:<3}", fg="black", bg=_COLOURS[cell.play])
