"""What the table screen says, and which of its keys are lit."""

from dataclasses import dataclass
from functools import cached_property

from companion.evening import bank, dealing, offers, shoe
from companion.evening.table import PayLine, Table
from companion.game import orders, referee
from companion.game.amounts import counted, written
from companion.game.round import Phase, Round


@dataclass(frozen=True)
class Scene:
    table: Table

    @cached_property
    def live(self) -> Round | None:
        return self.table.round

    @property
    def rotation(self) -> str:
        table, rules = self.table, self.table.rules
        if not rules.rotate_every or not table.opponents:
            return "until a blackjack" if rules.rotate_on_blackjack else "until the deal is passed"
        more = rules.rotate_every - table.dealt - 1
        return f"{f'{more:,} more' if more > 0 else 'last round'}, then {table.next_dealer.name}"

    @cached_property
    def order(self) -> str:
        table = self.table
        if table.round:
            return bank.shortfall(table) or orders.order(table.round, table.hide_totals)
        if table.payout:
            return table.payout.headline
        if table.ended:
            return "The evening has ended"
        return "Set the stakes, then deal" if table.rules.for_chips else "Ready to deal"

    @cached_property
    def aside(self) -> str:
        return orders.aside(self.live) if self.live else ""

    @property
    def lines(self) -> tuple[PayLine, ...]:
        return self.table.payout.lines if self.table.payout else ()

    @cached_property
    def new_dealer(self) -> str:
        table, record = self.table, self.table.last_record
        return f"The deal passes to {table.dealer.name}." if record and record.dealer != table.dealer_id else ""

    @cached_property
    def before_the_deal(self) -> str:
        table = self.table
        if table.round or table.ended:
            return "That was the last round." if table.ended and table.payout else ""
        if not table.players:
            return dealing.why_nobody_plays(table)
        if words := bank.shortfall(table):
            return f"{words}."
        first, cutter = table.players[0], table.opponents[-1]
        if table.cards_used:
            opening = f"No shuffle: about {shoe.cards_left(table)} cards are left. {first.name}"
        else:
            then = " and" if first == cutter else f"; {first.name}"
            opening = f"Shuffle {counted(table.decks, 'deck')}. {cutter.name} cuts{then}"
        return f"{opening} gets the first card.{self._exposure}"

    @property
    def _exposure(self) -> str:
        table = self.table
        if not table.rules.dealer_banks:
            return ""
        even = bank.exposure(table)
        most = even * table.rules.blackjack_payout
        blackjacks = f" ({written(most)} to blackjacks)" if most > even else ""
        credit = ", on credit" if table.on_credit and most > table.dealer.chips else ""
        return f" {table.dealer.name} stands to pay {written(even)}{blackjacks}{credit}."

    @property
    def ways_on(self) -> list[offers.Offer]:
        return offers.for_the_table(self.table)

    @property
    def enter_label(self) -> str:
        if self.live is None:
            return "Deal"
        if self.live.phase is Phase.OVER:
            return "Pay out"
        if self.live.phase is Phase.INSURANCE:
            return "Close offer"
        return "Nobody else" if self.live.dealer.is_blackjack else "Deal"

    @property
    def lit_keys(self) -> list[str]:
        table = self.table
        if table.round is None or table.round.phase is Phase.OVER:
            may_go_on = table.round or (table.players and not table.ended)
            return ["enter"] if may_go_on and not bank.shortfall(table) else []
        lit = [str(move) for move in referee.legal_moves(table.round)]
        extras = {"enter": "nobody-else" in lit, "hint": "stand" in lit, "insure": table.rules.may_insure}
        return lit + [key for key, on in extras.items() if on]

    @property
    def announcement(self) -> str:
        """For screen readers: everything that the dealer is being told."""
        lines = (f"{line.order}: {line.reason}" for line in self.lines)
        return _sentences(self.aside, self.order, *lines, self.new_dealer, self.before_the_deal)

    @property
    def speech(self) -> str:
        """Only the dealer's duties, without the reasons."""
        if self.live is None:
            return _sentences(self.order, *(line.order for line in self.lines), self.new_dealer) if self.lines else ""
        duty = self.live.phase not in (Phase.UP_CARD, Phase.PLAYERS)
        return _sentences(self.aside, self.order if duty else "")


def _sentences(*parts: str) -> str:
    return " ".join(part if part.endswith((".", "?")) else f"{part}." for part in parts if part)
