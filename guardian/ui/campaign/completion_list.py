"""What floats above the line: the completions on offer, and any words that the line cannot show whole."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from guardian.play.line import Completion
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, Text, draw_text, wrap
from guardian.ui.widgets.layout import Panel, add, column, scrolling

_WIDTH, _ROWS, _PADDING, _GAP, _KEY_ROOM = 560, 7, 3, 14, 44
_Index = QModelIndex | QPersistentModelIndex


class _Rows(QStyledItemDelegate):
    """A label with what it is about beside it or, if there is no room, under it. Nothing is cut short."""

    def __init__(self, parent: QListWidget) -> None:
        super().__init__(parent)
        self.completions: Sequence[Completion] = ()
        self.width, self.marked = 0, 0

    def lines_of(self, row: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The label's, and those under it."""
        label, about, _ = self.completions[row]
        room = self.width - theme.px(_KEY_ROOM + 16)
        if theme.width(label, "strong") + theme.px(_GAP) + theme.width(about, "small") <= room:
            return (label,), ()
        return wrap(label, "strong", room), wrap(about, "small", room)

    def height_of(self, row: int) -> int:
        label, under = self.lines_of(row)
        text = len(label) * theme.metrics("strong").height() + len(under) * theme.metrics("small").height()
        return text + 2 * theme.px(_PADDING)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, self.height_of(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        box, row = option.rect.adjusted(theme.px(8), theme.px(_PADDING), -theme.px(8), 0), index.row()
        label, under = self.lines_of(row)
        line = QRect(box.x(), box.y(), box.width(), theme.metrics("strong").height())
        if row == self.marked:
            painter.fillRect(option.rect, theme.colour("accent", 0.18))
            draw_text(painter, line, "Tab", "small", "muted", RIGHT)
        if not under:
            beside = line.adjusted(theme.width(label[0], "strong") + theme.px(_GAP), 0, 0, 0)
            draw_text(painter, beside, self.completions[row].about, "small", "muted")
        for text in label:
            draw_text(painter, line, text, "strong")
            line.translate(0, line.height())
        line.setHeight(theme.metrics("small").height())
        for text in under:
            draw_text(painter, line, text, "small", "muted")
            line.translate(0, line.height())


class CompletionList(Panel):
    """It never takes the focus, which stays in the line."""

    picked = Signal(int)

    def __init__(self, line: QWidget) -> None:
        super().__init__(look="card", gap=2)
        self._line = line
        self.setParent(line.window())
        self.setAccessibleName("Above the line")
        self.keep_labels_quiet()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or each key would repaint the seats under it
        self.body.setContentsMargins(4, 4, 4, 4)
        self.question, self.words = Text(role="small", ink="accent", lines=0), Text(role="prose", lines=0)
        self._words_area = scrolling(column(self.words), "All that will be recorded")
        self.list = QListWidget()
        self.list.setAccessibleName("Completions")
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._rows = _Rows(self.list)
        self.list.setItemDelegate(self._rows)
        self.list.clicked.connect(lambda index: self.picked.emit(index.row()))
        for widget in (self.list, self._words_area):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        add(self.body, self._words_area, self.question, self.list)
        self._shown: object = None
        line.installEventFilter(self)
        line.destroyed.connect(self.deleteLater)
        self.hide()

    @property
    def completions(self) -> Sequence[Completion]:
        return () if self.isHidden() else self._rows.completions

    def offer(self, question: str, completions: Sequence[Completion], words: str) -> None:
        if not (completions or words) or not self._line.isVisible():
            self.hide()
            return
        shown = (question, [each[:2] for each in completions], words, theme.size("body"))
        self._rows.completions = completions
        if shown != self._shown or self.isHidden():
            self._shown = shown
            self._fill(question, words)
            self._place()
            self.raise_()
            self.show()
            self.list.doItemsLayout()  # now, or the list and all that is under it would be painted twice

    def mark(self, row: int) -> None:
        """The one that Tab takes."""
        self._rows.marked = row
        self.list.scrollTo(self.list.model().index(row, 0))
        self.list.viewport().update()

    def _fill(self, question: str, words: str) -> None:
        completions = self._rows.completions
        self._rows.width, self._rows.marked = self._width() - theme.px(24), 0
        self.question.say(question)
        self.words.say(words)
        self.list.clear()
        self.list.addItems([f"{each.label}, {each.about}" if each.about else each.label for each in completions])
        for widget, is_needed in ((self.question, question), (self._words_area, words), (self.list, completions)):
            widget.setVisible(bool(is_needed))

    def _width(self) -> int:
        return min(theme.px(_WIDTH), self._line.width())

    def _place(self) -> None:
        """It takes half the room above the line at most, and then scrolls."""
        width, corner = self._width(), self._line.mapTo(self.window(), QPoint())
        rows = sum(map(self._rows.height_of, range(min(len(self._rows.completions), _ROWS))))
        self.list.setFixedHeight(min(rows + 2 * self.list.frameWidth() + 2, corner.y() // 2))
        self._words_area.setFixedHeight(min(self.words.heightForWidth(width - theme.px(32)) + 4, corner.y() // 3))
        self.body.activate()
        height = self.body.totalHeightForWidth(width) if self.body.hasHeightForWidth() else self.sizeHint().height()
        self.setGeometry(corner.x(), corner.y() - height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Being opaque, it must fill its rounded corners too."""
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("panel"))
        super().paintEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.hide()
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.isHidden():
            self._place()
        return False
