from companion.evening import actions as do
from companion.evening.play import shoe
from companion.evening.table import Presence
from companion.game.moves import WayOfEntry


def test_auto_decks_follow_the_number_playing(start):
    game = start("North East South West")
    assert game.table.decks == 1
    game.do(do.Join("Centre", 1))
    assert game.table.decks == 2
    assert "2 decks" in game.last_event
    game.mark("West", Presence.RESTING)
    assert game.table.decks == 1


def test_a_fifth_king_offers_another_deck_which_applies_at_once_and_stays(start):
    game = start()
    game.press("enter k k k s k")
    game.accept("another deck", game.refused(do.Play("K")).offers)
    game.press("s 9")
    assert (game.totals["South"], game.table.decks) == (52, 2)


def test_a_fixed_number_of_decks_offers_no_other(start):
    game = start(decks=1)
    game.press("enter k k k s k")
    assert game.refused(do.Play("K")).offers == {}
    assert "fix" in game.refused(do.AnotherDeck(do.Play("K"))).refusal


def test_a_fifth_king_may_also_be_a_missed_blackjack(start):
    game = start()
    game.press("enter a k k s k k s")
    [another_deck] = game.refused(do.Play("K")).offers.values()
    game.accept("dealer’s blackjack", game.refused(another_deck).offers)
    assert (game.totals["East"], game.table.decks) == (48, 2)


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
