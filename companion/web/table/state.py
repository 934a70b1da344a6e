"""An evening's state, for programs."""

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue

from companion.evening.money import nets, payments
from companion.evening.table import Table
from companion.game.amounts import as_json_number
from companion.web.context import open_evening

blueprint = Blueprint("state", __name__)


@blueprint.get("/evening/<id>/state.json")
def as_json(id: str) -> ResponseReturnValue:
    revision, table, orders = open_evening(id).state()
    return jsonify(
        round=table.number,
        dealer=table.dealer.name,
        chips={person.name: as_json_number(person.chips) for person in table.people},
        house=as_json_number(table.house),
        ended=table.ended,
        revision=revision,
        orders=[
            {"id": order.id, "person": names[order.person], "chips": order.chips, "bank": names.get(order.bank)}
            for order, names in ((order, order.names(table)) for order in orders)
        ],
        **({"money": _money(table)} if table.rules.for_money else {}),
    )


def _money(table: Table) -> dict[str, object]:
    """In a transfer, null is the kitty."""
    names = table.names
    return {
        "currency": table.rules.currency,
        "nets": {names[id]: net.total for id, net in nets.nets(table).items()},
        "transfers": [
            {"from": names.get(owed.payer or 0), "to": names.get(owed.payee or 0), "amount": owed.amount}
            for owed in payments.still_owed(table)
        ],
    }
