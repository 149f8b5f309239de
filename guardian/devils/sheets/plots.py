"""The chronicle's charts, in black line only."""

from collections.abc import Callable
from functools import partial

from guardian.devils.story.charts import Chart, Series
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, NOTE, lozenge
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen, Point

_DASHES = ((), (2.2, 2.2))
_SMALL = Style(8.5)
_LABELS, _LANE, _PLOT = 92, 27, 112
_MARKS: dict[str, Callable[[Pen, Point], None]] = {
    "crack": lambda pen, at: lozenge(pen, at, 3, None),
    "burst": lambda pen, at: pen.circle(at, 2.4, fill=0),
    "shatter": lambda pen, at: lozenge(pen, at, 4.2),
}


def plot(chart: Chart) -> Strip:
    """Without colour, more than two lines cannot be told apart, so then each has a lane of its own."""
    lanes = len(chart.series) > len(_DASHES)
    return Strip(38 + (_LANE * len(chart.series) if lanes else _PLOT), partial(_draw, chart, lanes), before=12)


def _draw(chart: Chart, lanes: bool, pen: Pen, box: Box) -> None:
    head, box = box.cut_top(16, 6)
    key = head.cut_left(pen.text(head, chart.title, Style(11.5, "italic")), 14)[1]
    axis, box = box.cut_bottom(16)
    _time_axis(pen, _field(box), axis, chart)
    if lanes:
        for series, lane in zip(chart.series, box.rows(len(chart.series)), strict=True):
            pen.text(lane.cut_left(_LABELS - 6)[0], series.name, Style(9.5), least=8)
            pen.rule(_field(lane), 0.25, FAINT)
            _steps(pen, _field(lane).cut_top(4)[1], chart, series, ())
            pen.text(lane.cut_right(12)[0], str(series.points[-1].value), Style(9, "bold"), "right", least=6)
        return
    field = _field(box).cut_top(12)[1]
    for value in range(0, chart.top + 1, -(-chart.top // 6)):
        y = field.bottom - field.height * value / chart.top
        pen.line((field.x, y), (field.right, y), weight=0.2, grey=0.75)
        pen.text(Box(box.x, y - 5, _LABELS - 6, 10), str(value), _SMALL, "right")
    for series, dash in zip(chart.series, _DASHES, strict=False):
        _steps(pen, field, chart, series, dash)
    for mark in chart.marks:
        _MARKS[mark.kind](pen, (_x(field, chart, mark.time), field.y - 8))
    _key(pen, key, chart)


def _field(box: Box) -> Box:
    return box.cut_left(_LABELS)[1].cut_right(14)[1]


def _x(field: Box, chart: Chart, time: float) -> float:
    return field.x + field.width * min(1, time / max(chart.length, 1))


def _time_axis(pen: Pen, field: Box, axis: Box, chart: Chart) -> None:
    pen.rule(field)
    for span in chart.spans:
        x = _x(field, chart, span.start)
        pen.line((x, field.y), (x, field.bottom), weight=0.35, grey=FAINT)
    if not all(span.timed for span in chart.spans):
        pen.text(Box(axis.x, axis.y + 4, _LABELS - 16, 11), "# counts entries", NOTE)
    free = 0.0
    for time, label in chart.ticks():
        x = _x(field, chart, time)
        pen.line((x, field.bottom), (x, field.bottom + 3))
        if x > free:
            free = x + 10 + pen.text(Box(x - 14, axis.y + 4, 28, 11), label, _SMALL, "centre") / 2


def _steps(pen: Pen, field: Box, chart: Chart, series: Series, dash: tuple[float, ...]) -> None:
    corners: list[Point] = []
    for point in series.points:
        x, y = _x(field, chart, point.time), field.bottom - field.height * point.value / chart.top
        corners += [(x, corners[-1][1]), (x, y)] if corners else [(x, y)]
    pen.line(*corners, (field.right, y), weight=1.1, dash=dash)


def _key(pen: Pen, box: Box, chart: Chart) -> None:
    x, y = box.x, box.centre[1]
    for series, dash in zip(chart.series, _DASHES, strict=False):
        pen.line((x, y), (x + 16, y), weight=1.1, dash=dash)
        x += 30 + pen.text(Box(x + 20, box.y, min(110, box.width / 2 - 30), box.height), series.name, NOTE)
    for kind in dict.fromkeys(mark.kind for mark in chart.marks):
        _MARKS[kind](pen, (x + 3, y))
        x += 20 + pen.text(Box(x + 10, box.y, 40, box.height), kind, NOTE)
