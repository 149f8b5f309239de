"""A whole picture, with the crop to be moved, zoomed and reshaped over it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from guardian.pictures import crop_moves
from guardian.pictures.frame import SIDE, UNCROPPED, Crop, PlainFrame, is_cropped, portrait_in
from guardian.pictures.likeness import Likeness
from guardian.ui.actions.keys import OWN_KEYS
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter, PictureSource, fitted
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.speech import announce

ZOOM = 1.2
_STEP = SIDE // 40
_FINER = 5
_NOTCH = 120  # of a mouse's wheel
_REACH = 8  # pixels either side of an edge that take hold of it
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1),
}  # fmt: skip
_ENDS: dict[int, int] = {Qt.Key.Key_Home: -SIDE, Qt.Key.Key_End: SIDE}
_ZOOMS: dict[int, float] = {
    Qt.Key.Key_Plus: ZOOM, Qt.Key.Key_Equal: ZOOM, Qt.Key.Key_PageUp: ZOOM,
    Qt.Key.Key_Minus: 1 / ZOOM, Qt.Key.Key_PageDown: 1 / ZOOM,
}  # fmt: skip
_TURNS = ("As it was given", "Turned to the right", "Upside down", "Turned to the left")
_CURSORS = {
    frozenset({"left"}): Qt.CursorShape.SizeHorCursor,
    frozenset({"right"}): Qt.CursorShape.SizeHorCursor,
    frozenset({"top"}): Qt.CursorShape.SizeVerCursor,
    frozenset({"bottom"}): Qt.CursorShape.SizeVerCursor,
    frozenset({"left", "top"}): Qt.CursorShape.SizeFDiagCursor,
    frozenset({"right", "bottom"}): Qt.CursorShape.SizeFDiagCursor,
    frozenset({"right", "top"}): Qt.CursorShape.SizeBDiagCursor,
    frozenset({"left", "bottom"}): Qt.CursorShape.SizeBDiagCursor,
}


class _Grip(NamedTuple):
    """What a press took hold of: some edges, the crop itself, or neither, which draws a new crop."""

    at: QPointF
    crop: Crop
    edges: frozenset[str]
    is_inside: bool


class CropEditor(QWidget):
    """A picture that `has_oval` also shows where its portrait lies, and is first cropped to that."""

    changed = Signal()
    shown = Signal()
    """The frame is another, by any means."""

    def __init__(self, source: PictureSource, key: str, frame: PlainFrame, has_oval: bool) -> None:
        super().__init__()
        self.frame, self._key, self._has_oval = frame, key, has_oval
        self._painter = LikenessPainter(self, source, oval=False, delay=0)
        self._place: QRectF | None = None
        self._grip: _Grip | None = None
        self._is_dragging = False
        self.setAccessibleName("The picture")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.px(160))
        self.setProperty(OWN_KEYS, "+=-0")
        self.setMouseTracking(True)

    @property
    def _box(self) -> QRect:
        return self.rect().adjusted(5, 5, -5, -5)

    def show_frame(self, frame: PlainFrame) -> None:
        self.frame = frame
        self.update()
        self.shown.emit()

    def turn(self) -> None:
        """A quarter, clockwise. The crop turns with it, so that nothing cut away comes back."""
        turns = (self.frame.turns + 1) % 4
        if self._place:  # so that keys need not wait for the turned picture to be drawn
            self._place = fitted(self._place.size().transposed(), self._box)
        self._change(PlainFrame.cropped(turns, self.frame.crop.turned(1)), _TURNS[turns])

    def zoom(self, closer: float, towards: tuple[float, float] | None = None) -> None:
        if closer > 1 or is_cropped(self.frame):
            self._crop_to(crop_moves.zoomed(self._crop_in_hand(), closer, towards))

    def uncrop(self) -> None:
        self._crop_to(UNCROPPED)

    def _change(self, frame: PlainFrame, said: str) -> None:
        self.show_frame(frame)
        announce(self, said, topic="crop")
        self.changed.emit()

    def _crop_to(self, crop: Crop) -> None:
        if crop != self.frame.crop:
            self._change(PlainFrame.cropped(self.frame.turns, crop), _in_words(crop))

    def _crop_in_hand(self) -> Crop:
        if is_cropped(self.frame) or not (self._has_oval and self._place):
            return self.frame.crop
        oval = self._oval(self._place)
        return crop_moves.between(*_in_parts(self._place, oval.topLeft()), *_in_parts(self._place, oval.bottomRight()))

    def _oval(self, place: QRectF) -> QRectF:
        kept = _on_screen(place, self.frame.crop)
        return QRectF(*portrait_in(kept.width(), kept.height(), self.frame)).translated(kept.topLeft())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, crop = event.key(), self._crop_in_hand()
        if key == Qt.Key.Key_Space:
            self.turn()
        elif key == Qt.Key.Key_0:
            self.uncrop()
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in _ENDS:
            self._crop_to(crop_moves.moved(crop, _ENDS[key], _ENDS[key]))
        elif key in _ARROWS:
            step = _STEP / _FINER if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            shift = (
                crop_moves.stretched if event.modifiers() & Qt.KeyboardModifier.ControlModifier else crop_moves.moved
            )
            across, down = _ARROWS[key]
            self._crop_to(shift(crop, across * step, down * step))
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._place and (notches := event.angleDelta().y() / _NOTCH):
            is_over = _on_screen(self._place, self._crop_in_hand()).contains(event.position())
            self.zoom(ZOOM**notches, _in_parts(self._place, event.position()) if is_over else None)

    def _grip_at(self, place: QRectF, at: QPointF) -> _Grip:
        crop = self._crop_in_hand()
        kept = _on_screen(place, crop)
        reach = min(theme.px(_REACH), kept.width() / 4, kept.height() / 4)
        distances = {
            "left": at.x() - kept.left(),
            "right": at.x() - kept.right(),
            "top": at.y() - kept.top(),
            "bottom": at.y() - kept.bottom(),
        }
        is_near = kept.adjusted(-reach, -reach, reach, reach).contains(at)
        edges = frozenset(edge for edge, distance in distances.items() if is_near and abs(distance) <= reach)
        return _Grip(at, crop, edges, kept.contains(at) and crop != UNCROPPED)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._place and event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._is_dragging = self._grip_at(self._place, event.position()), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._place:
            return
        if not self._grip:
            grip = self._grip_at(self._place, event.position())
            otherwise = Qt.CursorShape.OpenHandCursor if grip.is_inside else Qt.CursorShape.CrossCursor
            self.setCursor(_CURSORS.get(grip.edges, otherwise))
            return
        self._is_dragging |= (event.position() - self._grip.at).manhattanLength() >= QApplication.startDragDistance()
        if self._is_dragging:
            self._crop_to(_dragged(self._place, self._grip, event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click beside the crop brings it there."""
        grip, self._grip = self._grip, None
        if not (grip and self._place) or self._is_dragging:
            return
        if grip.is_inside or grip.edges:
            self._crop_to(grip.crop)
        elif self._place.contains(grip.at):
            self._crop_to(crop_moves.centred(grip.crop, *_in_parts(self._place, grip.at)))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, turned = smooth(self), Likeness(self._key, frame=PlainFrame(self.frame.turns))
        place = self._painter.draw(painter, self._box, turned)
        self._place = place or self._place
        if place:
            self._draw_crop(painter, place)

    def _draw_crop(self, painter: QPainter, place: QRectF) -> None:
        """Only what the players do not get is dimmed."""
        kept, outside = _on_screen(place, self.frame.crop), QPainterPath()
        outside.addRect(place)
        outside.addRect(kept)
        painter.fillPath(outside, theme.colour("panel", 0.75))
        painter.setPen(pen(theme.colour("accent"), 3 if self.hasFocus() else 1.5))
        if self._has_oval:
            painter.drawEllipse(self._oval(place))
        if self._has_oval and not is_cropped(self.frame):
            return
        painter.drawRect(kept)
        for corner in (kept.topLeft(), kept.topRight(), kept.bottomLeft(), kept.bottomRight()):
            handle = QRectF(corner, QSizeF(9, 9))
            handle.moveCenter(corner)
            painter.fillRect(handle, theme.colour("accent"))


