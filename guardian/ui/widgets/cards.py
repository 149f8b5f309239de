"""Cards: small pages that float over the window without stopping play."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from guardian.errors import Refusal
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER, Button
from guardian.ui.widgets.fields import EDITORS
from guardian.ui.widgets.focus import tab_stops
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Item, Panel, add, column, row, scrolling
from guardian.ui.widgets.reading import lines_in
from guardian.ui.widgets.speech import announce, sentences

W = TypeVar("W", bound=QWidget)


class Card(Panel):
    """Show one with `desk.show_card`. Add to `content`, which scrolls if need be. Esc closes it.

    One whose content will grow asks for the `height` it will need.
    """

    closed = Signal()
    cancelled = Signal()
    """Just before it is closed by Esc or its own button, with nothing recorded. What was typed stays a draft."""

    def __init__(self, title: str, *items: Item, width: int = 520, height: int = 0) -> None:
        super().__init__(title, look="card", gap=8)
        self.body.setContentsMargins(16, 10, 16, 14)
        self.keep_labels_quiet()
        self.seen = False
        """Once it has been painted it keeps its size, so that nothing moves under the pointer."""
        self.first: QWidget | None = None
        """Takes the focus; by default the first control."""
        self._width, self._height = width, height
        self.content = column(*items, gap=8)
        self._area = scrolling(self.content, title, sideways=True)
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.content.setContentsMargins(2, 2, 2, 2)
        if scrolled := self.content.parentWidget():
            scrolled.installEventFilter(self)
        self.problem = Text(ink="bad", lines=3)
        self.problem.hide()
        self.close_button = Button("Close  Esc", self.dismiss, "quiet")
        self.head.addWidget(self.close_button)
        add(self.body, (self._area, 1), self.problem)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the scroll area would keep it to itself
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))
        return False

    @property
    def editor(self) -> QWidget | None:
        """Where words typed at the card belong."""
        return next((stop for stop in (self.first, *tab_stops(self)) if isinstance(stop, EDITORS)), None)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            announce(self, self._introduction)

    def _introduction(self) -> str:
        """Its words after the title, unless they have the focus, and so read themselves."""
        titled = not isinstance(self.focusWidget(), QComboBox)  # on a drop-down, Orca leaves out the title
        return "" if self.isHidden() or self._area.hasFocus() else sentences(lines_in(self)[titled:])

    def paintEvent(self, event: QPaintEvent) -> None:
        self.seen = True
        super().paintEvent(event)

    def dismiss(self) -> None:
        self.cancelled.emit()
        self.closed.emit()

    def show_refusal(self, refusal: Refusal) -> None:
        self.problem.offer(str(refusal))
        announce(self, str(refusal))

    def wanted_size(self, room: QSize) -> QSize:
        width = min(max(theme.px(self._width), self.content.minimumSize().width() + 50), room.width())
        content = self.content.heightForWidth(width - 48) if self.content.hasHeightForWidth() else 0
        frame = self.body.totalHeightForWidth(width) if self.body.hasHeightForWidth() else self.sizeHint().height()
        height = frame + max(content, self.content.sizeHint().height()) + 4
        return QSize(width, min(max(height, theme.px(self._height)), room.height()))


class FormCard(Card):
    """A card of labelled fields. `submit` runs on Enter: a Refusal keeps it open, as does returning False."""

    def __init__(
        self,
        title: str,
        verb: str,
        submit: Callable[[], bool | None],
        intro: str = "",
        width: int = 520,
        height: int = 0,
    ) -> None:
        super().__init__(title, width=width, height=height)
        self._submit = submit
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(12)
        if intro:
            self.content.addWidget(Text(intro, ink="muted", lines=0))
        self.content.addLayout(self._grid)
        if height:
            self.content.addStretch(1)
        self.confirm = Button(verb, self.submit, "primary")
        self.buttons = row(STRETCH, self.confirm)
        self.body.addLayout(self.buttons)
        self.problem.keep_room(2)

    def add(self, widget: W, label: str | None = None) -> W:
        """A row, labelled with the widget's accessible name unless told otherwise. "" gives it the whole width."""
        label = widget.accessibleName() if label is None else label
        at = self._grid.rowCount()
        if label:
            self._grid.addWidget(Text(label, ink="muted", rigid=len(label) < 30), at, 0)
            self._grid.addWidget(widget, at, 1)
        else:
            self._grid.addWidget(widget, at, 0, 1, 2)
        return widget

    def submit(self) -> None:
        if self._submit() is not False:
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self.confirm.click()
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()
