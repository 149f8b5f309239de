"""The log sheet: each emotion's marks, victories and strength."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QSizePolicy, QWidget

from guardian.devils.rules import cast, whispers
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import dice_text, pool_text
from guardian.devils.rules.pieces import Seat, Tally
from guardian.devils.rules.state import State
from guardian.devils.rules.strength import STRENGTH_TABLE
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.help import help_button
from guardian.devils.story.wording import tally_counts
from guardian.text import listed
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import CENTRE, Text, draw_text, explain
from guardian.ui.widgets.layout import STRETCH, Panel, column, discard, holding, row
from guardian.ui.widgets.number_button import NumberButton
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.speech import sentences

_WIDTHS = (138, 60, 68, 22, 102, 100)


def _columns(*cells: QWidget) -> QBoxLayout:
    """The same widths in every row, whatever is in them."""
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row(*zip(cells, _WIDTHS, strict=True), gap=4)


class LogSheet(Panel):
    """Without a desk it is only for show."""

    def __init__(self, desk: Desk[State] | None = None) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("Log sheet")
        self.keep_labels_quiet()
        self.body.setContentsMargins(10, 2, 6, 2)
        self._desk = desk
        self.rows: dict[Emotion, SeatRow] = {}
        heads = ("Marks", "Victories", "Fog", "Strength")
        title = row(
            Text("Log sheet", "heading", "accent"),
            help_button(desk, lambda: "strength", "strength") if desk else 0,
            STRETCH,
            gap=0,
        )
        self.body.addLayout(_columns(holding(title), *(Text(head, "small", "muted") for head in (*heads, "Plays"))))
        self._rows = column(gap=0)
        self._empty = Text("Nobody is seated yet. Add the players on the Set up page.", "italic", "muted", 2, CENTRE)
        self.body.addLayout(column(self._empty, self._rows, gap=0))

    def show_state(self, state: State) -> None:
        if list(self.rows) != [seat.emotion for seat in state.seats]:
            for old in self.rows.values():
                discard(old)
            self.rows = {seat.emotion: SeatRow(self._desk, at, seat.emotion) for at, seat in enumerate(state.seats, 1)}
            for new in self.rows.values():
                self._rows.addWidget(new)
        self._empty.setVisible(not state.seats)
        for seat in state.seats:
            self.rows[seat.emotion].show_seat(seat, state.tallies[seat.emotion], _mastery(state, seat))


def _mastery(state: State, seat: Seat) -> tuple[str, str]:
    emotion = seat.emotion
    if dark := next(
        (each for each in state.stewards if each.casting and each.in_darkness and each.casting.caster is emotion), None
    ):
        return "The whisperer", f"while {dark.name} is dark"
    ally = state.allied_with(emotion)
    if names := [each.name for each in state.stewards if each.holder is emotion]:
        locked = [str(other) for lock in state.locks if emotion in lock.pair for other in lock.pair - {emotion}]
        rematch = f"can't fight {listed(sorted(set(locked)), 'or')}" if locked else ""
        return listed(names), rematch or ("its ally" if ally and ally.holder is emotion else "")
    if ally:
        return "—", f"{ally.holder or 'darkness'} has its ally"
    form = emotion.form
    demons = [each for each in state.abroad(Role.DEMON) if each.form is form]
    runs_them = demons and cast.runner(state, demons[0]).emotion is emotion
    return (listed(each.name for each in demons), "a demon") if runs_them else ("—", "")


def _spoken(seat: Seat, tally: Tally, mastery: tuple[str, str]) -> str:
    whom, how = mastery
    plays = ", ".join(filter(None, ("Plays nobody" if whom == "—" else f"Plays {whom}", how)))
    strength = f"Strength {dice_text(tally.strength)}"
    return sentences(["" if seat.present else "Absent", strength, plays, ", ".join(tally_counts(tally))])


class SeatRow(QWidget):
    def __init__(self, desk: Desk[State] | None, number: int, emotion: Emotion) -> None:
        super().__init__()
        self.who = _Who(number, live=desk is not None)
        self._shown: object = None
        self.marks = NumberButton(f"{emotion}: whisper marks", setter(desk, Dial("whispers", emotion)), tally=True)
        self.victories = NumberButton(f"{emotion}: victories", setter(desk, Dial("victories", emotion)), tally=True)
        self.fog = NumberButton(
            f"{emotion}: fog penalties", setter(desk, Dial("fog_penalty", emotion)), "strong", "bad"
        )
        self._strength, self._next = Text(role="strong"), Text(role="small", ink="muted")
        self._masters, self._how = Text(), Text(role="small", ink="muted")
        marks, victories = row(gap=0), row(gap=0)
        if desk:
            marks.addWidget(
                Button("+", lambda: desk.play(whispers.mark(desk.state, emotion)), "quiet", f"Mark for {emotion}")
            )
            victories.addWidget(
                Button("+", lambda: desk.play(whispers.victory(desk.state, emotion)), "quiet", f"Victory for {emotion}")
            )
        marks.addWidget(self.marks, 1)
        victories.addWidget(self.victories, 1)
        cells = (
            marks,
            victories,
            row(self.fog, STRETCH),
            column(STRETCH, self._strength, self._next, STRETCH, gap=0),
            column(STRETCH, self._masters, self._how, STRETCH, gap=0),
        )
        self.setLayout(_columns(self.who, *map(holding, cells)))

    def show_seat(self, seat: Seat, tally: Tally, mastery: tuple[str, str]) -> None:
        if (seat, tally, mastery) == self._shown:
            return
        self._shown = (seat, tally, mastery)
        self.who.show_seat(seat, _spoken(seat, tally, mastery))
        if not self.marks.live:  # with nothing to Tab to, the row is read as one line
            self.setAccessibleDescription(sentences([self.who.accessibleName(), self.who.accessibleDescription()]))
        self.marks.show_number(tally.whispers)
        self.victories.show_number(tally.victories)
        self.fog.show_number(tally.fog_penalty)
        self._strength.say(dice_text(tally.strength))
        self._next.say(tally.next_step)
        self._masters.say(mastery[0])
        self._how.offer(mastery[1])

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(0, 0, self.width(), 1, theme.colour("line"))


class _Who(QLabel):
    """Tab stops here, where a screen reader says the whole row."""

    def __init__(self, number: int, live: bool) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self._number = number
        self._seat: Seat | None = None

    def show_seat(self, seat: Seat, spoken: str) -> None:
        explain(self, seat.label, spoken)
        if seat != self._seat:
            self._seat = seat
            self.setAccessibleName(f"Seat {self._number}: {seat.label}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(140), theme.metrics().height() + theme.metrics("small").height() + theme.px(1))

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (seat := self._seat) is None:
            return
        painter, ink = smooth(self), seat.emotion.lower() if seat.present else "muted"
        if self.hasFocus():
            painter.setPen(pen(theme.colour("text")))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 1.5, -0.5, -0.5), 5, 5)
        line, small, left = theme.metrics().height(), theme.metrics("small").height(), theme.px(24)
        top, width = (self.height() - line - small + 1) // 2, self.width() - left
        draw_text(painter, QRect(0, 0, theme.px(12), self.height()), str(self._number), ink="muted")
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(ink))
        painter.drawRoundedRect(QRectF(theme.px(14), top + 4, theme.px(4), line + small - 7), 2, 2)
        draw_text(painter, QRect(left, top, width, line), seat.emotion, "strong", ink)
        named = theme.width(seat.emotion, "strong") + theme.px(6)
        draw_text(painter, QRect(left + named, top, width - named, line), seat.player)
        trigger = f"on {seat.emotion.trigger}" if seat.present else "absent"
        draw_text(painter, QRect(left, top + line, width, small), trigger, "small", "muted")


def strength_card() -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    cells = [
        ("Marks + victories", "Pool"),
        *((band.sums, pool_text(band.pool)) for band in STRENGTH_TABLE),
        ("each 10 more", "+1"),
    ]
    for at, (total, pool) in enumerate(cells):
        grid.addWidget(Text(total, ink="muted", align=CENTRE, rigid=True), 0, at)
        grid.addWidget(Text(pool, "number", align=CENTRE, rigid=True), 1, at)
    table = holding(grid)
    grid.setContentsMargins(0, 0, 0, 0)
    bands = [f"{band.sums.replace('–', ' to ')}: {dice_text(band.pool)}" for band in STRENGTH_TABLE]
    table.setAccessibleDescription(sentences(["By marks plus victories", *bands, "Each 10 more: +1"]))
    return Card(
        "Strength", table, Text("Each fog penalty takes off one die, down to a pool of 2.", ink="muted"), width=820
    )
