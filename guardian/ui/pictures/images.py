"""Makes a likeness into an image for the room that it has on a screen. Safe on any thread."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QImage

from guardian.journal.album import Fetch
from guardian.pictures.likeness import Likeness

if TYPE_CHECKING:
    from PIL.Image import Image

_LARGEST_CAMEO = 600


class Room(NamedTuple):
    width: int
    height: int
    oval: bool
    shape: float
    """The width over the height that a long picture's columns should fill, or 0 to leave it uncut."""


class ScreenImage(NamedTuple):
    room: Room
    image: QImage | None
    is_cameo: bool


def made(likeness: Likeness, room: Room, fetch: Fetch) -> ScreenImage:
    from guardian.pictures import showing, silhouettes

    shown = own = _own(likeness, room, fetch)
    if not own and likeness.cameo:
        shown = showing.opened(silhouettes.draw(likeness.cameo, min(room.height, _LARGEST_CAMEO)))
    if not shown:
        return ScreenImage(room, None, False)
    pixels = shown.convert("RGBA").tobytes()
    image = QImage(pixels, *shown.size, QImage.Format.Format_RGBA8888)
    return ScreenImage(room, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), not own)


def _own(likeness: Likeness, room: Room, fetch: Fetch) -> Image | None:
    from guardian.pictures import columns, showing

    if not (image := showing.opened(fetch(likeness.key)) if likeness.key else None):
        return None
    if room.oval:
        return showing.portrait(image, likeness.frame, room.height)
    width, height = showing.size_of(image, likeness.frame)
    count = columns.best_count(width, height, room.shape) if room.shape else 1
    shown = showing.cropped(image, likeness.frame, min(room.width / (width * count), room.height * count / height))
    return columns.side_by_side(columns.cut(shown, count)) if shown and 1 < count <= shown.height else shown
