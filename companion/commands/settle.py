"""`companion settle`: whole rounds through the referee."""

import json
from collections.abc import Iterable

import click

from companion.game import replay
from companion.game.amounts import as_json_number
from companion.game.payout import settle
from companion.game.refusal import Reason, Refused
from companion.game.rules import Rules
from companion.game.written_rounds import read_line
from companion.words import language, refusals
from companion.words.language import _
from companion.words.table import payouts

_ERROR_CODES = {
    Reason.BAD_INPUT: "bad_input",
    Reason.STAKE_LIMITS: "stake",
    Reason.NOT_ENOUGH_CHIPS: "stake",
    Reason.TOO_MANY_OF_A_CARD: "deck",
    Reason.DEALER_MUST_STAND: "dealer",
    Reason.DEALER_MUST_PLAY: "dealer",
}


def run(lines: Iterable[str], as_json: bool) -> bool:
    """Answers every round, and says whether all were settled."""
    all_settled = True
    for number, line in enumerate(lines, start=1):
        if line.strip():
            answer, words = _answer(line.strip())
            all_settled &= "error" not in answer
            click.echo(json.dumps(answer) if as_json else _("Line %(number)s: %(answer)s", number=number, answer=words))
    return all_settled


def _answer(text: str) -> tuple[dict[str, object], str]:
    rules, names = Rules(), {}
    try:
        line = read_line(text)
        names = line.names()
        told = line.as_round()
        rules = told.rules
        round = replay.finished(told)
    except Refused as refusal:
        with language.terms(rules.words):
            code, message = _ERROR_CODES.get(refusal.reason, "move"), refusals.say_of(refusal, rules, names)
        words = _("refused (%(code)s). %(message)s", code=code, message=message)
        return {"error": code, "reason": refusal.reason, "message": message}, words
    settled = settle(round)
    answer: dict[str, object] = {
        "nets": [as_json_number(result.net) for result in settled],
        "outcomes": [[hand.outcome for hand in result.hands] for result in settled],
    }
    with language.terms(rules.words):
        return answer, payouts.summary(round, settled, names)
