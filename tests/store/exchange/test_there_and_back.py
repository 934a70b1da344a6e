"""Two data folders that are both used, with exports carried between them."""

import io
import itertools
import json
import random
import zipfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.evening import actions as do
from companion.evening.groups import group as grouping
from companion.evening.import_report import ImportOutcome, Part, Side
from companion.evening.money import payments
from companion.evening.records import Handover, Purpose
from companion.game.moves import WayOfEntry
from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.store.backups import files as backups
from companion.store.backups import recovery
from companion.store.database import writing
from companion.store.evenings import catalogue, details
from companion.store.evenings.details import Caption
from companion.store.exchange import everything, importing
from companion.store.groups import carries, records
from companion.store.groups import saved_rules as saved
from companion.words.host import import_report
from tests.support.driver import Scorekeeper, opened, steps_of
from tests.support.founding import found, next_evening, played
from tests.support.released_files import RELEASED, unpack_database
from tests.web.evening.test_past_evenings import upload
from tests.web.groups.test_debts import check_every_debt_is_owed_once

EUROS = parse_rules({"preset": "money", "currency": "EUR"})
NOON = datetime(2026, 5, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _a_clock_that_runs_backwards(monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr(
        "companion.store.evenings.evening.now", lambda: (NOON - timedelta(seconds=next(seconds))).isoformat()
    )


@pytest.fixture
def group(db):
    return found(db, people=["North", "East", "South", "Sue"], rules=EUROS)


@pytest.fixture
def game(db, group):
    return played(next_evening(db, group), "+-")


@pytest.fixture
def away(db, game, tmp_path):
    with opened(tmp_path / "away") as away:
        carry(db, away)
        yield away


@pytest.fixture
def copy(away, game):
    return Scorekeeper(away, game.id)


def take(db, content, side=None):
    return importing.take(db, importing.check(content), lambda token: side)


def carry(source, target, side=None):
    return take(target, everything.export(source), side)


def as_release_2(content):
    """Release 2 kept no count of what was dropped."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            data = json.loads(old.read(name))
            del data["dropped"]
            new.writestr(name, json.dumps(data | {"version": data["version"] - 1}))
    return packed.getvalue()


def owed(game):
    return [(game.table.names[each.payer], each.amount) for each in payments.still_owed(game.table)]


def pay(game, index=0):
    game.do(payments.tick(game.table, payments.still_owed(game.table)[index]))


def play_on(game, *rounds):
    game.do(do.Reopen())
    played(game, *rounds)


def edit(db, group, change):
    records.change(db, group.id, lambda known, _: change(known))


def rename(old, new):
    return lambda group: grouping.rename(group, group.member(old), new)


def join(kept, other):
    return lambda group: grouping.merge(group, group.member(kept), group.member(other), [])


def redate(db, id, started):
    with writing(db):
        details.correct_date(db, id, started)


def everything_in(db):
    """Less what each folder orders for itself."""
    return (
        {
            each.evening.id: (
                each.evening.started,
                replace(each.table, handovers=Counter(each.table.handovers)),
                details.caption_of(db, each.evening.id),
                records.placing(db, each.evening.id),
            )
            for each in catalogue.newest_first(db)
        },
        [
            replace(group, members={(each.name, frozenset(each.also), each.retired) for each in group.members})
            for group in records.listed(db)
        ],
        list(saved.listed(db).values()),
    )


SEEN_IN_RELEASE_2 = {
    "later rounds": lambda game, group: play_on(game, "B-", "++"),
    "a correction": lambda game, group: game.do(do.Void(1)),
    "a paid tick": lambda game, group: pay(game),
    "a carried debt": lambda game, group: next_evening(game.db, group, with_debts=True),
    "a first title": lambda game, group: details.save_caption(game.db, game.id, Caption("Birthday", "Cake")),
    "a rename": lambda game, group: edit(game.db, group, rename("East", "Ost")),
    "two renames": lambda game, group: [edit(game.db, group, rename("East", name)) for name in ("Ost", "Este")],
    "a merge": lambda game, group: edit(game.db, group, join("Sue", "South")),
    "retiring": lambda game, group: edit(game.db, group, lambda g: grouping.retire(g, g.member("Sue"), True)),
    "a season": lambda game, group: edit(game.db, group, lambda g: grouping.new_season(g, "", NOON.isoformat())),
}
CHANGES = SEEN_IN_RELEASE_2 | {
    "undo": lambda game, group: game.do(do.Undo(), do.Undo()),
    "undo, then another card": lambda game, group: game.do(do.Undo(), do.Undo()) and game.press("9"),
    "part of a payment": lambda game, group: game.do(do.NoteHandovers((Handover(3, 2, 15, "EUR", Purpose.PART),))),
    "a date": lambda game, group: redate(game.db, game.id, NOON),
    "leaving the group": lambda game, group: records.move(game.db, game.id, NOON, None),
    "a person removed": lambda game, group: edit(game.db, group, lambda g: grouping.remove(g, g.member("Sue"))),
    "the group's name": lambda game, group: edit(game.db, group, lambda g: replace(g, name="Saturday")),
    "the group's game": lambda game, group: edit(game.db, group, lambda g: replace(g, entry=WayOfEntry.RESULTS)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_comes_back_and_an_older_file_takes_nothing_away(db, game, group, away, copy, change):
    older, revision = everything.export(db), game.log.revision()
    CHANGES[change](copy, group)
    wanted = everything_in(away)
    assert wanted != everything_in(db)
    assert not carry(away, db).conflicts
    assert everything_in(db) == wanted
    assert game.log.revision() >= revision
    for folder, content in itertools.product((db, away), (older, as_release_2(older))):
        assert import_report.report(take(folder, content))[0] == "Nothing in it is new."
        assert everything_in(folder) == wanted


@pytest.mark.parametrize("change", SEEN_IN_RELEASE_2)
def test_a_change_comes_back_from_release_2_too(db, group, away, copy, change):
    older = as_release_2(everything.export(db))
    CHANGES[change](copy, group)
    away.execute("DELETE FROM dropped")
    assert not take(db, as_release_2(everything.export(away))).conflicts
    assert not take(away, older).conflicts
    assert everything_in(db) == everything_in(away)
    assert not take(db, older).conflicts


def test_what_release_2_changed_with_no_trace_is_asked_about(db, game, away, copy):
    details.save_caption(db, game.id, Caption("Here"))
    details.save_caption(away, game.id, Caption("There"))
    copy.do(do.Undo())
    played(copy, "B-")
    report = take(db, as_release_2(everything.export(away)))
    assert [each.part for each in report.conflicts] == [Part.ENTRIES, Part.TITLE]


@pytest.mark.parametrize("release", [1, 2])
def test_a_released_folder_and_its_own_export_are_the_same(tmp_path, release):
    unpack_database(f"every-action-{release}.sql", tmp_path / "old")
    with opened(tmp_path / "old") as old:
        report = take(old, (RELEASED / f"every-action-{release}.json").read_bytes())
        assert set(report.outcomes.values()) == {ImportOutcome.SAME}


def test_what_was_taken_can_be_undone_and_played_on_and_that_travels_too(db, game, away, copy):
    copy.do(do.Undo())
    copy.rounds("B-")
    shown = {order.id for order in game.log.state().orders}
    carry(away, db)
    assert (game.story, game.orders) == (copy.story, copy.orders)
    assert not shown & {order.id for order in game.log.state().orders}
    while not game.send(do.Undo()).refusal:
        assert not take(away, game.exported()).conflicts
        assert copy.table == game.table
    game.rounds("--")
    assert (carry(db, away).conflicts, copy.story) == ([], game.story)


def test_a_change_that_was_changed_back_travels(db, game, group, away):
    for title, change in (("One", join("Sue", "South")), ("", lambda g: grouping.part(g, "South"))) * 2:
        details.save_caption(away, game.id, Caption(title))
        edit(away, group, change)
        assert not carry(away, db).conflicts
        assert everything_in(db) == everything_in(away)


def test_changes_to_different_parts_are_all_kept(db, game, group, away, copy):
    details.save_caption(db, game.id, Caption("Birthday"))
    edit(db, group, rename("North", "Nord"))
    game.do(do.Reopen(), do.Undo())
    pay(copy)
    edit(away, group, join("Sue", "South"))
    assert not carry(away, db).conflicts
    assert (owed(game), details.caption_of(db, game.id).title) == ([], "Birthday")
    assert {each.name for each in records.find(db, group.id).members} == {"Nord", "East", "Sue"}


def test_one_payment_ticked_on_both_sides_counts_once(db, game, away, copy):
    pay(game)
    pay(copy)
    assert (carry(away, db).conflicts, carry(db, away).conflicts) == ([], [])
    assert (len(game.table.handovers), game.story) == (1, copy.story)


@pytest.mark.parametrize("paid_here", [True, False])
def test_a_debt_paid_on_one_side_and_carried_on_the_other_is_not_charged_again(db, game, group, away, copy, paid_here):
    pay(game if paid_here else copy)
    later = next_evening(away if paid_here else db, group, with_debts=True)
    assert "now counts once: South pays East €0.40." in import_report.report(carry(away, db))[-1].replace(
        "\u2068", ""
    ).replace("\u2069", "")
    assert not carry(db, away).conflicts
    assert [owed(Scorekeeper(each, id)) for each in (db, away) for id in (game.id, later.id)] == [[]] * 4


def test_a_debt_carried_on_both_sides_is_owed_once(db, game, group, away):
    ids = [game.id, *(next_evening(each, group, with_debts=True).id for each in (db, away))]
    assert (carry(away, db).conflicts, carry(db, away).conflicts) == ([], [])
    for each in (db, away):
        assert [debt for id in ids for debt in owed(Scorekeeper(each, id))] == [("South", 40)]


CLASHES = {
    Part.ENTRIES: lambda game, group, word: play_on(game, *["++"] * (len(word) - 3)),
    Part.TITLE: lambda game, group, word: details.save_caption(game.db, game.id, Caption(word)),
    Part.NOTE: lambda game, group, word: details.save_caption(game.db, game.id, Caption("", word)),
    Part.DATE: lambda game, group, word: redate(game.db, game.id, NOON + timedelta(days=len(word))),
    Part.PLACING: lambda game, group, word: records.move(game.db, game.id, NOON, found(game.db, word)),
    Part.NAME: lambda game, group, word: edit(game.db, group, lambda g: replace(g, name=word)),
    Part.GAME: lambda game, group, word: edit(
        game.db, group, lambda g: replace(g, rules=parse_rules({"decks": len(word)}))
    ),
    Part.MEMBERS: lambda game, group, word: edit(game.db, group, rename("Sue", word)),
    Part.SEASONS: lambda game, group, word: edit(
        game.db, group, lambda g: grouping.new_season(g, word, "2999-01-01T00:00:00+00:00")
    ),
    Part.SAVED_RULES: lambda game, group, word: saved.save(
        game.db, saved.SavedRules("Ours", parse_rules({"decks": len(word)}), WayOfEntry.CARDS)
    ),
}


@pytest.mark.parametrize(("part", "side"), list(itertools.product(Part, Side)))
def test_a_conflict_waits_for_a_choice_which_then_travels(db, game, group, away, copy, part, side):
    CLASHES[part](game, group, "Here")
    CLASHES[part](copy, group, "There")
    for _ in range(2):
        [conflict] = carry(away, db).conflicts
        assert conflict.part is part
    assert import_report.copy(conflict, Side.HERE) != import_report.copy(conflict, Side.FILE)
    before = everything_in(db)
    assert list(carry(away, db, side).chosen) == [conflict.token]
    assert (everything_in(db) == before) == (side is Side.HERE)
    assert (carry(away, db).conflicts, carry(db, away).conflicts) == ([], [])
    assert everything_in(db) == everything_in(away)


def test_a_payment_that_a_choice_goes_against_is_named(db, game, away, copy):
    pay(game)
    play_on(copy, "--")
    said = import_report.report(carry(away, db, Side.FILE))[-1]
    assert ("note it again" in said, "€0.40" in said) == (True, True)


def test_the_kitty_answer_travels_and_the_group_remembers_it(db, group, away, copy):
    copy.do(do.SetKitty(True))
    carry(away, db)
    assert next_evening(db, group).table.kitty is True


def test_opposite_choices_are_asked_about_again(db, game, away, copy):
    play_on(game, "++")
    play_on(copy, "--")
    ours, theirs = everything.export(db), everything.export(away)
    take(db, theirs, Side.HERE)
    take(away, ours, Side.HERE)
    assert carry(away, db).conflicts


def test_two_who_sat_together_here_are_not_merged_unasked(db, group, away):
    next_evening(db, group, "Sue South North")
    edit(away, group, join("Sue", "South"))
    assert [each.part for each in carry(away, db).conflicts] == [Part.MEMBERS]


def test_opposite_merges_lose_nobody(db, group, away):
    edit(db, group, join("South", "Sue"))
    edit(away, group, join("Sue", "South"))
    assert [each.part for each in carry(away, db).conflicts] == [Part.MEMBERS]


def test_an_evening_waits_for_its_season(db, group, away):
    for folder, names in ((db, ["Mine"]), (away, ["Spring", "Summer"])):
        for name in names:
            edit(folder, group, lambda g, name=name: grouping.new_season(g, name, NOON.isoformat()))
    later = next_evening(away, group)
    [conflict] = carry(away, db).conflicts
    choose = {conflict.token: Side.FILE}.get
    assert not importing.take(db, importing.check(everything.export(away)), choose).conflicts
    assert records.placing(db, later.id).season == 3


def test_a_group_whose_name_is_taken_gets_a_number(db, away):
    found(db, "Poker")
    found(away, "poker")
    assert carry(away, db).renamed == [("poker", "poker (2)")]
    assert (carry(db, away).renamed, everything_in(away)) == ([], everything_in(db))


@pytest.mark.parametrize("side", Side)
def test_the_command_shows_both_and_the_flag_chooses(game, copy, folder, tmp_path, side):
    def run(*words):
        return CliRunner().invoke(main, ["import", "-", "--data", str(folder), *words], input=copy.exported())

    play_on(game, "++")
    play_on(copy, "--", "--")
    tables = {Side.HERE: game.table, Side.FILE: copy.table}
    asked = run()
    assert (asked.exit_code, game.table) == (1, tables[Side.HERE])
    assert all(words in asked.stdout for words in ("2 rounds, ended", "3 rounds, ended", "--keep here"))
    chosen = run("--keep", side)
    assert (chosen.exit_code, game.table, run().exit_code) == (0, tables[side], 0)
    [backup] = backups.listed(folder, "not-chosen-*")
    assert backup.name in chosen.stdout
    assert (recovery.loss(folder), recovery.best_backup(folder).name[:5]) == (None, "daily")
    recovery.restore(tmp_path / "restored", backup)
    with opened(tmp_path / "restored") as restored:
        assert Scorekeeper(restored, game.id).table == tables[side.other]


def test_the_page_shows_both_and_a_choice_binds_only_what_was_shown(host, game, copy, away):
    def choose(page):
        [token] = {each["name"] for each in page.elements if each.get("type") == "radio"}
        return host.send(page.form("/choose"), {token: "file"})

    play_on(game, "++")
    play_on(copy, "--", "--")
    first = upload(host, everything.export(away))
    assert all(words in first.text for words in ("2 rounds, ended", "3 rounds, ended", "Still due"))
    pay(game)
    second = choose(first)
    assert ("Noted" in second.text, game.table.rounds_played) == (True, 2)
    assert ("stays in the backup not-chosen" in choose(second).text, game.table) == (True, copy.table)
    assert "no longer waiting" in choose(second).text


def records_of(game):
    """Each round by when it was settled, which the test's clock never repeats; each payment by what came before it.

    So a payment that is ticked on both sides is one, and one that an import doubles was never entered.
    """
    found = []
    for at, action, effect in steps_of(game.log):
        if effect.record:
            found.append(at)
        elif isinstance(action, do.NoteHandovers) and action.handovers[0].purpose is Purpose.CLOSING:
            found.append((game.id, action.handovers, *found[-1:]))
    return Counter(found)


def games_in(db):
    return [Scorekeeper(db, each.evening.id) for each in catalogue.newest_first(db)]


def all_records(db):
    return sum(map(records_of, games_in(db)), Counter())


@pytest.mark.parametrize("seed", range(4))
def test_two_folders_lose_and_double_nothing(db, group, away, tmp_path, seed):
    chance, files, given_up = random.Random(seed), [], set()
    entered = set(all_records(db))

    def bring(content, target):
        """What the choice goes against is in a backup, and so is not lost."""
        contents = importing.check(content)
        conflicts = importing.take(target, contents).conflicts
        choices = {each.token: chance.choice(list(Side)) for each in conflicts}
        disputed = {each.subject.id for each in conflicts if each.part is Part.ENTRIES}
        with opened(tmp_path / str(chance.random())) as alone:
            importing.take(alone, contents._replace(evenings=[e for e in contents.evenings if e.id in disputed]))
            at_stake = {at for each in (alone, target) for id in disputed for at in records_of(Scorekeeper(each, id))}
        assert not importing.take(target, contents, choices.get).conflicts
        given_up.update(at_stake - set(all_records(target)))
        assert set(all_records(target).values()) == {1}
        check_every_debt_is_owed_once(games_in(target))

    for _ in range(70):
        here, there = chance.sample([db, away], 2)
        game = chance.choice(games_in(here))
        before = set(records_of(game))
        match chance.randrange(10):
            case 0:
                names = " ".join(chance.sample(["North", "East", "South", "West"], 3))
                game, before = (
                    played(next_evening(here, group, names, with_debts=True), chance.choice(["+-", "B-"])),
                    set(),
                )
            case 1 if game.table.ended:
                play_on(game, chance.choice(["+-", "--", "+B"]))
            case 2:
                game.send(chance.choice([do.Void(1), do.Restore(1), do.Undo(), do.End()]))
                game.send(do.Misdeal())
            case 3 | 4 if owed(game):
                pay(game, chance.randrange(len(owed(game))))
            case 5:
                change = chance.choice([join("South", "Sue"), rename("East", "Ost"), lambda g: grouping.part(g, "Sue")])
                with suppress(Refused):
                    edit(here, group, change)
            case 6 if standing := carries.returnable(here, game.id):
                carries.send_back(here, game.id, chance.choice(standing).id)
            case 7 | 8:
                files.append(everything.export(here))
                bring(files[-1], there)
                continue
            case 9 if files:
                bring(chance.choice(files), here)
                continue
        entered |= set(records_of(game))
        given_up |= before - set(records_of(game))
    for source, target in ((db, away), (away, db), (db, away)):
        bring(everything.export(source), target)
    assert everything_in(db) == everything_in(away)
    assert entered - given_up <= set(all_records(db)) <= entered
    assert len(entered - given_up) > 8
