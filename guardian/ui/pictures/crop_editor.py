"""A whole picture, with the oval of its portrait to be moved over it."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.pictures.frame import PlainFrame, crop_of
from guardian.pictures.likeness import Likeness
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter, PictureSource, fitted
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.speech import announce

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -5, Qt.Key.Key_Up: -5, Qt.Key.Key_Right: 5, Qt.Key.Key_Down: 5,
    Qt.Key.Key_Home: -100, Qt.Key.Key_End: 100,
}  # fmt: skip
_TURNS = ("As it was given", "Turned to the right", "Upside down", "Turned to the left")


class CropEditor(QWidget):
    """The oval is as large as the picture allows, so it moves along one side. A picture not `cropped` only turns."""

    changed = Signal()

    def __init__(self, source: PictureSource, key: str, frame: PlainFrame, cropped: bool) -> None:
        super().__init__()
        self.frame, self._key, self._cropped = frame, key, cropped
        self._painter = LikenessPainter(self, source, oval=False, delay=0)
        self._place: QRectF | None = None
        self._grip = QPointF()
        self.setAccessibleName("The picture")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.px(160))
        self.setCursor(Qt.CursorShape.OpenHandCursor if cropped else Qt.CursorShape.ArrowCursor)

    @property
    def _box(self) -> QRect:
        return self.rect().adjusted(3, 3, -3, -3)

    def turn(self) -> None:
        """A quarter, clockwise. The crop goes back to the top, which is now another side."""
        turns = (self.frame.turns + 1) % 4
        if self._place:  # so that keys need not wait for the turned picture to be drawn
            self._place = fitted(self._place.size().transposed(), self._box)
        self._change(PlainFrame(turns), _TURNS[turns])

    def _change(self, frame: PlainFrame, said: str) -> None:
        self.show_frame(frame)
        announce(self, said, topic="crop")
        self.changed.emit()

    def show_frame(self, frame: PlainFrame) -> None:
        self.frame = frame
        self.update()

    def _oval(self, place: QRectF) -> QRectF:
        return QRectF(*crop_of(place.width(), place.height(), self.frame)).translated(place.topLeft())

    def _slide(self, place: QRectF, across: float, down: float) -> None:
        """To whichever of these the oval has room for."""
        across, down = (min(max(round(each), 0), 100) for each in (across, down))
        spare = place.size() - self._oval(place).size()
        if spare.width() > 1:
            self._change(self.frame._replace(across=across), f"{across}% across")
        elif spare.height() > 1:
            self._change(self.frame._replace(down=down), f"{down}% down")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.turn()
        elif event.key() not in _STEPS:
            event.ignore()
        elif self._cropped and self._place:
            step = _STEPS[event.key()] / (5 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
            self._slide(self._place, self.frame.across + step, self.frame.down + step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Inside the oval it takes hold, and elsewhere it brings the oval there."""
        if self._place:
            oval = self._oval(self._place)
            self._grip = (event.position() if oval.contains(event.position()) else oval.center()) - oval.topLeft()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._cropped and (place := self._place):
            corner, spare = event.position() - self._grip - place.topLeft(), place.size() - self._oval(place).size()
            self._slide(place, 100 * corner.x() / max(spare.width(), 1), 100 * corner.y() / max(spare.height(), 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, turned = smooth(self), Likeness(self._key, frame=PlainFrame(self.frame.turns))
        place = self._painter.draw(painter, self._box, turned)
        self._place = place or self._place
        if place and self._cropped:
            outside = QPainterPath()
            outside.addRect(place)
            outside.addEllipse(self._oval(place))
            painter.fillPath(outside, theme.colour("panel", 0.65))
            painter.setPen(pen(theme.colour("accent"), 4 if self.hasFocus() else 2))
            painter.drawEllipse(self._oval(place))
