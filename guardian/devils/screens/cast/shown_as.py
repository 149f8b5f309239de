"""Someone's short name, pronouns and cameo. None of them is ever needed, so they are asked for only here."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.devils.play import draft_names
from guardian.devils.rules import State, cast
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.cameos import cameos_for
from guardian.devils.story.likenesses import likeness, name_of
from guardian.devils.story.voice.names import usual_short_name
from guardian.journal.events import Move
from guardian.pictures.likeness import Likeness
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.layout import STRETCH, row
from guardian.ui.widgets.painted_button import PaintedButton

_ACROSS = 6


class ShownAsRow(QWidget):
    """`whose` begins the names of its controls."""

    def __init__(self, desk: Desk[State], whose: str) -> None:
        super().__init__()
        self._desk, self._of = desk, Pictured("principal")
        self._short, pronouns = Field(f"{whose} short name"), Field(f"{whose} pronouns", hint="she, he")
        pronouns.setToolTip("Pronouns for the story: she, he, they, it, or a pair such as xe/xem")
        self._texts = {"short_name": Binding(desk, self._short), "pronouns": Binding(desk, pronouns)}
        self._cameo = Button("Cameo", lambda: desk.show_card(CameoCard(desk, self._of)), "quiet", f"{whose} cameo")
        self.setLayout(row((self._short, 5), (pronouns, 3), self._cameo, gap=4))

    def show_person(self, state: State, of: Pictured | None) -> None:
        if of is None:
            for binding in self._texts.values():
                binding.blank()
            return
        self._of, shown = of, state.shown_as(of)
        name = draft_names.person(self._desk.history, of)
        for field, binding in self._texts.items():
            binding.show_text(f"{name}.{field}", getattr(shown, field), partial(_set, of, field))
        self._short.setPlaceholderText(usual_short_name(state, of))
        self._cameo.setVisible(bool(cameos_for(state, of)))


def _set(of: Pictured, field: str, state: State, value: Any) -> Move:
    return cast.show_as(state, of, **{field: value})


class CameoCard(Card):
    def __init__(self, desk: Desk[State], of: Pictured) -> None:
        super().__init__(f"A cameo for {name_of(desk.state, of)}", width=560)
        self._desk, self._of = desk, of
        grid, cameos = QGridLayout(), cameos_for(desk.state, of)
        for at, cameo in enumerate(cameos):
            choice = _CameoButton(desk, f"Cameo {at + 1} of {len(cameos)}", Likeness(cameo=cameo))
            choice.clicked.connect(partial(guard, self, partial(self._choose, cameo.variety)))
            grid.addWidget(choice, *divmod(at, _ACROSS))
            if cameo == likeness(desk.state, of).cameo:
                self.first = choice
        self.content.addLayout(grid)
        self.content.addLayout(row(Button("Let Guardian choose", partial(self._choose, None), "quiet"), STRETCH))

    def _choose(self, variety: int | None) -> None:
        self._desk.save(_set(self._of, "cameo", self._desk.state, variety))
        self.closed.emit()


class _CameoButton(PaintedButton):
    def __init__(self, desk: Desk[State], name: str, shown: Likeness) -> None:
        super().__init__(name)
        self._shown, self._painter = shown, LikenessPainter(self, desk.picture_source, oval=True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(76), theme.px(94))

    def draw(self, painter: QPainter) -> None:
        self._painter.draw(painter, self.rect().adjusted(4, 4, -4, -4), self._shown)
