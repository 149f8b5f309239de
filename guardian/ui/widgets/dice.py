"""Dice drawn as dice."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import Animation, pen, smooth

_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_LEAST_SOLID = 4


def _draw_die(painter: QPainter, box: QRectF, face: int, ink: str, solid: bool) -> None:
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
    """Dice, highest first, as large as the widget allows. The first is gilt, and other low ones are hollow."""

    def __init__(self, size: int = 32) -> None:
        super().__init__()
        self.faces: tuple[int, ...] = ()
        self._size = size
        self._landing = Animation(self, 260)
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
            solid = not number or face >= _LEAST_SOLID
            ink = "accent" if not number else "text" if solid else "edge"
            _draw_die(painter, QRectF(-side / 2, -side / 2, side, side), face, ink, solid)
            painter.restore()


class DieButton(PaintedButton):
    """One face, to click. Quick clicks each count, since dice often fall alike."""

    def __init__(self, face: int, action: Callback) -> None:
        super().__init__(f"A die showing {face}")
        self._face = face
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: guard(self, action))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        QAbstractButton.mousePressEvent(self, event)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(34), theme.px(34))

    def draw(self, painter: QPainter) -> None:
        box = QRectF(0, 0, self.height() - 6, self.height() - 6)
        box.moveCenter(QRectF(self.rect()).center())
        _draw_die(painter, box, self._face, "muted", solid=False)
