"""Pictures in their places: a portrait beside its words, and an illustration over its caption."""

from functools import partial
from math import ceil, sqrt

from guardian.pictures.columns import is_long
from guardian.pictures.frame import PORTRAIT_SHAPE
from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.plates import Plate, in_columns, plate_of

_AREA, _TALLEST = 0.38, 0.62  # of a page's text
_COLUMNS, _LONGEST_COLUMN, _MOST_PLATES = 2, 0.85, 4


def portrait(pen: Pen, box: Box, content: bytes) -> None:
    """In an oval frame, as large as fits in the middle of the box. A cameo brings its own."""
    height = min(box.height, box.width / PORTRAIT_SHAPE)
    frame = box.inset((box.width - height * PORTRAIT_SHAPE) / 2, (box.height - height) / 2)
    if (plate := plate_of(content)).is_cut_out:
        pen.picture(frame, plate)
        return
    inner = frame.inset(1.5 + height * 0.015)
    pen.picture(inner, plate, oval=True)
    pen.ellipse(inner, 0.35)
    pen.ellipse(frame.inset(0.5), 0.9)


def framed(pen: Pen, box: Box, plate: Plate) -> None:
    """Whole, and as large as fits in the middle of the box."""
    scale = min(box.width / plate.width, box.height / plate.height)
    place = box.inset((box.width - plate.width * scale) / 2, (box.height - plate.height * scale) / 2)
    pen.picture(place, plate)
    if not plate.is_cut_out:
        pen.rectangle(place, 0.5)


def beside_portrait(strips: list[Strip], content: bytes | None, height: float, before: float) -> list[Strip]:
    """Strips whose indent leaves room for a portrait of that height. A few lines are set level with its middle."""
    spare = max(0.0, height - flow.height_of(strips)) / 2

    def draw(pen: Pen, box: Box) -> None:
        if content:
            portrait(pen, Box(box.x, box.y, height * PORTRAIT_SHAPE, height), content)

    column, used = [Strip(spare, draw, before, keep=True)], spare
    for strip in strips:
        used += strip.before + strip.height
        column.append(strip._replace(keep=strip.keep or used < height))
    return [*column, Strip(spare, lambda pen, box: None)]


def illustration(plate: Plate, words: list[Strip], size: float, page: Box) -> list[Strip]:
    """Limited by its area, so that an upright picture is as large as a wide one. A long one is set in columns."""
    if not is_long(plate.width, plate.height):
        by_area = sqrt(page.width * page.height * _AREA / (plate.width * plate.height))
        return _captioned(plate, min(by_area, page.height * _TALLEST / plate.height), words, size, page)
    tallest, length = page.height * _LONGEST_COLUMN, plate.height * min(1, page.width / _COLUMNS / plate.width)
    plates = in_columns(plate, min(ceil(length / tallest / _COLUMNS), _MOST_PLATES), _COLUMNS)
    scale = min(tallest / each.height for each in plates)
    return [strip for each in plates for strip in _captioned(each, scale, words * (each is plates[-1]), size, page)]


def _captioned(plate: Plate, scale: float, words: list[Strip], size: float, page: Box) -> list[Strip]:
    """The picture and the start of its caption are one strip, so that no page ends between them."""
    scale = min(scale, page.width / plate.width, 1.0)  # never coarser than 72 dots to the inch
    start, rest = (words, []) if len(words) < 4 else (words[:2], words[2:])

    gap = Strip(size * 0.4 if words else 0, lambda pen, box: None)
    parts = [Strip(plate.height * scale, partial(framed, plate=plate)), gap, *start]
    height = flow.height_of(parts) + (0 if rest else size * 0.6)
    return [Strip(height, lambda pen, box: flow.place(pen, box, parts), size, floats=not rest), *rest]
