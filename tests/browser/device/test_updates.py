import gzip
import hashlib
import json
import shutil

from tests.support import released_files
from tests.support.browser.device import SUB_PATH, hosting


def publish_a_new_version(root):
    """One with a changed outer page. Returns the file that holds it."""
    version = json.loads((root / "version.json").read_text())
    entry = next(file for file in version["files"] if file["path"] == "index.html")
    packed = gzip.compress((root / "index.html").read_bytes().replace(b"<body", b"<body data-new"))
    entry.update(sha256=hashlib.sha256(packed).hexdigest(), size=len(packed))
    (root / "version.json").write_text(json.dumps(version | {"id": "new"}))
    (root / "packed" / entry["sha256"]).write_bytes(packed)
    return root / "packed" / entry["sha256"]


def test_a_new_version_takes_over_only_whole_and_between_evenings(site, new_device, tmp_path):
    def look_for_it():
        return device.tab.evaluate("""async () => {
          const versions = await import("./app/static/device/versions.js");
          await versions.download().catch(() => {});
          return Boolean(await versions.waiting());
        }""")

    with hosting(shutil.copytree(site, tmp_path / "host")) as host:
        device = new_device(host.url).open()
        device.set_up(["North", "East"]).type(". 9 k q s t")
        file = publish_a_new_version(tmp_path / "host" / SUB_PATH)
        whole = file.read_bytes()
        file.write_bytes(whole[:-1])
        host.asked.clear()
        assert not look_for_it()

        file.write_bytes(whole)
        with device.tab.expect_response(f"**/{file.name}"):
            device.tab.evaluate("dispatchEvent(new Event('online'))")
        assert look_for_it()
        assert {path.rpartition("/")[2] for path in host.asked} <= {"version.json", "service-worker.js", file.name}

    device.tab.reload()
    device.ready().at_table()
    device.end_the_evening()
    assert device.tab.locator("[data-new]").count() == 0
    device.tab.evaluate("location.hash = '#/'")
    device.tab.wait_for_selector("[data-new]", state="attached")
    assert device.ready().page.url == f"{device.origin}/"
    assert device.state()["chips"] == {"North": 50, "East": 52}


def test_the_backup_from_before_a_migration_can_be_restored(site, new_device, tmp_path):
    released_files.unpack_database("every-action-2.sql", tmp_path / "old")
    with hosting(site) as host:
        device = new_device(host.url).open()
        device.store_database(tmp_path / "old/companion.db")
    device.open("#/evening/fc410017a6c3").at_table()
    device.kill()

    device = new_device(host.url).open("#/evening/fc410017a6c3")
    device.address = device.page.url
    migrated = device.state()
    device.page.goto(f"{device.origin}/evening/fc410017a6c3/delete")
    device.tap("Delete")
    device.page.wait_for_url("**/evenings*")
    device.page.goto(f"{device.origin}/backups")
    device.page.locator("li", has_text="before-").locator("summary").tap()
    device.tap("Restore")
    device.page.wait_for_url("**done=restored*")
    device.kill()

    device = new_device(host.url).open("#/evening/fc410017a6c3")
    device.address = device.page.url
    assert device.state() == migrated
