"""Draws one chart. Each line has its own dashes as well as its own colour."""

from math import ceil, cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from guardian.devils.story.charts import Chart, Series
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, draw_text
from guardian.ui.widgets.painting import pen

_DASHES: tuple[list[float], ...] = ([], [4, 2], [0.1, 2], [7, 2, 0.1, 2], [2, 3], [10, 3])
_FOOT = 6  # pixels under the lowest value, for lines nudged below it
_NAME = 124  # pixels for a name in the legend
_ZIGZAG = (QPointF(1.5, -5.5), QPointF(-2.5, 0.5), QPointF(2.5, -0.5), QPointF(-1.5, 5.5))


class Plot:
    def __init__(self, chart: Chart, size: QSize) -> None:
        self._chart, self._size = chart, size
        self._top, self._length = chart.top, chart.length
        self._bottom = max(min(point.value for series in chart.series for point in series.points) - 1, 0)
        top = theme.px(18 if chart.marks else 8)
        self.box = QRectF(
            theme.px(26), top, size.width() - theme.px(26 + 66 + _NAME), size.height() - top - theme.px(18)
        )

        self._unit = (self.box.height() - _FOOT) / (self._top - self._bottom)

    def x(self, time: float) -> float:
        return self.box.left() + self.box.width() * time / self._length

    def time(self, x: float) -> float:
        return (x - self.box.left()) / self.box.width() * self._length

    def _y(self, value: int) -> float:
        return self.box.bottom() - _FOOT - self._unit * (value - self._bottom)

    def draw(self, painter: QPainter) -> None:
        self._draw_axes(painter)
        for number, series in enumerate(self._chart.series):
            self._draw_series(painter, number, series)
        for mark in self._chart.marks:
            x = self.x(mark.time)
            painter.setPen(pen(theme.colour("edge", 0.3)))
            painter.drawLine(QLineF(x, self.box.top(), x, self.box.bottom()))
            _draw_mark(painter, QPointF(x, theme.px(9)), mark.kind)

    def _draw_axes(self, painter: QPainter) -> None:
        box, height = self.box, theme.px(16)
        for value in range(self._bottom, self._top + 1, ceil(height / self._unit)):
            y = round(self._y(value))
            painter.setPen(pen(theme.colour("line")))
            painter.drawLine(QLineF(box.left(), y + 0.5, box.right(), y + 0.5))
            draw_text(painter, QRect(0, y - height // 2, theme.px(22), height), str(value), "small", "muted", RIGHT)
        starts = {span.start for span in self._chart.spans}
        free = 0
        for time, label in self._chart.ticks(int(box.width() // theme.px(56)) or 1):
            x = round(self.x(time))
            painter.setPen(pen(theme.colour("edge")))
            painter.drawLine(QLineF(x + 0.5, box.top() if time in starts else box.bottom(), x + 0.5, box.bottom() + 4))
            if time in starts or x >= free:
                place = QRect(x + 3, round(box.bottom()) + 1, theme.px(44), height)
                draw_text(painter, place, label, *(("tag", "accent") if time in starts else ("small", "muted")))
                free = x + theme.px(24)

    def _pen(self, number: int) -> QPen:
        stroke = pen(theme.colour(self._chart.series[number].ink), 1.8 * theme.look.zoom)
        if dashes := _DASHES[number % len(_DASHES)]:
            stroke.setDashPattern(dashes)
        return stroke

    def _draw_series(self, painter: QPainter, number: int, series: Series) -> None:
        count = len(self._chart.series)
        # Equal values lie side by side, or one line would hide the rest.
        nudge = (number - (count - 1) / 2) * min(2.4, self._unit / (count + 1))
        corners: list[QPointF] = []
        for point in series.points:
            x, y = self.x(point.time), self._y(point.value) + nudge
            corners += [QPointF(x, corners[-1].y() if corners else y), QPointF(x, y)]
        painter.setPen(self._pen(number))
        painter.drawPolyline([*corners, QPointF(self.box.right(), corners[-1].y())])

    def draw_legend(self, painter: QPainter, seq: int) -> None:
        """With each line's value at the chosen entry."""
        kinds = list(dict.fromkeys(mark.kind for mark in self._chart.marks))
        left, count = round(self.box.right()) + theme.px(12), len(self._chart.series)
        height = min(theme.px(18), self._size.height() // (count + len(kinds)))
        for number, name in enumerate([*(series.name for series in self._chart.series), *kinds]):
            middle = (number + 0.5) * height + 2
            place = QRect(left + theme.px(28), number * height + 2, theme.px(_NAME), height)
            draw_text(painter, place, name, "small", "text" if number < count else "muted")
            if number < count:
                value = str(self._chart.series[number].at(seq))
                draw_text(painter, place.adjusted(0, 0, theme.px(22), 0), value, "tag", "text", RIGHT)
                painter.setPen(self._pen(number))
                painter.drawLine(QLineF(left, middle, left + theme.px(22), middle))
            else:
                _draw_mark(painter, QPointF(left + theme.px(11), middle), name)
        painter.setBrush(Qt.BrushStyle.NoBrush)


def _draw_mark(painter: QPainter, centre: QPointF, kind: str) -> None:
    zoom = theme.look.zoom
    painter.setPen(pen(theme.colour({"crack": "text", "burst": "accent"}.get(kind, "bad")), 1.5 * zoom))
    if kind == "crack":
        painter.drawPolyline([centre + corner * zoom for corner in _ZIGZAG])
        return
    for ray in range(4) if kind == "burst" else (1, 3):
        reach = QPointF(cos(ray * pi / 4), sin(ray * pi / 4)) * 5.5 * zoom
        painter.drawLine(centre - reach, centre + reach)
