"""The figures now in play, and what can be done with each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from guardian.devils.rules import cast
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.screens.pictures.entrances import ask_what_of, picture_choices
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.text import capital, opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.labels import RIGHT, Text, draw_text, explain
from guardian.ui.widgets.layout import STRETCH, Panel, column, discard, scrolling
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.speech import sentences


class _Face(NamedTuple):
    figure: int
    number: str
    name: str
    tag: str
    detail: str


def _face(state: State, figure: Figure, number: str) -> _Face:
    detail = opening_line(figure.dream or figure.about)
    if figure.role is Role.DEMON:
        run = f"Run by {cast.runner(state, figure).emotion or 'you'}"
        detail = " · ".join(filter(None, (run, figure.form, detail)))
    tag = figure.rank if figure.revealed else f"secret {figure.role}"
    return _Face(figure.id, number, figure.name, tag, capital(detail))


class _Tile(PaintedButton):
    def __init__(self, face: _Face) -> None:
        super().__init__("")
        self.is_foe = False
        self.show_face(face)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self.click)

    def show_face(self, face: _Face) -> None:
        self.face = face
        self.setAccessibleName(f"Abroad: {face.name}")
        spoken = sentences([face.number and f"Number {face.number}", face.tag, face.detail])
        explain(self, f"{face.name}, {face.tag}\n{face.detail}", spoken)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.metrics("strong").height() + theme.metrics("small").height() + 1)

    def draw(self, painter: QPainter) -> None:
        face, line, left = self.face, theme.metrics("strong").height(), theme.px(16)
        if self.is_foe:
            painter.setPen(pen(theme.colour("accent")))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        tag, top = "the foe" if self.is_foe else face.tag, QRect(left, 0, self.width() - left - 5, line)
        draw_text(painter, QRect(4, 0, left, line), face.number, "small", "muted")
        draw_text(painter, top, face.name, "strong")
        if (room := top.adjusted(theme.width(f"{face.name}  ", "strong"), 0, 0, 0)).width() > theme.px(40):
            draw_text(painter, room, tag, "small", "accent" if self.is_foe or "secret" in tag else "muted", RIGHT)
        draw_text(painter, QRect(left, line - 1, top.width(), self.height() - line), face.detail, "small", "muted")


class Abroad(Panel):
    def __init__(
        self, desk: Desk[State], fight: Callable[[int], object], act: Callable[[int], object], add: Callable[[], object]
    ) -> None:
        super().__init__("Abroad", gap=0)
        self._desk, self._fight, self._act = desk, fight, act
        self._tiles: dict[int, _Tile] = {}
        self._inputs: object = None
        self._foe: int | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(1)
        self._nobody = Text("Dreamers, demons and people appear here as you add them.", "italic", "muted", 2)
        self._area = scrolling(column(self._nobody, self._grid, STRETCH, gap=0), "Abroad")
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._area.setMinimumHeight(theme.px(36))
        adding = Button("Add", add, "quiet", "Add to the cast")
        self.head.addWidget(adding)
        self.body.addWidget(self._area, 1)
        self.body.setContentsMargins(10, 3, 4, 3)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.visible
        if (inputs := (state.figures, state.seats, [each.master for each in state.stewards])) == self._inputs:
            return
        self._inputs = inputs
        faces = [_face(state, each, str(number) if number < 10 else "") for number, each in enumerate(state.foes, 1)]
        faces += [_face(state, each, "") for each in state.abroad(Role.SHADOW)]
        before = self._tiles
        self._tiles = {face.figure: before.get(face.figure) or self._new_tile(face) for face in faces}
        for face in faces:
            if self._tiles[face.figure].face != face:
                self._tiles[face.figure].show_face(face)
        for gone in before.keys() - self._tiles.keys():
            self._grid.removeWidget(before[gone])
            discard(before[gone])
        if list(before) != list(self._tiles):
            self._nobody.setVisible(not faces)
            self._arrange()

    @property
    def tiles(self) -> list[PaintedButton]:
        return list(self._tiles.values())

    def _new_tile(self, face: _Face) -> _Tile:
        tile = _Tile(face)
        tile.is_foe = face.figure == self._foe
        tile.clicked.connect(partial(self._offer, face.figure))
        return tile

    def _arrange(self) -> None:
        """One to a line, with room for its words, while all can be seen that way."""
        tiles = list(self._tiles.values())
        across = 1 if sum(tile.sizeHint().height() + 1 for tile in tiles) < self._area.height() else 2
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, across - 1)
        for at, tile in enumerate(tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(at, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def show_foe(self, foe: int | None) -> None:
        if foe != self._foe:
            self._foe = foe
            for figure, tile in self._tiles.items():
                tile.is_foe = figure == foe
                tile.update()
            QTimer.singleShot(0, self, self._scroll_to_foe)  # once a new tile has its place

    def _scroll_to_foe(self) -> None:
        if tile := self._tiles.get(self._foe or 0):
            self._area.ensureWidgetVisible(tile, 0, 0)

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        under = self.childAt(self.mapFromGlobal(place)) if place is not None else self.focusWidget()
        likely = (Pictured("figure", key) for key, tile in self._tiles.items() if tile is under)
        ask_what_of(self._desk, mime, next(likely, None))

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
                lambda: desk.play(cast.reveal(desk.state, key, not figure.revealed)),
            ),
            *picture_choices(desk, Pictured("figure", key)),
            ("Retire from the story", lambda: desk.play(cast.set_presence(desk.state, key, Presence.GONE))),
        ]
        pop_up(self._tiles[key], choices)
