"""Text on screen. It is always plain, and shortens with an ellipsis rather than push a layout about."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QStaticText,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from guardian.printing.runs import reads_right_to_left
from guardian.text import shorten
from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.long_runs import for_reading, without_breaks
from guardian.ui.widgets.speech import SILENT

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_LONGEST_LINE = 400  # characters; more than any line can show
_RUN_ON = 20  # short lines that may be run together before an ellipsis
_LEFT_TO_RIGHT = QTextOption()
_LEFT_TO_RIGHT.setTextDirection(Qt.LayoutDirection.LeftToRight)  # even if a line opens with an Arabic name
_LEFT_TO_RIGHT.setWrapMode(QTextOption.WrapMode.NoWrap)
_BACKWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # the scripts written right to left
_BEFORE_A_NUMBER = rf"(?<=[{_BACKWARD}])(?=[^\w{_BACKWARD}]+\d)"


def in_reading_order(line: str) -> str:
    """In an English line, keeps the "+1" that follows an Arabic name from being drawn backwards, before it."""
    return line if line.isascii() or reads_right_to_left(line) else re.sub(_BEFORE_A_NUMBER, "\u200e", line)


def tooltip(text: str) -> str:
    """Tooltips guess at markup, so say what it is."""
    return f"<p style='white-space:pre-wrap'>{html.escape(shorten(text, 600))}</p>" if text else ""


def explain(widget: QWidget, tip: str, spoken: str = "") -> None:
    """A tooltip, and what a screen reader adds to the widget's name. Left alone, it would read the tooltip's markup."""
    widget.setToolTip(tooltip(tip))
    widget.setAccessibleDescription(spoken or (SILENT if tip else ""))


def wrap(text: str, role: TypeRole, width: int, most: int = 0, pixels: int = 0) -> tuple[str, ...]:
    """The lines that text takes at a width; past `most` of them, it ends in an ellipsis."""
    return _wrap(text, role, max(width, 1), most, pixels or theme.size(role))


@lru_cache(maxsize=1024)
def _wrap(text: str, role: TypeRole, width: int, most: int, pixels: int) -> tuple[str, ...]:
    text = for_reading(text, most * _LONGEST_LINE if most else None)
    paragraphs = [text.replace("\n", " ")] if most == 1 else text.split("\n")
    every_line = (line for each in paragraphs for line in _lines_of(each, role, width, pixels))
    lines = list(islice(every_line, most + _RUN_ON if most else None))
    if most and len(lines) > most:
        rest = " ".join(line.rstrip() for line in lines[most - 1 :])[:_LONGEST_LINE] + "…"
        lines[most - 1 :] = [theme.metrics(role, pixels).elidedText(rest, Qt.TextElideMode.ElideRight, width)]
    return tuple(without_breaks(line).rstrip() for line in lines)


def _lines_of(paragraph: str, role: TypeRole, width: int, pixels: int) -> Iterator[str]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    units = paragraph.encode("utf-16-le", "replace")  # Qt counts in these
    layout = QTextLayout(paragraph, theme.font(role, pixels))
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = line.textStart(), line.textStart() + line.textLength()
        yield units[2 * start : 2 * end].decode("utf-16-le", "replace")
    layout.endLayout()


def draw_text(
    painter: QPainter,
    box: QRect,
    text: str,
    role: TypeRole = "body",
    ink: str = "text",
    align: Qt.AlignmentFlag = LEFT,
    pixels: int = 0,
) -> None:
    """One line, centred in the box's height."""
    pixels = pixels or theme.size(role)
    shaped, width, height = _shaped(text[:_LONGEST_LINE], role, pixels)
    if width > box.width():
        shaped, width, height = _shaped(text[:_LONGEST_LINE], role, pixels, max(box.width(), 1))
    spare = 0 if align is LEFT else box.width() - width if align is RIGHT else (box.width() - width) // 2
    painter.setFont(theme.font(role, pixels))
    painter.setPen(theme.colour(ink))
    painter.drawStaticText(box.x() + spare, box.y() + (box.height() - height) // 2, shaped)


def draw_name(painter: QPainter, box: QRect, name: str, roles: Sequence[TypeRole], ink: str = "text") -> None:
    draw_text(painter, box, *fitted_name(name, roles, box.width()), ink)


def fitted_name(name: str, roles: Sequence[TypeRole], width: int) -> tuple[str, TypeRole]:
    """In the first role that it fits. Failing all, it loses whole words from its end rather than part of one."""
    words = name[:_LONGEST_LINE].split()
    ways = ((" ".join(words[:count]), role) for count in range(len(words), 0, -1) for role in roles)
    return next((way for way in ways if theme.width(*way) <= width), (name, roles[-1]))


@lru_cache(maxsize=1024)
def _shaped(text: str, role: TypeRole, pixels: int, room: int = 0) -> tuple[QStaticText, int, int]:
    """Shaping costs far more than drawing, and most of a screen is the same from one repaint to the next."""
    line = in_reading_order(text.replace("\n", " ").replace("\t", " "))
    shaped = QStaticText(
        theme.metrics(role, pixels).elidedText(line, Qt.TextElideMode.ElideRight, room) if room else line
    )
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.setTextOption(_LEFT_TO_RIGHT)
    shaped.prepare(font=theme.font(role, pixels))
    size = shaped.size()
    return shaped, round(size.width()), round(size.height())


class Text(QLabel):
    """A label of at most `lines` lines; 0 is as many as it takes. A `rigid` one keeps its full width."""

    def __init__(
        self,
        text: str = "",
        role: TypeRole = "body",
        ink: str = "text",
        lines: int = 1,
        align: Qt.AlignmentFlag = LEFT,
        rigid: bool = False,
    ) -> None:
        super().__init__()
        self.role, self.ink, self.lines, self.align, self.rigid = role, ink, lines, align, rigid
        self._room = 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed if lines == 1 else QSizePolicy.Policy.Preferred
        )
        self.setWordWrap(lines != 1)  # which is what makes layouts ask heightForWidth
        self.setText(text)

    def say(self, text: str, ink: str | None = None) -> None:
        if ink and ink != self.ink:
            self.ink = ink
            self.update()
        self.setText(text)

    def offer(self, text: str, ink: str | None = None) -> None:
        """Like `say`, taking no room when there is nothing to say."""
        self.say(text, ink)
        if not self._room and self.isHidden() == bool(text) and (self.parentWidget() or not text):
            self.setVisible(bool(text))

    def keep_room(self, lines: int) -> None:
        """Take the same room whatever it says, so that its neighbours never move."""
        self._room = self.lines = lines
        self.setWordWrap(lines != 1)
        self.setFixedHeight(lines * theme.metrics(self.role).height())
        if self.parentWidget():
            self.show()

    def sizeHint(self) -> QSize:
        width = theme.width(self.text()[:_LONGEST_LINE], self.role) + 2
        return QSize(min(width, theme.px(420)), theme.metrics(self.role).height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self.rigid else QSize(0, theme.metrics(self.role).height())

    def heightForWidth(self, width: int) -> int:
        count = 1 if self.lines == 1 else len(wrap(self.text(), self.role, width, self.lines))
        return max(count, 1) * theme.metrics(self.role).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        if self.lines == 1:
            draw_text(painter, self.rect(), self.text(), self.role, self.ink, self.align)
            return
        step = theme.metrics(self.role).height()
        most = min(self.lines or 10**6, max(self.height() // step, 1))
        for number, line in enumerate(wrap(self.text(), self.role, self.width(), most)):
            box = QRect(0, number * step, self.width() + 1, step)
            if box.intersects(event.rect()):
                draw_text(painter, box, line, self.role, self.ink, self.align)

    def enterEvent(self, event: QEvent) -> None:
        cut = self.lines and wrap(self.text(), self.role, self.width(), self.lines) != wrap(
            self.text(), self.role, self.width(), self.lines + 1
        )
        explain(self, self.text() if cut else "", self.accessibleDescription())


class FittedText(Text):
    """One line if that fits, and otherwise as many as it has room for in a `smaller` role. Its size never changes."""

    def __init__(self, role: TypeRole, smaller: TypeRole) -> None:
        super().__init__(role=role)
        self._smaller = smaller

    def fitted(self) -> tuple[TypeRole, tuple[str, ...]]:
        """The role and the lines, as they are drawn."""
        if theme.width(self.text()[:_LONGEST_LINE], self.role) <= self.width():
            return self.role, (self.text(),)
        most = max(self.height() // theme.metrics(self._smaller).height(), 1)
        return self._smaller, wrap(self.text(), self._smaller, self.width(), most)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, (role, lines) = QPainter(self), self.fitted()
        step = theme.metrics(role).height()
        top = (self.height() - len(lines) * step) // 2
        for number, line in enumerate(lines):
            draw_text(painter, QRect(0, top + number * step, self.width() + 1, step), line, role, self.ink, self.align)
