"""The players' screen: the poster during a story, and the Circles between stories."""

from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules.state import State, public
from guardian.infernopolis.screens.poster import Poster, Prompter
from guardian.infernopolis.screens.standings import Scoreboard
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.layout import column


class PlayersView(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._poster, self._scoreboard = Poster(Prompter.of(desk)), Scoreboard()
        self.setLayout(column((self._poster, 1), (self._scoreboard, 1), margin=12))
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = public(self._desk.state)
        front, back = (self._poster, self._scoreboard) if state.story else (self._scoreboard, self._poster)
        back.hide()
        front.show_state(state)
        front.show()
