from companion.evening import actions as do
from companion.evening.play import shoe
from companion.game.moves import WayOfEntry


def test_when_low_counts_cards_until_a_long_round_might_not_fit(start):
    game = start(shuffle="when_low")
    left = []
    for _ in range(6):
        game.rounds("+-")
        left.append(shoe.cards_left(game.table))
    assert left == [46, 40, 34, 28, 22, 52]


def test_cards_that_were_not_entered_are_estimated(start):
    game = start("North East South West", shuffle="when_low")
    game.do(do.SetEntry(WayOfEntry.TOTALS))
    game.play("a x 0 8")
    assert game.table.cards_used == 2 + 4 + 3 + 3


def test_a_shuffle_by_hand_or_a_change_of_decks_restarts_the_count(start):
    game = start("North East South West", shuffle="when_low")
    for action in (do.Shuffle(), do.Join("Centre", 1)):
        game.rounds("+-+")
        assert game.table.cards_used == 8
        game.do(action)
        assert game.table.cards_used == 0


def test_each_round_always_asks_for_a_shuffle(start):
    game = start()
    game.rounds("+-")
    assert game.table.cards_used == 0
