"""One seat's row: who sits there and what stirs them, their numbers, and a place for a steward's card."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from guardian.devils.rules import cast, shadow, whispers
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import dice_past_six, dice_text, pool_text
from guardian.devils.rules.pieces import Seat, Tally
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.stewards import LEAST_ROW_HEIGHT, TALL_ROW_HEIGHT, baselines, lines_in_row
from guardian.devils.story.wording import tally_counts
from guardian.journal.events import Move
from guardian.text import capital, listed
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.labels import CENTRE, draw_text, explain, fitted_name
from guardian.ui.widgets.layout import holding, row
from guardian.ui.widgets.number_button import CountButton
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.spans import TextSpan, draw_spans, width_of
from guardian.ui.widgets.speech import sentences

_WIDTHS = (160, 44, 60, 76, 302)
_TINT = 0.11


def columns(*cells: QWidget) -> QBoxLayout:
    """The same widths in every row, whatever is in them."""
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, cell.sizePolicy().verticalPolicy())
    return row(*zip(cells, _WIDTHS, strict=True), gap=2)


class _SeatFace(NamedTuple):
    seat: Seat
    tally: Tally
    plays: str
    shadow: TextSpan
    aside: TextSpan
    """What else the player is doing."""
    rivals: str
    """Those whom they may not contest again yet."""


def _shadow(state: State, seat: Seat) -> TextSpan:
    for steward in state.stewards:
        if steward.casting and steward.casting.caster is seat.emotion:
            return TextSpan("is the whisperer" if steward.in_darkness else "casting a shadow", ink="bad")
    if seat.curse is None:
        return TextSpan("has cursed nobody")
    if not shadow.is_still_to_cast(state, seat.emotion):
        return TextSpan("shadow spent")
    if any(each.master is seat.emotion and shadow.can_cast(state, each) for each in state.stewards):
        return TextSpan("may cast a shadow", ink="accent")
    return TextSpan("shadow unspent")


def _aside(state: State, emotion: Emotion) -> TextSpan:
    ally = state.allied_with(emotion)
    if ally and ally.holder is not emotion:
        return TextSpan(f"{ally.holder or 'darkness'} has its ally")
    figures = [each.name for each in cast.run_by(state, emotion)]
    if figures and not ally:
        return TextSpan(f"runs {listed(figures)}", ink="text")
    return TextSpan("")


def _rivals(state: State, emotion: Emotion) -> str:
    locked = {str(other) for lock in state.locks if emotion in lock.pair for other in lock.pair - {emotion}}
    return listed(sorted(locked), "or")


def _face(state: State, seat: Seat) -> _SeatFace:
    plays = listed(each.name for each in state.stewards if each.holder is seat.emotion)
    ally = state.allied_with(seat.emotion)
    if ally and ally.name == plays:
        plays += ", its ally"
    aside, rivals = _aside(state, seat.emotion), _rivals(state, seat.emotion)
    return _SeatFace(seat, state.tallies[seat.emotion], plays, _shadow(state, seat), aside, rivals)


def _spoken(face: _SeatFace) -> str:
    return sentences(
        [
            "" if face.seat.present else "Absent",
            f"Strength {dice_text(face.tally.strength)}",
            f"Plays {face.plays or 'nobody'}",
            capital(face.aside.text),
            face.rivals and f"Can't fight {face.rivals}",
            ", ".join(tally_counts(face.tally)),
            f"Stirred by {face.seat.emotion.trigger}",
            capital(face.shadow.text),
        ]
    )


class SeatRow(QWidget):
    """A band of the emotion's colour joins the player to the steward that they play."""

    def __init__(self, desk: Desk[State] | None, number: int, emotion: Emotion, height: int) -> None:
        super().__init__()
        self._emotion, self._height = emotion, height
        self._shown: object = None
        self._is_joined, self._aside = False, TextSpan("")

        def adding(rule: Callable[[State, Emotion], Move]) -> Callback | None:
            return (lambda: desk.save(rule(desk.state, emotion))) if desk else None

        self.who = _Who(number, live=desk is not None)
        self.marks = CountButton(f"Mark for {emotion}", adding(whispers.mark), setter(desk, Dial("whispers", emotion)))
        self.victories = CountButton(
            f"Victory for {emotion}", adding(whispers.victory), setter(desk, Dial("victories", emotion))
        )
        self.strength = _Strength()
        self.card_place = row(gap=0)
        self._slot = holding(self.card_place)
        self.setLayout(cells := columns(self.who, self.marks, self.victories, self.strength, self._slot))
        level = Qt.AlignmentFlag.AlignVCenter if height >= TALL_ROW_HEIGHT else Qt.AlignmentFlag.AlignTop
        for number_cell in (self.marks, self.victories, self.strength):
            cells.setAlignment(number_cell, level)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_seat(self, state: State, seat: Seat, is_joined: bool, working: bool) -> None:
        face = _face(state, seat)
        if (face, is_joined, working) == self._shown:
            return
        self._shown, self._is_joined, self._aside = (face, is_joined, working), is_joined, face.aside
        self.who.show_face(face)
        if not self.marks.live:  # with nothing to Tab to, the row is read as one line
            self.setAccessibleDescription(sentences([self.who.accessibleName(), self.who.accessibleDescription()]))
        self.marks.show_count(face.tally.whispers, working)
        self.victories.show_count(face.tally.victories, working)
        self.strength.show_tally(face.tally, working)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, places = smooth(self), baselines(self.height(), lines_in_row(self.height()))
        if self._is_joined:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(self._emotion.lower(), _TINT))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0, 1, 0, -1), 6, 6)
        if len(places) > 2:
            left, right = self.marks.x() - theme.px(10), self._slot.x() - theme.px(4)
            draw_spans(painter, [self._aside], max(left, right - width_of([self._aside])), right, places[-1])


