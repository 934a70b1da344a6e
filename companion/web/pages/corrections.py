"""Correcting, voiding or ruling on a settled round: a form, a preview, and then the entry."""

import re
from dataclasses import replace
from fractions import Fraction

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening import amending
from companion.evening.names import tidy
from companion.evening.table import Record
from companion.game.cards import parse_card
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.refusal import Reason, Refused, quoted
from companion.game.round import Round
from companion.game.rules import MOST_DECKS
from companion.web.context import open_evening
from companion.web.forms import submit, whole_number

blueprint = Blueprint("corrections", __name__)
_NET = re.compile(r"[+-]?(\d{1,8}(\.\d0*)?|\.\d0*)")
_MOST_CARDS = 22


@blueprint.route("/evening/<id>/round/<int(max=1000000000):number>", methods=["GET", "POST"])
def page(id: str, number: int) -> ResponseReturnValue:
    evening, log = open_evening(id)
    record, table = log.record(number), log.state().table
    if record is None:
        abort(404, f"Round {number:,} has not been settled.")
    refusal, preview = None, None
    if request.method == "POST":
        try:
            action = _amendment(record)
            if "confirmed" in request.form:
                submit(log, action)
                return redirect(url_for("history.page", id=id), 303)
            amended = amending.amended(record, action)
            preview = {"record": amended, "lines": amending.move_difference(table, record, amended)[1]}
        except Refused as refused:
            refusal = refused
    page = render_template(
        "correction.html",
        evening=evening,
        table=table,
        record=record,
        refusal=refusal,
        preview=preview,
        totals=Declared,
    )
    return page, 400 if refusal else 200


def _amendment(record: Record) -> do.Amendment:
    form, seats = request.form, range(len(record.seated))
    note = tidy(form.get("note", ""))
    if len(note) > do.LONGEST_NOTE:
        raise Refused(Reason.BAD_INPUT, f"A note may have {do.LONGEST_NOTE} characters at most.")
    if form["do"] == "void":
        return do.Void(record.number, note)
    if form["do"] == "ruling":
        return do.Ruling(record.number, tuple(_tenths(form[f"net-{index}"]) for index in seats), note)
    round = record.round
    decks = min(round.decks + ("another-deck" in form), MOST_DECKS)
    dealer = _hand(form.get("dealer", ""), round)
    if not round.by_totals and "called" in form and len(dealer.cards) < 2:
        dealer = Hand(dealer.cards, Declared.BLACKJACK)
    played = tuple(_seat(replace(round, dealer=dealer), index) for index in seats)
    return do.Correct(record.number, dealer, played, decks, "peek-missed" in form, note)


def _seat(round: Round, index: int) -> do.SeatAsPlayed:
    form, name = request.form, round.seats[index].name
    fields = [f"hand-{index}-{hand}" for hand in range(round.rules.max_hands)]
    given = [field for field in fields if tidy(form.get(field, ""))] or fields[:1]
    hands = tuple(
        replace(
            _hand(form.get(field, ""), round),
            split=len(given) > 1,
            doubled=f"{field}-doubled" in form,
            surrendered=f"{field}-surrendered" in form,
        )
        for field in given
    )
    if not round.by_totals and round.ended_by_peek:
        # After a peek that found blackjack, a seat may have said only that it had none.
        hands = tuple(replace(h, declared=Declared.NOT_BLACKJACK) if len(h.cards) < 2 else h for h in hands)
    hands = tuple(replace(hand, declared=None) if hand.surrendered else hand for hand in hands)
    stake = whole_number(form[f"stake-{index}"], f"{name}’s stake") if round.rules.for_chips else 1
    return do.SeatAsPlayed(stake, f"insured-{index}" in form, hands)


def _hand(text: str, round: Round) -> Hand:
    if round.by_totals:
        return Hand(declared=next((total for total in Declared if total == text), None))
    words = tidy(text).replace(",", " ").split()
    if len(words) > _MOST_CARDS:
        raise Refused(Reason.BAD_INPUT, f"No hand holds more than {_MOST_CARDS} cards.")
    return Hand(tuple(map(parse_card, words)))


def _tenths(text: str) -> int:
    plain = tidy(text).replace(" ", "").replace("−", "-").replace("½", ".5")
    plain = re.sub(r",(?=\d{3})", "", plain).replace(",", ".")
    if not _NET.fullmatch(plain):
        raise Refused(Reason.BAD_INPUT, f"{quoted(text)} is not a result. Write it as 3, -2 or 4.5.")
    return int(Fraction(plain) * 10)
