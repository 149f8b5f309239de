"""Runs the site on a thread of its own. Every method is for the window's thread, and none waits for a phone."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Collection, Coroutine, Mapping
from typing import Any

from aiohttp import web

from guardian.errors import Refusal, reason
from guardian.phones import limits
from guardian.phones.connection import Parts
from guardian.phones.endpoint import Endpoint
from guardian.phones.gate import Gate
from guardian.phones.site import Listeners, Pictures, Site

_SILENT = logging.Logger("phones")  # aiohttp would log a malformed request, and whatever secret it held
_SILENT.disabled = True


class PhoneServer:
    def __init__(self, gate: Gate, style: str, listeners: Listeners) -> None:
        self.port = 0
        self._site = Site(gate, style, listeners)
        self._listening: dict[str, web.SockSite] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._wait_for(self._set_up())

    async def _set_up(self) -> None:
        self._runner = web.AppRunner(
            self._site.application(),
            access_log=None,
            logger=_SILENT,
            shutdown_timeout=0.1,
            keepalive_timeout=limits.PATIENCE,
        )
        await self._runner.setup()

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @property
    def hosts(self) -> Collection[str]:
        return tuple(self._listening)

    def listen(self, host: str, port: int, or_any_port: bool = False) -> None:
        """The first address settles the port for all."""
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            bound = socket.create_server((host, self.port or port), family=family)
        except (OSError, TypeError) as error:
            if or_any_port and port and not self.port:
                return self.listen(host, 0)
            place = Endpoint(host, self.port or port).authority
            raise Refusal(f"Phones cannot be invited at {place}: {_why(error)}.") from None
        self.port = bound.getsockname()[1]
        return self._wait_for(self._start(host, bound))

    async def _start(self, host: str, bound: socket.socket) -> None:
        self._listening[host] = web.SockSite(self._runner, bound)
        self._site.authorities |= {Endpoint(host, self.port).authority}
        await self._listening[host].start()

    def stop_listening(self, host: str) -> None:
        self._wait_for(self._listening.pop(host).stop())

    def show(self, pages: Mapping[str, Parts], pictures: Pictures) -> None:
        """Each device's whole page, by its fingerprint."""
        self._loop.call_soon_threadsafe(self._site.show, pages, pictures)

    def tell(self, device: str, **note: object) -> None:
        self._loop.call_soon_threadsafe(self._site.tell, device, note)

    def use_gate(self, gate: Gate) -> None:
        """Drops whoever it does not admit."""
        self._loop.call_soon_threadsafe(self._site.use_gate, gate)

    def close(self) -> None:
        self._wait_for(self._shut_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _shut_down(self) -> None:
        self._site.drop_everyone()
        await self._runner.cleanup()
        rest = asyncio.all_tasks() - {asyncio.current_task()}
        for task in rest:
            task.cancel()
        await asyncio.gather(*rest, return_exceptions=True)


def _why(error: OSError | TypeError) -> str:
    if not isinstance(error, OSError) or error.errno == errno.EADDRNOTAVAIL or (error.errno or 0) < 0:
        return "that is not one of this computer's addresses"
    if error.errno == errno.EADDRINUSE:
        return "another program is using that port, so give another, or 0 for any"
    return reason(error).partition(" (")[0]
