"""Runs the site on a thread of its own. Every method is for the window's thread, and none waits for a phone."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Collection, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from aiohttp import web

from guardian.errors import Refusal, reason
from guardian.phones import limits
from guardian.phones.endpoint import Endpoint
from guardian.phones.exchange import Listeners, Notes
from guardian.phones.gate import Gate
from guardian.phones.site import Published, Site

_SILENT = logging.Logger("phones")  # aiohttp would log a malformed request, and whatever secret it held
_SILENT.disabled = True


class PhoneServer:
    def __init__(self, gate: Gate, style: str, listeners: Listeners) -> None:
        self.port = 0
        self._site = Site(gate, style, listeners)
        self._listening: dict[str, asyncio.Task[None]] = {}
        # Windows' default loop closes a listening socket whenever a phone hangs up while being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_default_executor(ThreadPoolExecutor(limits.PICTURES_READ, "phones-pictures"))
        self._thread = threading.Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._wait_for(self._set_up())

    async def _set_up(self) -> None:
        self._runner = web.AppRunner(
            self._site.application(),
            access_log=None,
            logger=_SILENT,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=limits.PATIENCE,
        )
        await self._runner.setup()

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @property
    def hosts(self) -> Collection[str]:
        """Those still listened at. One whose socket has failed can be listened at again."""
        return tuple(host for host, accepting in self._listening.items() if not accepting.done())

    def listen(self, host: str, port: int, or_any_port: bool = False) -> None:
        """The first address settles the port for all."""
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            bound = socket.create_server((host, self.port or port), family=family)
        except (OSError, TypeError) as error:
            if or_any_port and port and not self.port and not _is_absent(error):
                return self.listen(host, 0)
            place = Endpoint(host, self.port or port).authority
            raise Refusal(f"Phones cannot be invited at {place}: {_why(error)}.") from None
        self.port = bound.getsockname()[1]
        return self._wait_for(self._start(host, bound))

    async def _start(self, host: str, bound: socket.socket) -> None:
        bound.setblocking(False)
        self._site.authorities |= {Endpoint(host, self.port).authority}
        self._listening[host] = asyncio.create_task(self._accept(bound))

    async def _accept(self, bound: socket.socket) -> None:
        """Ends when the socket fails, which asyncio's own server would tell nobody."""
        with bound, suppress(OSError):
            while True:
                with suppress(ConnectionError):  # that phone's failure, not the socket's
                    connection, (address, *_) = await self._loop.sock_accept(bound)
                    await self._receive(connection, address)
                await asyncio.sleep(0)  # a queue of callers must not hold up those who are in

    async def _receive(self, connection: socket.socket, address: str) -> None:
        with suppress(OSError):
            if self._runner.server and self._site.traffic.admits(connection, address):
                await self._loop.connect_accepted_socket(self._runner.server, connection)
                return
        connection.close()

    def stop_listening(self, host: str) -> None:
        self._wait_for(_cancel([self._listening.pop(host)]))

    def show(self, published: Published, notes: Notes = ()) -> None:
        self._loop.call_soon_threadsafe(self._site.show, published, notes)

    def use_gate(self, gate: Gate) -> None:
        """Drops whoever it does not admit."""
        self._loop.call_soon_threadsafe(self._site.exchange.use_gate, gate)

    def close(self) -> None:
        self._wait_for(self._shut_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _shut_down(self) -> None:
        await _cancel(self._listening.values())
        self._site.close()
        await self._runner.cleanup()
        await _cancel(asyncio.all_tasks() - {asyncio.current_task()})


async def _cancel(tasks: Collection[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _is_absent(error: OSError | TypeError) -> bool:
    return not isinstance(error, OSError) or error.errno == errno.EADDRNOTAVAIL or (error.errno or 0) < 0


def _why(error: OSError | TypeError) -> str:
    if isinstance(error, TypeError) or _is_absent(error):
        return "that is not one of this computer's addresses"
    if error.errno == errno.EADDRINUSE:
        return "another program is using that port, so give another, or 0 for any"
    return reason(error).partition(" (")[0]
