"""A PDF on screen, exactly as it will be saved."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtPdf import QPdfDocument, QPdfPageRenderer
from PySide6.QtPdfWidgets import QPdfView

from guardian.ui.look import theme


class Preview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setPageSpacing(12)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or fitting the width would flicker
        self.magnify(False)
        # On its own thread, a page of the last PDF can finish after the next is loaded, and is then kept as that one's.
        for renderer in self.findChildren(QPdfPageRenderer):
            renderer.setRenderMode(QPdfPageRenderer.RenderMode.SingleThreaded)
        self._document = QPdfDocument(self)
        self._buffer = QBuffer(self)
        self.setDocument(self._document)

    @property
    def pages(self) -> int:
        return self._document.pageCount()

    def show_pdf(self, pdf: bytes | None, from_the_top: bool = True) -> None:
        place = 0 if from_the_top else self.verticalScrollBar().value()
        self._document.close()
        self._buffer.close()
        self._buffer.setData(pdf or b"")
        if pdf:
            self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
            self._document.load(self._buffer)
        self.verticalScrollBar().setValue(place)
        self.viewport().update()

    def magnify(self, close_up: bool) -> None:
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth if close_up else QPdfView.ZoomMode.FitInView)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, ground = self.palette(), theme.colour("raised")
        if palette.color(QPalette.ColorRole.Dark) != ground:
            palette.setColor(QPalette.ColorRole.Dark, ground)
            self.setPalette(palette)
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(theme.colour("accent"), 2))
                painter.drawRect(self.viewport().rect().adjusted(1, 1, -1, -1))