class _Strength(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pool = self._below = ""

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(LEAST_ROW_HEIGHT - 2))

    def show_tally(self, tally: Tally, working: bool) -> None:
        fog = f"fog −{tally.fog_penalty}" if tally.fog_penalty else ""
        self._pool = pool_text(tally.strength) if dice_past_six(tally.strength) else str(tally.strength)
        self._below = fog or (f"{tally.to_next} more" if working else "")
        explain(self, sentences([tally.next_step, fog]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, box = smooth(self), self.rect()
        if self._below:
            box.setHeight(theme.px(26))
            below = QRect(0, theme.px(21), self.width(), theme.px(17))
            draw_text(painter, below, self._below, "small", "muted", CENTRE)
        draw_text(painter, box, *fitted_name(self._pool, ("number", "strong"), box.width()), "text", CENTRE)


class _Who(QLabel):
    """Tab stops here, where a screen reader says the whole row."""

    def __init__(self, number: int, live: bool) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self._number = number
        self._face: _SeatFace | None = None

    def show_face(self, face: _SeatFace) -> None:
        self._face, spoken = face, _spoken(face)
        self.setAccessibleName(f"Seat {self._number}: {face.seat.label}")
        explain(self, f"{face.seat.label}\n{spoken}", spoken)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(LEAST_ROW_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (face := self._face) is None:
            return
        seat, painter = face.seat, smooth(self)
        places = baselines(self.height(), min(lines_in_row(self.height()), 3))
        ink = seat.emotion.lower() if seat.present else "muted"
        if self.hasFocus():
            painter.setPen(pen(theme.colour("text")))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 1.5, -0.5, -0.5), 5, 5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(ink))
        bar = QRectF(theme.px(16), theme.px(7), theme.px(3), self.height() - theme.px(14))
        painter.drawRoundedRect(bar, 1.5, 1.5)
        left, right = theme.px(25), self.width()
        draw_spans(painter, [TextSpan(str(self._number))], theme.px(5), left, places[0])
        emotion = TextSpan(seat.emotion, "strong", ink)
        player = TextSpan(*fitted_name(seat.player, ("body", "small"), right - left - width_of([emotion])), "text")
        trigger = TextSpan(seat.emotion.trigger, "italic", "text") if seat.present else TextSpan("away", "italic")
        for spans, baseline in zip(([emotion, player], [trigger], [face.shadow]), places, strict=False):
            draw_spans(painter, spans, left, right, baseline)
