"""The log sheet: each emotion's marks, victories and strength, and whom it plays."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QSizePolicy, QWidget

from guardian.devils.rules import cast, whispers
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import dice_past_six, dice_text, pool_text
from guardian.devils.rules.pieces import Seat, Steward, Tally
from guardian.devils.rules.state import State
from guardian.devils.rules.strength import STRENGTH_TABLE
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.stewards import NAME_ROLES, ROW_HEIGHT, StewardCard
from guardian.devils.story.wording import tally_counts
from guardian.journal.events import Move
from guardian.text import listed
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import CENTRE, LEFT, Text, draw_name, draw_text, explain, fitted_name
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, discard, holding, row
from guardian.ui.widgets.number_button import CountButton
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.speech import sentences

_WIDTHS = (130, 58, 76, 86, 270)
_HEADS = ("Marks", "Victories", "Strength")
_FREE_ACROSS, _TALLEST_ROW = 3, 58
_ALL_ROWS = 290  # pixels; it leaves room for every steward to be free, so that no row moves when one is


def _columns(*cells: QWidget) -> QBoxLayout:
    """The same widths in every row, whatever is in them."""
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return row(*zip(cells, _WIDTHS, strict=True), gap=2)


class LogSheet(Panel):
    """A row to each seat, with the steward that it plays, and the other stewards below. With no desk, only for show."""

    steward_clicked = Signal(int)

    def __init__(self, desk: Desk[State] | None = None) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("Log sheet")
        self.keep_labels_quiet()
        self.body.setContentsMargins(8, 2, 6, 2)
        self._desk = desk
        self.rows: dict[Emotion, SeatRow] = {}
        self.cards: dict[int, StewardCard] = {}
        self._places: dict[int, Emotion | None] = {}
        marks, victories, strength = (Text(each, "small", "muted", align=CENTRE) for each in _HEADS)
        table = Button("Strength", lambda: desk.show_card(strength_card()), "link", "Strength table") if desk else None
        heads = Text(), marks, victories, table or strength, Text("  Plays", "small", "muted")
        self._rows, self._free = column(gap=0), QGridLayout()
        self._free.setSpacing(2)
        self._nobody_plays = Text("Nobody plays", "small", "muted")
        self._empty = Text("Nobody is seated yet. Add the players on the Set up page.", "italic", "muted", 2, CENTRE)
        add(self.body, _columns(*heads), self._empty, (self._rows, 100), 4, self._nobody_plays, self._free, STRETCH)

    def show_state(self, state: State) -> None:
        played = {seat.emotion: _played(state, seat.emotion) for seat in state.seats}
        places = {each.id: next((seat for seat in played if played[seat] is each), None) for each in state.stewards}
        if list(self.rows) != list(played) or list(places.items()) != list(self._places.items()):
            self._arrange(list(played), places)
        self._empty.setVisible(not state.seats)
        working = bool(self._desk and self._desk.settings.working)
        for seat in state.seats:
            self.rows[seat.emotion].show_seat(seat, state.tallies[seat.emotion], _mastery(state, seat), working)
        for number, steward in enumerate(state.stewards, 1):
            self.cards[steward.id].show_steward(state, steward, number, places[steward.id] is not None)
        is_free = all(
            not (state.roster[each].holder or state.roster[each].casting) for each in places if not places[each]
        )
        self._nobody_plays.offer("" if all(places.values()) else "Nobody plays" if is_free else "Other stewards")

    def _arrange(self, seats: list[Emotion], places: dict[int, Emotion | None]) -> None:
        old_rows, self._places = list(self.rows.values()) if list(self.rows) != seats else [], places
        if list(self.rows) != seats:
            self.rows = {emotion: SeatRow(self._desk, at, emotion, len(seats)) for at, emotion in enumerate(seats, 1)}
            add(self._rows, *((each, 1) for each in self.rows.values()))
        for gone in self.cards.keys() - places.keys():
            discard(self.cards[gone])
        self.cards = {steward: self.cards.get(steward) or self._card(steward) for steward in places}
        free = [steward for steward, seat in places.items() if not seat]
        for steward, seat in places.items():
            self._free.removeWidget(card := self.cards[steward])
            if seat:
                self.rows[seat].plays.addWidget(card)
            else:
                self._free.addWidget(card, *divmod(free.index(steward), _FREE_ACROSS))
            card.show()
        for at in range(_FREE_ACROSS):
            self._free.setColumnStretch(at, int(at < max(len(free), 2)))
        for emotion, each in self.rows.items():
            each.otherwise.setVisible(emotion not in places.values())
        for old in old_rows:
            discard(old)

    def _card(self, steward: int) -> StewardCard:
        card = StewardCard(steward, self._desk)
        card.clicked.connect(lambda: self.steward_clicked.emit(steward))
        return card


def _played(state: State, emotion: Emotion) -> Steward | None:
    """In the last chapter, an ally that nobody else has taken."""
    ally = state.allied_with(emotion)
    held = (each for each in state.stewards if each.holder is emotion)
    return next(held, ally if ally and not (ally.holder or ally.in_darkness) else None)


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
        return "", f"{ally.holder or 'darkness'} has its ally"
    demons = [each for each in state.abroad(Role.DEMON) if each.form is emotion.form]
    runs_them = demons and cast.runner(state, demons[0]).emotion is emotion
    return (listed(each.name for each in demons), "a demon") if runs_them else ("", "")


def _spoken(seat: Seat, tally: Tally, mastery: tuple[str, str]) -> str:
    plays = ", ".join(filter(None, (f"Plays {mastery[0] or 'nobody'}", mastery[1])))
    strength = f"Strength {dice_text(tally.strength)}"
    return sentences(["" if seat.present else "Absent", strength, plays, ", ".join(tally_counts(tally))])


class SeatRow(QWidget):
    def __init__(self, desk: Desk[State] | None, number: int, emotion: Emotion, seats: int) -> None:
        super().__init__()
        self._height = min(_TALLEST_ROW, _ALL_ROWS // seats)
        self._shown: object = None

        def adding(rule: Callable[[State, Emotion], Move]) -> Callback | None:
            return (lambda: desk.save(rule(desk.state, emotion))) if desk else None

        self.who = _Who(number, live=desk is not None)
        self.marks = CountButton(f"Mark for {emotion}", adding(whispers.mark), setter(desk, Dial("whispers", emotion)))
        self.victories = CountButton(
            f"Victory for {emotion}", adding(whispers.victory), setter(desk, Dial("victories", emotion))
        )
        self.strength, self.otherwise = _TwoLines(("number",), CENTRE), _TwoLines(NAME_ROLES, LEFT)
        self.plays = row(self.otherwise, gap=0)
        self.setLayout(_columns(self.who, self.marks, self.victories, self.strength, holding(self.plays)))

    def show_seat(self, seat: Seat, tally: Tally, mastery: tuple[str, str], working: bool) -> None:
        if (seat, tally, mastery, working) == self._shown:
            return
        self._shown = (seat, tally, mastery, working)
        self.who.show_seat(seat, _spoken(seat, tally, mastery))
        if not self.marks.live:  # with nothing to Tab to, the row is read as one line
            self.setAccessibleDescription(sentences([self.who.accessibleName(), self.who.accessibleDescription()]))
        self.marks.show_count(tally.whispers, working)
        self.victories.show_count(tally.victories, working)
        fog = f"fog −{tally.fog_penalty}" if tally.fog_penalty else ""
        pool = pool_text(tally.strength) if dice_past_six(tally.strength) else dice_text(tally.strength)
        self.strength.show_lines(pool, fog or (tally.next_step.split(" earn")[0] if working else ""))
        explain(self.strength, sentences([tally.next_step, fog]))
        self.otherwise.show_lines(*mastery)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(theme.px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(0, 0, self.width(), 1, theme.colour("line"))


class _TwoLines(QWidget):
    def __init__(self, roles: Sequence[theme.TypeRole], align: Qt.AlignmentFlag) -> None:
        super().__init__()
        self.lines, self._roles, self._align = ("", ""), roles, align

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(ROW_HEIGHT - 2))

    def show_lines(self, first: str, second: str) -> None:
        self.lines = first, second
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, (first, second), split = smooth(self), self.lines, theme.px(24)
        box = self.rect().adjusted(theme.px(20) if self._align is LEFT else 0, 0, 0, 0)
        if second:
            draw_text(painter, box.adjusted(0, split - 3 if first else 0, 0, 0), second, "small", "muted", self._align)
            box.setHeight(split)
        ink = "muted" if self._align is LEFT else "text"
        draw_text(painter, box, *fitted_name(first, self._roles, box.width()), ink, self._align)


class _Who(QLabel):
    """Tab stops here, where a screen reader says the whole row."""

    def __init__(self, number: int, live: bool) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self._number = number
        self._seat: Seat | None = None

    def show_seat(self, seat: Seat, spoken: str) -> None:
        explain(self, f"{seat.label}, stirred by {seat.emotion.trigger}\n{spoken}", spoken)
        if seat != self._seat:
            self._seat = seat
            self.setAccessibleName(f"Seat {self._number}: {seat.label}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(130), theme.px(ROW_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(ROW_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (seat := self._seat) is None:
            return
        painter, ink = smooth(self), seat.emotion.lower() if seat.present else "muted"
        if self.hasFocus():
            painter.setPen(pen(theme.colour("text")))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 1.5, -0.5, -0.5), 5, 5)
        draw_text(painter, QRect(2, 0, theme.px(12), self.height()), str(self._number), "small", "muted")
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(ink))
        painter.drawRoundedRect(QRectF(theme.px(15), 6, theme.px(4), self.height() - 11), 2, 2)
        box = QRect(theme.px(26), 2, self.width() - theme.px(26), self.height() // 2)
        draw_text(painter, box, seat.emotion, "strong", ink)
        player = seat.player if seat.present else f"away: {seat.player}".strip(": ")
        draw_name(painter, box.translated(0, box.height() - 3), player, ("body", "small"))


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
