"""What the players see across the room. It is given the public state and public lines, and nothing else."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State, events as ev, public
from guardian.devils.rules.clock import seconds_left
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.terms import CHAPTER_NUMERALS, CHAPTER_TITLES
from guardian.devils.screens.players_panels import GlassDisplay, RollDisplay, SeatsDisplay, StageDisplay
from guardian.devils.screens.players_parts import Phrase, Placard, unit
from guardian.journal.entries import Entry
from guardian.journal.history import Moment
from guardian.journal.ruleset import Line
from guardian.text import clock_face, hours_minutes, one_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.labels import RIGHT
from guardian.ui.widgets.layout import column, row

_ROLLS = (
    *(ev.PoolRolled, ev.ConflictRolled, ev.StewardsClashed, ev.Contested, ev.GlassTested),
    *(ev.BurstRolled, ev.EncounterRolled, ev.OpeningRolled, ev.BattleRolled),
)
CAST_TURN = 8000  # milliseconds that each part of a long cast stays in view


class PlayersView(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName("Players' screen")
        self.heading, self.clock = Placard("Chapter"), Placard("Clock", RIGHT)
        self.glass, self.seats, self.stage, self.roll = GlassDisplay(), SeatsDisplay(), StageDisplay(), RollDisplay()
        self._middle = row((self.glass, 24), (self.seats, 48), (self.stage, 28))
        self._whole = column((row((self.heading, 3), (self.clock, 1)), 14), (self._middle, 66), (self.roll, 20))
        self.setLayout(self._whole)
        self.setMinimumSize(320, 180)
        self._turning = QTimer(self, interval=CAST_TURN)
        self._turning.timeout.connect(self.stage.turn)
        self._turning.start()
        desk.watch(self, self._refresh)
        desk.ticked.connect(self._tick)
        desk.recorded.connect(self._flourish)

    def _refresh(self) -> None:
        state = public(self._desk.state)
        title = f"{CHAPTER_NUMERALS[state.chapter]} · {CHAPTER_TITLES[state.chapter]}"
        self.heading.say(Phrase(title, 48, "title", "accent"), Phrase(_whereabouts(state), 30, "italic"))
        self.glass.show_glass(state.glass)
        self.seats.show_state(state)
        self.stage.show_state(state)
        self.roll.show_line(self._last_roll(state))
        self._tick()

    def _last_roll(self, state: State) -> Line | None:
        session = self._desk.session
        moment = _latest_roll(session.history.moments, state.chapter)
        return session.rules.tell(moment, state, False) if moment else None

    def _tick(self) -> None:
        state, played = self._desk.state, self._desk.session.played()
        left = seconds_left(state, played)
        status = f"{hours_minutes(left + 59)} left" if left > 0 else f"{hours_minutes(-left)} over"
        if not self._desk.in_play:
            status = f"Paused · {status}" if state.open else "Chapter closed"
        self.clock.say(
            Phrase(clock_face(played), 54, "display"), Phrase(status, 24, ink="muted" if left > 0 else "bad")
        )

    def _flourish(self, entry: Entry) -> None:
        if entry.act != "play":
            return
        for event in entry.events:
            if isinstance(event, _ROLLS):
                self.roll.land()
            if isinstance(event, ev.GlassTested):
                self.glass.view.flourish(event.result)
            elif isinstance(event, ev.BurstRolled | ev.ShowdownEnded):
                self.glass.view.flourish("bursts")

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = round(12 * unit(self))
        self._whole.setContentsMargins(2 * gap, gap, 2 * gap, gap + gap // 2)
        for layout in (self._whole, self._middle):
            layout.setSpacing(gap)


def _latest_roll(moments: Sequence[Moment[State]], chapter: int) -> Moment[State] | None:
    for moment in reversed(moments):
        if moment.chapter != chapter:
            break
        if not moment.struck and any(isinstance(event, _ROLLS) for event in moment.events):
            return moment
    return None


def _whereabouts(state: State) -> str:
    if state.ending:
        return ending_text(state)
    scene = ": ".join(filter(None, (f"Scene {state.scene}", one_line(state.scene_title)))) if state.scene else ""
    return " · ".join(filter(None, (state.title, scene)))
