import re

from companion.store.evenings import evening


def test_the_history_names_the_day_where_it_changes(host, start, monkeypatch):
    game = start()
    for at in ("2031-03-14T23:50:00+01:00", "2031-03-14T23:55:00+01:00", "2031-03-15T00:05:00+01:00"):
        monkeypatch.setattr(evening, "now", lambda at=at: at)
        game.rounds("+-")
    text = host.read(f"/evening/{game.id}/history").text.replace(",", "")  # Babel's releases differ over the comma
    found = re.findall(r"\w+day \d+ March 2031|Round \d", text)
    assert found == ["Saturday 15 March 2031", "Round 3", "Friday 14 March 2031", "Round 2", "Round 1"]
