from companion.evening.groups.summary import Past, Score, Summary
from companion.evening.groups.tokens import tokens


def evening(names):
    scores = tuple(Score(id, name, True, False, 0) for id, name in enumerate(names.split(), start=1))
    return Past("", None, False, "", None, None, Summary(True, 1, "chips", scores, ()))


def test_people_keep_the_token_of_their_latest_evening_and_no_two_share_one():
    newest_first = [evening("East north"), evening("South North East West")]
    found = tokens(newest_first, str.title, ["North", "Guest"])
    assert found == {"East": 1, "North": 2, "South": 3, "West": 4, "Guest": 5}
