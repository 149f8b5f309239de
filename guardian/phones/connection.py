"""One open page. It keeps asking what is new, and is told only the newest, so a slow phone costs nothing."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress

from guardian.phones import limits
from guardian.phones.allowance import Allowance
from guardian.phones.messages import Caller

Parts = Mapping[str, str]
"""A page: each part's name, and its tree as JSON."""


class Connection:
    """`lapsed` is called when the page has stopped asking."""

    def __init__(self, caller: Caller, secret: str, lapsed: Callable[[], object]) -> None:
        self.caller, self.secret, self._lapsed = caller, secret, lapsed
        self._wanted: Parts = {}
        self._sent: Parts = {}
        self._notes: deque[Mapping[str, object]] = deque(maxlen=limits.BURST)
        self._due = asyncio.Event()
        self._allowance = Allowance(limits.BURST, limits.PER_SECOND)
        self.is_asking = False
        self._lapse = asyncio.get_running_loop().call_later(limits.AWAY, lapsed)
        self._is_closed = False

    def show(self, parts: Parts) -> None:
        self._wanted = parts
        if parts != self._sent:
            self._due.set()

    def tell(self, note: Mapping[str, object]) -> None:
        self._notes.append(note)
        self._due.set()

    def may_speak(self) -> bool:
        return not self._allowance.take()

    def close(self) -> None:
        self._is_closed, self._wanted = True, {}
        self._lapse.cancel()
        self._due.set()

    async def news(self) -> str:
        """JSON, as soon as there is any. A page that misses a reply joins afresh, so none is ever sent again."""
        self._lapse.cancel()
        self.is_asking = True
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HOLD):
                await self._due.wait()
        self._due.clear()
        self.is_asking = False
        if not self._is_closed:
            self._lapse = asyncio.get_running_loop().call_later(limits.AWAY, self._lapsed)
        sent, self._sent, notes = self._sent, self._wanted, json.dumps(list(self._notes))
        self._notes.clear()
        changed = ",".join(f'"{name}":{part}' for name, part in self._wanted.items() if sent.get(name) != part)
        return f'{{"parts":{{{changed}}},"notes":{notes}}}'
