"""Adds a Server-Timing header, which the benchmark and a browser's network panel both read."""

import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def timed(app: WSGIApplication) -> WSGIApplication:
    def timed_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            spent = 1000 * (time.perf_counter() - began)
            return start_response(status, [*headers, ("Server-Timing", f"app;dur={spent:.2f}")], exc_info)

        return app(environ, start)

    return timed_app
