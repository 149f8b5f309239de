"""Leads a rehearsal from the banner, ringing the thing to use and moving on as each lesson is played."""

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from guardian.devils.play.plans import ExternalPlan
from guardian.devils.play.roll import lacking
from guardian.devils.play.table import TablePlay
from guardian.devils.rules.state import State
from guardian.devils.story.rehearsal import FAREWELL, LESSON, LESSONS
from guardian.journal.entries import Entry
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.layout import discard
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.window.notices import Notice

_FOLLOW = 150  # milliseconds between looks at where the thing is


class Ring(QWidget):
    """Drawn round a button of the window, wherever that goes. Clicks pass through it."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page.window())
        self._page, self.name = page, ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        timer = QTimer(self, interval=_FOLLOW)
        timer.timeout.connect(self.follow)
        timer.start()

    def follow(self) -> None:
        window = self.window()
        buttons = window.findChildren(QAbstractButton) if self.name and self._page.isVisible() else ()
        found = next(
            (each for each in buttons if each.isVisible() and each.accessibleName().startswith(self.name)), None
        )
        self.setVisible(found is not None)
        if found:
            self.setGeometry(QRect(found.mapTo(window, QPoint()), found.size()).adjusted(-4, -4, 4, 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = smooth(self)
        painter.setPen(pen(theme.colour("good"), 3))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 8, 8)


class Coach(QObject):
    def __init__(self, desk: Desk[State], page: QWidget) -> None:
        super().__init__(page)
        self._desk, self._page = desk, page
        self._at = max(desk.kept(LESSON) - 1, 0)
        QTimer.singleShot(0, self, self._begin)

    def _begin(self) -> None:
        self._ring = ring = Ring(self._page)
        self._desk.closing.connect(lambda: discard(ring))
        self._desk.recorded.connect(self._heard)
        self._desk.announced.connect(self._announced)
        self._desk.clock.ticked.connect(self._ticked)
        self._go_to(self._at)

    def _go_to(self, at: int) -> None:
        desk, self._at = self._desk, at
        desk.keep(LESSON, at + 1 if at < len(LESSONS) else 0)
        if at < len(LESSONS):
            choices = (
                ("Skip this", lambda: self._go_to(at + 1)),
                ("End the lesson", lambda: self._go_to(len(LESSONS))),
            )
            desk.notify(
                Notice(LESSON.kind, f"{at + 1} of {len(LESSONS)}. {name_keys(LESSONS[at].text)}", choices, quiet=True)
            )
        else:
            desk.notify(Notice(LESSON.kind, name_keys(FAREWELL)))
        self._point()

    def _point(self) -> None:
        """At the lesson's button, until a roll is under way that needs another."""
        state, roll = self._desk.state, self._desk.owner(TablePlay).hand.roll
        name = LESSONS[self._at].points_at if self._at < len(LESSONS) else ""
        if self._calls:
            name = self._still_to_choose()
        elif name and (roll.called_by or any(roll.dice)) and not any(lacking(state, roll)):
            name = "Record"
        elif name and roll.plan.winner_chooses:
            name = "Roll for me"
        self._ring.name = name
        self._ring.follow()

    @property
    def _calls(self) -> tuple[int, int] | None:
        return LESSONS[self._at].calls if self._at < len(LESSONS) else None

    def _still_to_choose(self) -> str:
        """The next button for the roll that the lesson calls."""
        hand = self._desk.owner(TablePlay).hand
        if not (self._calls and isinstance(hand.roll.plan, ExternalPlan)) or hand.is_idle:
            return LESSONS[self._at].points_at
        (challenge, steps), attempt = self._calls, hand.roll.plan.attempt
        if attempt.challenge != challenge:
            return f"Against: {challenge}"
        return "" if attempt.steps == steps else f"Fog: {steps}"

    def _announced(self) -> None:
        if self._calls and not self._still_to_choose() and self._desk.owner(TablePlay).hand.roll.called_by:
            self._go_to(self._at + 1)
        self._point()

    def _ticked(self) -> None:
        if self._at < len(LESSONS) and not LESSONS[self._at].learnt and self._desk.clock.running:
            self._go_to(self._at + 1)

    def _heard(self, entry: Entry) -> None:
        """A roll that is typed whole, with its dice, is two lessons at once."""
        while self._at < len(LESSONS) and (learnt := LESSONS[self._at].learnt) and learnt(entry, self._desk.state):
            is_half_a_roll = self._calls
            self._go_to(self._at + 1)
            if not is_half_a_roll:
                break
