from datetime import date, datetime, timedelta

import pytest

from companion.evening import actions as do
from companion.store.backups import files, recovery
from companion.store.evenings import catalogue, starting
from companion.store.phones import claims, watch_links, wishes
from tests.support.driver import opened
from tests.support.visitor import Visitor

NORTH, EAST, SOUTH = "1", "2", "3"


class Phone(Visitor):
    def __init__(self, app, game, seat=None):
        super().__init__(app, "192.168.1.40")
        self.path, self.csrf = link(game), self.token()
        if seat:
            assert self.send(self.page.form("/claim"), {"person": seat}).status == 200

    @property
    def page(self):
        return self.read(self.path)

    def post(self, what, **fields):
        fields = {"csrf_token": self.csrf} | fields
        return self.request("POST", f"{self.path}/{what}", data=fields, headers={"Accept": "application/json"})


def link(game):
    return f"/watch/{catalogue.find(game.db, game.id).watch_token}"


def panel(host, game):
    return host.read(f"/evening/{game.id}/phones")


def asked(game):
    return [(wish.person, wish.spot, wish.value) for wish in wishes.waiting(game.log).values()]


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def east(app, game):
    return Phone(app, game, EAST)


def test_a_phone_leads_with_its_chips_result_and_debt(app, start):
    game = start(preset="money", buy_in=25, currency="EUR")
    game.rounds("-+")
    text = Phone(app, game, EAST).page.text
    own = text[: text.index("What happens now")]
    for words in ("East", "48 chips", "Round 1 −2 17 against 18", "you would owe €1.00", "Your stake for round 2"):
        assert words in own


def test_a_stake_and_a_skip_change_nothing_in_the_log(east, game):
    before = game.log.state()
    assert "The table has your stake" in east.send(east.page.form("/stake", stake="4")).text
    assert "You skip this round" in east.send(east.page.form("/skip")).text
    assert "Skip round 1" in east.send(east.page.form("/skip", skip="no")).text
    assert game.log.state() == before
    assert game.evening.shown(before).table.players[0].stakes == (4,)


def test_an_undo_on_another_screen_names_the_deal_and_not_what_a_phone_had_asked(host, east, game):
    path = f"/evening/{game.id}"
    east.send(east.page.form("/stake", stake="4"))
    dealt = host.press(path, "enter 9").json["revision"]
    host.press(path, "u u")
    assert host.request("GET", f"{path}/view?after={dealt}").json["news"] == "Undone on another screen: 9, Deal"


def test_a_stake_that_arrives_after_the_deal_says_that_it_waits(east, game):
    form = east.page.form("/stake", stake="4")
    game.press("enter")
    assert "Round 1 is dealt already, so this waits for round 2." in east.send(form).text
    assert game.table.round.seats[0].stake == 2


def test_a_stake_that_no_longer_fits_says_why(app, start):
    game = start(starting_chips=5)
    east = Phone(app, game, EAST)
    game.press("enter")
    east.post("stake", person=EAST, stake="5")
    game.press("8 t 7 s t 7 s t")
    assert "no longer applies. East holds only 3, and cannot stake 5." in east.page.text


@pytest.mark.parametrize("stake", ["", "0", "6", "-1", "2,5", "two", "²", "9" * 5000])
def test_a_bad_stake_is_told_the_limits(east, game, stake):
    answer = east.post("stake", person=EAST, stake=stake)
    assert (answer.status_code, answer.json["message"]) == (400, "East’s stake must be a whole number from 1 to 5.")
    assert asked(game) == []


@pytest.mark.parametrize("spot", ["1", "-1", "x", "9" * 30])
def test_a_spot_that_is_not_played_takes_no_stake(east, game, spot):
    assert east.post("stake", person=EAST, stake="3", spot=spot).status_code == 400
    assert asked(game) == []


