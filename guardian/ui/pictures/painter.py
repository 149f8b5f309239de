"""Paints likenesses for one widget. Each is read and scaled on a worker, and the widget repaints when it is ready."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from math import ceil, log

from PySide6.QtCore import QObject, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from guardian import limits
from guardian.journal.album import Fetch
from guardian.pictures.frame import PORTRAIT_SHAPE
from guardian.pictures.likeness import Likeness
from guardian.ui.look import theme
from guardian.ui.pictures.images import Room, ScreenImage, made
from guardian.ui.system.background_job import BackgroundJob
from guardian.ui.widgets.fitted import FittedPhrase, draw_phrases
from guardian.ui.widgets.labels import CENTRE
from guardian.ui.widgets.painting import pen

PictureSource = Callable[[], Fetch]
"""Asked before each reading, since what may be fetched changes with the audience."""

OVAL = QSizeF(PORTRAIT_SHAPE, 1)
_STEP = 1.25  # between the sizes that are made, so that resizing a window makes few
_BATCH = 6
_KEPT_BYTES = 24 * limits.MEGABYTE


class LikenessPainter(QObject):
    """An `oval` one crops each picture to a cameo's frame. Any other shows all of its crop.

    One for a `close_look` sets a long picture in columns, and says so when there is nothing that it can show.
    It waits `delay` milliseconds before reading, so that the rest of the window is painted first.
    """

    def __init__(
        self, widget: QWidget, source: PictureSource, oval: bool, delay: int = 15, close_look: bool = False
    ) -> None:
        super().__init__(widget)
        self._widget, self._source, self._oval, self._close_look = widget, source, oval, close_look
        self._drawn: dict[Likeness, ScreenImage] = {}
        self._wanted: dict[Likeness, Room] = {}
        self._job = BackgroundJob(self, self._arrived)
        self._soon = QTimer(self, singleShot=True, interval=delay)
        self._soon.timeout.connect(self._start)

    def forget(self) -> None:
        self._drawn.clear()

    def draw(self, painter: QPainter, box: QRect, likeness: Likeness) -> QRectF | None:
        """Returns where the picture is, once there is one."""
        room, drawn = self._room(box), self._drawn.get(likeness)
        if drawn is None or drawn.room != room:
            self._wanted[likeness] = room
            if not (self._job.busy or self._soon.isActive()):
                self._soon.start()
        if drawn is None:
            return None
        if drawn.image is None:
            if self._close_look:
                sorry = FittedPhrase("This picture cannot be read.", theme.size("body"), ink="bad", lines=3)
                draw_phrases(painter, box, [sorry], CENTRE)
            return None
        place = fitted(OVAL if self._oval else QSizeF(drawn.image.size()), box)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if self._oval and not drawn.is_cameo:
            _draw_in_oval(painter, place, drawn.image)
        else:
            painter.drawImage(place, drawn.image)
        painter.restore()
        return place

    def _room(self, box: QRect) -> Room:
        def stepped(side: int) -> int:
            return round(_STEP ** ceil(log(max(side, 16) * self._widget.devicePixelRatioF(), _STEP)))

        height = stepped(box.height())
        shape = round(box.width() / max(box.height(), 1), 1) if self._close_look else 0
        return Room(height if self._oval else stepped(box.width()), height, self._oval, shape)

    def _start(self) -> None:
        if batch := list(self._wanted.items())[-_BATCH:]:  # the latest are those still in view
            fetch = self._source()
            self._job.start(lambda: {likeness: made(likeness, room, fetch) for likeness, room in batch})

    def _arrived(self, done: Future[dict[Likeness, ScreenImage]]) -> None:
        for likeness, drawn in done.result().items():
            self._wanted.pop(likeness, None)
            self._drawn.pop(likeness, None)
            self._drawn[likeness] = drawn
        while len(self._drawn) > _BATCH and _size(self._drawn.values()) > _KEPT_BYTES:
            del self._drawn[next(iter(self._drawn))]
        self._widget.update()
        self._start()


def fitted(shape: QSizeF, box: QRect) -> QRectF:
    place = QRectF(0, 0, 0, 0)
    place.setSize(shape.scaled(QSizeF(box.size()), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(QRectF(box).center())
    return place


def _size(kept: Collection[ScreenImage]) -> int:
    return sum(each.image.sizeInBytes() for each in kept if each.image is not None)


def _draw_in_oval(painter: QPainter, frame: QRectF, image: QImage) -> None:
    rim, brush = frame.height() / 30, QBrush(image)
    across, down = frame.width() / image.width(), frame.height() / image.height()
    brush.setTransform(QTransform(across, 0, 0, down, frame.x(), frame.y()))
    painter.setBrush(brush)
    painter.setPen(pen(theme.colour("accent"), rim))
    painter.drawEllipse(frame.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2))
