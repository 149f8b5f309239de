"""The row that asks a waiting player for their emotion."""

from collections.abc import Callable

from guardian.devils.play import unseated
from guardian.devils.play.unseated import UnseatedPlayer
from guardian.devils.rules import State, setup
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.setup.fields import Cells, ListChoice
from guardian.devils.screens.unseated_list import UnseatedList
from guardian.text import one_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text


class UnseatedRow:
    def __init__(
        self, desk: Desk[State], players: UnseatedList, number: int, entered: Callable[[Field], None], seated: Callback
    ) -> None:
        self._desk, self._unseated, self._seated, self._at = desk, players, seated, number - 1
        label = f"Waiting player {number}"
        self.name: Field = Field(f"{label} name", entered=lambda: entered(self.name))
        self.name.textEdited.connect(lambda: guard(self.name, self._rename))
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
    def _player(self) -> UnseatedPlayer:
        return self._unseated.players[self._at]

    def show_player(self, state: State, player: UnseatedPlayer) -> None:
        if one_line(self.name.text()) != player.name:
            self.name.setText(player.name)
            self.name.setCursorPosition(0)
        free = ((each, f"{each}, stirred by {each.trigger}") for each in setup.free_emotions(state))
        self.emotion.offer([(None, "Which one?"), *free])
        self.emotion.select(None)
        self.emotion.setAccessibleDescription(player.name)

    def _rename(self) -> None:
        """They have no entry yet, so their name is kept as it is typed."""
        self._unseated.keep(unseated.renamed(self._unseated.players, self._player, self.name.text()))

    def _choose(self, emotion: Emotion | None) -> None:
        self.emotion.select(None)
        if emotion:
            move, queue = unseated.give_emotion(self._desk.state, self._unseated.players, self._player, emotion)
            self._unseated.seat(move, queue)
            self._seated()

    def _remove(self) -> None:
        self._unseated.keep(unseated.without(self._desk.state, self._unseated.players, self._player))
