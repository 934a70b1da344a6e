from companion.evening import actions as do
from companion.odds.analysis import analyse
from companion.web.evening import mistake_list
from tests.support.founding import found


def links(page, part):
    return [element["href"] for element in page.elements if part in element.get("href", "")]


def two_mistakes(start, **rules):
    game = start(**rules)
    analyse(game.table.rules)  # a page would not wait for it on a busy machine
    game.play("7 t 6 s t t s t")
    game.play("7 t t 5 t t s t")
    return game


def test_the_history_marks_each_mistake_until_its_round_is_voided(host, start):
    game = two_mistakes(start)
    text = host.read(f"/evening/{game.id}/history").text
    assert "East Stood on 10, 6 against 7. Costs 0.21 chips on average. Best was to take a card. If you stand" in text
    assert text.count("Best was") == 2
    game.do(do.Void(1))
    assert host.read(f"/evening/{game.id}/history").text.count("Best was") == 1


def test_the_result_says_edge_decisions_and_luck_and_leads_to_the_mistakes_costliest_first(host, start):
    result = host.read(f"/evening/{two_mistakes(start).id}/result")
    assert (
        "East Lost 4 chips. The odds brought next to nothing, mistakes cost 3.4 and bad luck cost 0.6." in result.text
    )
    [address] = links(result, "/mistakes/")
    text = host.read(address).text
    assert text.index("Round 2") < text.index("Round 1")


def test_a_long_list_goes_on_over_pages(host, start, monkeypatch):
    monkeypatch.setattr(mistake_list, "_ON_A_PAGE", 1)
    first = host.read(f"/evening/{two_mistakes(start).id}/mistakes/2")
    second = host.read(links(first, "from=")[0])
    assert ("Round 1" in first.text, "Round 1" in second.text, "Smaller mistakes" in second.text) == (
        False,
        True,
        False,
    )


def test_a_persons_page_leads_to_their_mistakes(host, start, db):
    game = two_mistakes(start)
    game.do(do.End())
    group = found(db, "Fridays", like=game)
    [address] = links(host.read(f"/group/{group.id}/person?name=East"), "/mistakes")
    text = host.read(address).text
    assert text.index("Best was to stand.") < text.index("Best was to take a card.")


def test_children_are_told_their_best_moves_and_nothing_of_luck(host, start):
    text = host.read(f"/evening/{two_mistakes(start, preset='kitchen').id}/result").text
    assert "The best move in 0 of 2 decisions." in text
    assert "luck" not in text


def test_a_stranger_has_no_page(host, start):
    assert host.get(f"/evening/{start().id}/mistakes/9").status == 404
