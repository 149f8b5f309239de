"""Counts for a chapter or the campaign: who won, who is being left out, and whether the dice are fair."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.devils.story.statistics import COLUMNS, FACES, Statistics, statistics, verdict
from guardian.devils.story.wording import chapter_title
from guardian.text import hours_minutes, listed
from guardian.ui.history.page import HistoryPage
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, row, scrolling
from guardian.ui.widgets.painting import smooth


class _Bar(QWidget):
    """The number beside it says the same."""

    def __init__(self, share: float, ink: str) -> None:
        super().__init__()
        self._share, self._ink = min(share, 1.0), ink
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(9))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = smooth(self)
        painter.setPen(Qt.PenStyle.NoPen)
        for ink, share in (("raised", 1.0), (self._ink, self._share)):
            painter.setBrush(theme.colour(ink))
            painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 3, 3)


def _grid(rows: list[list[QWidget]], stretches: tuple[int, ...]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(3)
    for top, cells in enumerate(rows):
        for left, cell in enumerate(cells):
            grid.addWidget(cell, top, left)
    for left, stretch in enumerate(stretches):
        grid.setColumnStretch(left, stretch)
    return grid


def _number(value: object, name: str, ink: str = "text") -> Text:
    cell = Text(str(value), "strong", ink, align=RIGHT, rigid=True)
    cell.setAccessibleName(f"{name}: {value}")
    return cell


def _caption(text: str) -> Text:
    return Text(text, "small", "muted", align=RIGHT)


def _emotions(counts: Statistics) -> QGridLayout:
    rows: list[list[QWidget]] = [[Text(), *map(_caption, COLUMNS)]]
    named = [(each.emotion.value, each.label, each.emotion.lower(), each.numbers) for each in counts.emotions]
    for name, label, ink, numbers in (*named, ("In all", "In all", "text", counts.totals)):
        cells = [_number(number, f"{name}, {title.lower()}") for number, title in zip(numbers, COLUMNS, strict=True)]
        rows.append([Text(label, "strong", ink), *cells])
    return _grid(rows, (3, *[2] * len(COLUMNS)))


def _holds(counts: Statistics) -> Panel:
    rows: list[list[QWidget]] = [
        [Text(player), _Bar(seconds / (counts.played or 1), "accent"), _number(hours_minutes(seconds), player)]
        for player, seconds in counts.holds
    ]
    if not any(seconds for _, seconds in counts.holds):
        remark = "Run the clock and bring stewards into scenes to see who is being left out."
    else:
        remark = f"Under half the average: {listed(counts.left_out)}." if counts.left_out else "Nobody is left out."
    ink = "bad" if counts.left_out else "muted"
    return Panel("Time with a steward", _grid(rows, (1, 1, 0)), STRETCH, Text(remark, "small", ink, lines=3))


def _faces(counts: Statistics) -> Panel:
    faces = counts.faces
    most = max(faces.all.values(), default=1)
    rows: list[list[QWidget]] = [[Text(), Text(), *map(_caption, ("All", "Typed", "App"))]]
    for face in FACES:
        kinds = (("all", faces.all, "text"), ("typed", faces.typed, "muted"), ("by the app", faces.app, "muted"))
        numbers = [_number(counter[face], f"Face {face}, {kind}", ink) for kind, counter, ink in kinds]
        rows.append([Text(str(face), "strong", rigid=True), _Bar(faces.all[face] / most, "edge"), *numbers])
    totals = {"all": faces.all, "typed": faces.typed, "by the app": faces.app}
    numbers = [_number(counter.total(), f"Dice, {kind}") for kind, counter in totals.items()]
    rows.append([Text(), Text("In all", "strong"), *numbers])
    remark = f"Typed dice: {verdict(faces.typed)}\nThe app's dice: {verdict(faces.app)}"
    return Panel("Faces rolled", _grid(rows, (0, 1, 0, 0, 0)), STRETCH, Text(remark, "small", "muted", lines=4))


class StatisticsTab(QWidget):
    def __init__(self, page: HistoryPage) -> None:
        super().__init__()
        self._page = page
        self._shown: object = None
        self._content = column(gap=8)
        self.setLayout(column(scrolling(self._content, "Figures", sideways=True)))

    def refresh(self) -> None:
        if self._shown == self._page.edition:
            return
        self._shown, chapter = self._page.edition, self._page.query.chapter
        counts = statistics(self._page.saga(), chapter)
        title = "The whole campaign" if chapter is None else chapter_title(chapter)
        sheet = Panel(title, _emotions(counts), Text(counts.summary, "small", "muted", lines=2), STRETCH)
        hint = " · choose a chapter on the left for its own figures" if chapter is None else ""
        sheet.head.addWidget(Text(f"{hours_minutes(counts.played)} played{hint}", "small", "muted"))
        clear(self._content)
        add(self._content, (sheet, 1), (row((_holds(counts), 1), (_faces(counts), 1), gap=8), 1))
