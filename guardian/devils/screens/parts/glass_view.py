"""The heart glass, drawn: Wonder in one lobe, Fury in the other, and its cracks."""

from functools import cache
from itertools import pairwise
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.rules.pieces import Glass
from guardian.devils.story.glass_shape import BOTTOM, CRACKS, HEART, glow_ink, liquid_level
from guardian.devils.story.wording import GLASS_INKS
from guardian.ui.look import theme
from guardian.ui.widgets.painting import Animation, Still, pen, smooth


@cache
def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0, BOTTOM))
    for step in HEART:
        (path.cubicTo if len(step) > 2 else path.lineTo)(*step)
    path.closeSubpath()
    return path


class GlassView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.glass = Glass()
        self._effect = ""
        self._flourish = Animation(self, 650)
        self._still = Still(self)
        self.setAccessibleName("The heart glass")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_glass(self, glass: Glass) -> None:
        if glass != self.glass:
            self.glass = glass
            self.setAccessibleDescription(f"Wonder {glass.wonder}, Fury {glass.fury}, cracks {glass.cracks}")
            self.update()

    def flourish(self, effect: str) -> None:
        """One of "shines", "rings", "cracks" and "bursts"."""
        self._effect = effect
        self._flourish.play()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(120))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(48), theme.px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, progress = smooth(self), self._flourish.progress
        shake = sin(progress * 7 * pi) * (1 - progress) * self.height() / 50 if self._effect != "shines" else 0
        painter.drawPixmap(QPointF(shake, 0), self._still.of(self.glass, self._draw))
        if progress < 1:
            self._place(painter)
            _draw_flourish(painter, self._effect, progress)

    def _place(self, painter: QPainter) -> None:
        scale = min(self.width(), self.height()) / 100
        painter.translate(self.width() / 2, (self.height() - 100 * scale) / 2)
        painter.scale(scale, scale)

    def _draw(self, painter: QPainter) -> None:
        self._place(painter)
        _draw_glass(painter, self.glass)


def _draw_glass(painter: QPainter, glass: Glass) -> None:
    if glass.wonder or glass.fury:
        _glow(painter, glow_ink(glass), 0.42)
    if not glass.shattered:
        _draw_vessel(painter, glass)
        return
    for side in (-1, 1):
        half = QPainterPath(QPointF(60 * side, 0))
        for x, y in ((0, 0), *CRACKS[-1], (0, 100), (60 * side, 100)):
            half.lineTo(x, y)
        painter.save()
        painter.translate(2 * side, BOTTOM)
        painter.rotate(5 * side)
        painter.scale(0.92, 0.92)
        painter.translate(0, -BOTTOM)
        painter.setClipPath(half)
        _draw_vessel(painter, glass)
        painter.restore()


def _glow(painter: QPainter, ink: str, strength: float) -> None:
    glow = QRadialGradient(QPointF(0, 50), 50)
    glow.setColorAt(0.45, theme.colour(ink, strength))
    glow.setColorAt(1, theme.colour(ink, 0))
    painter.fillRect(QRectF(-50, 0, 100, 100), glow)


def _draw_vessel(painter: QPainter, glass: Glass) -> None:
    painter.fillPath(_heart(), theme.colour("field"))
    for ink, points, side in (("wonder", glass.wonder, -1), ("fury", glass.fury, 1)):
        if points:
            _draw_liquid(painter, ink, liquid_level(points), side)
    gleam = QPainterPath(QPointF(-37, 42))
    gleam.cubicTo(-37, 32, -31, 26, -23, 25.5)
    painter.strokePath(gleam, pen(theme.colour("text", 0.35), 1.8))
    for crack in CRACKS[: glass.cracks]:
        line = QPainterPath(QPointF(*crack[0]))
        for (x, y), (to_x, to_y) in pairwise(crack):
            line.lineTo(to_x, to_y)
            line.lineTo(to_x + (to_y - y) * 0.35, to_y + (to_x - x) * 0.3)  # a splinter at each bend
            line.moveTo(to_x, to_y)
        painter.strokePath(line, pen(theme.colour("field", 0.55), 2))
        painter.strokePath(line, pen(theme.colour("text"), 0.9))
    painter.strokePath(_heart(), pen(theme.colour("text", 0.85), 1.4))
    if not glass.shattered:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("accent"))
        painter.drawRoundedRect(QRectF(-10.5, 6, 21, 6), 2, 2)
        painter.drawRoundedRect(QRectF(-6, 0.5, 12, 7), 2.5, 2.5)


def _draw_liquid(painter: QPainter, ink: str, level: float, side: int) -> None:
    liquid = QPainterPath(QPointF(0, 100))
    liquid.lineTo(0, level)
    liquid.cubicTo(14 * side, level - 4, 26 * side, level + 4, 46 * side, level - 1)
    liquid.lineTo(46 * side, 100)
    shade = QLinearGradient(0, level, 0, BOTTOM)
    shade.setColorAt(0, theme.colour(ink))
    shade.setColorAt(1, theme.colour(ink, 0.45))
    painter.fillPath(liquid.intersected(_heart()), shade)


def _draw_flourish(painter: QPainter, effect: str, progress: float) -> None:
    ink, fading = GLASS_INKS.get(effect, "text"), 1 - progress
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(theme.colour(ink, fading), 1.6))
    if effect == "rings":
        for start in (10, 22, 34):
            painter.drawEllipse(QPointF(0, 50), start + 15 * progress, start + 15 * progress)
    elif effect == "cracks":
        painter.fillPath(_heart(), theme.colour(ink, fading * 0.7))
    else:
        _glow(painter, ink, fading * 0.8)
    if effect == "bursts":
        painter.translate(0, 50)
        for _ in range(16):
            painter.rotate(22.5)
            painter.drawLine(QPointF(0, 8 + 34 * progress), QPointF(0, 22 + 28 * progress))
