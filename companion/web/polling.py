"""Answers a page that asks again and again whether anything has changed."""

from collections.abc import Callable
from typing import Any

from flask import Response, jsonify, request

from companion.store.log import Log, State


def when_changed(log: Log, render: Callable[[State], dict[str, Any]]) -> Response:
    """Polling costs one indexed read until the revision, which is the ETag, moves."""
    if request.if_none_match.contains(str(log.revision())):
        return Response(status=304)
    state = log.state()
    response = jsonify(render(state))
    response.set_etag(str(state.revision))
    return response
