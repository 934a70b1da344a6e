"""`companion chart`: the strategy chart and the edge, for a terminal or as JSON."""

import json
from collections.abc import Iterable, Iterator, Sequence

import click

from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.odds.analysis import TWO_CARD_HANDS, Analysis, analyse
from companion.odds.answers import Cell, Chart, Kind
from companion.odds.chart import column_names, longer_charts, strategy_chart
from companion.odds.dealer import FIVE_CARDS
from companion.odds.hands import card_name
from companion.odds.plays import Play
from companion.words import language
from companion.words.host import chart as chart_words
from companion.words.setup import verdict

_VALUE_KEYS = (Play.STAND, Play.HIT, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
_OUTCOME_KEYS = ("17", "18", "19", "20", "21", "blackjack", "bust", "five_cards")
_COLOURS = {
    Play.STAND: "yellow",
    Play.HIT: "white",
    Play.DOUBLE: "green",
    Play.SPLIT: "cyan",
    Play.SURRENDER: "magenta",
    Play.BUY: "bright_blue",
    Play.BUY_MOST: "bright_green",
}


class _BadSetting(click.ClickException):
    """A usage error in one line, without the usage that click would add."""

    exit_code = 2


def run(preset: str, settings: Iterable[str], as_json: bool) -> None:
    try:
        rules = parse_rules({"preset": preset, **dict(map(_key_and_value, settings))})
    except Refused as refusal:
        from companion.words.refusals import say  # only now, since it loads most of the app

        raise _BadSetting(say(refusal)) from None
    analysis = analyse(rules)
    with language.terms(rules.words):
        click.echo(json.dumps(_as_json(analysis)) if as_json else "\n".join(_lines(rules, analysis)))


def _key_and_value(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise _BadSetting(chart_words.not_a_setting(setting))
    return key, value


def _as_json(analysis: Analysis) -> dict[str, object]:
    names = column_names(analysis)
    columns = dict(zip(names, analysis.up_cards, strict=True))
    moves = (*_VALUE_KEYS, Play.BUY, Play.BUY_MOST) if analysis.rules.may_buy else _VALUE_KEYS
    outcomes = _OUTCOME_KEYS if analysis.rules.dealer_five_cards else _OUTCOME_KEYS[:FIVE_CARDS]

    def codes(chart: Chart) -> dict[Kind, dict[str, dict[str, str]]]:
        return {
            kind: {total: dict(zip(names, (cell.code for cell in row), strict=True)) for total, row in rows.items()}
            for kind, rows in chart.items()
        }

    def values(cards: tuple[int, int], up: int | None) -> dict[Play, float | None]:
        plays = analysis.plays(cards, up)
        return {play: round(plays[play], 9) if play in plays else None for play in moves}

    longer = {size: codes(chart) for size, chart in longer_charts(analysis).items()}
    return {
        "edge_percent": round(100 * analysis.edge, 8),
        "chart": codes(strategy_chart(analysis)),
        "values": {
            ",".join(map(card_name, cards)): {name: values(cards, up) for name, up in columns.items()}
            for cards in TWO_CARD_HANDS
        },
        "dealer": {
            name: dict(zip(outcomes, analysis.dealer_outcomes[up].round(9).tolist(), strict=False))
            for name, up in columns.items()
        },
        **({"more_cards": longer} if longer else {}),
    }


def _lines(rules: Rules, analysis: Analysis) -> Iterator[str]:
    columns = [chart_words.column(name) for name in column_names(analysis)]
    charts = {2: strategy_chart(analysis), **longer_charts(analysis)}
    yield chart_words.title(analysis.decks, rules.up_card)
    for size, chart in charts.items():
        if len(charts) > 1:
            yield from ("", click.style(chart_words.with_cards(size), bold=True))
        for kind, rows in chart.items():
            if rows:
                yield from (
                    "",
                    click.style(_line(chart_words.kind(kind), [f" {name:<3}" for name in columns]), bold=True),
                )
            for name, row in rows.items():
                yield _line(f"{name},{name}" if kind is Kind.PAIR else name, [_coloured(cell) for cell in row])
    yield from ("", _line(chart_words.bust(), [f"{analysis.bust_chance(up):<4.0%}" for up in analysis.up_cards]), "")
    used = {cell for chart in charts.values() for rows in chart.values() for row in rows.values() for cell in row}
    yield from (f"{_coloured(cell)} {chart_words.cell(cell)}" for cell in sorted(used, key=lambda cell: cell.code))
    yield from (chart_words.bust_note(rules.peek), "")
    yield f"{chart_words.house_edge(analysis.edge)} {verdict.edge_sentence(rules, analysis.edge)}"
    yield from verdict.notes(rules, analysis.edge)


def _line(label: str, cells: Sequence[str]) -> str:
    return f"{label:>5}  {''.join(cells)}".rstrip()


def _coloured(cell: Cell) -> str:
    return click.style(f" {cell.code:<3}", fg="black", bg=_COLOURS[cell.play])
