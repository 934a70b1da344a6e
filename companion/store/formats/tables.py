"""The table, and the orders on the screen."""

from typing import Any

from companion.evening.chips.orders import Cause, Order
from companion.evening.records import Handover, Purpose, Record
from companion.evening.table import Correction, Person, Presence, Stint, Table
from companion.game.rules import Rules
from companion.store.formats.rounds import ENTRY, RECORD, round_shape
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import (
    AMOUNT,
    FLAG,
    SHARE,
    TEXT,
    WHOLE,
    Shape,
    keyed,
    many,
    maybe,
    one_of,
    pair,
    provided,
)

PRESENCE = one_of(Presence, "playing skipping resting left")
HANDOVER = keyed(
    Handover,
    payer=maybe(WHOLE),
    payee=maybe(WHOLE),
    amount=WHOLE,
    currency=TEXT,
    purpose=one_of(Purpose, "cash_out closing brought_forward carried_on part top_up"),
)
_PERSON = keyed(
    Person,
    id=WHOLE,
    name=TEXT,
    presence=PRESENCE,
    stakes=many(WHOLE, least=1),
    handed=WHOLE,
    bought=WHOLE,
    chips=AMOUNT,
    pile=WHOLE,
    change=AMOUNT,
    played=WHOLE,
)
_STINT = keyed(Stint, dealer=WHOLE, number=WHOLE, dealt=WHOLE, on_credit=FLAG)


def table_shape(rules: Shape[Rules], payout: Shape[Any], corrected: Shape[Record]) -> Shape[Table]:
    round = round_shape(rules)
    return keyed(
        Table,
        rules=rules,
        people=many(_PERSON, least=2),
        house=AMOUNT,
        round_number=WHOLE.held_as("number"),
        deals=WHOLE,
        stint=_STINT,
        passed_from=maybe(_STINT),
        cards_used=WHOLE,
        least_decks=WHOLE,
        voided=WHOLE,
        entry=ENTRY,
        ended=FLAG,
        misdealt=FLAG,
        handovers=many(HANDOVER),
        decimals=provided(WHOLE, lambda places: 0 <= places <= 4),
        house_shares=maybe(many(pair(WHOLE, SHARE))),
        kitty=maybe(FLAG),
        repriced=many(pair(WHOLE, WHOLE)),
        correction=maybe(keyed(Correction, record=corrected, round=round, quick=FLAG)),
        round=maybe(round),
        payout=maybe(payout),
    )


TABLE = table_shape(RULES, RECORD, RECORD)
ORDERS = many(
    keyed(
        Order,
        person=WHOLE,
        bank=WHOLE,
        chips=WHOLE,
        cause=one_of(Cause, "bust payout squaring_up handed_out no_bust correction undo"),
        taken_before=WHOLE,
        revision=WHOLE,
        position=WHOLE,
        late=FLAG,
        unjoined=many(pair(WHOLE, TEXT)),
    )
)
