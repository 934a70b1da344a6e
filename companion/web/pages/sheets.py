"""The printable sheets, for the rules in the query."""

from typing import Any

from flask import Blueprint, render_template, request

from companion.game.presets import parse_rules, spell_rules
from companion.game.rules import HOUSE_RULES, Rules
from companion.web.context import open_evening
from companion.words.sheets.house_rules import CARD_VALUES, house_rules
from companion.words.sheets.payouts import payouts
from companion.words.sheets.score import score_sheet
from companion.words.sheets.wording import rules_in_brief, table_name

blueprint = Blueprint("sheets", __name__)


@blueprint.get("/chart")
def chart() -> str:
    return render_chart(_rules_asked_for(), pocket=request.args.get("pocket", "").lower() in ("1", "true"))


@blueprint.get("/rules")
def rules() -> str:
    table = _rules_asked_for()
    return _render("rules", table, parts=house_rules(table), card_values=CARD_VALUES, payouts=payouts(table))


@blueprint.get("/score-sheet")
def score() -> str:
    table = _rules_asked_for()
    return _render("score", table, score=score_sheet(table, request.args.getlist("name")))


def render_chart(rules: Rules, pocket: bool = False, links: bool = True) -> str:
    # Imported here so that the server starts without waiting for NumPy.
    from companion.odds.chart import UP_CARD_NAMES
    from companion.words.sheets.pocket import pocket_lines, pocket_notes
    from companion.words.sheets.pocket_size import card_size
    from companion.words.sheets.strategy import strategy

    plays, brief = strategy(rules), rules_in_brief(rules)
    if not pocket:
        return _render("chart", rules, links, strategy=plays, brief=brief, up_cards=UP_CARD_NAMES)
    halves, notes = pocket_lines(plays), pocket_notes(rules, plays)
    size = card_size(halves.values(), [notes, brief])
    return _render("pocket", rules, links, halves=halves, notes=notes, brief=brief, size=size)


def _rules_asked_for() -> Rules:
    return parse_rules(
        {key: value for key, value in request.args.items() if key not in ("pocket", "name", "entry", "lang")}
    )


def _render(sheet: str, rules: Rules, links: bool = True, **content: Any) -> str:
    query = _query(rules) if links else None
    return render_template(
        f"sheets/{sheet}.html", sheet=sheet, rules=rules, table=table_name(rules), query=query, **content
    )


def _query(rules: Rules) -> dict[str, Any]:
    """What the links between the sheets carry: the names, and the rules that differ from the defaults."""
    usual = spell_rules(Rules())
    changed = {
        key: value
        for key, value in spell_rules(rules).items()
        if value != usual[key] and (rules.for_chips or not HOUSE_RULES[key].chips_only)
    }
    return {**changed, "name": request.args.getlist("name")}


@blueprint.get("/sheets")
def everything() -> str:
    return rules()


@blueprint.get("/evening/<id>/sheets")
def for_evening(id: str) -> str:
    table = open_evening(id)[1].state().table.rules_in_force
    return _render("rules", table, parts=house_rules(table), card_values=CARD_VALUES, payouts=payouts(table))
