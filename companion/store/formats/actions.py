"""What was done. Stored actions are only ever shown: nothing is worked out from them again."""

from companion.evening import actions as do
from companion.store.formats.rounds import CARD, DECLARED, ENTRY, PLACE
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import FLAG, TEXT, WHOLE, Kinds, Shape, by_name, many, maybe, one_of, pair
from companion.store.formats.tables import HANDOVER, PRESENCE

_SHOWN = maybe(WHOLE)  # the deal, the round or its version that the menu or form showed

KINDS = Kinds("do")
KINDS.add("deal", do.Deal)
KINDS.add("set-stake", do.SetStake, person=WHOLE, stake=WHOLE, spot=WHOLE)
KINDS.add("set-spots", do.SetSpots, person=WHOLE, spots=WHOLE)
KINDS.add("misdeal", do.Misdeal, deal=_SHOWN)
KINDS.add("play", do.Play, move=TEXT)
KINDS.add("mark", do.Mark, person=WHOLE, move=TEXT, hand=maybe(WHOLE), spot=maybe(WHOLE))
KINDS.add("settle", do.Settle, number=_SHOWN, dealer_bust=FLAG)
KINDS.add("change-card", do.ChangeCard, place=PLACE, index=WHOLE, card=maybe(CARD), deal=_SHOWN)
KINDS.add("change-total", do.ChangeTotal, place=PLACE, total=DECLARED, deal=_SHOWN)
KINDS.add("change-insurance", do.ChangeInsurance, seat=WHOLE, deal=_SHOWN)
KINDS.add("clear-seat", do.ClearSeat, seat=WHOLE, deal=_SHOWN)
KINDS.add("missed-stand", do.MissedStand, place=PLACE, index=WHOLE, deal=_SHOWN)
KINDS.add("missed-blackjack", do.MissedBlackjack, then=KINDS.only("play", "change-card"))
KINDS.add("another-deck", do.AnotherDeck, then=KINDS.only("play", "change-card", "missed-blackjack", "settle"))
KINDS.add("shuffle", do.Shuffle)
KINDS.add("set-entry", do.SetEntry, entry=ENTRY)
KINDS.add("lower-stakes", do.LowerStakes)
KINDS.add("credit", do.Credit)
KINDS.add("change-rules", do.ChangeRules, changes=by_name(TEXT))
KINDS.add("end", do.End)
KINDS.add("reopen", do.Reopen)
KINDS.add("join", do.Join, name=TEXT, after=WHOLE)
KINDS.add("set-presence", do.SetPresence, person=WHOLE, presence=PRESENCE)
KINDS.add("move-seat", do.MoveSeat, person=WHOLE, after=WHOLE)
KINDS.add("swap-seats", do.SwapSeats, person=WHOLE, other=WHOLE)
KINDS.add("rename", do.Rename, person=WHOLE, name=TEXT)
KINDS.add("pass-deal", do.PassDeal, person=WHOLE)
KINDS.add("buy", do.Buy, person=WHOLE, chips=WHOLE)
KINDS.add("recount", do.Recount, person=WHOLE, pile=WHOLE)
KINDS.add(
    "count",
    do.Count,
    piles=many(pair(WHOLE, WHOLE)),
    difference=one_of(do.Difference, "refuse share house"),
    ends=FLAG,
)
KINDS.add("set-kitty", do.SetKitty, kitty=FLAG)
KINDS.add("note-handovers", do.NoteHandovers, handovers=many(HANDOVER))
KINDS.add("withdraw-handover", do.WithdrawHandover, handover=HANDOVER)
KINDS.add("correct", do.Correct, number=WHOLE)
KINDS.add("confirm", do.Confirm, note=TEXT)
KINDS.add("cancel", do.Cancel)
KINDS.add("void", do.Void, number=WHOLE, note=TEXT, version=_SHOWN)
KINDS.add("restore", do.Restore, number=WHOLE, note=TEXT, version=_SHOWN)
KINDS.add("ruling", do.Ruling, number=WHOLE, tenths=many(WHOLE), note=TEXT, version=_SHOWN)
ACTION: Shape[do.Action] = KINDS.only(*KINDS.by_word)

KINDS.add("open", do.Open, names=many(TEXT), rules=RULES, entry=ENTRY, kitty=maybe(FLAG))
KINDS.add("undo", do.Undo)
OPENING = KINDS.only("open")
LOGGED: Shape[do.Action | do.Open | do.Undo] = KINDS.shape
