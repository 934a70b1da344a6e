"""Finding a table's rules by plain questions, one to a page. The answers so far travel in the address."""

from collections.abc import Mapping
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.web.setup.setup_form import SetupForm, group_query
from companion.words import language
from companion.words.setup import questions

blueprint = Blueprint("questions", __name__)
_REPLY = "q."


@blueprint.get("/questions")
def page() -> ResponseReturnValue:
    carried = {key: text for key, text in request.args.items() if not key.startswith(_REPLY) and key != "lang"}
    replies = {key.removeprefix(_REPLY): reply for key, reply in request.args.items() if key.startswith(_REPLY)}
    form = SetupForm(carried)
    progress = questions.follow(replies, form.rules)
    finish = _address("home.index", form.query_with(progress.rules) | group_query(carried))
    if not progress.waiting:
        return redirect(finish, 303)

    def with_replies(answered: Mapping[str, str]) -> str:
        return _address("questions.page", carried | {_REPLY + key: reply for key, reply in answered.items()})

    question, earlier = progress.waiting[0], dict(list(progress.answered.items())[:-1])
    if progress.answered:  # the first question is about the words themselves
        language.use_terms(progress.rules.words)
    return render_template(
        "setup/questions.html",
        question=question,
        answers=question.answers_under(progress.rules),
        address_of=lambda reply: with_replies(progress.answered | {question.key: reply}),
        number=len(progress.answered) + 1,
        count=len(progress.answered) + len(progress.waiting),
        back=with_replies(earlier) if progress.answered else _address("home.index", carried),
        finish=finish,
    )


def _address(endpoint: str, query: Mapping[str, str]) -> str:
    return f"{url_for(endpoint)}?{urlencode(query)}"
