"""Rows, columns and panels, written as nested calls."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QSizePolicy, QSpacerItem, QWidget

from guardian.ui.look import theme
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout_parts import parts_of, widgets_in
from guardian.ui.widgets.reading import lines_in
from guardian.ui.widgets.speech import SILENT, announce, is_listening, sentences

STRETCH = None
Item = QWidget | QLayout | int | None | tuple[QWidget | QLayout, int]
"""A widget or layout, alone or with its stretch; a number of pixels; or STRETCH."""


class BoxLayout(QBoxLayout):
    """A row or column that makes its own spacers, so that `clear` need not ask Qt for them (see layout_parts.py)."""

    def __init__(self, direction: QBoxLayout.Direction) -> None:
        super().__init__(direction)
        self.spacers: list[QSpacerItem] = []

    def addStretch(self, stretch: int | None = 0) -> None:
        self._add_spacer(0, QSizePolicy.Policy.Expanding)
        self.setStretch(self.count() - 1, stretch or 0)

    def addSpacing(self, size: int) -> None:
        self._add_spacer(size, QSizePolicy.Policy.Fixed)

    def _add_spacer(self, size: int, policy: QSizePolicy.Policy) -> None:
        if self.direction() == QBoxLayout.Direction.LeftToRight:
            spacer = QSpacerItem(size, 0, policy, QSizePolicy.Policy.Minimum)
        else:
            spacer = QSpacerItem(0, size, QSizePolicy.Policy.Minimum, policy)
        self.spacers.append(spacer)
        self.addSpacerItem(spacer)


def _box(direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: int) -> BoxLayout:
    box = BoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *items)
    return box


def add(box: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)


def row(*items: Item, gap: int = 6, margin: int = 0) -> BoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 6, margin: int = 0) -> BoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def keep_room(widget: QWidget) -> None:
    """Even while it is hidden, so that its neighbours never move."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def clear(box: BoxLayout) -> None:
    """Discard all that it holds. If it holds widgets, it must be on a widget itself."""
    for part in parts_of(box).values():
        if isinstance(part, QWidget):
            box.removeWidget(part)
            discard(part)
        else:
            for widget in widgets_in(part):
                discard(widget)
            box.removeItem(part)
            part.deleteLater()
    while box.spacers:
        box.removeItem(box.spacers.pop())
    assert not box.count(), "a layout was filled and cleared before it was put on a widget"


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


class _ReadableArea(QScrollArea):
    """With no control in it to take the focus, it reads itself aloud: all of it, and then a line for Down or Up."""

    _line = -1

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._line = -1
        announce(self, lambda: sentences(lines_in(self)) if self.hasFocus() else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.hasFocus() and is_listening() and (lines := lines_in(self)):
            self._line = max(0, min(self._line + step, len(lines) - 1))
            announce(self, lines[self._line])


def scrolling(content: QWidget | QLayout, name: str, sideways: bool = False) -> QScrollArea:
    inner = holding(content) if isinstance(content, QLayout) else content
    inner.setObjectName("scrolled")
    area = _ReadableArea()
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inner)
    inner.setAutoFillBackground(False)
    return area


class Panel(QFrame):
    """A rounded ground. Put things beside its title in `head`, and below it in `body`."""

    def __init__(self, title: str = "", *items: Item, look: Literal["", "notice", "card"] = "", gap: int = 6) -> None:
        super().__init__()
        self._look = look
        self.setContentsMargins(1, 1, 1, 1)
        self.setAccessibleName(title)
        self.title = Text(title, "heading", "accent")
        self.head = row(self.title, STRETCH)
        self.body = column(self.head, *items, gap=gap) if title else column(*items, gap=gap)
        self.body.setContentsMargins(10, 5 if title else 8, 10, 8)
        self.setLayout(self.body)

    def keep_labels_quiet(self) -> None:
        """Orca reads all of a panel's labels on entering it, unless it has a description unlike the focus's own."""
        self.setAccessibleDescription(SILENT * 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, ground = QPainter(self), theme.colour("notice" if self._look == "notice" else "panel")
        if self.rect().adjusted(4, 4, -4, -4).contains(event.rect()):  # most repaints are nowhere near the corners
            painter.fillRect(event.rect(), ground)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.colour("accent") if self._look else ground)
        painter.setBrush(ground)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
