"""What the server answers: the page's files, public pictures, and a socket for each device."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from guardian.assets import asset
from guardian.journal.album import media_type
from guardian.phones import limits
from guardian.phones.connection import Connection, Parts
from guardian.phones.gate import Denial, Gate
from guardian.phones.messages import Caller, Hello, Tap, model_of
from guardian.phones.pairings import fingerprint
from guardian.phones.traffic import Traffic

Pictures = Callable[[str], bytes | None]
"""A picture by its key, if players may see it. It is called on a worker thread."""

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src {socket}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class Listeners(NamedTuple):
    """Called on the server's thread."""

    connected: Callable[[tuple[Caller, ...]], object]
    tapped: Callable[[Caller, Tap], object]
    locked: Callable[[], object]


class Site:
    """Used only on the server's thread."""

    def __init__(self, gate: Gate, style: str, listeners: Listeners) -> None:
        self.gate, self._listeners = gate, listeners
        self.authorities: frozenset[str] = frozenset()
        self._pictures: Pictures = lambda key: None
        self._connections: list[Connection] = []
        self._pages: Mapping[str, Parts] = {}
        self._strangers = 0
        self.traffic = Traffic()
        files = (path for path in asset("phones").iterdir() if path.suffix in _TYPES)
        self._files = {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in files}
        self._files["game.css"] = (style.encode(), "text/css")
        self._files["icon.svg"] = (asset("icons/guardian.svg").read_bytes(), "image/svg+xml")
        self.version = fingerprint(repr(sorted(self._files.items())))[:12]

    def application(self) -> web.Application:
        middlewares = (self.traffic.pace, self._check_source)
        application = web.Application(middlewares=middlewares, client_max_size=limits.MESSAGE_BYTES)
        application.router.add_get("/socket", self._socket)
        application.router.add_get("/pictures/{pass}/{key}", self._picture)
        application.router.add_get("/{name:[^/]*}", self._file)
        application.on_response_prepare.append(self._add_policy)
        return application

    def show(self, pages: Mapping[str, Parts], pictures: Pictures) -> None:
        self._pages, self._pictures = pages, pictures
        for connection in self._connections:
            if page := pages.get(connection.caller.device):
                connection.show(page)

    def tell(self, device: str, note: Mapping[str, object]) -> None:
        for connection in self._connections:
            if connection.caller.device == device:
                connection.tell(**note)

    def use_gate(self, gate: Gate) -> None:
        self.gate = gate
        for connection in self._connections:
            if not gate.admits(connection.caller.device, connection.secret):
                connection.drop()

    def drop_everyone(self) -> None:
        for connection in self._connections:
            connection.drop()

    @web.middleware
    async def _check_source(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page gets nothing, even under a name that it has pointed at this laptop."""
        host = request.headers.get("Host", "").lower()
        if host not in self.authorities:
            raise web.HTTPMisdirectedRequest(text="Use the address that Guardian shows.")
        if request.headers.get("Origin", None if request.path == "/socket" else f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Only Guardian's own page may ask for this.")
        return await handler(request)

    async def _add_policy(self, request: web.Request, response: web.StreamResponse) -> None:
        host = request.headers.get("Host", "").lower()
        # Older Safari does not count a socket as 'self'.
        socket = f"'self' ws://{host}" if host in self.authorities else "'none'"
        response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Server"] = "Guardian"

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound(text="There is no such page.")
        headers = {"Cache-Control": "no-cache", "ETag": f'"{self.version}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        body, kind = file
        return web.Response(body=body, content_type=kind, charset="utf-8" if "text" in kind else None, headers=headers)

    async def _picture(self, request: web.Request) -> web.Response:
        allowed = self.gate.shows_pictures(request.match_info["pass"])
        if not (allowed and (content := await asyncio.to_thread(self._pictures, request.match_info["key"]))):
            raise web.HTTPNotFound(text="There is no such picture.")
        headers = {"Cache-Control": "private, max-age=14400"}
        return web.Response(body=content, content_type=media_type(content), headers=headers)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if self._strangers >= limits.STRANGERS:
            raise web.HTTPServiceUnavailable(text="Too many devices are joining at once.")
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=limits.PATIENCE, max_msg_size=limits.MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        self.traffic.spare(request)  # it has a heartbeat instead
        with suppress(ValidationError, TimeoutError, ConnectionError):
            if connection := await self._greet(socket, request):
                await self._serve(socket, connection)
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        return socket

    async def _greet(self, socket: web.WebSocketResponse, request: web.Request) -> Connection | None:
        self._strangers += 1
        try:
            async with asyncio.timeout(limits.PATIENCE):
                message = await socket.receive()
        finally:
            self._strangers -= 1
        if message.type is not WSMsgType.TEXT:
            return None
        hello, gate = Hello.model_validate_json(message.data), self.gate
        caller = Caller(fingerprint(hello.device), model_of(request.headers.get("User-Agent", "")))
        was_locked = gate.is_locked
        if denial := gate.denial(hello) or self._make_room(caller):
            if gate.is_locked and not was_locked:
                self._listeners.locked()
            await socket.send_json({"denied": denial})
            return None
        connection = Connection(socket, request, caller, gate.secret if hello.code else hello.secret)
        connection.tell(welcome=self.version, pictures=gate.picture_pass, secret=connection.secret)
        return connection

    def _make_room(self, caller: Caller) -> Denial | None:
        """A device may have a few tabs open, its oldest giving way. Watchers never keep a player out."""
        for old in [each for each in self._connections if each.caller.device == caller.device][:-2]:
            old.drop()
        others = {each.caller.device for each in self._connections} - {caller.device}
        return "full" if len(others) >= limits.DEVICES and caller.device not in self.gate.seated else None

    async def _serve(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        self._connections.append(connection)
        sending = asyncio.create_task(connection.keep_sending())
        connection.show(self._pages.get(connection.caller.device, {}))
        self._report_callers()
        try:
            async for message in socket:
                if message.type is not WSMsgType.TEXT or not connection.may_speak():
                    return
                if message.data == "ping":
                    connection.tell(pictures=self.gate.picture_pass)
                else:
                    self._listeners.tapped(connection.caller, Tap.model_validate_json(message.data))
        finally:
            sending.cancel()
            self._connections.remove(connection)
            self._report_callers()

    def _report_callers(self) -> None:
        self._listeners.connected(tuple({each.caller.device: each.caller for each in self._connections}.values()))
