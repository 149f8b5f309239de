"""What was found in some notes, a row to each thing: its tick, its kind, its title and its private note."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from guardian.devils.parsing.notes.kinds import Kind
from guardian.text import capital, opening_line
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.labels import RIGHT, draw_text
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.speech import announce, sentences

_Index = QModelIndex | QPersistentModelIndex
_TICK, _KIND, _STATUS = 32, 122, 190  # the widths of those columns
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class FoundRow(NamedTuple):
    is_ticked: bool
    kind: Kind
    title: str
    tag: str
    """Its emotion or its feeling."""
    description: str
    """What else players may come to see of it."""
    note: str
    status: str

    @property
    def details(self) -> str:
        return " · ".join(filter(None, (self.tag, self.description and f"Players will read: {self.description}")))

    @property
    def spoken(self) -> str:
        note = f"Private: {opening_line(self.note)}" if self.note else ""
        tick = "Ticked" if self.is_ticked else "Not ticked"
        return sentences([f"{capital(self.kind)}: {self.title}".strip(": "), self.details, tick, self.status, note])


class FoundList(QListWidget):
    flipped = Signal(int)
    kind_chosen = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[FoundRow] = []
        self.setAccessibleName("What was found")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.px(110))
        self.setItemDelegate(_RowPainter(self))

    def show_rows(self, rows: list[FoundRow]) -> None:
        before, self.rows = self.rows, rows
        if len(rows) != len(before):
            self.clear()
            self.addItems([row.spoken for row in rows])
            self.setCurrentRow(0)
            return
        for at, (row, was) in enumerate(zip(rows, before, strict=True)):
            if row != was:
                self.model().setData(self.model().index(at, 0), row.spoken)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, kinds = self.currentRow(), list(Kind)
        if event.key() in ENTER or at < 0:
            event.ignore()  # the card's
        elif event.key() == Qt.Key.Key_Space:
            self.flipped.emit(at)
            announce(self, "Ticked" if self.rows[at].is_ticked else "Not ticked", topic="found")
        elif event.key() in _STEPS:
            kind = kinds[(kinds.index(self.rows[at].kind) + _STEPS[event.key()]) % len(kinds)]
            self.kind_chosen.emit(at, kind)
            announce(self, capital(kind), topic="found")
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index, x = self.indexAt(event.position().toPoint()), event.position().x()
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        if x < theme.px(_TICK):
            self.flipped.emit(index.row())
        elif x < theme.px(_TICK + _KIND):
            choices = [(capital(kind), partial(self.kind_chosen.emit, index.row(), kind)) for kind in Kind]
            under = QPoint(theme.px(_TICK), self.visualRect(index).bottom())
            pop_up(self, choices, self.viewport().mapToGlobal(under))


class _RowPainter(QStyledItemDelegate):
    def __init__(self, found: FoundList) -> None:
        super().__init__(found)
        self._found = found

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(theme.px(300), theme.px(46))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, box = self._found.rows[index.row()], option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self._found.currentRow():
            painter.setPen(pen(theme.colour("accent" if self._found.hasFocus() else "line")))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(QRectF(box).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
        _draw_tick(painter, QRect(box.x(), box.y(), theme.px(_TICK), box.height()), row.is_ticked)
        _draw_kind(painter, QRect(box.x() + theme.px(_TICK), box.y(), theme.px(_KIND), box.height()), row)
        words = box.adjusted(theme.px(_TICK + _KIND), 3, -theme.px(8), -3)
        if row.status:
            width = min(theme.width(row.status, "small") + 2, theme.px(_STATUS))
            draw_text(painter, words.adjusted(words.width() - width, 0, 0, 0), row.status, "small", "accent", RIGHT)
            words.setWidth(words.width() - width - theme.px(10))
        _draw_words(painter, words, row)
        painter.restore()


def _draw_tick(painter: QPainter, room: QRect, is_ticked: bool) -> None:
    box = QRectF(0, 0, theme.px(15), theme.px(15))
    box.moveCenter(QRectF(room).center())
    painter.setPen(pen(theme.colour("accent" if is_ticked else "edge")))
    painter.setBrush(theme.colour("accent" if is_ticked else "field"))
    painter.drawRoundedRect(box, 3, 3)
    if is_ticked:
        painter.setPen(pen(theme.colour("on_accent"), 2))
        bends = ((0.22, 0.54), (0.42, 0.74), (0.78, 0.3))
        painter.drawPolyline([box.topLeft() + QPointF(x, y) * box.width() for x, y in bends])


def _draw_kind(painter: QPainter, room: QRect, row: FoundRow) -> None:
    """Like a drop-down, which a click makes it."""
    box = QRect(room.x(), room.center().y() - theme.px(12), room.width() - theme.px(10), theme.px(25))
    painter.setPen(pen(theme.colour("line")))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    draw_text(painter, box.adjusted(theme.px(7), 0, -theme.px(16), 0), capital(row.kind), "small")
    tip = QPointF(box.right() - theme.px(10), box.center().y() + theme.px(3))
    painter.setPen(pen(theme.colour("muted"), 1.5))
    painter.drawPolyline([tip + QPointF(-1, -1) * theme.px(4), tip, tip + QPointF(1, -1) * theme.px(4)])


def _draw_words(painter: QPainter, box: QRect, row: FoundRow) -> None:
    note = " · ".join(filter(None, map(str.strip, row.note[:400].split("\n"))))
    if not row.title:
        draw_text(painter, box, note, "small", "muted")
        return
    upper = box.adjusted(0, 0, 0, -box.height() // 2) if note else box
    draw_text(painter, upper, row.title, "strong", "text" if row.is_ticked else "muted")
    after = upper.adjusted(theme.width(row.title[:400], "strong") + theme.px(10), 0, 0, 0)
    if row.details and after.width() > theme.px(30):
        draw_text(painter, after, row.details, ink="text" if row.is_ticked else "muted")
    draw_text(painter, box.adjusted(0, box.height() // 2, 0, 0), note and f"Private: {note}", "small", "muted")
