"""One person of a group: their results, how well they play, and their spellings."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.groups import league
from companion.evening.groups.group import Group, Member, merge, name_key, part, remove, rename, retire
from companion.evening.groups.summary import Past
from companion.evening.money import debts
from companion.game.refusal import Refused
from companion.store.caches import summaries
from companion.store.evenings import catalogue
from companion.store.groups import records
from companion.web.context import db
from companion.web.evening.mistake_list import listed
from companion.web.groups.lookup import asked_view, open_group, plots, tokens_of
from companion.words import refusals

blueprint = Blueprint("person", __name__)
_SECONDS_TO_REVIEW = 1.5
_LATEST_EVENINGS = 8
_DEBTS_IN_BRIEF = 6


@blueprint.route("/group/<group>/person", methods=["GET", "POST"])
def page(group: str) -> ResponseReturnValue:
    (found, past), name, refusal = open_group(group), request.args.get("name", ""), ""
    member = _asked_member(found)
    if request.method == "POST":
        try:
            records.change(db(), group, lambda group, evenings: _edit(group, group.member(name), evenings))
            if request.form["do"] == "remove":
                return redirect(url_for("group_settings.page", group=group), 303)
            return redirect(url_for(".page", group=group, name=member.name), 303)
        except Refused as refused:
            refusal = refusals.say(refused)
    return _page(found, member, past, refusal), 400 if refusal else 200


@blueprint.get("/group/<group>/person/mistakes")
def mistakes(group: str) -> ResponseReturnValue:
    found, past = open_group(group)
    member = _asked_member(found)
    season = asked_view(found, past, None).season
    played = _played(past, _seats(found, member, past), season)
    return render_template(
        "groups/mistakes.html",
        group=found,
        member=member,
        token_id=tokens_of(found, past)[member.name],
        season=season,
        evenings={each.id: each for each in past},
        **listed({evening: people for id, people in played.items() if (evening := catalogue.find(db(), id))}),
    )


def _asked_member(group: Group) -> Member:
    try:
        return group.member(request.args.get("name", ""))
    except Refused as refused:
        abort(404, refusals.say(refused))


def _played(past: list[Past], seats: dict[str, list[int]], season: int | None) -> dict[str, list[int]]:
    """Their seats in the evenings that count for this season, or for all time."""
    return {
        each.id: seats[each.id] for each in past if each.id in seats and each.counts and season in (None, each.season)
    }


def _page(group: Group, member: Member, past: list[Past], refusal: str) -> str:
    seats = _seats(group, member, past)
    own = [each for each in past if each.id in seats]
    view = asked_view(group, own, None)
    view = view._replace(nights=league.of_one(view.nights, member.name))
    moves, unreviewed = summaries.moves(db(), _played(own, seats, view.season), _SECONDS_TO_REVIEW)
    owed = [debt for debt in debts.unpaid(own) if member.name in debt.parties(group)]
    tokens = tokens_of(group, past)
    return render_template(
        "groups/person.html",
        group=group,
        member=member,
        tokens=tokens,
        view=view,
        line=next(iter(league.table(view.nights)), None),
        records=[each for each in league.records(view.nights) if each.feat is not league.Feat.MOST_EVENINGS],
        plots=plots(view, [member.name], tokens),
        latest=view.nights[::-1][:_LATEST_EVENINGS],
        moves=moves,
        unreviewed=unreviewed,
        owed=owed[:_DEBTS_IN_BRIEF],
        more_owed=len(owed) > _DEBTS_IN_BRIEF,
        others=sorted((each.name for each in group.members if each != member), key=name_key),
        has_played=bool(own),
        refusal=refusal,
    )


def _seats(group: Group, member: Member, past: list[Past]) -> dict[str, list[int]]:
    """Their ids in each evening that they sat at."""
    ids = {each.id: [s.person for s in each.summary.scores if group.find(s.name) is member] for each in past}
    return {evening: own for evening, own in ids.items() if own}


def _edit(group: Group, member: Member, evenings: list[Past]) -> Group:
    form = request.form
    match form["do"]:
        case "rename":
            return rename(group, member, form["name"])
        case "merge":
            return merge(group, member, group.member(form["name"]), (e.summary.seated for e in evenings))
        case "part":
            return part(group, form["name"])
        case "remove" if not _seats(group, member, evenings):
            return remove(group, member)
        case "retire" | "remove" | "return" as do:
            return retire(group, member, do != "return")
    abort(400)
