"""A phone's tap is one transaction: the phone hears yes only when all that it did is on disk."""

from collections.abc import Callable
from typing import Any

from guardian.journal.waiting import TAPS
from guardian.play.recorder import Recorder

_REMEMBERED = 60


def take_tap(desk: Recorder[Any], tap: str, act: Callable[[], str]) -> str:
    """One that is sent again, even after a restart, counts once."""

    def once() -> str:
        desk.keep(TAPS, (*desk.kept(TAPS)[1 - _REMEMBERED :], tap))
        return act()

    return "" if tap in desk.kept(TAPS) else desk.at_once(once)
