"""The chapter's clock in the window's header."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyleOptionButton, QStylePainter, QWidget

from guardian.devils.parsing import times
from guardian.devils.rules import clock
from guardian.devils.rules.state import State
from guardian.devils.screens.parts.time_reading import TimeReading
from guardian.text import capital, clock_face
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import RIGHT, draw_text, explain
from guardian.ui.widgets.layout import row
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.speech import announce, sentences

_NUDGES = ("−15", "−5", "+5", "+15")
_ROUNDING = 0.001  # seconds; a time taken from the clock and added again can fall just short


def spoken_clock(desk: Desk[State]) -> str:
    """To the minute: "1:20:05" is read as a time of day."""
    played = desk.clock.played
    spent = f"{_minutes(played)} played"
    if not desk.state.open:
        return sentences(["The chapter is closed", spent])
    left, cue = clock.seconds_left(desk.state, int(played)), clock.next_cue(desk.state, int(played))
    return sentences(
        [
            f"The clock is {'running' if desk.clock.running else 'stopped'}",
            f"{capital(spent)}, {_minutes(abs(left))} {'left' if left >= 0 else 'over'}",
            f"{cue.name} in {_minutes(cue.at - played)}" if cue and cue.at < played + left else "",
        ]
    )


def _minutes(seconds: float) -> str:
    return times.in_words(round(seconds / 60) * 60) if seconds >= 30 else "under a minute"


class ClockPanel(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._running = False
        self.face = _Face(desk)
        self.face.clicked.connect(lambda: desk.show_card(adjusting_card(desk)))
        self._switch = _Switch(desk)
        self.setLayout(row((self.face, 1), self._switch))
        desk.clock.ticked.connect(self._refresh)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        desk = self._desk
        self._switch.say("Pause" if desk.clock.running else "Resume" if desk.clock.played else "Start")
        self._switch.setChecked(desk.state.open and not desk.clock.running)  # gilt, so a stopped clock is noticed
        self._switch.setEnabled(desk.state.open)
        self.face.refresh()
        if self._running != desk.clock.running:
            self._running = desk.clock.running
            announce(self, lambda: spoken_clock(desk), topic="clock")


def adjusting_card(desk: Desk[State]) -> FormCard:
    def seconds(text: str) -> float:
        return times.read_adjustment(text, desk.clock.played, desk.state.rules)

    def adjust(text: str) -> None:
        desk.clock.adjust(seconds(text))

    def reading(text: str) -> str:
        by = seconds(text)
        moved = f"{times.in_words(abs(by))} {'back' if by < 0 else 'forward'}"
        return f"The clock will read {clock_face(desk.clock.played + by + _ROUNDING)}: {moved}."

    def submit() -> None:
        if change.text().strip():
            desk.clock.adjust(seconds(change.text()), *draft.spent)

    intro = "Say how: take 25 minutes off, +10, or 1:30 to set it. Or nudge it by minutes."
    form = FormCard("Adjust the clock", "Done", submit, intro)
    draft = CardDraft(desk, form)
    change = draft.words(form.add(Field("Change")), f"clock in {desk.state.chapter}")
    change.selectAll()
    desk.clock.ticked.connect(form.add(TimeReading(change, reading), "").refresh)
    for at, nudge in enumerate(_NUDGES):
        form.buttons.insertWidget(at, Button(nudge, partial(adjust, nudge), name=f"{nudge} minutes"))
    return form


class _Switch(Button):
    """With no room for its word, it shows the sign for play or for pause."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Resume", desk.clock.flip, name="Pause the clock", elastic=True)
        self._clock = desk.clock
        self.setToolTip("Start or pause the clock (p)")
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        if theme.width(self.text().partition("  ")[0], "strong") + theme.px(16) <= self.width():
            super().paintEvent(event)
            return
        option, painter = QStyleOptionButton(), QStylePainter(self)
        self.initStyleOption(option)
        option.text = ""
        painter.drawControl(self.style().ControlElement.CE_PushButton, option)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self.width() / 2, self.height() / 2)
        painter.scale(theme.px(10) / 10, theme.px(10) / 10)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("on_accent" if self.isChecked() else "text" if self.isEnabled() else "edge"))
        if self._clock.running:
            painter.drawRects([QRectF(-5, -6, 4, 12), QRectF(1, -6, 4, 12)])
        else:
            painter.drawPolygon([QPointF(-4, -6), QPointF(6, 0), QPointF(-4, 6)])


class _Face(PaintedButton):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Chapter clock")
        self._desk = desk
        self.captions = ("", "", "")
        self._running = False
        explain(self, "Click to adjust (clock)")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        state, played = self._desk.state, int(self._desk.clock.played)
        left, cue = clock.seconds_left(state, played), clock.next_cue(state, played)
        coming = (
            f"{cue.brief or cue.name} in {clock_face(cue.at - played).removeprefix('0:')}"
            if cue and cue.at < played + left and cue.at - played < 3600
            else ""
        )
        remaining = f"{clock_face(left)} left" if left >= 0 else f"{clock_face(-left)} over"
        captions = (clock_face(played), coming, remaining) if state.open else (clock_face(played), "Chapter closed", "")
        if (captions, self._desk.clock.running) != (self.captions, self._running):
            self.captions, self._running = captions, self._desk.clock.running
            self.update()

    def focusInEvent(self, event: object) -> None:
        self.setAccessibleDescription(spoken_clock(self._desk))  # not each second, or it would chatter
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(340), theme.px(40))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(40))

    def draw(self, painter: QPainter) -> None:
        time, coming, remaining = self.captions
        state, played = self._desk.state, self._desk.clock.played
        length = clock.chapter_seconds(state.rules)
        left = theme.width("0" * len(time), "display") - theme.px(4)
        ink = "muted" if not self._running else "bad" if played > length else "text"
        draw_text(painter, QRect(4, 0, left, self.height()), time, "display", ink)
        bar = QRectF(left + 4, theme.px(8), self.width() - left - 10, theme.px(7))
        if bar.width() < theme.px(60):
            return
        painter.setPen(Qt.PenStyle.NoPen)
        for ink, part in (("line", 1.0), ("bad" if played > length else "accent", min(played / length, 1))):
            painter.setBrush(theme.colour(ink))
            painter.drawRoundedRect(QRectF(bar.x(), bar.y(), bar.width() * part, bar.height()), 3, 3)
        for cue in clock.cues(state.chapter, state.rules)[:-1]:
            tick = QRectF(round(bar.x() + bar.width() * cue.at / length), bar.y() - 4, 2, bar.height() + 8)
            painter.fillRect(tick, theme.colour("bad"))
        words = QRect(int(bar.x()), theme.px(21), int(bar.width()), theme.px(17))
        coming = coming if theme.width(coming, "small") <= words.width() else ""
        draw_text(painter, words, coming, "small", "muted")
        if not coming or theme.width(f"{coming}  {remaining}", "small") <= words.width():
            draw_text(painter, words, remaining, "small", "bad" if played > length else "muted", RIGHT)
