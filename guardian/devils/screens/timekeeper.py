"""Runs the chapter's clock: checkpoints it, sounds its cues, and asks about gaps."""

import time

from PySide6.QtCore import QObject, Qt, QTimer

from guardian.devils.rules import clock
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal.stopwatch import Reading, lap
from guardian.text import clock_face, hours_minutes
from guardian.ui.campaign.desk import Desk
from guardian.ui.window.notices import Notice

CHECKPOINT = 5.0  # seconds


def read_clocks() -> Reading:
    return Reading(time.monotonic(), time.time())


class Timekeeper(QObject):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk, self._session = desk, desk.session
        self._chapter = desk.state.chapter
        self._last = read_clocks()
        self._cued = self._session.played()
        self._unsaved = self._gap = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        desk.changed.connect(self._follow_state)
        desk.closing.connect(self.pause)

    def flip(self) -> None:
        if self._desk.in_play:
            self.pause()
        elif not self._desk.state.open:
            raise Refusal("No clock runs between chapters.")
        elif self._save():
            self._desk.in_play, self._last = True, read_clocks()
            self.tick()

    def pause(self) -> None:
        if self._desk.in_play:
            self.tick()
            self._stop()

    def _stop(self) -> None:
        self._desk.in_play = False
        self._timer.stop()
        self._save()
        self._desk.ticked.emit()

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

    def adjust(self, seconds: float) -> None:
        self._save()  # refuses before anything moves, if the campaign is only being read
        self._session.add_time(seconds)
        self._save()
        self._moved()
        self._desk.say(f"The clock now reads {clock_face(self._session.played())}.")

    def _save(self) -> bool:
        self._unsaved = 0.0
        return self._desk.write(lambda: self._session.save_clock(self._chapter), retry=False)

    def _moved(self) -> None:
        before, self._cued = self._cued, self._session.played()
        if passed := clock.cues_passed(self._desk.state, before, self._cued):
            self._desk.notify(Notice("cue", f"{hours_minutes(passed[-1].at)}  {passed[-1].text}"))
            self._desk.sound("chime")
        self._desk.ticked.emit()

    def _ask_about(self, gap: float) -> None:
        """Until it is answered, a gap is a break."""

        def answer(was_play: bool) -> None:
            seconds, self._gap = self._gap, 0.0
            if was_play:
                self.adjust(seconds)

        self._gap += gap
        choices = (("It was play: add it", lambda: answer(True)), ("It was a break", lambda: answer(False)))
        text = f"The computer slept, or its clock jumped, for {clock_face(self._gap)}. Was that time play?"
        self._desk.notify(Notice("gap", text, choices))

    def _follow_state(self) -> None:
        state = self._desk.state
        if state.chapter != self._chapter or not state.open:
            if self._desk.in_play:
                self._stop()
            self._chapter, self._gap = state.chapter, 0.0
            self._desk.withdraw("gap")
            self._desk.withdraw("cue")
        self._cued = self._session.played()
        self._desk.ticked.emit()
