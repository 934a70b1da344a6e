"""Finding a table's rules by plain questions, one to a page. The answers so far travel in the address."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.game.presets import parse_rules
from companion.web.rules_form import MONEY_KEYS
from companion.web.setup_form import SetupForm, differences, rules_query, setup_query
from companion.words import language, questions

blueprint = Blueprint("questions", __name__)
_REPLY = "q."


@blueprint.get("/questions")
def page() -> ResponseReturnValue:
    form = SetupForm(request.args)
    replies = {key.removeprefix(_REPLY): reply for key, reply in request.args.items() if key.startswith(_REPLY)}
    progress = questions.follow(replies)
    entry = form.entry.value if "entry" in form.own else ""
    carried = setup_query(form.rules, form.names, entry)

    # What was set by hand and no question touches, such as the stakes, comes through.
    own = differences(form.rules, form.preset) | {k: v for k, v in rules_query(form.rules).items() if k in MONEY_KEYS}
    found = parse_rules({k: v for k, v in own.items() if k not in questions.decided_keys()}, progress.rules)
    finish = _address("home.index", setup_query(found, form.names, entry))
    if not progress.waiting:
        return redirect(finish, 303)

    def with_replies(answered: Mapping[str, str]) -> str:
        return _address("questions.page", carried | {_REPLY + key: reply for key, reply in answered.items()})

    question, earlier = progress.waiting[0], dict(list(progress.answered.items())[:-1])
    language.use_terms(progress.rules.words)
    return render_template(
        "questions.html",
        question=question,
        answers=question.answers_under(progress.rules),
        address_of=lambda reply: with_replies(progress.answered | {question.key: reply}),
        number=len(progress.answered) + 1,
        count=len(progress.answered) + len(progress.waiting),
        back=with_replies(earlier) if progress.answered else _address("home.index", carried),
        finish=finish,
    )


def _address(endpoint: str, query: Mapping[str, Any]) -> str:
    return url_for(endpoint, **query)
