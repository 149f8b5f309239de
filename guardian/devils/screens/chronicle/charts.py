"""Charts by time or by entry. Pointing at a moment, or stepping to it with the arrow keys, leads to its entry."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from guardian.devils.screens.chronicle.plot import Plot
from guardian.devils.story.charts import Chart, charts
from guardian.text import capital
from guardian.ui.history.page import HistoryPage
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.labels import Text, tooltip
from guardian.ui.widgets.layout import Panel, add, clear, column, row, scrolling
from guardian.ui.widgets.painting import Still, pen, smooth
from guardian.ui.widgets.speech import announce

_SNAP = 8  # pixels within which the pointer means a change rather than the entry beside it


class ChartView(QWidget):
    def __init__(self, chart: Chart, page: HistoryPage) -> None:
        super().__init__()
        self.chart, self._page = chart, page
        self._times = {moment.seq: time for time, moment in chart.timeline}
        self._stops = chart.turning_points
        self._still = Still(self)
        self.setAccessibleName(f"Chart: {chart.title}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def plot(self) -> Plot:
        return Plot(self.chart, self.size())

    @property
    def _seq(self) -> int:
        return self._page.moment.seq if self._page.moment else self.chart.timeline[-1][1].seq

    def follow(self) -> None:
        self.setAccessibleDescription(", ".join(f"{each.name} {each.at(self._seq)}" for each in self.chart.series))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(260), theme.px(14) * max(len(self.chart.series), 5) + theme.px(24))

    def seq_at(self, x: float) -> int:
        plot = self.plot
        stop = min(self._stops, key=lambda seq: abs(plot.x(self._times[seq]) - x))
        if abs(plot.x(self._times[stop]) - x) <= theme.px(_SNAP):
            return stop
        at = bisect_right(self.chart.timeline, plot.time(x), key=lambda placed: placed[0])
        return self.chart.timeline[max(at - 1, 0)][1].seq

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._page.go_to(self.seq_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)
        else:
            QToolTip.showText(
                event.globalPosition().toPoint(), tooltip(self._told(self.seq_at(event.position().x()))), self
            )

    def _told(self, seq: int) -> str:
        moment = self._page.desk.history.moment(seq)
        line = self._page.reader.line(moment)
        return f"{self._page.place(moment)}\n{line.whole if line else ''}".strip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = {
            Qt.Key.Key_Left: bisect_left(self._stops, self._seq) - 1,
            Qt.Key.Key_Right: bisect_right(self._stops, self._seq),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self._stops) - 1,
        }.get(Qt.Key(event.key()))
        if at is None:
            super().keyPressEvent(event)
        elif 0 <= at < len(self._stops):
            self._page.go_to(self._stops[at])
            announce(self, self._told(self._stops[at]))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, plot = smooth(self), self.plot
        painter.drawPixmap(0, 0, self._still.of(None, plot.draw))
        plot.draw_legend(painter, self._seq)
        if (time := self._times.get(self._seq)) is not None:
            painter.setPen(pen(theme.colour("accent"), 1.5))
            painter.drawLine(QPointF(plot.x(time), plot.box.top()), QPointF(plot.x(time), plot.box.bottom()))
        if self.hasFocus():
            painter.setPen(pen(theme.colour("accent")))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)


class ChartsTab(QWidget):
    def __init__(self, page: HistoryPage) -> None:
        super().__init__()
        self._page = page
        self._shown: object = None
        self._views: list[ChartView] = []
        self._content = column()
        self._by_entry = Check("Entry by entry", toggled=lambda _: self.refresh())
        self._hint = Text(role="small", ink="muted")
        self.setLayout(column((scrolling(self._content, "Charts"), 1), row((self._hint, 1), self._by_entry), gap=2))

    def refresh(self) -> None:
        by_entry = self._by_entry.isChecked()
        if self._shown != (self._page.edition, by_entry):
            self._shown = (self._page.edition, by_entry)
            clear(self._content)
            found = charts(self._page.saga(), self._page.query.chapter, by_entry)
            self._views = [ChartView(chart, self._page) for chart in found]
            add(self._content, *((Panel(view.chart.title, (view, 1), gap=0), 1) for view in self._views))
            axis = f"{capital(found[0].axis)}. " if found else ""
            self._hint.say(f"{axis}A click or the arrow keys choose an entry.")
        for view in self._views:
            view.follow()
