"""What the coach has to say about a round that has been paid."""

from collections.abc import Container
from typing import NamedTuple

from companion.evening.records import Record, Status
from companion.evening.table import Table
from companion.game.ranking import Outcome
from companion.odds import questions
from companion.odds.answers import Decision


class Remark(NamedTuple):
    """A person's costliest mistake, or else the last move of a round that they played well and lost."""

    person: int
    decision: Decision
    won: bool


def paid_round(table: Table) -> Record | None:
    """The round whose payout is on show, if its cards are known and decided it."""
    record = table.payout
    if table.on_felt or not record or not record.round.by_cards or record.status in (Status.VOIDED, Status.RULED):
        return None
    return None if any(result.hands[0].outcome is Outcome.RECORDED for result in record.results) else record


def remarks(record: Record, coached: Container[int]) -> list[Remark]:
    """At most one for each of these people, the costliest mistake first."""
    seats, made, found = record.round.seats, questions.decisions(record.round), []

    def cost(decision: Decision) -> float:
        return decision.cost * seats[decision.seat].stake

    for person in record.round.players:
        own, net = [decision for decision in made if seats[decision.seat].person == person], record.net_of(person)
        if person in coached and own:
            chosen = max(reversed(own), key=cost)
            if chosen.cost or net < 0:
                found.append(Remark(person, chosen, net > 0))
    return sorted(found, key=lambda remark: -cost(remark.decision))
