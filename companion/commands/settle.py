"""`companion settle`: whole rounds through the referee."""

import json
from collections.abc import Iterable

import click

from companion.game import replay
from companion.game.amounts import as_json_number, signed
from companion.game.notation import read_round
from companion.game.payout import explain, settle
from companion.game.refusal import Reason, Refused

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
        if not line.strip():
            continue
        try:
            answer, words = _settle(line.strip())
        except Refused as refusal:
            all_settled = False
            code = _ERROR_CODES.get(refusal.reason, "move")
            answer = {"error": code, "reason": refusal.reason, "message": refusal.message}
            words = f"refused ({code}). {refusal.message}"
        click.echo(json.dumps(answer) if as_json else f"Line {number}: {words}")
    return all_settled


def _settle(line: str) -> tuple[dict[str, object], str]:
    round = replay.finished(read_round(line))
    results = settle(round)
    answer: dict[str, object] = {
        "nets": [as_json_number(result.net) for result in results],
        "outcomes": [[hand.outcome for hand in result.hands] for result in results],
    }
    seats = zip(round.seats, results, strict=True)
    return answer, ", ".join(f"{seat.name} {signed(r.net)} ({explain(round, seat, r)})" for seat, r in seats)
