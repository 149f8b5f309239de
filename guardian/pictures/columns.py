"""A very tall picture, such as a long page of text, cut into columns so that it can be read."""

from itertools import pairwise
from math import ceil

from PIL import Image, ImageFilter

from guardian.pictures.backing import WHITE

_TALL = 4  # times its width. A standing figure is about three
_GUTTER = 0.03  # of a column's width
_LEEWAY = 0.08  # of a column's width: how far a cut may move to miss a line of text
_MOST = 8


def is_long(width: int, height: int) -> bool:
    return height > width * _TALL


def best_count(width: int, height: int, shape: float) -> int:
    """How many columns show it largest in a box that is `shape` times as wide as it is high."""
    counts = range(1, _MOST + 1) if is_long(width, height) else (1,)
    return max(counts, key=lambda count: min(shape / (width * count), count / height))


def cut(image: Image.Image, count: int) -> list[Image.Image]:
    """Into about equal lengths, between lines of text where there are any."""
    edges = (
        image.convert("L").filter(ImageFilter.FIND_EDGES).convert("F").resize((1, image.height), Image.Resampling.BOX)
    )
    leeway = int(min(image.width * _LEEWAY, image.height / count / 3))

    def quietest(near: int) -> int:
        return min(range(near - leeway, near + leeway + 1), key=lambda y: (edges.getpixel((0, y)), abs(y - near)))

    cuts = (0, *(quietest(image.height * at // count) for at in range(1, count)), image.height)
    return [image.crop((0, top, image.width, bottom)) for top, bottom in pairwise(cuts)]


def side_by_side(columns: list[Image.Image]) -> Image.Image:
    width, gutter = columns[0].width, ceil(columns[0].width * _GUTTER)
    size = ((width + gutter) * len(columns) - gutter, max(each.height for each in columns) + 2 * gutter)
    sheet = Image.new("RGB", size, WHITE)
    for at, column in enumerate(columns):
        sheet.paste(column, (at * (width + gutter), gutter))
    return sheet
