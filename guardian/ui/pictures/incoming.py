"""Pictures on their way in: pasted, dropped or chosen, and being read on a worker."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.storage import names
from guardian.text import one_line, shorten
from guardian.ui.system import file_dialogs
from guardian.ui.system.background_job import TURN
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.picture_mime import TAKEN_ENDINGS, local_files

_PASTED = "That picture"
_ENCODED = ("image/png", "image/jpeg", "image/webp")
_WORKER = ThreadPoolExecutor(1, "guardian-pictures")  # one at a time, since a large one takes much memory


class IncomingPicture(NamedTuple):
    name: str
    content: Future[bytes]
    """As the campaign will keep it, or a Refusal."""


def from_mime(mime: QMimeData | None) -> list[IncomingPicture]:
    if mime and (files := local_files(mime)):
        return [_from_file(Path(file)) for file in files]
    if mime and (kind := next(filter(mime.hasFormat, _ENCODED), None)) and (content := mime.data(kind).data()):
        return [_begun(_PASTED, partial(_read_bytes, bytes(content)))]
    if mime and mime.hasImage():
        data = mime.imageData()
        if not (image := data.toImage() if isinstance(data, QPixmap) else QImage(data or QImage())).isNull():
            return [_begun(_PASTED, partial(_read_image, image))]
    if mime and mime.hasUrls():
        raise Refusal("That is only a picture's address: copy the picture itself and paste it, or save it first.")
    raise Refusal("There is no picture to paste: copy one first.")


def chosen(parent: QWidget) -> list[IncomingPicture]:
    kinds = f"Pictures ({' '.join(f'*{ending} *{ending.upper()}' for ending in TAKEN_ENDINGS)})"
    path = file_dialogs.file_to_open(parent, "Choose a picture", kinds)
    return [_from_file(path)] if path else []


def _from_file(path: Path) -> IncomingPicture:
    name = shorten(one_line(names.readable(path.name)), 60)
    return _begun(name, partial(_read_file, path, name))


def _begun(name: str, read: Callable[[], bytes]) -> IncomingPicture:
    def work() -> bytes:
        content = read()
        from guardian.storage import tables  # noqa: F401 (loaded here, so that recording it need not wait)

        return content

    sys.setswitchinterval(TURN)
    return IncomingPicture(name, _WORKER.submit(work))


def _read_file(path: Path, name: str) -> bytes:
    from guardian.pictures import intake
    from guardian.ui.pictures import system_heic

    try:
        return intake.from_file(path, name)
    except intake.NoHeicDecoder:
        if not system_heic.is_available():
            raise
    return _read_image(system_heic.read(path, name))


def _read_bytes(content: bytes) -> bytes:
    from guardian.pictures import intake

    return intake.from_bytes(content, _PASTED)


def _read_image(image: QImage) -> bytes:
    from guardian.pictures import intake

    intake.check_pixels(image.width(), image.height(), _PASTED)
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return intake.from_pixels(bytes(image.constBits()), image.width(), image.height())


class IncomingWatch(QTimer):
    """Calls back once a picture has been read or refused. It polls, so that the worker never touches a widget."""

    def __init__(self, parent: QObject, arrival: IncomingPicture, then: Callback) -> None:
        super().__init__(parent, interval=15)
        self._content, self._then = arrival.content, then
        self.timeout.connect(self._poll)
        self.start()

    def _poll(self) -> None:
        if self._content.done():
            self.finish()

    def finish(self) -> None:
        if self.isActive():
            self.stop()
            self.deleteLater()
            self._then()