@pytest.mark.parametrize("what", ["stake", "skip"])
def test_a_phone_acts_only_for_its_seat_with_its_token_while_allowed(app, host, east, game, what):
    onlooker = Phone(app, game)
    onlooker.read(onlooker.path)
    assert east.post(what, person=SOUTH, stake="3").status_code == 403
    assert onlooker.post(what, person=EAST, stake="3").status_code == 403
    assert east.post(what, person=EAST, stake="3", csrf_token=onlooker.csrf).status_code == 400
    assert asked(game) == []
    assert east.post(what, person=EAST, stake="3").status_code == 200

    host.send(panel(host, game).form("/switch"))
    assert "switched off" in east.post(what, person=EAST, stake="3").json["message"]
    assert asked(game) == []
    assert not any(form.action.endswith(what) for form in east.page.forms)
    host.send(panel(host, game).form("/switch"))
    assert east.post(what, person=EAST, stake="3").status_code == 200


def test_a_seat_is_picked_once_until_the_scorekeeper_releases_it(app, host, east, game):
    other = Phone(app, game)
    other.read(other.path)
    assert "Another phone has East’s seat" in other.post("claim", person=EAST).json["message"]
    assert "This phone has East’s seat" in east.post("claim", person=SOUTH).json["message"]
    assert east.post("claim", person=EAST).status_code == 200
    assert [other.post("claim", **odd).status_code for odd in ({}, {"person": "9"}, {"person": "x"})] == [400] * 3

    east.post("stake", person=EAST, stake="5")
    release = panel(host, game).form("/release")
    host.send(release)
    assert asked(game) == []
    assert east.post("stake", person=EAST, stake="5").status_code == 403
    assert other.post("claim", person=EAST).status_code == 200
    host.send(release)
    assert list(claims.by_person(game.log)) == [int(EAST)]


def test_the_panel_needs_a_paired_device(host, east, game):
    forms = panel(host, game).forms
    assert east.get(f"/evening/{game.id}/phones").status == 403
    assert [east.send(form, {"csrf_token": east.csrf}).status for form in forms] == [403] * 4


def test_a_new_link_shuts_out_the_old_one_once(host, east, game):
    east.post("skip", person=EAST)
    renew = panel(host, game).form("/renew")
    host.send(renew)
    fresh = link(game)
    host.send(renew)
    assert east.path != fresh == link(game)
    assert [east.get(east.path + page).status for page in ("", "/view", "/chart", "/hint")] == [404] * 4
    assert [east.post(what, person=EAST).status_code for what in ("claim", "stake", "skip", "follow")] == [404] * 4
    assert (claims.by_person(game.log), asked(game)) == ({}, [])


def test_only_a_scorekeeper_is_shown_the_way_back_to_the_table(host, east, game):
    assert [game.id in device.read(east.path).response.text for device in (host, east)] == [True, False]


def test_a_phone_follows_into_the_next_evening_with_its_seat(east, game, start):
    game.rounds("+-")
    game.do(do.End())
    assert "East wins the evening" in east.page.text
    following = start("West South east")
    assert east.request("GET", f"{east.path}/view").json["follow"]
    assert east.send(east.page.form("/follow")).path == link(following)
    assert list(claims.by_person(following.log)) == [3]


@pytest.mark.parametrize("why", ["long past", "next link revoked", "only a sample follows", "open", "other people"])
def test_a_link_does_not_follow(host, east, game, start, db, why):
    if why != "open":
        game.do(do.End())
    if why == "open":
        start()
    elif why == "other people":
        start("East Ann Bob")
        start("North East South Ann Bob Cy")
    elif why == "only a sample follows":
        starting.start_sample(db)
    elif why == "long past":
        then = datetime.now().astimezone() - watch_links.FOLLOWS_FOR - timedelta(minutes=1)
        db.execute("UPDATE evenings SET started = ?", [then.isoformat()])
        start()
    else:
        host.send(panel(host, start()).form("/renew"))
        start()
    assert not east.request("GET", f"{east.path}/view").json["follow"]
    assert east.post("follow").status_code == 404


