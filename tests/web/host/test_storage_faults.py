"""No tap is shown as saved when it was not."""

from companion.store import database

ROUND = "enter 8 t t s t 7 s t"


def test_a_full_disk_saves_no_part_of_a_batch_and_play_goes_on_once_there_is_room(host, start, monkeypatch):
    def connect_without_room(folder, connect=database.connect):
        db = connect(folder)
        db.execute("PRAGMA max_page_count = 1")
        return db

    game = start()
    with monkeypatch.context() as patch:
        patch.setattr(database, "connect", connect_without_room)
        response = host.press(f"/evening/{game.id}", " ".join([ROUND] * 20))
    assert (response.status_code, game.log.revision()) == (503, 1)
    assert "disk is full" in response.json["message"]
    host.press(f"/evening/{game.id}", ROUND)
    assert game["East"].chips == 52


def test_a_locked_database_takes_no_tap_but_can_still_be_read(host, start, db):
    game = start()
    with database.writing(db):
        response = host.press(f"/evening/{game.id}", ROUND)
        assert "North" in host.read(f"/evening/{game.id}").text
    assert (response.status_code, game.log.revision()) == (503, 1)
    assert "locked" in response.json["message"]


def test_a_damaged_file_points_to_the_backups(host, start, db, folder):
    game = start()
    db.close()
    path = folder / database.FILE_NAME
    content = path.read_bytes()
    path.write_bytes(content[:4096].ljust(len(content), b"\xff"))
    page = host.get(f"/evening/{game.id}")
    assert page.status == 503
    assert "damaged" in page.text
    assert "backups" in page.text


def test_a_damaged_entry_is_reported_too(host, start, db):
    game = start()
    db.execute("UPDATE heads SET current = substr(current, 1, 50)")
    assert "damaged" in host.get(f"/evening/{game.id}/history").text


def test_a_kept_connection_is_dropped_after_a_fault(app, host, start):
    game, connections = start(), app.extensions["companion"].connections
    connections.most_kept = 1
    acquired = connections.acquire()
    acquired.db.execute("PRAGMA query_only = ON")
    connections.release(acquired, failed=False)
    assert "cannot be written" in host.press(f"/evening/{game.id}", ROUND).json["message"]
    host.press(f"/evening/{game.id}", ROUND)
    assert game["East"].chips == 52
