from companion.evening import actions as do
from companion.evening.table import Presence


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
