import re
from urllib.parse import urlencode

import pytest

from companion.evening import actions as do
from companion.game.presets import parse_rules
from companion.store.evenings import catalogue, details, starting
from companion.store.groups import records, saved_rules
from companion.web.app import create_app
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found, next_evening, played
from tests.support.released_files import unpack_database
from tests.support.visitor import Visitor

MONEY = parse_rules({"preset": "money", "currency": "EUR"})


@pytest.fixture
def group(db):
    return found(db, people=["North", "East", "South", "West"])


def rows(page):
    """The table's rows, as text."""
    body = re.search(r'<table class="league">.*?<tbody>(.*?)</tbody>', page.response.text, re.DOTALL)
    return [" ".join(re.sub("<.*?>", " ", row).split()) for row in body[1].split("</tr>")[:-1]] if body else []


def person(host, group, name, **query):
    return host.read(f"/group/{group.id}/person?{urlencode({'name': name} | query)}")


def newest(db):
    return Scorekeeper(db, catalogue.newest_first(db)[0].evening.id)


def suggested(page):
    return re.findall(r'value="(.*?)"', re.search(r"<datalist.*?</datalist>", page.response.text)[0])


def test_a_family_that_has_not_asked_sees_nothing_of_groups(host, start):
    game = played(start(), "+-")
    for path in ("/", *(f"/evening/{game.id}{page}" for page in ("", "/result", "/panel/people", "/history"))):
        assert not re.search(r"group(?! chat)|season|debt", host.read(path).text, re.IGNORECASE), path


def test_past_evenings_join_a_new_group_by_name_and_change_in_nothing(host, start, db):
    games = [played(start(names), "+-") for names in ("north EAST Guest", "North Far Away", "North East South")]
    sample = Scorekeeper(db, starting.start_sample(db))
    sample.do(do.End())
    before = [game.exported() for game in games]
    form = host.read("/groups/new").forms[0]
    sent = {"name": " Friday ", "member": ["North", "East", "South"], "others": "\ufeffWest\r\n\r\n east \r\n"}
    page = [host.send(form, sent) for _ in range(2)][-1]
    [group] = records.listed(db)
    assert (group.name, [each.name for each in group.members]) == ("Friday", ["North", "East", "South", "West"])
    assert rows(page) == ["1 East 2 2 +4 +2.0", "2 Guest 1 0 −2 −2.0", "2 South 1 0 −2 −2.0"]
    assert [game.exported() for game in games] == before
    assert rows(host.read("/evenings")) == ["1 Far 1 1 +2 +2.0", "2 Away 1 0 −2 −2.0"]


def test_the_first_releases_evening_joins_a_group_whatever_its_names(folder):
    unpack_database("every-action-1.sql", folder, "")
    host = Visitor(create_app(folder))
    with opened(folder) as db:
        game = newest(db)
        game.send(do.Cancel())
        game.send(do.Misdeal())
        game.send(do.End())
        before, new = game.exported(), host.read("/groups/new")
        ticked = [each["value"] for each in new.elements if each.get("name") == "member"]
        page = host.send(new.forms[0], {"name": "Friday", "member": ticked})
        assert len(rows(page)) == sum(bool(each.played) for each in game.table.people) > 1
        assert game.exported() == before
        for link in (each["href"] for each in page.elements if "/person" in each.get("href", "")):
            host.read(link)
        following = host.read(f"{page.path}/next")
        came = [each["value"] for each in following.elements if each.get("name") == "seat"]
        assert host.send(following.forms[0], {"came": came}).status == 200


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"name": " "}, "Give it a name"),
        ({"name": "FRIDAY"}, "There is a group called"),
        ({"name": "x" * 61}, "the most is 60"),
        ({"name": "Monday", "others": "y" * 31}, "30"),
        ({"name": "Monday", "others": "\n".join(map(str, range(201)))}, "200 people at most"),
    ],
)
def test_a_refused_group_keeps_what_was_typed(host, group, db, sent, said):
    page = host.send(host.read("/groups/new").forms[0], sent)
    assert (page.status, said in page.text, page.forms[0].fields["name"]) == (400, True, sent["name"])
    assert len(records.listed(db)) == 1


def test_the_next_evening_seats_those_ticked_in_order_and_starts_once(host, group, db):
    form = host.read(f"/group/{group.id}/next").forms[0]
    sent = {"came": ["East", "North", "West"], "seat": ["West", "South", "North", "East"], "newcomer": " Guest "}
    for _ in range(2):
        host.send(form, sent)
    assert len(catalogue.newest_first(db)) == 1
    assert list(newest(db).totals) == ["West", "North", "East", "Guest"]
    again = host.read(f"/group/{group.id}/next")
    assert [e["value"] for e in again.elements if e.get("name") == "seat"] == ["West", "North", "East", "Guest"]
    assert host.send(again.forms[0], {"came": ["East"]}).status == 400


