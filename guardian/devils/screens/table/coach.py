"""Leads a rehearsal from the banner, moving on as each lesson is played."""

from PySide6.QtCore import QObject, QTimer

from guardian.devils.rules.state import State
from guardian.devils.story.rehearsal import FAREWELL, LESSON, LESSONS
from guardian.journal.entries import Entry
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.window.notices import Notice


class Coach(QObject):
    def __init__(self, desk: Desk[State], parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._at = max(desk.kept(LESSON) - 1, 0)
        desk.recorded.connect(self._heard)
        QTimer.singleShot(0, self, self._teach)

    def _teach(self) -> None:
        desk, at = self._desk, self._at
        desk.keep(LESSON, at + 1 if at < len(LESSONS) else 0)
        if at < len(LESSONS):
            choices = (
                ("Skip this", lambda: self._go_to(at + 1)),
                ("End the lesson", lambda: self._go_to(len(LESSONS))),
            )
            desk.notify(Notice(LESSON.kind, f"{at + 1} of {len(LESSONS)}. {name_keys(LESSONS[at].text)}", choices))
        else:
            desk.notify(Notice(LESSON.kind, name_keys(FAREWELL)))

    def _go_to(self, at: int) -> None:
        self._at = at
        self._teach()

    def _heard(self, entry: Entry) -> None:
        if self._at < len(LESSONS) and LESSONS[self._at].learnt(entry, self._desk.state):
            self._go_to(self._at + 1)
