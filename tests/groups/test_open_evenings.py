from companion.evening import actions as do
from tests.groups.founding import played


def test_every_open_evening_is_on_the_home_page(host, start):
    still_open, ended = [start() for _ in range(5)], [played(start(), "+-") for _ in range(3)]
    links = {element.get("href") for element in host.read("/").elements}
    assert [f"/evening/{game.id}" in links for game in (*still_open, *ended)] == [True] * 5 + [False] * 3
    ended[0].do(do.Reopen())
    assert f"/evening/{ended[0].id}" in {element.get("href") for element in host.read("/").elements}
