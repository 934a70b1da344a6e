"""What the strip above the felt shows: the race for stars, or a sum to work out."""

from companion.evening.play import adding_up
from companion.web.table.screen import Screen


class Strip:
    def __init__(self, screen: Screen) -> None:
        table, round, place = screen.table, screen.live, screen.felt.in_turn
        adds_up = screen.hide_totals and not table.rules.for_chips
        # It keeps its room between sums, so that the cards do not jump.
        self.is_shown = table.rules.for_stars or (adds_up and round is not None and round.by_cards)
        self.sum = adding_up.sum_of(round.hand_at(place), table.deals) if adds_up and round and place else None
        self.whose = "-".join(map(str, (table.deals, *(place or ()))))
