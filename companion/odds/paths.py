"""Where best play leads from two cards, and with how much at stake."""

from typing import NamedTuple

import numpy as np

from companion.odds import hands
from companion.odds.hands import LAYERS, Flags, Floats
from companion.odds.rule_tables import BUY, BUY_MOST, DOUBLE, HIT, STAND
from companion.odds.values import Values, stakes_after


class Paths(NamedTuple):
    """By hand and case: stakes, times the number of orders in which the hand is reached with them."""

    ended: Floats
    put_up: Floats
    unbought: Floats  # on hands that buy no more, whether they end there or not
    buying: list[Floats]  # orders alone, after 1, 2, … bought cards: by hand, cards at the highest price, and case


def follow(values: Values, begun: Floats, allowed: Flags, standing: Floats) -> Paths:
    """Plays out the two-card hands in `begun`, by hand and case, with the moves `allowed` and worth of `standing`."""
    two = LAYERS[2]
    worth = values.opening_moves.copy()
    worth[:, STAND] = standing
    chosen = np.where(allowed, worth[:, None], -np.inf).argmax(axis=2)

    def choosing(move: int) -> Floats:
        return np.asarray(begun[two] * (chosen == move))

    put_up, starts = begun.copy(), np.zeros_like(begun)
    put_up[two] += choosing(DOUBLE)
    starts[two] = choosing(STAND)
    starts[LAYERS[3]] = hands.after_a_card(choosing(HIT), 3)
    buying = _buy(values, np.stack([choosing(BUY), choosing(BUY_MOST)], axis=1), put_up, starts)

    hits = ((values.best > values.stand) | ~values.tables.allowed[:, STAND]) & (hands.SIZE > 2)
    unbought = hands.count_orders(starts, hits[:, None])
    ended = unbought * ~hits[:, None]
    ended[LAYERS[3]] += 2 * hands.after_a_card(choosing(DOUBLE), 3)
    return Paths(ended, put_up, unbought, buying)


def _buy(values: Values, buyers: Floats, put_up: Floats, stopped: Floats) -> list[Floats]:
    """Adds each price to `put_up`, and each hand that stops buying to `stopped`."""
    price, worths = values.tables.highest_price, values.opening_purchases
    reached: list[Floats] = []
    for bought in range(1, len(worths) + 1):
        if not buyers.any():
            break
        layer = LAYERS[2 + bought]
        put_up[LAYERS[1 + bought]] += buyers[:, :-1].sum(axis=1) + price * buyers[:, -1]
        orders, stakes = hands.after_a_card(buyers, 2 + bought), stakes_after(bought, 1, price)
        reached.append(orders)

        worth = worths[bought] if bought < len(worths) else np.full((len(orders), bought + 2), -np.inf)
        worth = np.where(values.tables.allowed[layer, BUY, None], worth, -np.inf)
        otherwise = values.best[layer, None] * stakes
        at_stake = worth[:, :-1] > otherwise
        at_highest = worth[:, -1] > np.maximum(worth[:, -2], otherwise[:, -1])
        at_stake[:, -1] &= ~at_highest
        stops = ~at_stake
        stops[:, -1] &= ~at_highest

        stopped[layer] += (orders * (stops * stakes)[:, :, None]).sum(axis=1)
        buyers = np.concatenate([orders * at_stake[:, :, None], orders[:, -1:] * at_highest[:, None, None]], axis=1)
    return reached
