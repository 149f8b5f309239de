"""Where the players who have yet to choose an emotion are kept."""

from PySide6.QtCore import QObject, Signal

from guardian.devils.play import unseated
from guardian.devils.play.unseated import UNSEATED, Queue
from guardian.devils.rules import State
from guardian.journal.events import Move
from guardian.journal.waiting import NewValue
from guardian.ui.campaign.desk import Desk


class UnseatedList(QObject):
    """Undoing someone's choice puts them back, and redoing it takes them."""

    changed = Signal()

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk

    @property
    def players(self) -> Queue:
        return unseated.still_unseated(self._desk.kept(UNSEATED), self._desk.history.stands)

    @property
    def names(self) -> list[str]:
        return [each.name or "a player" for each in self.players]

    def keep(self, queue: Queue) -> None:
        self._desk.keep(UNSEATED, self._with_the_seated(queue))
        self.changed.emit()

    def _with_the_seated(self, queue: Queue) -> Queue:
        """They are remembered in case their seating is undone."""
        seated = (each for each in self._desk.kept(UNSEATED) if self._desk.history.stands(each.seated_by))
        return (*queue, *seated)

    def seat(self, move: Move, queue: Queue, *spent: NewValue) -> None:
        """Record a seating that leaves `queue` without seats."""
        desk, entry = self._desk, len(self._desk.history.entries) + 1
        sitting = [each._replace(seated_by=entry) for each in unseated.sitting_down(desk.state, self.players, queue)]
        desk.save(move, UNSEATED.becomes(self._with_the_seated((*queue, *sitting))), *spent)
        self.changed.emit()
