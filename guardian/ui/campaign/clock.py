"""An open campaign's clock: it runs, checkpoints itself, sounds the game's cues, and asks about gaps."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guardian.errors import Refusal, WriteFailure
from guardian.journal.session import Session
from guardian.journal.stopwatch import Reading, lap
from guardian.journal.waiting import NewValue
from guardian.text import clock_face
from guardian.ui.window.notices import Notice

CHECKPOINT = 5.0  # seconds


class Timing(NamedTuple):
    """What a game that has a clock says of it."""

    can_run: Callable[[Any], bool]
    cue: Callable[[Any, float, float], tuple[str, Callable[[Any], bool]] | None]
    """The banner, if any, as the clock goes from one time to another, and whether a state has done what it asks."""


class Host(Protocol):
    """As much of the desk as the clock needs."""

    def say(self, text: str, ink: str = "text") -> None: ...
    def notify(self, notice: Notice) -> None: ...
    def withdraw(self, key: str) -> None: ...
    def sound(self, name: str) -> None: ...


def read_clocks() -> Reading:
    """A Mac's steady clock stops in sleep, so a late timer there is only late. Elsewhere lateness may be sleep, as
    when a virtual machine's host is shut."""
    return Reading(time.monotonic(), time.time(), awake_only=sys.platform == "darwin")


class Clock(QObject):
    ticked = Signal()
    """It has moved, started or stopped."""

    def __init__(self, host: Host, session: Session[Any], timing: Timing | None, parent: QObject) -> None:
        super().__init__(parent)
        self._host, self._session = host, session
        self._timing = timing or Timing(lambda state: False, lambda state, before, now: None)
        self._running = False
        self._chapter = session.state.chapter
        self._last = read_clocks()
        self._cued = session.played()
        self._unsaved = self._gap = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return self._running

    @property
    def played(self) -> float:
        """Seconds, in this chapter."""
        return self._session.played()

    def flip(self) -> None:
        if self._running:
            self.pause()
        elif not self._timing.can_run(self._session.state):
            raise Refusal("No clock runs between chapters.")
        else:
            self._move_by(0)  # so that it does not start where its time cannot be kept
            self._running, self._last = True, read_clocks()
            self.tick()

    def pause(self) -> None:
        if self._running:
            self.tick()
            self._stop()

    def _stop(self) -> None:
        self._running = False
        self._timer.stop()
        self._save()
        self.ticked.emit()

    def tick(self) -> None:
        now = read_clocks()
        (played, gap), self._last = lap(self._last, now), now
        self._session.add_time(played)
        self._timer.start(1005 - int(self._session.played() % 1 * 1000))  # just as the next second turns
        self._unsaved += played
        if self._unsaved >= CHECKPOINT:
            self._save()
        if gap:
            self._ask_about(gap)
        self._moved()

    def adjust(self, seconds: float, *spent: NewValue) -> None:
        self._move_by(seconds, *spent)
        self._moved()
        self._host.say(f"The clock now reads {clock_face(self._session.played())}.")

    def _move_by(self, seconds: float, *spent: NewValue) -> None:
        before = self.played
        self._session.add_time(seconds)
        try:
            self._session.save(None, *spent)
        except Refusal:
            self._session.add_time(before - self.played)
            raise

    def _save(self) -> None:
        """If the file fails, the banner says so, and the time stays for the next save."""
        self._unsaved = 0.0
        with suppress(WriteFailure):
            self._session.save()

    def _moved(self) -> None:
        before, self._cued = self._cued, self._session.played()
        if cue := self._timing.cue(self._session.state, before, self._cued):
            text, is_met = cue
            self._host.notify(Notice("cue", text, done=lambda: is_met(self._session.state)))
            self._host.sound("chime")
        self.ticked.emit()

    def _ask_about(self, gap: float) -> None:
        """Until it is answered, a gap is a break."""

        def answer(was_play: bool) -> None:
            seconds, self._gap = self._gap, 0.0
            if was_play:
                self.adjust(seconds)

        self._gap += gap
        choices = (("It was play: add it", lambda: answer(True)), ("It was a break", lambda: answer(False)))
        text = f"The computer slept, or its clock jumped, for {clock_face(self._gap)}. Was that time play?"
        self._host.notify(Notice("gap", text, choices))

    def follow_state(self) -> None:
        """Call after every entry. A chapter's clock stops when the chapter does."""
        state = self._session.state
        if state.chapter != self._chapter or not self._timing.can_run(state):
            if self._running:
                self._stop()
            self._chapter, self._gap = state.chapter, 0.0
            self._host.withdraw("gap")
            self._host.withdraw("cue")
        self._cued = self._session.played()
