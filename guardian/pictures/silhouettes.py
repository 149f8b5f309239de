"""Silhouettes in oval frames, drawn on a field 80 wide and 100 high."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageDraw, ImageOps

from guardian.pictures.cameo import Cameo

_Point = tuple[float, float]
_INK, _GILT, _PAPER = "#2a2228", "#a8874a", "#f1e7d0"
_GROUNDS = {"steward": "#ead9b0", "dreamer": "#d5dfe4", "demon": "#e6c3b2", "heart": "#d9b3b3", "shadow": "#c9c5d2"}

# Each shape is a closed curve that rounds off these points. A point given twice is a corner.
_NECK_AND_BACK = "48,61 47,66 52,72 60,82 62,100 62,100 14,100 14,100 17,80 29,70 33,62 31,55 24,47 23,33 31,23 44,21"
_FACES = (
    "53,26 55.5,35 54.5,39 57,43 60.5,47.5 55,49 57,52 54.5,53 56.5,54.5 54,56.5 55.5,61 52,62.5",
    "53,26 55,34 54.5,38.5 59,42 61.5,48 55,48.5 56.5,52 54,53 56,54.5 53.5,56.5 57,61.5 52,63",
    "54,26 56,35 54,40 56,44 60.5,46 55,49 57.5,51.5 54.5,53 57,54.5 54,56.5 54.5,60.5 51,62",
)
_HAIR = (
    ("55,31 57,23 48,17 33,17 22,26 20,41 25,54 33,57 42,40",),
    ("54,30 53,21 42,17 28,21 21,34 23,49 32,55", "25,44 16,46 13,56 19,66 19,66 20,56 27,51"),
    ("55,32 59,26 54,22 53,15 45,17 40,12 34,18 26,16 25,24 17,27 21,35 15,42 22,46 20,55 30,56 34,60",),
    ("12,35 12,35 26,26 27,14 40,12 50,14 53,23 68,23 68,23 55,31 38,33", "24,34 20,46 25,57 34,56"),
    ("54,30 54,21 42,17 28,20 20,33 21,48 17,60 20,70 33,66",),
    ("65,32 65,32 55,26 52,18 38,16 23,22 19,33 26,37 42,31", "24,34 21,46 26,55 34,56"),
)
_COLLARS = (
    "30,63 30,63 49,66 49,66 51,73 26,74",
    "25,59 25,59 38,67 50,68 56,77 20,78",
    "47,66 55,67 54,72 60,78 50,80",
)
_HORNS = (
    ("44,25 51,18 49,7 49,7 58,17 53,29", "33,25 38,17 35,7 35,7 45,15 43,25"),
    ("50,27 46,12 28,9 15,21 15,21 30,16 39,24",),
    ("47,25 55,20 60,12 60,12 60,23 53,31", "38,23 40,9 40,9 46,23", "28,28 25,14 25,14 37,23"),
)
_EAR = "30,48 15,31 15,31 32,38"
_HEART = "40,38 40,38 46,25 62,25 68,43 56,62 40,78 40,78 24,62 12,43 18,25 34,25"
_CRACK = "40,36 36,46 43,52 38,61 40,70 40,61 45.5,51.5 38.5,45.5"
_HOOD = "40,14 40,14 55,25 60,48 56,62 68,74 72,100 72,100 8,100 8,100 12,74 24,62 20,48 25,25"
_HOUSE = "0,100 0,80 18,75 18,54 15,54 28,41 39,52 41,52 41,34 38,34 49,14 60,34 57,34 57,58 64,63 64,75 80,80 80,100"
_WINDOWS = ("47,39 49,36 51,39 51,46 47,46", "25,58 31,58 31,65 25,65", "45,64 49,60 53,64 53,75 45,75")


def _points(text: str) -> list[_Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _rounded(text: str) -> list[_Point]:
    points = _points(text)
    for _ in range(3):
        points = [
            (x + (next_x - x) * part, y + (next_y - y) * part)
            for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True)
            for part in (0.25, 0.75)
        ]
    return points


def _shapes(cameo: Cameo) -> Iterator[tuple[list[_Point], bool]]:
    """Each with whether it is inked, or cut out of the ink."""

    def one_of(count: int, salt: int) -> int:
        return (cameo.variety >> salt) % count

    if cameo.outline == "house":
        yield _points(_HOUSE), True
        yield from ((_points(window), False) for window in _WINDOWS)
    elif cameo.outline == "heart":
        yield from ((_rounded(_HEART), True), (_points(_CRACK), False))
    elif cameo.outline == "shadow":
        yield _rounded(_HOOD), True
        yield from ((_rounded(eye), False) for eye in ("30,41 30,41 37,43 35,46", "50,41 50,41 43,43 45,46"))
    else:
        crown = (*_HORNS[one_of(len(_HORNS), 4)], _EAR) if cameo.outline == "demon" else _HAIR[one_of(len(_HAIR), 4)]
        bust = f"{_FACES[one_of(len(_FACES), 10)]} {_NECK_AND_BACK}"
        yield from ((_rounded(part), True) for part in (bust, _COLLARS[one_of(len(_COLLARS), 16)], *crown))
        if cameo.outline == "demon":
            yield _rounded("46,37 46,37 53,39.5 50,42"), False


@lru_cache(maxsize=64)
def draw(cameo: Cameo, height: int) -> bytes:
    """A PNG, four wide to five high, clear outside its frame."""
    unit = height * 3 / 100  # drawn large and reduced, to smooth its edges
    size, ground = (round(80 * unit), round(100 * unit)), _GROUNDS.get(cameo.outline, _PAPER)

    def oval(inset: float) -> tuple[float, ...]:
        return tuple(each * unit for each in (inset, inset, 80 - inset, 100 - inset))

    figure, field = Image.new("L", size), Image.new("L", size)
    for points, inked in _shapes(cameo):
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
    image.paste(_INK, mask=ImageChops.darker(ImageOps.mirror(figure) if cameo.variety & 1 else figure, field))
    image.reduce(3).save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
