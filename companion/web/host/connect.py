"""The Connect page: the home network, the paired devices and the shortcut."""

from datetime import datetime
from pathlib import Path

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.store.devices import pairings
from companion.web import access
from companion.web.context import db, settings
from companion.web.host import addresses, shortcut
from companion.web.host.links import link_for_devices
from companion.words.host import devices
from companion.words.problem import Problem

blueprint = Blueprint("connect", __name__, url_prefix="/connect")
blueprint.before_request(access.require_host)


@blueprint.get("")
def page(refusal: str = "") -> str:
    invitation = pairings.invitation(db())
    settings().network.show_code()
    adapters = addresses.adapters()
    return render_template(
        "host/connect.html",
        lan=settings().lan,
        link=link_for_devices(url_for("pairing.scan", token=invitation.token)),
        code=invitation.code,
        code_runs_out=not settings().network.code_always_works,
        other_addresses={address: adapters.get(address) for address in settings().network.addresses()[1:]},
        shortcut=shortcut.path(),
        refusal=refusal,
        **_paired(),
    )


@blueprint.get("/devices")
def device_rows() -> str:
    """What the page polls for a new device. Unlike the page, it does not keep the typed code alive."""
    return render_template("host/devices.html", **_paired())


def _paired() -> dict[str, object]:
    now, sightings = datetime.now().astimezone(), settings().housekeeper.sightings
    return {
        "devices": [(device, devices.last_seen(now - sightings.of(device))) for device in pairings.paired(db())],
        "longest_name": pairings.LONGEST_NAME,
        "moment": devices.moment,
    }


@blueprint.errorhandler(Problem)
def _refused(problem: Problem) -> ResponseReturnValue:
    return page(problem.message), 400


@blueprint.post("/network")
def switch() -> ResponseReturnValue:
    # Under any other name, this browser would stop being the computer's own once the network was on.
    access.require_loopback_name()
    settings().network.switch(request.form["network"] == "on")
    return _back()


@blueprint.post("/address")
def choose_address() -> ResponseReturnValue:
    settings().network.choose(request.form["address"])
    return _back()


@blueprint.post("/rename")
def rename() -> ResponseReturnValue:
    pairings.rename(db(), request.form["device"], request.form["name"])
    return _back("devices")


@blueprint.post("/revoke")
def revoke() -> ResponseReturnValue:
    pairings.revoke(db(), request.form["device"])
    return _back()


@blueprint.post("/shortcut")
def make_shortcut() -> ResponseReturnValue:
    icon = Path(current_app.root_path, "static", "icon-512.png")
    shortcut.make(
        settings().folder, settings().port if settings().port_was_given else None, settings().host_names, icon
    )
    return _back("shortcut")


def _back(section: str | None = None) -> ResponseReturnValue:
    return redirect(url_for(".page", _anchor=section), 303)
