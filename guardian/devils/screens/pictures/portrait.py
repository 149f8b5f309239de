"""All that players can get of a portrait. It takes a drop or a paste, and opens the gallery when it is clicked."""

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Picture, Pictured
from guardian.devils.screens.pictures import actions
from guardian.devils.screens.pictures.entrances import crop_picture, open_gallery
from guardian.devils.story.likenesses import likeness, name_of
from guardian.devils.story.picture_slots import secrecy_of
from guardian.pictures.frame import PORTRAIT_SHAPE
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures import incoming
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.pictures.view import NOTHING
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import CENTRE, Text, draw_text, explain
from guardian.ui.widgets.layout import STRETCH, column, row
from guardian.ui.widgets.painted_button import PaintedButton

_WIDE = 1.3


class Portrait(PaintedButton):
    def __init__(
        self, desk: Desk[State], of: Pictured | None = None, height: int = 80, tabbed: bool = True, widens: bool = False
    ) -> None:
        super().__init__("Portrait")
        if not tabbed:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.picture: Picture | None = None
        self._desk, self._of, self._height = desk, of, height
        self._widens = widens
        self.likeness, self._private = NOTHING, False
        self.painter = LikenessPainter(self, desk.picture_source, oval=False)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open)
        desk.watch(self, self._refresh)

    def sizeHint(self) -> QSize:
        shape = _WIDE if self._widens and self.picture else PORTRAIT_SHAPE
        return QSize(theme.px(self._height * shape), theme.px(self._height))

    def show_portrait(self, of: Pictured | None) -> None:
        self._of = of
        self._refresh()

    def _refresh(self) -> None:
        state, of = self._desk.visible, self._of
        found = likeness(state, of) if of else NOTHING
        picture = self.picture = state.picture_of(of) if of else None
        self._private = picture is not None and not pictures.is_public(state, picture)
        if found != self.likeness:
            self.likeness = found
            self.painter.forget()
            self.updateGeometry()
        self.setEnabled(found != NOTHING)
        self.setAccessibleName(f"Picture of {name_of(state, of)}" if of and found != NOTHING else "Portrait")
        tip = "Drop a picture here, or click to choose, paste, crop, reveal or show one."
        explain(self, tip, "Private" if self._private else "" if picture else "None yet")
        self.update()

    def _open(self) -> None:
        open_gallery(self._desk, self._of)

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        self.add(incoming.from_mime(mime))

    def add(self, arrived: list[incoming.IncomingPicture]) -> None:
        if self._of:
            actions.add_all(self._desk, arrived, self._of)

    def draw(self, painter: QPainter) -> None:
        if self.likeness != NOTHING:
            self.painter.draw(painter, self.rect().adjusted(1, 1, -1, -1), self.likeness)
        if self._private and self.width() > theme.width("private", "small"):
            tag = QRect(0, 0, min(theme.width("private", "small") + theme.px(6), self.width()), theme.px(17))
            tag.moveCenter(self.rect().center())
            tag.moveBottom(self.height() - 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("notice"))
            painter.drawRoundedRect(QRectF(tag), 4, 4)
            draw_text(painter, tag, "private", "small", "accent", CENTRE)


class PortraitRow(QWidget):
    """A portrait, with what is most often done to it."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self.portrait, self._status = Portrait(desk, height=84, widens=True), Text(role="small", ink="muted", lines=2)
        choose = Button("Choose…", lambda: self.portrait.add(incoming.chosen(self)), name="Choose a picture")
        self._show = Button("Show it", self._show_the_players, name="Show the players", elastic=True)
        self._crop = Button("Crop…", self._crop_it, name="Crop the picture")
        beside = column(STRETCH, row((self._status, 1), self._crop), row(choose, self._show, STRETCH), STRETCH, gap=4)
        self.setLayout(row(self.portrait, (beside, 1), gap=12))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_portrait(self, of: Pictured) -> None:
        self.portrait.show_portrait(of)
        picture = self.portrait.picture
        if picture is None:
            self._status.say("Drop a picture here, or paste one.")
        else:
            self._status.say(
                secrecy_of(self._desk.state, picture) if picture.revealed else "Private. Click it to reveal it."
            )
        self._show.setEnabled(picture is not None)
        self._crop.setVisible(picture is not None)

    def _crop_it(self) -> None:
        if picture := self.portrait.picture:
            crop_picture(self._desk, picture)

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        self.portrait.take_pictures(mime, place)

    def _show_the_players(self) -> None:
        if picture := self.portrait.picture:
            actions.show_the_players(self._desk, picture.id)
