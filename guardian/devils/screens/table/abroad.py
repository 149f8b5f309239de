"""The figures now in play, and what can be done with each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules import cast
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.screens.pictures.entrances import ask_what_of, picture_choices
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.text import opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.labels import draw_text, explain
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.speech import sentences


def _told(state: State, figure: Figure) -> str:
    run = f"run by {cast.runner(state, figure).emotion or 'you'}" if figure.role is Role.DEMON else ""
    rank = figure.rank if figure.revealed else f"secret {figure.rank}"
    return ", ".join(filter(None, (rank, figure.form, run, opening_line(figure.dream or figure.about))))


class Abroad(PaintedButton):
    """Their names. A click lists them, and each has a menu. With nobody abroad it takes no room."""

    def __init__(self, desk: Desk[State], fight: Callable[[int], object], act: Callable[[int], object]) -> None:
        super().__init__("Abroad")
        self._desk, self._fight, self._act = desk, fight, act
        self._names: list[str] = []
        self.told: dict[int, str] = {}
        """By figure: the number that codes use, the name, and the rest."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._list)

    def show_state(self, state: State) -> None:
        figures = [*enumerate(state.foes, 1), *(("", each) for each in state.abroad(Role.SHADOW))]
        told = {each.id: f"{number} {each.name}: {_told(state, each)}".strip() for number, each in figures}
        self.setVisible(bool(told))
        if told != self.told:
            self.told = told
            self._names = [each.name + ("" if each.revealed else " (secret)") for _, each in figures]
            explain(self, "\n".join(told.values()), sentences(told.values()))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(28))

    def draw(self, painter: QPainter) -> None:
        box = self.rect().adjusted(theme.px(8), 0, -theme.px(4), 0)
        draw_text(painter, box, "Abroad", "small", "muted")
        box.setLeft(box.left() + theme.width("Abroad   ", "small"))
        names = self._names
        ways = (
            ", ".join(names[:at]) + (f" +{len(names) - at}" if names[at:] else "") for at in range(len(names), -1, -1)
        )
        draw_text(painter, box, next((each for each in ways if theme.width(each) <= box.width()), ""))

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        ask_what_of(self._desk, mime, None)

    def _list(self) -> None:
        pop_up(self, [(words, partial(self._offer, figure)) for figure, words in self.told.items()])

    def _offer(self, key: int) -> None:
        desk, figure = self._desk, self._desk.state.figures[key]
        rolls: list[MenuItem] = [
            ("Fight it: the next roll's foe", partial(self._fight, key)),
            ("Roll for it", partial(self._act, key)),
            None,
        ]
        choices: list[MenuItem] = [
            *(() if figure.role is Role.SHADOW else rolls),
            ("Edit…", lambda: desk.show_card(edit_card(desk, key))),
            (
                "Hide from the players" if figure.revealed else "Reveal to the players",
                lambda: desk.save(cast.reveal(desk.state, key, not figure.revealed)),
            ),
            *picture_choices(desk, Pictured("figure", key)),
            ("Retire from the story", lambda: desk.save(cast.set_presence(desk.state, key, Presence.GONE))),
        ]
        pop_up(self, choices)
