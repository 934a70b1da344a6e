"""What the guide says in the practice round."""

from companion.evening import actions as do
from companion.evening.controls import keyboard, keypad
from companion.evening.demo.practice import Lesson, Step
from companion.evening.table import Table
from companion.game.rules import Rules
from companion.words.language import N_, _, pgettext
from companion.words.people import name
from companion.words.table import actions, felt

_LESSONS = {
    Lesson.UP_CARD: N_("The big line on the table always says what comes next. Suppose your face-up card is %(key)s."),
    Lesson.FIRST_CARD: N_("%(who)s sits on your left and plays first. Enter their two cards, beginning with %(key)s."),
    Lesson.SECOND_CARD: N_("The other card in front of %(who)s is %(key)s."),
    Lesson.STAND: N_("Ask %(who)s: another card? The answer is no."),
    Lesson.NEXT_PLAYER: N_("Now it is %(who)s’s turn. The first card is %(key)s."),
    Lesson.SLIP: N_("%(who)s gets another card: you deal %(meant)s. This once, get it wrong on purpose."),
    Lesson.UNDO: N_("Everyone slips. The last tap can always be taken back, with the key at the top."),
    Lesson.HIT: N_("The wrong card is gone. The one that you dealt was %(meant)s."),
    Lesson.HOLE_CARD: N_("Everyone has played. Turn over your second card: it is %(key)s."),
    Lesson.DRAW: N_("The dealer has no choice, so do as the line says. You draw %(key)s."),
    Lesson.DEALT_CARD: N_("Enter each card as you deal it. The first for %(who)s is %(key)s."),
    Lesson.INSURANCE: N_("With an ace up, anyone may insure against your blackjack. Ask them: nobody wants to."),
    Lesson.PEEK: N_("Look at your own cards, and show nobody. A blackjack would end the round, but you have none."),
    Lesson.SURRENDER: N_("%(who)s gives up this hand, and loses only half the stake."),
    Lesson.BUY: N_("%(who)s buys a card, and its price joins the stake."),
    Lesson.TOWARDS_FIVE: N_("%(who)s is trying for five cards without going over, and gets %(key)s."),
    Lesson.DEALERS_FIRST_CARD: N_("Everyone has played. Turn over both your cards: the first is %(key)s."),
    Lesson.DRAW_ON_SOFT_17: N_("At this table the dealer must draw on a soft 17. You draw %(key)s."),
    Lesson.DRAW_FREELY: N_("At this table the dealer chooses when to stop. You want another card, and draw %(key)s."),
    Lesson.DEALER_STOPS: N_("That is enough for you."),
    Lesson.TOTAL: N_("%(who)s sits on your left and plays first. Enter only the total that the hand ends on: %(key)s."),
    Lesson.FIVE_CARDS: N_(
        "Enter only how each hand ends. %(who)s plays first, and gets five cards without going over."
    ),
    Lesson.TOTAL_SLIP: N_("%(who)s ends on %(meant)s. This once, get it wrong on purpose."),
    Lesson.RIGHT_TOTAL: N_("The wrong total is gone. %(who)s has %(key)s."),
    Lesson.DEALERS_TOTAL: N_("Everyone has played. Turn over your cards and play your own hand: it ends on %(key)s."),
    Lesson.FIRST_MARK: N_("You are %(dealer)s, the dealer. Play the whole round, then mark who won. %(who)s beat you."),
    Lesson.MARK_SLIP: N_("%(who)s lost. This once, get it wrong on purpose."),
    Lesson.SETTLE: N_("The wrong mark is gone. Whoever has no mark has lost."),
}


def names() -> tuple[str, str, str]:
    # Translators: the three people of the practice round, named after their seats.
    return pgettext("seat", "North"), pgettext("seat", "East"), pgettext("seat", "South")


def lesson(step: Step, table: Table) -> str:
    round, rules = table.round, table.rules
    if step.lesson is Lesson.DEAL:
        return _how_to_deal(rules, table.dealer.name)
    if step.lesson is Lesson.PAYOUT:
        return _how_to_pay(rules)
    if step.lesson is Lesson.HOLE_CARD and not rules.up_card:
        return _("Your other card is %(key)s.", key=_key(step, table))
    if isinstance(step.tap, do.Mark):
        who = name(table.names, step.tap.person)
    else:
        who = felt.whose_hand(round, table.names, round.turn) if round and round.turn else ""
    meant = actions.move_label(rules, step.meant) if step.meant else ""
    return _(_LESSONS[step.lesson], dealer=table.dealer.name, who=who, key=_key(step, table), meant=meant)


def instruction(step: Step, table: Table, after_a_wrong_key: bool) -> str:
    if step.tap is None:
        return _("You are ready to deal.")
    if after_a_wrong_key:
        # Translators: `key` is what is written on a key, such as Deal or 9.
        return _("Not that one, but no harm done. Touch %(key)s.", key=_key(step, table))
    # Translators: `key` is what is written on a key, such as Deal or 9.
    return _("Touch %(key)s.", key=_key(step, table))


def _how_to_deal(rules: Rules, dealer: str) -> str:
    if rules.for_chips:
        deal = N_(
            "You are %(dealer)s, the dealer. Once the stakes are up, deal two cards each, one at a time from your left."
        )
    else:
        deal = N_("You are %(dealer)s, the dealer. Deal two cards each, one at a time from your left.")
    lie = _("All lie face up but your own second card.") if rules.up_card else _("All lie face down, your own too.")
    return f"{_(deal, dealer=dealer)} {lie}"


def _how_to_pay(rules: Rules) -> str:
    if rules.for_chips:
        return _("Each seat says what to pay or take, and why. Move those chips, and the round is done.")
    if rules.for_stars:
        return _("A hand that wins earns a star, and nobody ever loses one. The app counts them for you.")
    return _("Each seat says how its hand ended, and why. The app keeps the score.")


def _key(step: Step, table: Table) -> str:
    """What is written on the key that the step waits for."""
    if step.lesson is Lesson.INSURANCE and table.round:
        return felt.key(table.round, keypad.Job.ENTER)
    action = keyboard.meaning(table, step.tap) if step.tap else None
    if isinstance(action, do.Undo):
        return _("Undo")
    return actions.label(table.rules, action) if action else ""
