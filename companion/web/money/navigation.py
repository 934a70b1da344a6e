"""Where the browser goes after a payment or a count."""

from flask import request, url_for

from companion.store.groups import records
from companion.web.context import db


def way_back(id: str) -> str:
    """The address of the page that `?back=` names, or else of the result."""
    back = request.args.get("back")
    if back in ("table", "people"):
        return url_for(f"{back}.page", id=id)
    if back == "group" and (group := records.of_evening(db(), id)):
        return url_for("groups.unpaid", group=group.id)
    return url_for("result.page", id=id, _anchor="payments")
