"""A star, drawn, since the bundled fonts have none."""

from math import cos, pi, sin

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPainter

from guardian.ui.look import theme


def draw_star(painter: QPainter, centre: QPoint, radius: float) -> None:
    corners = [
        QPointF(centre) + QPointF(sin(step * pi / 5), -cos(step * pi / 5)) * radius * (0.42 if step % 2 else 1)
        for step in range(10)
    ]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("accent"))
    painter.drawPolygon(corners)
    painter.restore()