def _on_screen(place: QRectF, crop: Crop) -> QRectF:
    across, down = place.width() / SIDE, place.height() / SIDE
    corners = QPointF(crop.left * across, crop.top * down), QPointF(crop.right * across, crop.bottom * down)
    return QRectF(*corners).translated(place.topLeft())


def _in_parts(place: QRectF, point: QPointF) -> tuple[float, float]:
    offset = point - place.topLeft()
    return offset.x() * SIDE / max(place.width(), 1), offset.y() * SIDE / max(place.height(), 1)


def _dragged(place: QRectF, grip: _Grip, to: QPointF) -> Crop:
    (from_x, from_y), (x, y) = _in_parts(place, grip.at), _in_parts(place, to)
    if grip.edges:
        pointer = {"left": x, "top": y, "right": x, "bottom": y}
        edges = grip.crop._asdict() | {edge: pointer[edge] for edge in grip.edges}
        return crop_moves.between(*edges.values())
    if grip.is_inside:
        return crop_moves.moved(grip.crop, x - from_x, y - from_y)
    return crop_moves.between(from_x, from_y, x, y)


def _in_words(crop: Crop) -> str:
    if crop == UNCROPPED:
        return "The whole picture"
    left, top, right, bottom = (round(100 * edge / SIDE) for edge in crop)
    return f"From {left} to {right}% across, and {top} to {bottom}% down"
