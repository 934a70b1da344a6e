from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.store.exchange import everything
from tests.store.exchange.test_there_and_back import EUROS, carry, edit, pay, play_on, rename
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found, next_evening, played
from tests.support.harness import PAUSE


def test_each_conflict_is_chosen_by_touch(tablet, server, tmp_path):
    with opened(server.folder) as db, opened(tmp_path / "away") as away:
        group = found(db, people=["North", "East", "South"], rules=EUROS)
        game, page = played(next_evening(db, group), "+-"), tablet.page
        carry(db, away)
        pay(game)
        play_on(Scorekeeper(away, game.id), "B-")
        edit(db, group, rename("East", "Ost"))
        edit(away, group, rename("East", "Este"))
        (tmp_path / "all.zip").write_bytes(everything.export(away))

        page.goto(f"{tablet.origin}/evenings")
        page.get_by_label("An exported file").set_input_files(tmp_path / "all.zip")
        page.evaluate(PAUSE)
        page.get_by_role("button", name="Import").tap()
        expect(page.get_by_role("heading", level=1)).to_have_text("Changed on both sides")
        assert Axe().run(page).violations_count == 0
        page.evaluate(PAUSE)
        page.get_by_role("group", name="People").get_by_text("Here").tap()
        page.get_by_text("2 rounds, ended").tap()
        page.get_by_role("button", name="Keep what I chose").dblclick()
        expect(page.get_by_role("status")).to_contain_text("stays in the backup")
        assert game.table.rounds_played == 2
