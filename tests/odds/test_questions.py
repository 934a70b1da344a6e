import subprocess
import sys

import pytest

from companion.game.refusal import Fault, Refused
from companion.game.rules import Rules
from companion.odds import answers, dealer, hands, questions, remote, worker

START_THE_APP = """
import pathlib, sys
sys.modules["numpy"] = None
from companion.web.app import create_app
assert create_app(pathlib.Path(sys.argv[1])).test_client().get("/").status_code == 200
"""


def test_the_app_starts_without_numpy(tmp_path):
    """If this fails, something outside odds/ reaches the analyser without going through `questions`."""
    subprocess.run([sys.executable, "-c", START_THE_APP, tmp_path], check=True)


def test_the_columns_are_named_as_the_analyser_orders_them():
    assert tuple(map(hands.card_name, dealer.UP_CARDS)) == answers.UP_CARD_NAMES


def test_a_remote_answer_is_busy_until_it_arrives_and_then_the_same():
    client, here = remote.Client(), questions.chart_facts(Rules(), decks=1)
    with questions.answered_by(client.answer):
        for _ in range(2):
            with pytest.raises(worker.Busy), worker.time_limit(2):
                questions.chart_facts(Rules(), decks=1)
        assert 0 < client.patience <= 2
        client.receive(remote.work_out(client.next_question()))
        assert client.next_question() is None
        assert questions.chart_facts(Rules(), decks=1) == here


def test_only_a_few_questions_wait_at_once():
    client = remote.Client()
    with questions.answered_by(client.answer):
        for people in range(2, 11):
            with pytest.raises(worker.Busy):
                questions.edge_of(Rules(), people)
    for _ in range(worker.LONGEST_QUEUE):
        client.receive(remote.work_out(client.next_question()))
    assert client.next_question() is None


def test_a_remote_refusal_is_raised_with_its_facts(monkeypatch):
    def refuse(rules):
        raise Refused(Fault.CARD_IS_GONE, "cards", seat=2)

    monkeypatch.setattr(questions.edge_of, "__wrapped__", refuse)
    client = remote.Client()
    with questions.answered_by(client.answer):
        with pytest.raises(worker.Busy):
            questions.edge_of(Rules())
        client.receive(remote.work_out(client.next_question()))
        with pytest.raises(Refused) as refusal:
            questions.edge_of(Rules())
    assert (refusal.value.fault, refusal.value.field, refusal.value.facts) == (Fault.CARD_IS_GONE, "cards", {"seat": 2})