def test_a_link_follows_its_own_people_past_another_tables_evening(east, game, start):
    game.do(do.End())
    start("Ann Bob")
    following = start()
    assert east.send(east.page.form("/follow")).path == link(following)


@pytest.mark.parametrize("middle_is_deleted", [False, True])
def test_revoking_a_link_revokes_those_that_it_led_to(host, east, game, start, db, middle_is_deleted):
    paths, games = [east.path], [game]
    for _ in range(2):
        games[-1].do(do.End())
        games.append(start())
        paths.append(east.send(east.read(paths[-1]).form("/follow")).path)
    unrelated = link(start())
    if middle_is_deleted:
        catalogue.delete(db, games[1].id)
    host.send(panel(host, game).form("/renew"))
    assert [east.get(path).status for path in [*paths, unrelated]] == [404, 404, 404, 200]
    assert claims.by_person(games[2].log) == {}


def test_on_the_home_screen_a_watch_page_opens_itself_and_its_chart_leads_back(host, east):
    pages = [host.read("/"), east.read(east.path), east.read(f"{east.path}/chart")]
    assert [any(element.get("rel") == "manifest" for element in page.elements) for page in pages] == [1, 0, 0]
    assert east.path in [element.get("href") for element in pages[2].elements]


def test_a_poll_is_answered_only_when_something_has_changed(app, east, game):
    def changed():
        nonlocal tag
        answer = east.request("GET", f"{east.path}/view", headers={"If-None-Match": tag})
        tag = answer.headers["ETag"]
        return answer.status_code == 200

    tag = '""'
    assert [changed(), changed()] == [True, False]
    south = Phone(app, game, SOUTH)
    assert changed()
    south.post("stake", person=SOUTH, stake="3")
    assert [changed(), changed()] == [True, False]
    game.press("enter")
    assert changed()


@pytest.mark.parametrize(("entry", "keys", "rest"), [("cards", "t 9 s t 7", "s t 8 s"), ("totals", "9", "7 8")])
def test_without_an_up_card_no_phone_shows_a_hand_before_the_payout(app, start, entry, keys, rest):
    game = start(entry=entry, preset="pontoon")
    banker = Phone(app, game, NORTH)
    game.press(f"enter {keys}")
    text = banker.read(f"{banker.path}/view").text
    assert "South to play" in text
    assert "banker" in text
    assert not any(secret in text for secret in ("9", "7", "dealer"))
    game.press(rest)
    assert "19 against 18" in banker.page.text


def test_a_seat_whose_joining_is_undone_is_released(app, game):
    game.do(do.Join("West", 1))
    Phone(app, game, "4")
    game.do(do.Undo())
    assert claims.by_person(game.log) == {}


def test_a_restored_backup_brings_no_revoked_link_back(start, db, folder):
    token = link(start()).rpartition("/")[2]
    files.roll(db, folder, date(2020, 1, 1))
    db.close()
    recovery.restore(folder, recovery.best_backup(folder))
    with opened(folder) as restored:
        assert catalogue.newest_first(restored)
        assert catalogue.find_watched(restored, token) is None


@pytest.mark.parametrize(
    ("rules", "keys", "words"),
    [
        ({"scoring": "points"}, "enter 8 t t s t 7 s t", "1 point Round 1 +1 20 against 18 Round 2 Skip round 2"),
        ({"entry": "results"}, "w enter", "52 chips Round 1 +2 won"),
        ({"entry": "dealt"}, "enter t t 8 6 7", "Your turn"),
        ({"entry": "none"}, "enter", "The chips keep the score"),
        ({"rounds": 1}, "enter 8 t t s t t s t", "East and South share the win"),
    ],
)
def test_every_way_of_playing_shows_on_a_phone(app, start, rules, keys, words):
    game = start(**rules)
    east = Phone(app, game, EAST)
    game.press(keys)
    assert words in east.page.text