def test_other_rules_keep_the_seats_and_can_become_the_groups(host, group, db):
    sent = {"came": ["South", "East"], "seat": ["South", "East"], "other_rules": ""}
    home = host.send(host.read(f"/group/{group.id}/next").forms[0], sent)
    fields = home.form(group=group.id).fields
    assert (fields["player_1"], fields["player_2"]) == ("South", "East")
    host.send(home.form(f"{group.id}/rules"), {"setup": "preset=casino&entry=totals"})
    kept = records.find(db, group.id)
    assert (kept.rules, kept.entry) == (parse_rules({"preset": "casino"}), "totals")
    assert host.send(home.form(f"{group.id}/rules"), {"setup": "min_stake=x"}).faulty_fields == ["min_stake"]


@pytest.mark.parametrize(
    ("names", "chosen", "joins"),
    [("north east Guest", "", True), ("North Guest", "", False), ("North East", "none", False), ("A B", "id", True)],
)
def test_an_evening_from_the_set_up_form_goes_by_its_names_unless_told(host, group, db, names, chosen, joins):
    players = {f"player_{seat}": name for seat, name in enumerate(names.split(), start=1)}
    host.send(host.read("/").form(drawn="family"), players | {"group": group.id if chosen == "id" else chosen})
    first = newest(db)
    host.send(host.read(f"/evening/{first.id}/again").form("/again"), {"came": names.split()})
    assert newest(db).id != first.id
    assert [records.of_evening(db, game.id) for game in (first, newest(db))] == [group if joins else None] * 2


def test_units_and_seasons_are_kept_apart(host, group, db):
    played(next_evening(db, group), "+-")
    played(next_evening(db, group, rules=MONEY), "-=")
    played(next_evening(db, group, rules=parse_rules({"preset": "money", "currency": "JPY", "buy_in": 500})), "+=")
    played(next_evening(db, group, rules=parse_rules({"scoring": "points"})), "=+")
    form = host.read(f"/group/{group.id}/settings").form(do="season")
    assert [rows(host.send(form, {"name": "Winter"})) for _ in range(2)] == [[], []]
    played(next_evening(db, group), "+=")
    next_evening(db, group).rounds("-+")

    def top(**query):
        return rows(host.read(f"/group/{group.id}?{urlencode(query)}"))[0]

    assert top() == top(season=2) == "1 East 1 1 +2 +2.0"
    assert top(season="all") == "1 East 2 2 +4 +2.0"
    assert top(season=1, unit="EUR") == "1 North 1 1 +€0.40 +€0.40"
    assert top(season=1, unit="JPY") == "1 East 1 1 +¥20 +¥20"
    assert top(season=1, unit="points") == "1 South 1 1 +1 +1.0"
    form = host.read(f"/group/{group.id}/settings").form(do="unseason")
    host.send(form)
    assert top() == "1 East 2 2 +4 +2.0"


def test_the_table_follows_corrections_reopening_and_deletion(host, group, db):
    game, path = played(next_evening(db, group), "+-", "+="), f"/group/{group.id}"
    assert rows(host.read(path))[0] == "1 East 1 1 +4 +4.0"
    game.do(do.Void(2), do.Rename(2, "West"))
    assert rows(host.read(path))[0] == "1 West 1 1 +2 +2.0"
    game.do(do.Reopen())
    assert rows(host.read(path))[0] == "1 West 1 1 +2 +2.0"
    game.rounds("+-")
    assert rows(host.read(path))[0] == "1 West 1 1 +4 +4.0"
    host.send(host.read(f"/evening/{game.id}/delete").forms[0])
    assert rows(host.read(path)) == []


def test_two_spellings_are_merged_and_parted(host, group, db):
    played(next_evening(db, group), "+-")
    played(next_evening(db, group, "North Est South"), "+-")
    path = f"/group/{group.id}"
    apart = rows(host.read(path))
    merged = host.send(person(host, group, "East").form(do="merge"), {"name": "Est"})
    assert rows(host.read(path))[0] == "1 East 2 2 +4 +2.0"
    assert suggested(host.read("/")) == ["East", "North", "South", "West"]
    both = host.send(host.read("/").form(drawn="family"), {"player_1": "Est", "player_2": "East", "group": group.id})
    assert (both.status, "are the same person" in both.text) == (400, True)
    host.send(merged.form(do="part"))
    assert rows(host.read(path)) == apart
    assert "two people" in host.send(person(host, group, "East").form(do="merge"), {"name": "South"}).text


