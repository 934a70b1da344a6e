"""Actions by name: on the button that offers one, and to say which was undone."""

from companion.evening import actions as do
from companion.evening.table import Presence, Table
from companion.game.cards import Card
from companion.game.moves import Aim, Amount, BuyCard, Call, Choice, Declared, DoubleFor, Insure, Move, parse_move
from companion.game.ranking import BONUSES
from companion.game.rules import Rules
from companion.words.amounts import written
from companion.words.language import N_, _, capital
from companion.words.people import name
from companion.words.table import hands

_MOVES: dict[Move, str] = {
    Choice.STAND: N_("Stand"),
    Choice.DOUBLE: N_("Double"),
    Choice.SPLIT: N_("Split"),
    Choice.SURRENDER: N_("Surrender"),
    Call.DEALER_BLACKJACK: N_("Dealer blackjack"),
    Call.NO_BLACKJACK: N_("No blackjack"),
    Call.NOBODY_ELSE: N_("No more blackjacks"),
    Call.EVERYONE_LOST: N_("Everyone lost"),
    Call.DEALER_STOOD: N_("Dealer stood"),
    Call.DEALER_BUST: N_("Dealer bust"),
    Call.DEALER_FIVE_CARDS: N_("Dealer’s five cards"),
}
MARK_SIGNS: dict[Move, str] = {
    **{Declared.WON: "+", Declared.PUSHED: "=", Declared.LOST: "−", Choice.DOUBLE: "×2", Choice.SPLIT: "÷"},
    **{Declared.BLACKJACK: "21", Declared.FIVE_CARDS: "5"},
    **{bonus.declared: "".join(bonus.cards) for bonus in BONUSES},
}
_ACTIONS: dict[type, str] = {
    do.Deal: N_("Deal"),
    do.SetStake: N_("Stake"),
    do.SetSpots: N_("Number of spots"),
    do.Misdeal: N_("Misdeal"),
    do.Settle: N_("Settle"),
    do.ChangeCard: N_("Changed card"),
    do.ChangeTotal: N_("Changed total"),
    do.ChangeInsurance: N_("Insurance"),
    do.ClearSeat: N_("Cleared hand"),
    do.MissedStand: N_("Missed Stand"),
    do.MissedBlackjack: N_("Missed blackjack"),
    do.AnotherDeck: N_("We are using another deck"),
    do.Shuffle: N_("Shuffle"),
    do.SetEntry: N_("Way of entry"),
    do.LowerStakes: N_("Lower the stakes"),
    do.Credit: N_("Play on credit"),
    do.ChangeRules: N_("Change of rules"),
    do.End: N_("End the evening"),
    do.Reopen: N_("One more round"),
    do.Join: N_("Someone joining"),
    do.SetPresence: N_("Who is playing"),
    do.MoveSeat: N_("Change of seats"),
    do.SwapSeats: N_("Change of seats"),
    do.Rename: N_("Change of name"),
    do.PassDeal: N_("Passing the deal"),
    do.Buy: N_("Buying chips"),
    do.Recount: N_("Count of chips"),
    do.Count: N_("Count of chips"),
    do.SetKitty: N_("Way of settling up"),
    do.NoteHandovers: N_("Payment"),
    do.WithdrawHandover: N_("Withdrawn payment"),
    do.Correct: N_("Opening a correction"),
    do.Confirm: N_("Correction"),
    do.Cancel: N_("Cancelled correction"),
    do.Void: N_("Voiding a round"),
    do.Restore: N_("Restoring a round"),
    do.Ruling: N_("Host’s ruling"),
}


def move_label(rules: Rules, move: Move) -> str:
    match move:
        case Card():
            return hands.face(move)
        case Declared():
            return capital(hands.declared(rules, move))
        case Insure():
            return _("Insurance")
        case DoubleFor():
            return _("Double for %(chips)s", chips=written(move.added))
        case BuyCard():
            return _("Buy for %(chips)s", chips=written(move.price))
        case Amount():
            return _("Other amount")
        case Aim():
            return _("Choosing a hand")
    return _(_MOVES[move])


def label(rules: Rules, action: do.Action) -> str:
    if not isinstance(action, do.Play | do.Mark):
        return _(_ACTIONS[type(action)])
    if action.move == "aim":
        return _("Choosing a hand")
    if action.move == Call.NOBODY_ELSE:
        # Translators: the tap that said that nobody else takes insurance, or has a blackjack.
        return _("Last answer")
    if action.move in ("insure", "clear"):
        # Inside the call, Babel 2.16 would take the move's name for a message.
        kind = do.ChangeInsurance if action.move == "insure" else do.ClearSeat
        return _(_ACTIONS[kind])
    return move_label(rules, parse_move(action.move))


def undone(rules: Rules, action: do.Action) -> str:
    return _("Undone: %(what)s", what=label(rules, action))


def offer(table: Table, action: do.Action) -> str:
    match action:
        case do.MissedBlackjack() | do.AnotherDeck(then=do.MissedBlackjack()):
            if table.rules.for_chips:
                return _("Settle as the dealer’s blackjack, on the opening stakes")
            return _("Settle as the dealer’s blackjack")
        case do.Buy():
            return _("%(name)s buys %(chips)s", name=name(table.names, action.person), chips=written(action.chips))
        case do.PassDeal():
            return _("Pass the deal to %(name)s", name=name(table.names, action.person))
        case do.SetPresence(presence=Presence.PLAYING):
            return _("%(name)s plays after all", name=name(table.names, action.person))
        case do.SetPresence():
            return _("%(name)s sits out", name=name(table.names, action.person))
    return label(table.rules, action)


def credit_explained(table: Table) -> str:
    return _(
        "On credit, the score goes below zero if %(name)s cannot pay, and the debt is settled at the end.",
        name=name(table.names, table.dealer.id),
    )
