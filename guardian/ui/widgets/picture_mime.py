"""Telling whether what is pasted or dropped is meant as a picture."""

from pathlib import PurePath
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QMimeData, QPoint

TAKEN_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif")
_REFUSED_ENDINGS = (".gif", ".bmp", ".tif", ".tiff", ".svg", ".jxl", ".psd", ".dng")


@runtime_checkable
class TakesPictures(Protocol):
    """A widget that is given whatever is dropped on it, or pasted while the focus is inside it."""

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        """`place` is where on the screen it was dropped."""


def local_files(mime: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in mime.urls() if url.isLocalFile()]


def holds_picture(mime: QMimeData | None) -> bool:
    """Word processors and spreadsheets put a picture of their text beside it, and there the text is meant."""
    if mime is None:
        return False
    if files := local_files(mime):
        return any(PurePath(file).suffix.lower() in (*TAKEN_ENDINGS, *_REFUSED_ENDINGS) for file in files)
    return mime.hasImage() and (not mime.text().strip() or mime.text().startswith(("http", "data:", "blob:")))
