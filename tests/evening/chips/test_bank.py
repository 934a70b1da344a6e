from companion.evening import actions as do
from companion.evening.chips import bank


def test_the_dealer_pays_and_collects_with_their_own_chips(start):
    game = start(bank="dealer")
    game.stake(East=5)
    assert bank.exposure(game.table) == 7
    game.rounds("+-")
    assert (game.totals, game.table.house) == ({"North": 47, "East": 55, "South": 48}, 0)


def test_credit_does_not_go_back_with_the_deal_after_a_void(start):
    game = start(bank="dealer", rotate_every=1)
    game.rounds("==")
    game.do(do.Credit(), do.Void(1))
    assert (game.dealer, game.table.stint.on_credit) == ("North", False)
