"""What the table is told about the evening: whose deal it is, and what comes next."""

from companion.evening.chips import bank
from companion.evening.play import race, rotation, shoe
from companion.evening.records import Record, Status
from companion.evening.table import Table
from companion.game import marking
from companion.game.hand import Hand
from companion.game.moves import WayOfEntry
from companion.game.round import Phase
from companion.words import refusals
from companion.words.amounts import listed, written
from companion.words.language import _, ngettext
from companion.words.people import isolated
from companion.words.table import prompts, stars


def prompt(table: Table, hide_totals: bool = False) -> str:
    """The one line that says what happens now."""
    if (round := table.on_felt) and round.phase is Phase.MARKING and (conflict := marking.conflict(round)):
        return refusals.say(conflict, table)
    if table.correction and table.correction.round.phase in (Phase.OVER, Phase.MARKING):
        return _(
            "Touch what was wrong in round %(number)s, then confirm", number=written(table.correction.record.number)
        )
    if table.correction:
        return prompts.now(table.correction.round, table.names, hide_totals)
    if table.round:
        return shortfall(table) or prompts.now(table.round, table.names, hide_totals)
    if table.misdealt:
        return _("Misdeal: deal again")
    if table.entry is WayOfEntry.NONE and not table.ended:
        return _("%(name)s deals", name=isolated(table.dealer.name))
    if table.ended and race.is_won(table):
        return stars.finish(table)
    if table.payout:
        return headline(table, table.payout)
    if table.ended:
        return _("The evening has ended")
    if table.entry is WayOfEntry.RESULTS:
        return _("Mark who won or pushed, then settle")
    return _("Set the stakes, then deal") if table.rules.for_chips else _("Ready to deal")


def headline(table: Table, record: Record) -> str:
    number = written(record.number)
    match record.status:
        case Status.CORRECTED:
            return _("Round %(number)s is corrected", number=number)
        case Status.RULED:
            return _("Round %(number)s has a host’s ruling", number=number)
        case Status.VOIDED:
            return _("Round %(number)s is voided", number=number)
    if record.round.entry is WayOfEntry.RESULTS and record.round.dealer == Hand():
        return _("Round %(number)s is settled", number=number)
    return prompts.now(record.round, table.names)


def pay_now(outcome: str) -> str:
    """How the round ended, followed by what the dealer does about it."""
    # Translators: `outcome` is a sentence such as "Dealer is bust with 23". Each seat shows the chips to pay or take.
    return _("%(outcome)s. Now pay and take", outcome=outcome)


def _shows_a_payout(table: Table) -> bool:
    return bool(table.payout) and not table.on_felt and not table.misdealt and table.entry is not WayOfEntry.NONE


def round_number(table: Table) -> str:
    """The heading: the round that is on the felt, be it in play, being paid or being corrected."""
    if table.ended and not table.correction:
        played = table.rounds_played
        return ngettext("%(count)s round played", "%(count)s rounds played", played, count=written(played))
    last = table.rules.rounds + table.voided
    record = table.correction.record if table.correction else table.payout if _shows_a_payout(table) else None
    number = record.number if record else table.number
    if table.rules.rounds and last >= number:
        return _("Round %(number)s of %(last)s", number=written(number), last=written(last))
    return _("Round %(number)s", number=written(number))


def who_deals(table: Table) -> str:
    dealer, following, more = isolated(table.dealer.name), isolated(table.next_dealer.name), rotation.rounds_left(table)
    if table.correction:
        return _("%(name)s dealt", name=isolated(table.names[table.dealt_by]))
    if table.ended:
        return ""
    if rotation.is_last_round(table):
        return _("%(name)s deals the last round", name=dealer)
    if _shows_a_payout(table):
        return _("%(name)s deals round %(number)s", name=dealer, number=written(table.number))
    if more is None and table.rules.rotate_on_blackjack:
        return _("%(name)s deals (until a blackjack)", name=dealer)
    if more is None or 0 < table.rules.rounds <= table.rounds_played + 1 + more:
        return _("%(name)s deals", name=dealer)
    if more:
        return _("%(name)s deals (%(more)s more, then %(next)s)", name=dealer, more=written(more), next=following)
    return _("%(name)s deals (this round, then %(next)s)", name=dealer, next=following)


def new_dealer(table: Table) -> str:
    passed = table.payout and table.payout.number == table.number - 1 and table.payout.dealer != table.dealer.id
    if table.ended or table.on_felt or not (passed or table.passed_from):
        return ""
    return _("The deal passes to %(name)s.", name=isolated(table.dealer.name))


def shortfall(table: Table) -> str:
    found = bank.shortfall(table)
    if found is None:
        return ""
    values = {"name": isolated(table.dealer.name), "due": written(found.due), "holds": written(found.holds)}
    if found.before_the_deal:
        return _("%(name)s may have to pay %(due)s, and holds %(holds)s.", **values)
    return _("%(name)s must pay %(due)s, and holds %(holds)s.", **values)


def before_the_deal(table: Table) -> list[str]:
    """Sentences for the next dealer."""
    if table.ended and table.payout and table.payout.version and not table.on_felt:
        return [_("The evening has ended.")]
    if table.on_felt or table.ended:
        return [_("That was the last round.")] if table.ended and table.payout and not table.on_felt else []
    if not table.players:
        return [_why_nobody_plays(table)]
    if words := shortfall(table):
        return [words]
    first, cutter = isolated(table.players[0].name), isolated(table.opponents[-1].name)
    if table.entry is WayOfEntry.NONE and table.rules.shuffle == "when_low":
        said = []  # no cards are counted, so the table must judge when
    elif table.cards_used:
        said = [_("No shuffle: about %(count)s cards are left.", count=shoe.cards_left(table))]
    else:
        said = [ngettext("Shuffle %(count)s deck.", "Shuffle %(count)s decks.", table.decks, count=table.decks)]
        said.append(_("%(name)s cuts.", name=cutter))
    said.append(_("%(name)s gets the first card.", name=first))
    return said


def the_bank(table: Table) -> list[str]:
    """Sentences for the dealer's seat: whose chips pay, and how they stand."""
    if not table.rules.for_chips:
        return []
    if not table.rules.dealer_banks:
        return [_house_pile(table)]
    if table.entry is WayOfEntry.NONE:
        return []
    dealer, most = isolated(table.dealer.name), bank.most_to_pay(table)
    said = [_("%(name)s pays the winners: %(most)s at the very most.", name=dealer, most=written(most))]
    if table.stint.on_credit and most > table.dealer.chips:
        said.append(_("%(name)s is on credit.", name=dealer))
    return said


def _house_pile(table: Table) -> str:
    if table.house < 0:
        return _("The house has paid out %(chips)s more than it took", chips=written(-table.house))
    return _("The house is up %(chips)s", chips=written(table.house)) if table.house else _("The house is level")


def _why_nobody_plays(table: Table) -> str:
    short = [isolated(person.name) for person in table.opponents if table.is_short(person)]
    if not short:
        return _("Nobody is left to deal to.")
    return ngettext(
        "%(names)s cannot meet the minimum stake.",
        "%(names)s cannot meet the minimum stake.",
        len(short),
        names=listed(short),
    )
