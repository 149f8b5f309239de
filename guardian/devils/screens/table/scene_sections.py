"""A titled part of the scene panel, which says as much as the lines that it is given will hold."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.text import listed
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.labels import explain, wrap
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.spans import TextSpan, draw_spans, width_of
from guardian.ui.widgets.speech import sentences

PITCH, PADDING = 22, 2
_MARGIN, _TITLE_WIDTH = 6, 84
_MOST_LINES = 8  # for any one point
_MOST_NAMED = 12  # more than a line holds


class SectionPoint(NamedTuple):
    """One thing that a section says: a lead, such as a name, and words that wrap beside it."""

    words: TextSpan
    lead: tuple[TextSpan, ...] = ()
    name: str = ""
    """What stands for it when it gets no line of its own."""

    @property
    def whole(self) -> str:
        lead = " ".join(each.text for each in self.lead if each.text)
        return ": ".join(filter(None, (lead, self.words.text)))


class _PlacedLine(NamedTuple):
    spans: tuple[TextSpan, ...]
    indent: int = 0


def share_out(lines: int, wanted: Sequence[int]) -> list[int]:
    """A line to each in turn, until it has all that it wants or the lines run out."""
    shares = [0] * len(wanted)
    for turn in range(max(wanted, default=0)):
        for at, want in enumerate(wanted):
            if turn < want and sum(shares) < lines:
                shares[at] += 1
    return shares


def _lines_of(point: SectionPoint, width: int, most: int) -> list[_PlacedLine]:
    indent = width_of(point.lead)
    if indent > width * 3 // 4 or not point.words.text:
        return [_PlacedLine((*point.lead, point.words))]
    first, *rest = (point.words._replace(text=each) for each in wrap(*point.words[:2], width - indent, most))
    return [_PlacedLine((*point.lead, first)), *(_PlacedLine((each,), indent) for each in rest)]


def _named(points: Sequence[SectionPoint], width: int) -> TextSpan:
    """As many names as fit, and a count of the rest."""
    names = [each.name for each in points if each.name][:_MOST_NAMED]
    for count in range(len(names), 0, -1):
        others = [f"{len(points) - count} more"] if count < len(points) else []
        span = TextSpan(listed([*names[:count], *others]), "body", "text")
        if width_of([span]) <= width:
            return span
    return TextSpan(f"{len(points)} more")


class Section(PaintedButton):
    """With no lines it is folded: only its title, and its names if there is room. A click reaches all of it."""

    def __init__(self, title: str, empty: str, clicked: Callback) -> None:
        super().__init__(title)
        self.points: Sequence[SectionPoint] = ()
        self._title, self._empty = TextSpan(title, "tag", "accent"), SectionPoint(TextSpan(empty, "italic"))
        self._lines = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: guard(self, clicked))
        self._describe()

    def show_points(self, points: Sequence[SectionPoint]) -> None:
        if points != self.points:
            self.points = points
            self._describe()
            self.update()

    @property
    def told(self) -> list[str]:
        return [each.whole for each in self.points]

    def _describe(self) -> None:
        told = self.told or [self._empty.whole]
        explain(self, "\n".join(told), sentences(told))

    def lines_wanted(self, width: int, most: int) -> int:
        room = width - theme.px(_TITLE_WIDTH + _MARGIN)
        return max(sum(len(_lines_of(each, room, _MOST_LINES)) for each in self.points[:most]), 1)

    def take_lines(self, lines: int) -> None:
        self._lines = lines
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = max(self._lines, 1) * theme.px(PITCH) + theme.px(PADDING)
        return QSize(width_of([self._title]) + theme.px(2 * _MARGIN), height)

    def _placed(self, width: int) -> list[_PlacedLine]:
        points = self.points or [self._empty]
        if not self._lines:
            has_names = any(each.name for each in points) and width > theme.px(80)
            return [_PlacedLine((_named(points, width),))] if has_names else []
        if len(points) > self._lines:
            return self._first_points(points, width)
        shares = share_out(self._lines, [len(_lines_of(each, width, _MOST_LINES)) for each in points])
        return [line for each, share in zip(points, shares, strict=True) for line in _lines_of(each, width, share)]

    def _first_points(self, points: Sequence[SectionPoint], width: int) -> list[_PlacedLine]:
        """A line each, and the last line for all the rest."""
        first, rest = points[: self._lines - 1], points[self._lines - 1 :]
        if rest[0].name:
            last = _named(rest, width)
        else:
            last = rest[0].words._replace(text=sentences(each.whole for each in rest[:_MOST_NAMED]))
        return [*(_lines_of(each, width, 1)[0] for each in first), _PlacedLine((last,))]

    def draw(self, painter: QPainter) -> None:
        baseline, right = theme.px(PADDING // 2 + 17), self.width() - theme.px(_MARGIN)
        draw_spans(painter, [self._title], theme.px(_MARGIN), self.width(), baseline)
        left = theme.px(_TITLE_WIDTH) if self._lines else self.sizeHint().width() - theme.px(2)
        for line in self._placed(right - left):
            draw_spans(painter, line.spans, left + line.indent, right, baseline)
            baseline += theme.px(PITCH)
