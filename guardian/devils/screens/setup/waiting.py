"""The players who have yet to choose an emotion: where they are kept, and the row that asks each of them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from guardian.devils.play import waiting_players
from guardian.devils.play.waiting_players import UNSEATED, Queue, WaitingPlayer
from guardian.devils.rules import State, setup
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.setup.fields import Cells, ListChoice
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text


class WaitingList(QObject):
    """Undoing someone's choice puts them back, and redoing it takes them."""

    changed = Signal()

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk

    @property
    def players(self) -> Queue:
        return waiting_players.still_waiting(self._desk.kept(UNSEATED), self._desk.session.history.stands)

    @property
    def names(self) -> list[str]:
        return [each.name or "a player" for each in self.players]

    def keep(self, queue: Queue) -> None:
        self._keep(queue)
        self.changed.emit()

    def _keep(self, queue: Queue) -> None:
        seated = (each for each in self._desk.kept(UNSEATED) if self._desk.session.history.stands(each.seated_by))
        self._desk.keep(UNSEATED, (*queue, *seated))

    def play(self, move: Move, queue: Queue, drafts: tuple[str, ...] = (), then: Callback | None = None) -> bool:
        """Record a seating that leaves `queue` waiting."""
        desk = self._desk
        sitting = waiting_players.sitting_down(desk.state, self.players, queue)

        def along() -> None:
            entry = len(desk.session.history.entries) + 1
            self._keep((*queue, *(each._replace(seated_by=entry) for each in sitting)))

        def recorded() -> None:
            self.changed.emit()
            if then:
                then()

        return desk.play(move, drafts, recorded, along)


class WaitingRow:
    def __init__(
        self, desk: Desk[State], waiting: WaitingList, number: int, entered: Callable[[Field], None], seated: Callback
    ) -> None:
        self._desk, self._waiting, self._seated, self._at = desk, waiting, seated, number - 1
        label = f"Waiting player {number}"
        self.name: Field = Field(f"{label} name", entered=lambda: entered(self.name))
        self.name.editingFinished.connect(lambda: guard(self.name, self._rename))
        desk.closing.connect(self.name.editingFinished)
        self.emotion: ListChoice[Emotion | None] = ListChoice(f"{label} emotion", chosen=self._choose)
        remove = Button("×", self._remove, "quiet", f"Remove {label.lower()}")
        why = Text(" Gets a seat once they choose an emotion", "italic", "accent")
        self.cells: Cells = (
            Text("?", "number", "accent", rigid=True),
            self.name,
            self.emotion,
            why,
            None,
            None,
            remove,
        )

    @property
    def _player(self) -> WaitingPlayer:
        return self._waiting.players[self._at]

    def show_player(self, state: State, player: WaitingPlayer) -> None:
        if not self.name.isModified() and self.name.text() != player.name:
            self.name.setText(player.name)
            self.name.setCursorPosition(0)
        free = ((each, f"{each}, stirred by {each.trigger}") for each in setup.free_emotions(state))
        self.emotion.offer([(None, "Which one?"), *free])
        self.emotion.select(None)
        self.emotion.setAccessibleDescription(player.name)

    def _rename(self) -> None:
        if self.name.isModified() and self._at < len(self._waiting.players):
            queue = waiting_players.renamed(self._waiting.players, self._player, self.name.text())
            self.name.setModified(False)
            self._waiting.keep(queue)

    def _choose(self, emotion: Emotion | None) -> None:
        self.emotion.select(None)
        if emotion:
            self._rename()
            move, queue = waiting_players.give_emotion(self._desk.state, self._waiting.players, self._player, emotion)
            self._waiting.play(move, queue, then=self._seated)

    def _remove(self) -> None:
        self.name.setModified(False)
        self._waiting.keep(waiting_players.without(self._desk.state, self._waiting.players, self._player))
