"""The books can be rewound, and real chips cannot."""

from companion.evening import actions as do
from companion.evening.chips.orders import holds
from companion.evening.controls.keyboard import meaning
from companion.game.cards import Card
from companion.game.moves import Place, WayOfEntry
from tests.support.pure_driver import keys


def ids(game):
    return [order.id for order in game.log.state().orders]


def at_once(game, text):
    """Taps that arrive together, so that no screen shows what lies between them."""
    with game.evening.changing() as transaction:
        for key in keys(text):
            action = meaning(transaction.state.table, key)
            transaction.undo() if isinstance(action, do.Undo) else transaction.enter(action)


def test_a_bust_that_ends_the_round_is_an_order_and_undo_gives_it_back(start):
    game = start("North East")
    game.stake(East=5)
    game.play("7 t 6 k")
    assert (game.orders, game.said) == ([("East", -5)], ["Take 5 from East"])
    game.press("u")
    assert (game.orders, game.said) == ([("East", 5)], ["Give East back 5 if it was taken, to make 50"])


def test_a_bust_stays_one_order_until_the_payout_recalls_it(start):
    game = start()
    game.press("enter 8 t 6 k")
    shown = ids(game)
    assert (game.orders, holds(game.table, 2)) == ([("East", -2)], 48)
    game.press("t t s")
    assert ids(game) == shown
    game.press("t")
    assert (game.orders, game.said) == ([("South", 2)], ["2 already taken from East", "Pay South 2"])


def test_undo_of_a_deal_recalls_the_payout_and_orders_nothing(start):
    game = start("North East")
    game.rounds("+")
    game.press("enter u")
    assert (game.orders, game.said) == ([], ["2 already paid to East"])


def test_orders_that_no_screen_showed_are_kept(start):
    game = start("North East")
    at_once(game, "enter 8 t t s t enter 8 t 7 s t")
    assert game.orders == [("East", 2), ("East", -2)]
    assert "if not done yet" in game.lines[0].reason


def test_a_payment_that_returns_part_of_a_bust_says_what_was_taken(start):
    game = start()
    game.press("enter k 6 6 d k t 8 s")
    game.accept("Settle", game.send(do.Key("a")).offers)
    line = game.lines[0]
    assert (line.short, line.reason) == ("Pay 2, to make 48", "dealer’s blackjack; after the 4 taken for the bust")


def test_the_last_payout_is_not_explained_by_the_cards_of_an_older_round(start):
    game = start()
    game.rounds("+-", "-+")
    game.do(do.Correct(1), do.ChangeCard(Place(0), 1, Card.ACE), do.Confirm())
    assert [(line.short, line.reason) for line in game.lines] == [
        ("Pay 1, to make 51", "blackjack, 3:2"),
        ("Pay 2", "for round 2, if not done yet"),
    ]


def test_one_correction_is_not_explained_by_the_cards_of_the_next(start):
    game = start()
    game.rounds("+-", "-+")
    game.do(do.Correct(2), do.ChangeCard(Place(1), 1, Card.ACE), do.Confirm())
    game.do(do.Correct(1), do.ChangeCard(Place(0), 1, Card.ACE), do.Confirm())
    assert [(line.short, line.reason) for line in game.lines] == [
        ("Pay 1, to make 51", "blackjack, 3:2"),
        ("Pay 1, to make 51", "from an earlier round, if not done yet"),
    ]


def test_a_bust_that_no_screen_showed_is_taken_at_the_payout(start):
    game = start(decks=2)
    at_once(game, "enter 8 t 6 k 9 9 p 5 k t s t")
    assert [(line.short, line.reason) for line in game.lines] == [
        ("Take 2", "bust with 26"),
        ("Nothing to move", "bust with 24; 19 against 18"),
    ]


def test_the_last_payout_does_not_stay_all_evening_once_the_chips_keep_the_score(start):
    game = start()
    game.rounds("+=")
    game.do(do.SetEntry(WayOfEntry.NONE))
    assert game.said == []
