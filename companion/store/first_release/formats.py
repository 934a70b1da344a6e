"""Version 1, key by key. Whatever still has a meaning is read straight into today's types."""

import unicodedata
from types import SimpleNamespace
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.table import Person, Presence
from companion.game.hand import Hand
from companion.game.moves import DEALER, Declared, Place, WayOfEntry, parse_move
from companion.game.rules import Rules
from companion.store.formats import rules
from companion.store.formats.rounds import CARD, STATUS
from companion.store.formats.shapes import (
    AMOUNT,
    ANYTHING,
    FLAG,
    TEXT,
    WHOLE,
    Kinds,
    keyed,
    many,
    maybe,
    one_of,
    parsed,
    provided,
)


class NewRules(NamedTuple):
    rules: Rules


class Retold(NamedTuple):
    """A correction, which carried the whole round."""

    number: int
    dealer: Hand
    seats: tuple[SimpleNamespace, ...]
    decks: int
    peek_missed: bool
    note: str


OldAction = do.Action | NewRules | Retold


def tidy(text: str) -> str:
    """Tidies text as the first release did, which kept marks of direction."""
    words = unicodedata.normalize("NFC", text).replace("\ufeff", "").split()
    return "".join(letter for letter in " ".join(words) if unicodedata.category(letter) not in ("Cc", "Cs")).strip()


def _place(spot: SimpleNamespace) -> Place:
    return DEALER if spot.seat is None else Place(spot.seat, spot.hand)


_RULES = rules.since_edition(1)
_NAME = parsed(tidy)
_NOTE = provided(TEXT, lambda note: len(note) <= 200)
_MOVE = parsed(lambda token: str(parse_move(token)))
_PRESENCE = one_of(Presence, "playing resting left")
_DECLARED = one_of(
    Declared,
    """total-16 total-17 total-18 total-19 total-20 total-21
    total-blackjack total-bust total-five-cards total-no-blackjack""",
)
_HAND = keyed(Hand, cards=many(CARD), declared=maybe(_DECLARED), split=FLAG, doubled=FLAG, surrendered=FLAG, stood=FLAG)
_SPOT = keyed(SimpleNamespace, seat=maybe(WHOLE), hand=WHOLE, card=WHOLE)

KINDS = Kinds("do")
KINDS.add("deal", do.Deal)
KINDS.add("play", do.Play, move=_MOVE)
KINDS.add("set-stake", do.SetStake, person=WHOLE, stake=WHOLE)
KINDS.add("change-card", lambda spot, card: do.ChangeCard(_place(spot), spot.card, card), spot=_SPOT, card=maybe(CARD))
KINDS.add("change-total", lambda spot, total: do.ChangeTotal(_place(spot), total), spot=_SPOT, total=_DECLARED)
KINDS.add("missed-stand", lambda spot: do.MissedStand(_place(spot), spot.card), spot=_SPOT)
KINDS.add("missed-blackjack", lambda move: do.MissedBlackjack(do.Play(move)), move=_MOVE)
KINDS.add("another-deck", do.AnotherDeck, then=KINDS.only("play", "change-card", "missed-blackjack"))
KINDS.add("misdeal", do.Misdeal)
KINDS.add("shuffle", do.Shuffle)
KINDS.add("enter-totals", lambda on: do.SetEntry(WayOfEntry.TOTALS if on else WayOfEntry.CARDS), on=FLAG)
KINDS.add("hide-totals", lambda on: None, on=FLAG)
KINDS.add("lower-stakes", do.LowerStakes)
KINDS.add("credit", do.Credit)
KINDS.add("join", do.Join, name=_NAME, after=WHOLE)
KINDS.add("set-presence", do.SetPresence, person=WHOLE, presence=_PRESENCE)
KINDS.add("move-seat", do.MoveSeat, person=WHOLE, after=WHOLE)
KINDS.add("rename", do.Rename, person=WHOLE, name=_NAME)
KINDS.add("buy", do.Buy, person=WHOLE, chips=WHOLE)
KINDS.add("recount", do.Recount, person=WHOLE, pile=WHOLE)
KINDS.add("pass-deal", do.PassDeal, person=WHOLE)
KINDS.add("change-rules", NewRules, rules=_RULES)
KINDS.add(
    "correct",
    Retold,
    number=WHOLE,
    dealer=_HAND,
    seats=many(keyed(SimpleNamespace, stake=WHOLE, insured=FLAG, hands=many(_HAND, least=1))),
    decks=WHOLE,
    peek_missed=FLAG,
    note=_NOTE,
)
KINDS.add("void", do.Void, number=WHOLE, note=_NOTE)
KINDS.add("ruling", do.Ruling, number=WHOLE, tenths=many(WHOLE), note=_NOTE)
KINDS.add("end", do.End)
KINDS.add("reopen", do.Reopen)
ACTION = KINDS.only(*KINDS.by_word)

KINDS.add("open", do.Open, names=many(_NAME), rules=_RULES)
KINDS.add("undo", do.Undo)
OPENING = KINDS.only("open")

_ROUND = keyed(
    SimpleNamespace,
    rules=_RULES,
    decks=WHOLE,
    seats=many(keyed(SimpleNamespace, name=TEXT, stake=WHOLE, chips=maybe(AMOUNT), insured=FLAG, hands=many(_HAND))),
    by_totals=FLAG,
    dealer=_HAND,
    insurance_closed=FLAG,
    peeked=FLAG,
    peek_missed=FLAG,
)
RECORD = keyed(
    SimpleNamespace,
    number=WHOLE,
    dealer=WHOLE,
    stint=WHOLE,
    seated=many(WHOLE),
    round=_ROUND,
    nets=many(AMOUNT),
    reasons=many(TEXT),
    standing=STATUS,
)
_PERSON = keyed(
    lambda stake, **rest: Person(stakes=(stake,), **rest),
    id=WHOLE,
    name=TEXT,
    chips=AMOUNT,
    handed=WHOLE,
    pile=WHOLE,
    stake=WHOLE,
    bought=WHOLE,
    presence=_PRESENCE,
    change=AMOUNT,
)
SNAPSHOT = keyed(
    SimpleNamespace,
    rules=_RULES,
    people=many(_PERSON),
    dealer_id=WHOLE,
    house=AMOUNT,
    number=WHOLE,
    voided=WHOLE,
    stint=WHOLE,
    dealt=WHOLE,
    by_totals=FLAG,
    hide_totals=FLAG,
    cards_used=WHOLE,
    least_decks=WHOLE,
    on_credit=FLAG,
    ended=FLAG,
    round=maybe(_ROUND),
    seated=many(WHOLE),
    # Its lines were sentences, and its record is the last entry's.
    payout=maybe(
        keyed(SimpleNamespace, headline=TEXT, lines=ANYTHING, record=ANYTHING, dealt_before_passing=maybe(WHOLE))
    ),
)