def test_a_person_is_renamed_retired_and_removed(host, group, db):
    played(next_evening(db, group), "+-")
    assert "has that name already" in host.send(person(host, group, "East").form(do="rename"), {"name": "west"}).text
    page = host.send(person(host, group, "East").form(do="rename"), {"name": "Ost"})
    host.send(page.form(do="retire"))
    host.send(person(host, group, "West").form(do="remove"))
    assert rows(host.read(f"/group/{group.id}"))[0] == "1 Ost 1 1 +2 +2.0"
    offered = [e["value"] for e in host.read(f"/group/{group.id}/next").elements if e.get("name") == "came"]
    assert list(filter(None, offered)) == ["North", "South"]


def test_a_persons_page_counts_their_moves_over_the_evenings(host, group, db):
    for names in ("North East", "South east"):
        game = next_evening(db, group, names)
        game.play("8 5 6 s t")
        played(game, "+")
    text = person(host, group, "EAST").text
    assert "50% The best move in 2 of 4 decisions." in text
    assert "2 times Misses good chances to double." in text
    game.do(do.Void(1))
    assert "66% The best move in 2 of 3 decisions." in person(host, group, "East").text


def test_known_names_are_suggested_wherever_one_is_typed(host, start, db):
    starting.start_sample(db)
    start("Nord Ost")
    game = start("ost Süd")
    assert suggested(host.read("/")) == ["Nord", "ost", "Süd"]
    assert suggested(host.read(f"/evening/{game.id}/panel/people")) == ["Nord"]


def test_rules_are_saved_used_replaced_and_forgotten(host, db):
    save = host.read("/").form("/saved-rules")
    refused = host.send(save, {"rules_name": " ", "setup": "player_1=Nord&decks=2"})
    assert (refused.faulty_fields, refused.forms[1].fields["decks"]) == (["rules_name"], "2")
    host.send(save, {"rules_name": "grandma", "setup": "decks=2"})
    page = host.send(save, {"rules_name": "Grandma", "setup": "preset=simple&decks=4&entry=totals"})
    assert [each.name for each in saved_rules.listed(db).values()] == ["Grandma"]
    used = host.send(page.form("/use"), {"saved": "Grandma", "setup": "player_1=Nord&player_2=Ost&insurance=true"})
    host.send(used.form(drawn="simple"))
    assert (newest(db).table.rules, newest(db).table.entry) == (parse_rules({"preset": "simple", "decks": 4}), "totals")
    host.send(page.form("/forget"), {"saved": "Grandma"})
    assert saved_rules.listed(db) == {}


def test_an_evening_takes_a_title_a_note_and_another_group(host, group, start, db):
    game = played(start("A B"), "+")
    revision, form = game.log.revision(), host.read(f"/evening/{game.id}/about").forms[0]
    refused = host.send(form, {"title": "Kept", "note": "x" * 201})
    assert (refused.status, refused.forms[0].fields["title"]) == (400, "Kept")
    result = host.send(form, {"title": "<b>Birthday</b>", "note": "With\r\ncake", "group": group.id})
    assert details.caption_of(db, game.id) == ("<b>Birthday</b>", "With cake")
    for page in (result, host.read("/evenings"), host.read(f"/group/{group.id}")):
        assert "<b>Birthday</b>" in page.text
    host.send(form, {"note": "", "group": "none"})
    assert (records.of_evening(db, game.id), game.log.revision()) == (None, revision)


def test_deleting_a_group_keeps_its_evenings(host, group, db):
    played(next_evening(db, group), "+-")
    page = host.send(host.read(f"/group/{group.id}/settings").form("/delete"))
    assert rows(page)[0] == "1 East 1 1 +2 +2.0"
    assert host.get(f"/group/{group.id}").status == 404


@pytest.mark.parametrize("odd", ["", "9" * 5000, "\x00<é>%s{0}"], ids=len)
def test_odd_values_never_cause_a_fault(host, db, odd):
    group = found(db, people=["North", "East", "South", "West"], rules=MONEY)
    played(next_evening(db, group), "+-")
    game, home = next_evening(db, group, with_debts=True), f"/group/{group.id}"
    pages = [*(home + page for page in ("/next", "/settings", "/person?name=East")), "/groups/new", "/"]
    pages += [f"/evening/{game.id}/{page}" for page in ("about", "result")]
    forms = [form for page in pages for form in host.read(page).forms if not form.action.endswith(("delete", "sample"))]
    for form in (each for each in forms if len(each.fields) < 20):
        for name in {*form.fields, "others", "note", "rules_name"} - {"csrf_token"}:
            sent = {"note": "", "saved": "", "rules_name": "Ours", name: odd}
            assert host.send(form, sent).status < 500, (form.action, name)
    for page in (home, f"{home}/debts", f"{home}/person", "/evenings", "/groups/new"):
        for key in ("season", "unit", "from", "group", "like"):
            assert host.get(page, query_string={"name": "South", key: odd}).status < 500, (page, key)
