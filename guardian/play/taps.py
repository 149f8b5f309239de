"""A phone's tap is one transaction: the phone hears yes only when all that it did is on disk."""

from collections.abc import Callable
from typing import Any

from guardian.errors import Refusal, WriteFailure
from guardian.journal.session import Session
from guardian.journal.waiting import TAPS

_REMEMBERED = 60


def take_tap(session: Session[Any], tap: str, act: Callable[[], str]) -> str:
    """What `act` keeps goes with the entry that it saves, or else is saved here. A refusal takes all of it back.

    A tap that is sent again, even after a restart, counts once.
    """
    if tap in session.kept(TAPS):
        return ""
    entries = len(session.history.entries)
    try:
        with session.waiting.all_or_nothing():
            session.keep(TAPS, (*session.kept(TAPS)[1 - _REMEMBERED :], tap))
            answer = act()
            if len(session.history.entries) == entries:
                session.save()
    except WriteFailure:
        raise Refusal("That was not kept, as the laptop cannot save just now; try again once it can.") from None
    return answer
