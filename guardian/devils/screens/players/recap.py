"""The recap, over the whole of the players' screen."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.screens.players.parts import PAGE_TURN
from guardian.prose.document import Block, as_plain_text
from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.fitted import draw_fitted, unit
from guardian.ui.widgets.labels import CENTRE, draw_text, wrap
from guardian.ui.widgets.painting import smooth

_SIZES = (34, 30, 27, 25, 23, 21)  # in units of the window
_LEADING = 1.22
_COLUMNS = 2


class _Row(NamedTuple):
    text: str
    role: TypeRole
    top: int
    indent: int


class RecapDisplay(QWidget):
    """In the largest type that fits. Nothing is cut: what will not fit in the smallest takes further pages in turn."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("The recap")
        self._blocks: Sequence[Block] = ()
        self._page = 0
        self._page_timer = QTimer(self, interval=PAGE_TURN)
        self._page_timer.timeout.connect(self.turn)
        self.hide()

    def show_recap(self, blocks: Sequence[Block]) -> None:
        if blocks != self._blocks:
            self._blocks, self._page = blocks, 0
            self.setAccessibleDescription(as_plain_text(blocks))
            self.setVisible(bool(blocks))
            (self._page_timer.start if blocks else self._page_timer.stop)()
            self.update()

    def turn(self) -> None:
        self._page += 1
        self.update()

    def _room(self) -> QRect:
        """The first column."""
        scale = unit(self)
        side, top = round(40 * scale), round(92 * scale)
        return QRect(side, top, (self.width() - 3 * side) // _COLUMNS, self.height() - top - round(34 * scale))

    def set_out(self) -> tuple[int, list[list[_Row]]]:
        """The size of the type, and every column's rows."""
        for size in _SIZES:
            pixels = max(round(size * unit(self)), 6)
            if len(columns := self._poured(pixels)) <= _COLUMNS:
                break
        return pixels, columns

    def _poured(self, pixels: int) -> list[list[_Row]]:
        room, step = self._room(), round(pixels * _LEADING)
        columns: list[list[_Row]] = [[]]
        top = 0
        for style, text, *_ in self._blocks[1:]:
            role: TypeRole = "heading" if style == "heading" else "prose"
            indent = pixels * (style == "item")
            top += step // {"heading": 2, "body": 3}.get(style, 8) if top else 0
            for number, line in enumerate(wrap(text, role, room.width() - indent, 0, pixels)):
                if top and top + step * (3 if style == "heading" else 1) > room.height():
                    columns.append([])
                    top = 0
                columns[-1] += [_Row("•", role, top, 0)] if indent and not number else []
                columns[-1].append(_Row(line, role, top, indent))
                top += step
        return columns

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._blocks:
            return
        painter, room, scale = smooth(self), self._room(), unit(self)
        painter.fillRect(self.rect(), theme.colour("window"))
        head = QRect(room.x(), round(12 * scale), self.width() - 2 * room.x(), round(68 * scale))
        draw_fitted(painter, head, self._blocks[0].text, "title", "accent", 46 * scale, CENTRE)
        pixels, columns = self.set_out()
        pages = -(-len(columns) // _COLUMNS)
        page = self._page % pages
        for place, rows in enumerate(columns[page * _COLUMNS :][:_COLUMNS]):
            left = room.x() + place * (room.width() + room.x())
            for text, role, top, indent in rows:
                box = QRect(left + indent, room.y() + top, room.width() + 2, round(pixels * _LEADING))
                draw_text(painter, box, text, role, "accent" if role == "heading" else "text", pixels=pixels)
        if pages > 1:
            foot = QRect(0, room.bottom(), self.width(), self.height() - room.bottom())
            draw_fitted(painter, foot, f"{page + 1} of {pages}", "italic", "muted", 20 * scale, CENTRE)
