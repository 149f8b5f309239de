"""Bounds what anyone on the network can take of the laptop, whether or not they have the link."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from aiohttp import web
from aiohttp.typedefs import Handler

from guardian.phones import limits
from guardian.phones.allowance import Allowance


class Traffic:
    """Used only on the server's thread. A request that `has_own_limits` is not counted against its address."""

    def __init__(self, has_own_limits: Callable[[web.Request], bool]) -> None:
        self._has_own_limits = has_own_limits
        self._open: dict[socket.socket, str] = {}
        self._deadlines: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}
        self._allowance = lru_cache(limits.CONNECTIONS)(lambda _: Allowance(limits.FILES, limits.FILES_PER_SECOND))

    def admits(self, connection: socket.socket, address: str) -> bool:
        self._open = {each: source for each, source in self._open.items() if each.fileno() >= 0}
        held = Counter(self._open.values())
        if held.total() >= limits.CONNECTIONS or held[address] >= limits.CONNECTIONS_PER_ADDRESS:
            return False
        self._open[connection] = address
        return True

    @web.middleware
    async def pace(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A hurried request waits its turn, since a browser never asks again for a picture that it was refused."""
        self.spare(request)
        if not self._has_own_limits(request):
            await asyncio.sleep(self._allowance(request.remote).take())
        self.hurry(request, limits.FETCH)
        return await handler(request)

    def hurry(self, request: web.Request, seconds: float) -> None:
        if transport := request.transport:
            self._deadlines[transport] = asyncio.get_running_loop().call_later(seconds, self._cut_off, transport)

    def spare(self, request: web.Request) -> None:
        """Lifts its connection's deadline."""
        if request.transport and (deadline := self._deadlines.pop(request.transport, None)):
            deadline.cancel()

    def _cut_off(self, transport: asyncio.Transport) -> None:
        del self._deadlines[transport]
        if transport.get_extra_info("socket").fileno() >= 0:
            transport.abort()  # closing would wait for ever on a device that reads nothing
