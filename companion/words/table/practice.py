"""What the guide says in the practice round."""

from companion.evening import actions as do
from companion.evening.demo.practice import MEANT, Lesson, Step
from companion.evening.table import Table
from companion.words.language import N_, _, pgettext
from companion.words.table import actions, hands
from companion.words.table.felt import whose_hand

_LESSONS = {
    Lesson.DEAL: N_(
        "You are %(dealer)s, the dealer. Once the stakes are up, deal two cards each, one at a time from your left. "
        "All lie face up but your own second card."
    ),
    Lesson.UP_CARD: N_("The line above the keys always says what comes next. Suppose your face-up card is %(key)s."),
    Lesson.FIRST_CARD: N_("%(who)s sits on your left and plays first. Enter their two cards, beginning with %(key)s."),
    Lesson.SECOND_CARD: N_("The other card in front of %(who)s is %(key)s."),
    Lesson.STAND: N_("Ask %(who)s: another card? The answer is no."),
    Lesson.NEXT_PLAYER: N_("Now it is %(who)s’s turn. The first card is %(key)s."),
    Lesson.SLIP: N_("%(who)s wants another card, and you deal %(meant)s face up. This once, get it wrong on purpose."),
    Lesson.UNDO: N_("Everyone slips. The last tap can always be taken back, with the key at the top."),
    Lesson.HIT: N_("The wrong card is gone. The one that you dealt was %(meant)s."),
    Lesson.HOLE_CARD: N_("Everyone has played. Turn over your second card: it is %(key)s."),
    Lesson.DRAW: N_("The dealer has no choice, so do as the line says. You draw %(key)s."),
    Lesson.PAYOUT: N_("Each seat says what to pay or take, and why. Move those chips, and the round is done."),
}


def names() -> tuple[str, str, str]:
    # Translators: the three people of the practice round, named after their seats.
    return pgettext("seat", "North"), pgettext("seat", "East"), pgettext("seat", "South")


def lesson(step: Step, table: Table) -> str:
    round = table.round
    who = whose_hand(round, table.names, round.turn) if round and round.turn else ""
    return _(_LESSONS[step.lesson], dealer=table.dealer.name, who=who, key=_key(step, table), meant=hands.face(MEANT))


def instruction(step: Step, table: Table, after_a_wrong_key: bool) -> str:
    if step.tap is None:
        return _("You are ready to deal.")
    if after_a_wrong_key:
        # Translators: `key` is what is written on a key, such as Deal or 9.
        return _("Not that one, but no harm done. Touch %(key)s.", key=_key(step, table))
    # Translators: `key` is what is written on a key, such as Deal or 9.
    return _("Touch %(key)s.", key=_key(step, table))


def _key(step: Step, table: Table) -> str:
    if isinstance(step.tap, do.Undo):
        return _("Undo")
    return actions.label(table.rules, step.tap) if step.tap else ""
