"""Silhouettes in oval frames, drawn on a field 80 wide and 100 high."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageDraw

from guardian.pictures import shapes
from guardian.pictures.cameo import Cameo, Features

_Point = tuple[float, float]
_INK, _GILT, _PAPER = "#2a2228", "#a8874a", "#f1e7d0"
_GROUNDS = {"steward": "#ead9b0", "dreamer": "#d5dfe4", "demon": "#e6c3b2", "heart": "#d9b3b3", "shadow": "#c9c5d2"}


def _points(text: str) -> list[_Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.removeprefix("-").split())]


def _rounded(text: str) -> list[_Point]:
    points = _points(text)
    for _ in range(3):
        points = [
            (x + (next_x - x) * part, y + (next_y - y) * part)
            for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True)
            for part in (0.25, 0.75)
        ]
    return points


def _person(features: Features) -> shapes.Shapes:
    bust = f"{shapes.FACES[features.face]} {shapes.NECK_AND_BACK}"
    heads = shapes.HEADS[features.row % len(shapes.HEADS)]
    return bust, shapes.COLLARS[features.collar], *heads[features.head]


def _demon(features: Features) -> shapes.Shapes:
    head = features.head % len(shapes.HORNS)
    if features.row:
        return shapes.FORMS[(features.row - 1) % len(shapes.FORMS)][head]
    bust = f"{shapes.FACES[features.face]} {shapes.NECK_AND_BACK}"
    return bust, shapes.COLLARS[features.collar], *shapes.HORNS[head], shapes.EAR, shapes.EYE


def _polygons(cameo: Cameo) -> Iterator[tuple[list[_Point], bool]]:
    """Each with whether it is inked, or cut out of the ink."""
    curved: shapes.Shapes = ()
    straight: shapes.Shapes = ()
    if cameo.outline == "house":
        straight = shapes.HOUSE
    elif cameo.outline == "heart":
        curved, straight = (shapes.HEART,), (shapes.CRACK,)
    elif cameo.outline == "shadow":
        curved = shapes.SHADOW
    elif cameo.outline == "demon":
        curved = _demon(cameo.features)
    else:
        curved = _person(cameo.features)
    yield from ((_rounded(each), not each.startswith("-")) for each in curved)
    yield from ((_points(each), not each.startswith("-")) for each in straight)


@lru_cache(maxsize=64)
def draw(cameo: Cameo, height: int) -> bytes:
    """A PNG, four wide to five high, clear outside its frame."""
    unit = height * 3 / 100  # drawn large and reduced, to smooth its edges
    size, ground = (round(80 * unit), round(100 * unit)), _GROUNDS.get(cameo.outline, _PAPER)

    def oval(inset: float) -> tuple[float, ...]:
        return tuple(each * unit for each in (inset, inset, 80 - inset, 100 - inset))

    figure, field = Image.new("L", size), Image.new("L", size)
    for points, inked in _polygons(cameo):
        ImageDraw.Draw(figure).polygon([(x * unit, y * unit) for x, y in points], 255 * inked)
    ImageDraw.Draw(field).ellipse(oval(5), 255)
    image = Image.new("RGBA", size, f"{_GILT}00")
    pen = ImageDraw.Draw(image)
    pen.ellipse(oval(0.5), _GILT)
    pen.ellipse(oval(4), ground)
    for bead in range(56):
        pen.circle(
            ((40 + 37.7 * cos(bead * tau / 56)) * unit, (50 + 47.7 * sin(bead * tau / 56)) * unit), unit * 0.7, _PAPER
        )
    image.paste(_INK, mask=ImageChops.darker(figure, field))
    image.reduce(3).save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
