"""An evening with no network and no computer, and its way home."""

from click.testing import CliRunner
from pypdf import PdfReader

from companion.cli import main
from companion.web.app import create_app
from tests.support.browser.device import SUB_PATH, hosting

CHIPS = {"North": 47, "East": 48, "South": 52, "West": 53}


def test_a_money_evening_outlasts_a_kill_is_printed_and_travels_both_ways(site, new_device, folder, tmp_path):
    with hosting(site) as host:
        device, requests = new_device(host.url), []
        device.context.on("request", lambda request: requests.append(request.url))
        device.open()
    assert [path for path in host.asked if not path.startswith(f"/{SUB_PATH}/")] == []
    device.set_up(preset="money", buy_in=20, currency="EUR").type(". 9 k 7 s a 5")
    table, before = device.address, device.state()
    assert [url for url in requests if not url.startswith(host.url)] == []
    device.kill()

    device = new_device(host.url).open()
    device.address = table
    device.at_table()
    assert (device.page.url, device.state()) == (table, before)
    device.enter("4 s A K K")
    assert device.state()["chips"] == CHIPS
    money = device.state()["money"]
    assert money["nets"] == {"North": -120, "East": -80, "South": 80, "West": 120}

    device.page.goto(f"{table}/sheets")
    device.tab.pdf(path=tmp_path / "sheets.pdf")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "sheets.pdf").pages]
    assert len(pages) == 4
    assert "West" in pages[-1]
    assert device.page.locator(".sheet[style*='--type']").count() == 4
    device.tab.reload()
    assert device.ready().page.url == f"{table}/sheets"
    device.tab.evaluate("history.back()")
    device.at_table()

    device.end_the_evening()
    with device.tab.expect_download() as saved:
        device.tap("Save a copy")
    saved.value.save_as(tmp_path / "holiday.zip")
    imported = CliRunner().invoke(main, ["import", str(tmp_path / "holiday.zip"), "--data", str(folder)])
    assert imported.exit_code == 0, imported.output
    computer, path = create_app(folder), table.removeprefix(device.origin)
    computer.config["WTF_CSRF_ENABLED"] = False
    at_home = computer.test_client()
    assert {key: at_home.get(f"{path}/state.json").json[key] for key in ("chips", "money")} == {
        "chips": CHIPS,
        "money": money,
    }

    assert at_home.post(f"{path}/reopen", data={"tap": "one more"}).status_code == 303
    (tmp_path / "home.zip").write_bytes(at_home.get("/evenings/everything.zip").data)
    assert device.state()["ended"]
    device.import_file(tmp_path / "home.zip")
    assert not device.state()["ended"]
