"""What the strip above the felt shows: the race for stars, or a sum to work out."""

from companion.evening.play import adding_up, race
from companion.web.table.felt import Felt


class Strip:
    def __init__(self, felt: Felt, hide_totals: bool) -> None:
        table, round, place = felt.table, felt.table.on_felt, felt.in_turn
        adds_up = hide_totals and not table.rules.for_chips and round is not None and round.by_cards
        # It keeps its room between sums, so that the cards do not jump.
        self.is_shown = table.rules.for_stars or adds_up
        self.gives_way = round is not None and not adds_up
        self.celebrates = table.ended and race.is_won(table) and round is None
        self.sum = adding_up.sum_of(round.hand_at(place), table.deals) if adds_up and round and place else None
        self.whose = "-".join(map(str, (table.deals, *(place or ()))))
