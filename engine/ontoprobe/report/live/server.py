"""Serves the live page to this machine's own browser, and to no other host or page."""

import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ontoprobe import defaults
from ontoprobe.errors import InputError
from ontoprobe.report.page import page_data, render_report
from ontoprobe.runs import Results

# It takes a sentence and candidates, and gives a dataclass.
SentenceFiller = Callable[[str, Sequence[str]], object]

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 100_000
_HEADERS = {"Cache-Control": "no-store", "X-Frame-Options": "DENY", "X-Content-Type-Options": "nosniff"}


@dataclass(frozen=True)
class _State:
    status: str
    errors: tuple[str, ...] = ()
    version: int = 0  # It is a time, so that a page can outlive its server, and 0 until there are graphs.
    is_current: bool = False  # The graphs are those of the file as it is saved.


@dataclass(frozen=True)
class _FillRequest:
    text: str
    candidates: tuple[str, ...] = ()


class Board:
    """What the page shows. One thread writes it, by swapping whole values, and the server reads it."""

    def __init__(self, empty: Results, is_behind: Callable[[], bool]) -> None:
        self.results, self.data = empty, page_data([empty])
        self._state, self._is_behind = _State("Starting."), is_behind

    @property
    def state(self) -> _State:
        """It looks at the file itself, since the thread that judges the file may be held up."""
        if self._is_behind():
            return _State("The server has not read the file's last save yet.", version=self._state.version)
        return self._state

    def show(self, results: Results, status: str, errors: Sequence[str]) -> None:
        self.results, self.data = results, page_data([results])
        self._state = _State(status, tuple(errors), time.time_ns() // 1000, is_current=True)

    def say(self, status: str, errors: Sequence[str] = ()) -> None:
        """Changes the status line and the errors, and leaves the last good graphs in place."""
        self._state = _State(status, tuple(errors), self._state.version)


def listen(port: int | None) -> socket.socket:
    port = defaults.PORT if port is None else port
    try:
        return socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        cause = f"Cannot listen on port {port}: {getattr(error, 'strerror', error)}."
        raise InputError(cause, "Choose another with --port; 0 takes a free one.") from error


@contextmanager
def serving(listener: socket.socket, board: Board, fill: SentenceFiller) -> Iterator[str]:
    """Serves from another thread, and yields the page's address."""
    config = uvicorn.Config(_Site(board, fill).app, log_level="warning", lifespan="off", ws="none")
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    finally:
        server.should_exit = server.force_exit = True
        thread.join()


class _Site:
    def __init__(self, board: Board, fill: SentenceFiller) -> None:
        self._board, self._fill = board, fill
        routes = [
            Route("/", self._page),
            Route("/state", self._state),
            Route("/data", lambda request: PlainTextResponse(board.data)),
            Route("/fill", self._answer, methods=["POST"]),
        ]
        guards = [
            Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
            Middleware(BaseHTTPMiddleware, dispatch=_own_page_only),
        ]
        self.app = Starlette(routes=routes, middleware=guards)

    def _page(self, request: Request) -> Response:
        return HTMLResponse(render_report([self._board.results], "live/live.html"))

    async def _state(self, request: Request) -> Response:
        return JSONResponse(asdict(self._board.state))

    async def _answer(self, request: Request) -> Response:
        if not 0 < int(request.headers.get("content-length", 0)) <= MAX_REQUEST_BYTES:
            return JSONResponse({"error": f"A question takes up to {MAX_REQUEST_BYTES:,} bytes."}, 413)
        try:
            question = msgspec.json.decode(await request.body(), type=_FillRequest)
            answer = await run_in_threadpool(self._fill, question.text, question.candidates)
        except InputError as error:  # It is an answer like any other, and no fault for the browser to log.
            return JSONResponse({"error": str(error)})
        except msgspec.DecodeError as error:
            return JSONResponse({"error": str(error)}, 400)
        return Response(msgspec.json.encode(answer), media_type="application/json")


async def _own_page_only(request: Request, call_next: RequestResponseEndpoint) -> Response:
    """Another site may link here, but not fetch from here."""
    origin = f"http://{request.headers['host']}"
    is_foreign = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    is_link = request.url.path == "/" and request.headers.get("sec-fetch-dest") == "document"
    if request.headers.get("origin", origin) != origin or (is_foreign and not is_link):
        return PlainTextResponse("This server answers only its own page.", 403)
    response = await call_next(request)
    response.headers.update(_HEADERS)
    return response
