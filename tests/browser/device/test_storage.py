"""Two tabs, full storage, and the blocks in which files are kept."""

from playwright.sync_api import expect

from tests.support.browser.device import HOLD_BACK_THE_ODDS, hosting

# Each of many random changes is made in a kept folder and in a plain one, and the two must stay alike.
RANDOM_FILES = """async () => {
  const load = (name) => import(`./app/static/device/${name}.js`);
  const [{ BLOCK }, { BlockStore }, { KeptFolder }, { startPython }] =
    await Promise.all(["block-file", "block-store", "kept-folder", "python"].map(load));
  const { FS } = await startPython();
  const [store, folder] = [new BlockStore(), new KeptFolder(FS, "/kept")];
  FS.mkdir("/plain");
  await store.claim();
  let seed = 1;
  const random = (below) => (seed = seed * 48271 % 2147483647) % below;
  const write = (path, length, position) => {
    const file = FS.open(path, FS.analyzePath(path).exists ? "r+" : "w");
    FS.write(file, Uint8Array.from({ length }, (_, index) => seed + index % 251), 0, length, position);
    FS.close(file);
  };
  const changes = [
    (path) => write(path, random(2 * BLOCK), random(4 * BLOCK)),
    (path) => FS.truncate(path, random(5) * BLOCK + random(2) * random(BLOCK)),
    (path) => FS.rename(path, path.replace(/.$/, random(3))),
    (path) => FS.unlink(path),
  ];
  const change = (root) => {
    const path = `${root}/${random(3)}`;
    changes[FS.analyzePath(path).exists ? random(4) : 0](path);
  };
  const describe = (root) =>
    FS.readdir(root).slice(2).sort().map((name) => `${name} ${FS.readFile(`${root}/${name}`).join()}`).join();
  const save = async () => {
    const changed = folder.takeChanges();
    if (changed) await store.save(changed);
    return changed;
  };
  const wrong = [];
  for (let step = 0; step < 200; step++) {
    for (let left = random(4); left >= 0; left--) {
      const same = seed;
      change("/plain");
      seed = same;
      change("/kept");
    }
    await save();
    if (random(2)) folder.fill(await store.load());
    if (describe("/kept") !== describe("/plain")) wrong.push(step);
  }
  write("/kept/large", 200 * BLOCK, 0);
  await save();
  write("/kept/large", 10, 100 * BLOCK);
  write("/kept/large", 10, 200 * BLOCK);
  const blocks = (await save()).blocks.length;
  folder.fill(await store.load((path) => path !== "/kept/large"));
  const size = FS.stat("/kept/large").size - 200 * BLOCK;
  const read = await Promise.try(() => FS.readFile("/kept/large")).catch(() => [...folder.missed]);
  await new BlockStore().claim();
  write("/kept/other", 10, 0);
  return { wrong, blocks, notLoaded: [size, read], afterAnotherClaim: await save().catch((error) => error.name) };
}"""

FAIL_TO_SAVE_THE_REVIEW = """async () => {
  const { prototype } = (await import("./block-store.js")).BlockStore;
  const { save } = prototype;
  for (const attempt of [release, () => {}]) {
    await new Promise((resolve) => {
      prototype.save = () => Promise.reject(new DOMException("Connection lost", "UnknownError")).finally(resolve);
      attempt();
    });
  }
  prototype.save = save;
}"""


def test_only_changed_blocks_are_stored_and_only_by_the_last_to_claim_them(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open()
        device.tab.goto(f"{host.url}licences/README.txt")
        device.tab.evaluate("indexedDB.databases().then((all) => all.map(({name}) => indexedDB.deleteDatabase(name)))")
        found = device.tab.evaluate(RANDOM_FILES.replace("./app/", f"{host.url}app/"))
    assert found == {"wrong": [], "blocks": 2, "notLoaded": [10, ["/kept/large"]], "afterAnotherClaim": "TakenOver"}


def test_a_second_tab_takes_over_and_full_storage_loses_nothing(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open()
    device.set_up(["North", "East"]).type(". 9 k")
    first, before = device.tab, device.state()

    second = device.context.new_page()
    second.goto(device.address)
    assert "another tab" in device.notice("elsewhere")
    expect(second.frame_locator("iframe").locator("main")).to_have_attribute(
        "data-revision", str(before["revision"]), timeout=180_000
    )
    first.get_by_role("button", name="Use it here").tap()
    second.wait_for_selector("[data-notice=elsewhere]:visible")
    second.close()
    device.ready().at_table()

    browser, origin = device.context.new_cdp_session(first), host.url.split("/games")[0]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium goes by its last measurement of free room until that is half a minute old.
    first.wait_for_timeout(31_000)
    first.keyboard.type("q")
    device.page.get_by_text("The disk is full").wait_for()
    assert device.state() == before
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    device.type("s t")
    first.reload()
    assert device.ready().state()["chips"] == {"North": 50, "East": 52}


def test_no_tap_is_stored_on_top_of_a_save_that_failed_in_the_background(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open()
    device.set_up(["North", "East"]).in_the_app_worker(HOLD_BACK_THE_ODDS)
    device.type(". 9 k q s t")
    device.in_the_app_worker(FAIL_TO_SAVE_THE_REVIEW)
    device.tab.keyboard.press("Enter")
    assert "Every tap that it answered is saved" in device.notice("failed")
    device.tab.reload()
    assert device.ready().state()["chips"] == {"North": 50, "East": 52}
