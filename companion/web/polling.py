"""Answers a page that asks again and again whether anything has changed."""

from collections.abc import Callable
from typing import Any

from flask import Response, jsonify, request

from companion.store.evenings.evening import Evening
from companion.store.log.entries import State


def version(revision: int, also: str = "") -> str:
    """`also` stands for whatever else a page shows that can change with no new entry."""
    return f"{revision}-{also}" if also else str(revision)


def when_changed(evening: Evening, render: Callable[[State], dict[str, Any]], also: str = "") -> Response:
    """Polling costs one indexed read until the version, which is the ETag, moves."""
    if request.if_none_match.contains(version(evening.revision(), also)):
        return Response(status=304)
    state = evening.shown()
    current = version(state.revision, also)
    response = jsonify(render(state) | {"version": current})
    response.set_etag(current)
    return response
