"""A picture made ready for a page."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from guardian.errors import Refusal
from guardian.journal.album import Fetch, key_of
from guardian.pictures import columns, showing
from guardian.pictures.backing import WHITE, backed
from guardian.pictures.frame import Framing, PlainFrame


class Plate(NamedTuple):
    name: str
    """The same for the same pixels, which a PDF then holds once."""
    width: int
    height: int
    weight: int
    """About how many bytes it takes."""
    jpeg: Callable[[], bytes]
    """Asked for only as the file is written."""
    is_cut_out: bool = False
    """It has an outline of its own, and wants no frame."""


def plate_of(content: bytes) -> Plate:
    """For a portrait or a cameo, which is small enough to hold."""
    image = showing.opened(content)
    assert image, "portraits are made by Guardian"
    jpeg = content if image.format == "JPEG" else showing.as_jpeg(backed(image, WHITE))
    return Plate(key_of(content), *image.size, len(jpeg), lambda: jpeg, image.has_transparency_data)


def kept_plate(fetch: Fetch, key: str, frame: Framing | None) -> Plate | None:
    """One of a campaign's pictures, cropped. It is fetched again as it is written, so a book holds none meanwhile."""
    if not ((content := fetch(key)) and (image := showing.opened(content))):
        return None
    plain, (width, height) = PlainFrame.of(frame), showing.size_of(image, frame)
    name = "-".join(map(str, (key, plain.turns, *plain.crop)))
    weight = len(content) * width * height // (image.width * image.height)
    return Plate(name, width, height, weight, partial(_jpeg, fetch, key, frame), image.has_transparency_data)


def in_columns(plate: Plate, plates: int, across: int) -> list[Plate]:
    """A long picture as so many plates, with so many columns to each."""
    parts = columns.cut(_readable(showing.opened(plate.jpeg())), plates * across)
    sheets = (columns.side_by_side(parts[at : at + across]) for at in range(0, len(parts), across))
    return [_held(showing.as_jpeg(sheet), sheet.size) for sheet in sheets]


def _held(jpeg: bytes, size: tuple[int, int]) -> Plate:
    return Plate(key_of(jpeg), *size, len(jpeg), lambda: jpeg)


def _jpeg(fetch: Fetch, key: str, frame: Framing | None) -> bytes:
    """An upright, uncropped JPEG goes into the PDF as it is, without being decoded."""
    image = _readable(showing.opened(content := fetch(key)))
    if content and image.format == "JPEG" and showing.is_shown_as_kept(image, frame):
        return content
    return showing.as_jpeg(_readable(showing.cropped(image, frame, paper=WHITE)))


def _readable(image: Image.Image | None) -> Image.Image:
    if image is None:
        raise Refusal("A picture was erased or could not be read while this was being made; try again.")
    return image
