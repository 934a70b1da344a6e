import re

from companion.evening import actions as do
from companion.game.rules import HOUSE_RULES, Rules
from companion.web.setup.rules_form import MONEY_KEYS
from tests.support.driver import Scorekeeper
from tests.support.routes import routes


def every_page(app, visitor, game):
    for endpoint, path in routes(app, game, "GET").items():
        page = visitor.get(f"{path}?seat=0&me=2" if endpoint.startswith(("watch", "panels")) else path)
        if page.status == 200 and endpoint not in ("static", "past_evenings.export"):
            yield endpoint, page


def test_names_stay_text_in_any_script_on_every_page(app, host, db):
    names = ["<marquee>Nord</marquee>", "\"'><marquee x='{{7*7}}", "جنوب", "東 🂡"]
    game, shown_on = Scorekeeper.start(db, names, Rules()), set()
    game.rounds("+-B", "-+=")
    game.do(do.Void(2, "<marquee>"), do.Buy(2, 5))
    for step in (lambda: game.press("enter 9 t"), lambda: game.do(do.Misdeal(), do.End())):
        step()
        for endpoint, page in every_page(app, host, game):
            assert "marquee" not in [element["tag"] for element in page.elements], endpoint
            shown_on |= {endpoint} if all(name in page.text for name in names) else set()
    assert {"home.index", "history.page", "result.page", "past_evenings.page", "watch.page"} <= shown_on


def test_under_points_no_page_of_the_evening_speaks_of_chips_or_stakes(app, host, start):
    game, seen = start(scoring="points", insurance=True, surrender=True, bank="dealer"), set()
    unshown = ("panels.stake", "house_rules.page")
    game.play("8 5 6 d t t 6 k t")
    game.do(do.Join("West", 1), do.Ruling(1, (0, 0), "Seen"))
    for step in (lambda: game.press("enter 9 t 6"), lambda: game.do(do.Misdeal(), do.End())):
        step()
        for endpoint, page in every_page(app, host, game):
            if endpoint.split(".")[0] not in ("home", "sheets", "pairing", "practice") and endpoint not in unshown:
                words = page.text + (str(page.response.json.get("message")) if page.response.is_json else "")
                assert not re.search(r"chip|\bstake", words, re.IGNORECASE), endpoint
                seen.add(endpoint)
    assert {"table.page", "corrections.page", "coach.hint", "watch.chart"} <= seen
    visible = [each for each in host.read(f"/evening/{game.id}/rules").elements if "hidden" not in each]
    fields = [each["data-field"] for each in visible if "data-field" in each and each["data-field"] not in MONEY_KEYS]
    assert "ties" in fields
    assert not any(HOUSE_RULES[key].chips_only for key in fields)
    assert not any("data-money" in each for each in visible)


def test_polling_is_answered_in_full_only_when_the_table_has_moved(host, start):
    game = start()
    path = f"/evening/{game.id}/view"
    known = {"If-None-Match": host.request("GET", path).headers["ETag"]}
    assert host.request("GET", path, headers=known).status_code == 304
    game.press("enter u")
    assert host.request("GET", path, headers=known).status_code == 200


def test_the_history_comes_in_pages_that_miss_no_round(host, start):
    game = start("North East")
    game.rounds(*"=" * 35)
    newest = host.read(f"/evening/{game.id}/history")
    older = host.read(next(e["href"] for e in newest.elements if "before=" in e.get("href", "")))
    links = [e["href"] for page in (newest, older) for e in page.elements if "/round/" in e.get("href", "")]
    assert [int(link.rpartition("/")[2]) for link in links] == list(range(35, 0, -1))


def test_rules_change_from_their_page_but_not_in_a_round(host, start):
    game = start(preset="casino")
    path = f"/evening/{game.id}/rules"
    host.send(host.read(path).forms[0], {"max_stake": "10"})
    assert (game.table.rules.max_stake, game.table.rules.decks) == (10, 6)
    assert host.send(host.read(path).forms[0], {"min_stake": "11"}).faulty_fields == ["min_stake"]
    game.press("enter")
    assert "between rounds" in host.send(host.read(path).forms[0], {"max_stake": "20"}).text
