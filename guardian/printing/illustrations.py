"""Pictures in their places: a portrait beside its words, and an illustration over its caption."""

from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.plates import Plate

PORTRAIT_SHAPE = 0.8
"""Its width over its height."""


def portrait(pen: Pen, box: Box, content: bytes) -> None:
    """In an oval frame, as large as fits in the middle of the box. A cameo brings its own."""
    height = min(box.height, box.width / PORTRAIT_SHAPE)
    frame = box.inset((box.width - height * PORTRAIT_SHAPE) / 2, (box.height - height) / 2)
    if (plate := Plate(content)).is_cut_out:
        pen.picture(frame, plate)
        return
    inner = frame.inset(1.5 + height * 0.015)
    pen.picture(inner, plate, oval=True)
    pen.ellipse(inner, 0.35)
    pen.ellipse(frame.inset(0.5), 0.9)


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


def illustration(content: bytes, caption: str, size: float, width: float, tallest: float) -> list[Strip]:
    plate = Plate(content)
    scale = min(width / plate.width, tallest / plate.height, 1.0)  # never coarser than 72 dots to the inch

    def draw(pen: Pen, box: Box) -> None:
        place = box.inset((box.width - plate.width * scale) / 2, 0)
        pen.picture(place, plate)
        if not plate.is_cut_out:
            pen.rectangle(place, 0.5)

    words = flow.prose(caption, Style(size * 0.85, "italic"), width, before=size * 0.4, align="centre", keep=True)
    below = Strip(size * 0.3, lambda pen, box: None)
    return [Strip(plate.height * scale, draw, size, keep=True, floats=len(words) < 3), *words, below]
