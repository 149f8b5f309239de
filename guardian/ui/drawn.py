"""Dice drawn as dice, tallies as tallies, and the brief animation that drawn things share."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.ui import theme

_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def smooth(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def pen(colour: QColor, width: float = 1.0) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


class Flourish(QVariantAnimation):
    """Repaints a widget while `progress` runs from 0 to 1. It rests at 1, and stays there if animations are off."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._widget = widget
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        if theme.look.animated and self._widget.isVisible():
            self.stop()
            self.start()
            self.progress = 0.0

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._widget.update()


def draw_die(painter: QPainter, box: QRectF, face: int, ink: str = "text", solid: bool = True) -> None:
    side = box.width()
    painter.setPen(Qt.PenStyle.NoPen if solid else pen(theme.colour(ink), side / 28))
    painter.setBrush(theme.colour(ink) if solid else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, side / 5.5, side / 5.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("panel" if solid else ink))
    for pip in _PIPS.get(face, ()):
        place = box.center() + QPointF(pip % 3 - 1, pip // 3 - 1) * side * 0.26
        painter.drawEllipse(place, side / 11.5, side / 11.5)


class DiceRow(QWidget):
    """Dice, highest first, as large as the widget allows. Those below `counts` are hollow, the first is gilt."""

    def __init__(self, size: int = 32, counts: int = 4) -> None:
        super().__init__()
        self.faces: tuple[int, ...] = ()
        self._size, self._counts = size, counts
        self._landing = Flourish(self, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Dice")

    def show_faces(self, faces: Sequence[int], landing: bool = False) -> None:
        if (ordered := tuple(sorted(faces, reverse=True))) != self.faces:
            self.faces = ordered
            self.setAccessibleDescription(", ".join(map(str, ordered)))
            self.update()
        if landing:
            self._landing.play()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size * 7), theme.px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = smooth(self)
        pitch = min(self.height() * 1.15, self.width() / max(len(self.faces), 1))
        side, flying = pitch / 1.15 - 2, 1 - self._landing.progress
        for number, face in enumerate(self.faces):
            painter.save()
            painter.translate(number * pitch + side / 2 + 1, self.height() / 2)
            painter.rotate(flying * (70 if number % 2 else -100))
            painter.scale(1 - flying / 2, 1 - flying / 2)
            solid = not number or face >= self._counts
            ink = "accent" if not number else "text" if solid else "edge"
            draw_die(painter, QRectF(-side / 2, -side / 2, side, side), face, ink, solid)
            painter.restore()


def draw_tally(painter: QPainter, box: QRectF, count: int, ink: str = "text") -> None:
    """Gates of five. Too many for the box are left to the numeral beside them."""
    step = box.height() * 0.29
    if (count + count // 5 * 0.4) * step > box.width():
        return
    painter.setPen(pen(theme.colour(ink), box.height() / 11))
    for mark in range(count):
        left = box.left() + (mark // 5 * 5.4 + 0.6) * step
        if mark % 5 == 4:
            painter.drawLine(
                QPointF(left - step / 2, box.bottom() - step), QPointF(left + 3.6 * step, box.top() + step)
            )
        else:
            x = left + mark % 5 * step
            painter.drawLine(QPointF(x, box.top() + mark % 2 * 0.6), QPointF(x + 0.7, box.bottom()))
