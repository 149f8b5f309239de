"""The three requests that a page makes, all plain HTTP: it joins, it asks for news, and it sends taps."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from guardian.phones import limits
from guardian.phones.connection import Connection, Parts
from guardian.phones.gate import Denial, Gate
from guardian.phones.messages import Caller, Hello, Tap, model_of
from guardian.phones.pairings import fingerprint

M = TypeVar("M", bound=BaseModel)
Notes = Sequence[tuple[str, Mapping[str, object]]]
"""Each for one device."""
TICKET = "Guardian-Ticket"
"""The header that names a connection. Its value is a secret, made as the page joins."""


class Listeners(NamedTuple):
    """Called on the server's thread."""

    connected: Callable[[tuple[Caller, ...]], object]
    tapped: Callable[[Caller, Tap], object]
    locked: Callable[[], object]


async def _read(request: web.Request, kind: type[M]) -> M:
    try:
        async with asyncio.timeout(limits.PATIENCE):
            return kind.model_validate_json(await request.read())
    except (ValidationError, TimeoutError):
        raise web.HTTPBadRequest(text="Guardian's page sends no such thing.") from None


class Exchange:
    """Used only on the server's thread."""

    def __init__(self, gate: Gate, version: str, listeners: Listeners) -> None:
        self.gate, self._version, self._listeners = gate, version, listeners
        self._connections: dict[str, Connection] = {}
        self._pages: Mapping[str, Parts] = {}
        self._strangers = 0

    def knows(self, request: web.Request) -> bool:
        return request.method == "POST" and request.path != "/join" and request.headers.get(TICKET) in self._connections

    def show(self, pages: Mapping[str, Parts], notes: Notes) -> None:
        self._pages = pages
        for connection in self._connections.values():
            connection.show(pages.get(connection.caller.device, {}))
            for device, note in notes:
                if device == connection.caller.device:
                    connection.tell(note)

    def use_gate(self, gate: Gate) -> None:
        renewed, self.gate = gate is not self.gate, gate
        for ticket, connection in list(self._connections.items()):
            if not gate.admits(connection.caller.device, connection.secret):
                self._drop(ticket)
            elif renewed:
                connection.tell({"pass": gate.picture_pass})

    def drop_everyone(self) -> None:
        for ticket in list(self._connections):
            self._drop(ticket)

    def _drop(self, ticket: str) -> None:
        if connection := self._connections.pop(ticket, None):
            connection.close()
            self._report_callers()

    def _report_callers(self) -> None:
        callers = {each.caller.device: each.caller for each in self._connections.values()}
        self._listeners.connected(tuple(callers.values()))

    async def join(self, request: web.Request) -> web.Response:
        if self._strangers >= limits.STRANGERS:
            raise web.HTTPServiceUnavailable(text="Too many devices are joining at once.")
        self._strangers += 1
        try:
            hello = await _read(request, Hello)
        finally:
            self._strangers -= 1
        gate, was_locked = self.gate, self.gate.is_locked
        caller = Caller(fingerprint(hello.device), model_of(request.headers.get("User-Agent", "")))
        if denial := gate.denial(hello) or self._lack_of_room(caller):
            if gate.is_locked and not was_locked:
                self._listeners.locked()
            return web.json_response({"denied": denial})
        ticket, secret = secrets.token_urlsafe(16), gate.secret if hello.code else hello.secret
        self._connections[ticket] = Connection(caller, secret, partial(self._drop, ticket))
        self._connections[ticket].show(self._pages.get(caller.device, {}))
        self._drop(request.headers.get(TICKET, ""))
        self._retire_tabs(caller)
        self._report_callers()
        return web.json_response(
            {"welcome": self._version, "ticket": ticket, "pass": gate.picture_pass, "secret": secret}
        )

    def _lack_of_room(self, caller: Caller) -> Denial | None:
        """Watchers never keep a player out."""
        others = {each.caller.device for each in self._connections.values()} - {caller.device}
        return "full" if len(others) >= limits.DEVICES and caller.device not in self.gate.seated else None

    def _retire_tabs(self, caller: Caller) -> None:
        """A device's oldest tab gives way, and is told not to come back until it is used."""
        tickets = [ticket for ticket, each in self._connections.items() if each.caller.device == caller.device]
        for ticket in tickets[: -limits.TABS]:
            self._connections[ticket].tell({"denied": "tabs"})
            self._drop(ticket)

    def _connection(self, request: web.Request) -> tuple[str, Connection]:
        if (ticket := request.headers.get(TICKET, "")) not in self._connections:
            raise web.HTTPGone(text="Join again.")
        return ticket, self._connections[ticket]

    async def news(self, request: web.Request) -> web.Response:
        ticket, connection = self._connection(request)
        if connection.is_asking:
            self._drop(ticket)
            raise web.HTTPTooManyRequests(text="Ask once at a time.")
        try:
            hidden = request.headers.get("Guardian-Hidden", "").split()
            return web.Response(text=await connection.news(hidden), content_type="application/json")
        except asyncio.CancelledError:  # the page was closed
            self._drop(ticket)
            raise

    async def tap(self, request: web.Request) -> web.Response:
        """Its answer comes as news, with the page that it led to."""
        ticket, connection = self._connection(request)
        try:
            if not connection.may_speak():
                raise web.HTTPTooManyRequests(text="That is too many taps.")
            tap = await _read(request, Tap)
        except web.HTTPException:
            self._drop(ticket)
            raise
        self._connection(request)  # it may have been shut out while its words were on their way
        self._listeners.tapped(connection.caller, tap)
        return web.json_response({})
