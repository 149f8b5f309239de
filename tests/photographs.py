"""Pictures made for the tests, and ways of giving them to a window."""

from io import BytesIO
from math import dist

from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

RED, GREEN, BLUE = (250, 0, 0), (0, 250, 0), (0, 0, 250)


def encoded(image, kind="JPEG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def flat(colour, size=(60, 80)):
    return encoded(Image.new("RGB", size, colour), "PNG")


def grainy(size=(200, 200)):
    """Different each time, and far larger than a page of the file."""
    return encoded(Image.effect_noise(size, 60).convert("RGB"))


def striped(size=(100, 375)):
    """Red, green and blue, from the top or the left. At the usual size, each is exactly one portrait."""
    image = Image.new("RGB", (1, 3) if size[0] < size[1] else (3, 1))
    image.putdata([RED, GREEN, BLUE])
    return encoded(image.resize(size, Image.Resampling.NEAREST), "PNG")


def colour_at(content, across=0.5, down=0.5):
    """Red, green or blue if it is nearly that, since a JPEG is never exact."""
    image = Image.open(BytesIO(content)).convert("RGB")
    found = image.getpixel((int(image.width * across), int(image.height * down)))
    return next((each for each in (RED, GREEN, BLUE) if dist(each, found) < 30), found)


def of_files(*paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return mime


def drop(app, mime, widget=None, place=None):
    """Through the window, so that Qt chooses who takes it."""
    place = QPointF(widget.mapTo(app.window, place or widget.rect().center()) if widget else QPoint(400, 5))
    rest = (Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(place, *rest), QDragMoveEvent(place, *rest), QDropEvent(place, *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    app.settle()


def shows(widget, colour):
    image = widget.grab().toImage()
    pixels = Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX")
    return any(each == colour for _, each in pixels.getcolors(1 << 22))
