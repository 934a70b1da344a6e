import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from companion.odds import worker


class Work:
    """Holds every answer back until it is let go."""

    def __init__(self):
        self.asked, self.threads, self.go = [], set(), threading.Event()

    def __call__(self, question):
        self.asked.append(question)
        self.threads.add(threading.get_ident())
        assert self.go.wait(60)
        return 1 / question


@pytest.fixture
def work():
    work = Work()
    yield work
    work.go.set()


def ask_within(odds, question, seconds=0):
    try:
        with worker.time_limit(seconds):
            return odds.result(question)
    except worker.Busy:
        return "busy"


def test_each_question_is_worked_out_once_and_on_one_thread(work):
    odds = worker.Worker(work, cache_size=4)
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(odds.result, [1, 2] * 6)
        work.go.set()
        assert list(answers) == [1, 0.5] * 6
    assert (sorted(work.asked), len(work.threads)) == ([1, 2], 1)


def test_a_page_that_gave_up_finds_the_answer_when_it_asks_again(work):
    odds = worker.Worker(work, cache_size=4)
    assert ask_within(odds, 2) == "busy"
    work.go.set()
    assert (ask_within(odds, 2, seconds=60), work.asked) == (0.5, [2])


def test_a_crowd_is_turned_away_without_waiting(work):
    odds = worker.Worker(work, cache_size=4)
    with ThreadPoolExecutor(6) as pool:
        answers = as_completed([pool.submit(ask_within, odds, 2, 60) for _ in range(6)])
        assert {next(answers).result() for _ in range(6 - worker.MOST_WAITING)} == {"busy"}
        work.go.set()
        assert [answer.result() for answer in answers] == [0.5] * worker.MOST_WAITING


def test_pages_cannot_queue_work_without_end_but_others_wait_their_turn(work):
    odds = worker.Worker(work, cache_size=4)
    assert {ask_within(odds, question) for question in range(1, 60)} == {"busy"}
    work.go.set()
    assert odds.result(100) == 0.01
    assert work.asked == [*range(1, worker.LONGEST_QUEUE + 1), 100]


def test_only_the_answers_last_asked_for_are_kept_and_no_failure(work):
    odds = worker.Worker(work, cache_size=2)
    work.go.set()
    for question in (1, 2, 1, 3, 1, 4, 1, 2):
        odds.result(question)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            odds.result(0)
    assert work.asked == [1, 2, 3, 4, 2, 0, 0]
