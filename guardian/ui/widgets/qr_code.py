"""A QR code, drawn as large as whole pixels allow."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

_MARGIN = 4  # modules of white that a scanner needs all round


class QrCode(QWidget):
    """Black on white in every theme."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._modules: tuple[str, ...] = ()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_modules(self, modules: tuple[str, ...]) -> None:
        """A row to a string, "1" for dark, without the margin."""
        if modules != self._modules:
            self._modules = modules
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        across = len(self._modules) + 2 * _MARGIN
        step = max(min(self.width(), self.height()) // across, 1)
        painter = QPainter(self)
        painter.translate((self.width() - across * step) // 2, (self.height() - across * step) // 2)
        painter.fillRect(0, 0, across * step, across * step, Qt.GlobalColor.white)
        for y, line in enumerate(self._modules, _MARGIN):
            for x, module in enumerate(line, _MARGIN):
                if module == "1":
                    painter.fillRect(x * step, y * step, step, step, Qt.GlobalColor.black)
