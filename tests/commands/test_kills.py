from tests.support.kills import survive


def test_no_answered_tap_is_lost_when_the_server_is_killed(tmp_path):
    counts = survive(tmp_path, kills=5)
    assert counts["answered taps"] > 0
