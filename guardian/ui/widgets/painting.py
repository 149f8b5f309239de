"""What painted widgets share: a painter, a pen and a brief animation."""

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from guardian.ui.look import theme


def smooth(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def pen(colour: QColor, width: float = 1.0) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


class Animation(QVariantAnimation):
    """Repaints a widget while `progress` runs from 0 to 1. It rests at 1, and stays there if animations are off."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._widget = widget
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        if theme.look.animated and self._widget.isVisible():
            self.stop()
            self.start()
            self.progress = 0.0

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._widget.update()
