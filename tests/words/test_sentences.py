"""The pure layers hold facts, and the words layer has a sentence for each."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from companion.evening import actions as do
from companion.game.refusal import Faults
from companion.game.rules import Rules
from companion.words import language, refusals
from companion.words.language import _
from companion.words.table import actions

PACKAGE = Path(__file__).parents[2] / "companion"
PURE = sorted(path for layer in ("game", "odds", "evening") for path in (PACKAGE / layer).rglob("*.py"))
FAULTS = {f"{kind.__name__}.{fault.name}": fault for kind in Faults.__subclasses__() for fault in kind}


def sentences_in(source):
    """Text with two words side by side, outside docstrings."""
    tree = ast.parse(source)
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings)
    return [text for text in texts if isinstance(text, str) and re.search(r"[^\W\d]{2},? +[^\W\d]{2}|^ \w+\b", text)]


def test_the_pure_layers_hold_no_sentences():
    found = {path.relative_to(PACKAGE): sentences_in(path.read_text("utf-8")) for path in PURE}
    assert len(found) == len(PURE) > 30
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize("source", ['raise Refused("Not now")', 'f"{name} leaves"', 'LABELS = {1: "Sit out"}'])
def test_the_check_sees_a_sentence(source):
    assert sentences_in(source)


def test_every_fault_has_a_sentence():
    assert refusals.SENTENCES.keys() == set(FAULTS.values())


def test_every_refusal_gives_the_facts_that_its_sentence_needs():
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "Refused":
                given = {keyword.arg for keyword in call.keywords} | {"allowed", "cards"}
                for name in re.findall(r"\w*Fault\.\w+", ast.unparse(call.args[0])):
                    assert set(re.findall(r"%\((\w+)\)", refusals.SENTENCES[FAULTS[name]])) <= given, (path, name)
                    checked += 1
    assert checked > 100


@pytest.mark.parametrize("kind", [kind for kind in get_args(do.Action) if kind not in (do.Play, do.Mark)])
def test_every_action_can_be_named_when_it_is_undone(kind):
    assert actions.label(Rules(), kind(*[None] * len(kind.__struct_fields__)))


def test_pontoons_terms_replace_words_and_never_a_name():
    with language.terms("pontoon"):
        assert (
            _("Dealer has blackjack. Has %(who)s one too?", who="dealer") == "Banker has pontoon. Has dealer one too?"
        )
        assert _("%(dealer)s stands", dealer="East") == "East sticks"
