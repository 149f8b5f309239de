"""One device's socket. It is sent only the newest page, so a slow phone costs neither time nor memory."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping

from aiohttp import web

from guardian.phones import limits
from guardian.phones.allowance import Allowance
from guardian.phones.messages import Caller

Parts = Mapping[str, str]
"""A page: each part's name, and its tree as JSON."""


class Connection:
    def __init__(self, socket: web.WebSocketResponse, request: web.Request, caller: Caller, secret: str) -> None:
        self.caller, self.secret = caller, secret
        self._socket, self._request = socket, request
        self._wanted: Parts = {}
        self._sent: Parts = {}
        self._notes: deque[str] = deque(maxlen=limits.BURST)
        self._due = asyncio.Event()
        self._allowance = Allowance(limits.BURST, limits.PER_SECOND)

    def show(self, parts: Parts) -> None:
        self._wanted = parts
        self._due.set()

    def tell(self, **note: object) -> None:
        self._notes.append(json.dumps(note))
        self._due.set()

    def may_speak(self) -> bool:
        return not self._allowance.take()

    def drop(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    async def keep_sending(self) -> None:
        try:
            while await self._due.wait():
                self._due.clear()
                async with asyncio.timeout(limits.PATIENCE):
                    await self._send()
        except (TimeoutError, ConnectionError):
            self.drop()

    async def _send(self) -> None:
        sent, self._sent = self._sent, self._wanted
        if changed := [f'"{name}":{part}' for name, part in self._wanted.items() if sent.get(name) != part]:
            await self._socket.send_str(f'{{"parts":{{{",".join(changed)}}}}}')
        while self._notes:
            await self._socket.send_str(self._notes.popleft())
