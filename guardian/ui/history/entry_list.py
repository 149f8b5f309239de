"""A list of journal entries that lays out only the rows in view, so its length costs nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from guardian.journal.history import Moment
from guardian.journal.ruleset import Line
from guardian.text import hours_minutes
from guardian.ui.history.entry_rows import Row, flags_of, rows_for
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.labels import draw_text, tooltip
from guardian.ui.widgets.star import draw_star

_Index = QModelIndex | QPersistentModelIndex
_INDENT, _BARE_INDENT, _PADDING = 50, 22, 7
_CUT_THROUGH = -2


def _height(rows: list[Row]) -> int:
    return sum(theme.metrics(each.role).height() for each in rows) + 2 * _PADDING


class EntryList(QTableView):
    """`tell` gives each moment's line, and `margin` what stands beside it. A `live` one tells its last in full."""

    selected = Signal(object)
    opened = Signal(object)
    """Enter or a double click."""
    menu_asked = Signal(object, QPoint)

    def __init__(self, name: str, tell: Callable[[Moment[Any]], Line | None], live: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.moments: Sequence[Moment[Any]] = ()
        self.tell, self.live, self.working = tell, live, True
        self.margin: Callable[[Moment[Any]], str] = lambda moment: hours_minutes(moment.played)
        self._following = False
        self._laid_out: dict[int, list[Row]] = {}
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalScrollBar().valueChanged.connect(self._fit_from)
        self.doubleClicked.connect(lambda index: self.opened.emit(self.moments[index.row()]))

    @property
    def current(self) -> Moment[Any] | None:
        at = self.currentIndex().row()
        return self.moments[at] if 0 <= at < len(self.moments) else None

    @property
    def indent(self) -> int:
        """Without the working there is no margin, only room for a star."""
        return theme.px(_INDENT if self.working else _BARE_INDENT)

    def show_moments(self, moments: Sequence[Moment[Any]], at_end: bool = False) -> None:
        self._model.beginResetModel()
        self.moments, self._following, self._laid_out = moments, at_end, {}
        self._model.endResetModel()
        self.executeDelayedItemsLayout()
        self._refit()

    def select_row(self, at: int) -> None:
        if self.moments:
            at = max(0, min(at, len(self.moments) - 1))
            self._fit(range(at, -1, -1))
            self.updateGeometries()
            self.setCurrentIndex(self._model.index(at))
            self.scrollTo(self._model.index(at))

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        if self.current:
            self.selected.emit(self.current)

    def rows_of(self, at: int) -> list[Row]:
        if at not in self._laid_out:
            self._laid_out[at] = self._lay_out(at)
        return self._laid_out[at]

    def _lay_out(self, at: int) -> list[Row]:
        moment, width = self.moments[at], self.viewport().width() - self.indent - theme.px(4)
        if (line := self.tell(moment)) is None:
            return []
        newest = self.live and at == len(self.moments) - 1
        rows = rows_for(moment, line, width, newest, self.working)
        if newest and _height(rows) > self.viewport().height():
            return rows_for(moment, line, width, newest, self.working, small=True)
        return rows

    def _fit(self, rows: range) -> None:
        """Give these rows their true heights, until they fill the view."""
        room = self.viewport().height()
        self.viewport().update()
        for at in rows:
            height = _height(self.rows_of(at))
            with QSignalBlocker(self.verticalHeader()):  # or Qt would repaint a second time, a moment later
                self.setRowHeight(at, height)
            if (room := room - height) < 0:
                break

    def _fit_from(self, top: int) -> None:
        self._fit(range(top, len(self.moments)))

    def _refit(self) -> None:
        self._fit(range(len(self.moments) - 1, -1, -1))
        self.updateGeometries()
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        self._fit_from(self.verticalScrollBar().value())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._laid_out = {}
        self._laid_out.pop(len(self.moments) - 1, None)  # the newest is fitted to the height too
        self._refit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():  # the zoom
            self._laid_out = {}
            self._refit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.current:
            self.opened.emit(self.current)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.select_row(0 if event.key() == Qt.Key.Key_Home else len(self.moments))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        at = self.indexAt(event.pos()).row() if event.reason() == event.Reason.Mouse else self.currentIndex().row()
        if at >= 0:
            self.select_row(at)
            self.menu_asked.emit(
                self.moments[at], event.globalPos() if event.reason() == event.Reason.Mouse else self.place
            )

    @property
    def place(self) -> QPoint:
        """On the screen, just under the chosen entry."""
        return self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft())

    def keyboardSearch(self, search: str) -> None:
        """Off: it would tell every entry to find a first letter."""


class _Model(QAbstractListModel):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self._view.moments)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_tip = role == Qt.ItemDataRole.ToolTipRole and not self._view.working
        if not is_tip and role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        moment = self._view.moments[index.row()]
        if (line := self._view.tell(moment)) is None:
            return ""
        if is_tip:
            return tooltip(line.whole)
        return (
            "".join(f"{flag}. " for flag in (["Starred"] if moment.tags.starred else []) + flags_of(moment, line))
            + line.whole
        )


def _is_a_stray_footnote(rows: list[Row], top: int) -> bool:
    """The entry's words have gone off the top of the view, and only the small print under them is left."""
    hidden = 0
    while hidden < len(rows) and top < _CUT_THROUGH:
        top += theme.metrics(rows[hidden].role).height()
        hidden += 1
    return any(each.role != "small" for each in rows[:hidden]) and all(each.role == "small" for each in rows[hidden:])


class _Painter(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        box, indent = option.rect, self._view.indent
        moment = self._view.moments[index.row()]
        is_last = index.row() == len(self._view.moments) - 1
        if not is_last and _is_a_stray_footnote(self._view.rows_of(index.row()), box.y() + _PADDING):
            return
        line = self._view.tell(moment)
        if line and line.turning and not moment.struck:
            painter.fillRect(box.adjusted(0, 1, 0, -1), theme.colour(line.turning.ink, 0.1))
            painter.fillRect(QRect(box.x(), box.y() + 1, 3, box.height() - 2), theme.colour(line.turning.ink))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.colour("raised"))
            painter.fillRect(QRect(box.x(), box.y(), 2, box.height()), theme.colour("accent"))
        top = box.y() + _PADDING
        for number, (text, role, ink) in enumerate(self._view.rows_of(index.row())):
            height = theme.metrics(role).height()
            if top < _CUT_THROUGH:  # a line cut through by the top of the view reads worse than none
                top += height
                continue
            if not number:
                margin = self._view.margin(moment) if self._view.working else ""
                draw_text(painter, QRect(box.x() + 5, top, indent, height), margin, "small", "muted")
                if moment.tags.starred:
                    draw_star(painter, QPoint(box.x() + indent - theme.px(8), top + height // 2), theme.px(6))
            draw_text(painter, QRect(box.x() + indent, top, box.width() - indent, height), text, role, ink)
            if moment.struck:
                width = theme.width(text, role)
                painter.drawLine(box.x() + indent, top + height // 2, box.x() + indent + width, top + height // 2)
            top += height
