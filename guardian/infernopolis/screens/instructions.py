"""Which cards the table has last been told to move."""

from PySide6.QtCore import QObject, QTimer

from guardian.infernopolis.rules.state import State
from guardian.infernopolis.story import calls
from guardian.journal.board import Inked
from guardian.ui.campaign.desk import Desk

_BOTH_SHOWN = 20_000  # milliseconds


class Instructions(QObject):
    """Two players can act within a second of each other, so the one before the newest stays up for a while."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk, self._before = desk, desk.state
        self.given: tuple[Inked, ...] = ()
        """The newest first. An entry does not clear them."""
        self.recent = QTimer(self, singleShot=True, interval=_BOTH_SHOWN)
        self.recent.timeout.connect(lambda: self._show(self.given[:1]))
        desk.recorded.connect(self._heard)

    def _heard(self) -> None:
        """However a tick is made or taken back, by undo too, the real cards must follow."""
        before, self._before = self._before, self._desk.state
        if not (before.story and self._before.story and before.chapter == self._before.chapter):
            self.recent.stop()
            self._show(())
        elif moved := calls.moved(before.story, self._before):
            self.give(moved)

    def give(self, instruction: Inked) -> None:
        earlier = self.given[:1] if self.recent.isActive() else ()
        self.recent.start()
        self._desk.players.announce(Inked())
        self._show((instruction, *earlier))

    def _show(self, given: tuple[Inked, ...]) -> None:
        if given != self.given:
            self.given = given
            self._desk.tell_screens()
