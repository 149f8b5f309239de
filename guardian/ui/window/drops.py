"""Where a drop, or a pasted picture, goes."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget

from guardian.storage import folders
from guardian.storage.files import SQLITE_MAGIC
from guardian.ui.widgets.picture_mime import TakesPictures


def is_campaign(path: Path) -> bool:
    """Or an export of one, by its name or by how it starts."""
    if path.suffix.lower() in (folders.SUFFIX, ".json"):
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096)
            return start.startswith(SQLITE_MAGIC) or b"guardian-campaign" in start.replace(b"\0", b"")
    return False


@runtime_checkable
class TakesNotes(Protocol):
    """A widget that is given a file of notes that is dropped on it."""

    def take_notes(self, path: Path) -> None: ...


def notes_taker(widget: QWidget | None) -> TakesNotes | None:
    while widget is not None and not isinstance(widget, TakesNotes):
        widget = widget.parentWidget()
    return widget


def taker(widget: QWidget | None) -> TakesPictures | None:
    """The nearest, from a widget outwards."""
    while widget is not None and not isinstance(widget, TakesPictures):
        widget = widget.parentWidget()
    return widget
