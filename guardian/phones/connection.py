"""One open page. It keeps asking what is new, and is told only the newest, so a slow phone costs nothing."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress

from guardian.phones import limits
from guardian.phones.allowance import Allowance
from guardian.phones.messages import Caller

Parts = Mapping[str, str]
"""A page: each part's name, and its tree as JSON."""
_OUT_OF_SIGHT = 0.2  # seconds that a change to another tab gives way to those in view, on every phone


class Connection:
    """`lapsed` is called when the page has stopped asking."""

    def __init__(self, caller: Caller, secret: str, lapsed: Callable[[], object]) -> None:
        self.caller, self.secret, self._lapsed = caller, secret, lapsed
        self._wanted: Parts = {}
        self._sent: dict[str, str] = {}
        self._notes: deque[Mapping[str, object]] = deque(maxlen=limits.BURST)
        self._due = asyncio.Event()
        self._allowance = Allowance(limits.BURST, limits.PER_SECOND)
        self.is_asking = False
        self._lapse = asyncio.get_running_loop().call_later(limits.AWAY, lapsed)
        self._is_closed = False
        self._hidden: Collection[str] = ()

    def show(self, parts: Parts) -> None:
        self._wanted = parts
        if changed := self._changed():
            if all(name in self._hidden for name in changed):
                asyncio.get_running_loop().call_later(_OUT_OF_SIGHT, self._nudge)
            else:
                self._due.set()

    def _nudge(self) -> None:
        if self._changed():
            self._due.set()

    def _changed(self) -> list[str]:
        return [name for name, part in self._wanted.items() if self._sent.get(name) != part]

    def tell(self, note: Mapping[str, object]) -> None:
        self._notes.append(note)
        self._due.set()

    def may_speak(self) -> bool:
        return not self._allowance.take()

    def close(self) -> None:
        self._is_closed, self._wanted = True, {}
        self._lapse.cancel()
        self._due.set()

    async def news(self, hidden: Collection[str]) -> str:
        """JSON, as soon as there is any. A page that misses a reply joins afresh, so none is ever sent again."""
        self._lapse.cancel()
        self.is_asking, self._hidden = True, hidden
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HOLD):
                await self._due.wait()
        self._due.clear()
        self.is_asking = False
        if not self._is_closed:
            self._lapse = asyncio.get_running_loop().call_later(limits.AWAY, self._lapsed)
        changed, notes = self._changed(), json.dumps(list(self._notes))
        sending = {name: self._wanted[name] for name in [each for each in changed if each not in hidden] or changed}
        self._sent |= sending
        self._notes.clear()
        self.show(self._wanted)
        parts = ",".join(f'"{name}":{part}' for name, part in sending.items())
        return f'{{"parts":{{{parts}}},"notes":{notes}}}'
