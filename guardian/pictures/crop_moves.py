"""Moving, zooming and reshaping a crop, which never leaves its picture and never closes up."""

from guardian.pictures.frame import SIDE, Crop

SMALLEST = SIDE // 50


def _within(value: float, least: float, most: float) -> int:
    return round(min(max(value, least), most))


def _placed(left: float, top: float, width: float, height: float) -> Crop:
    wide, high = _within(width, SMALLEST, SIDE), _within(height, SMALLEST, SIDE)
    x, y = _within(left, 0, SIDE - wide), _within(top, 0, SIDE - high)
    return Crop(x, y, x + wide, y + high)


def moved(crop: Crop, across: float, down: float) -> Crop:
    return _placed(crop.left + across, crop.top + down, crop.right - crop.left, crop.bottom - crop.top)


def centred(crop: Crop, x: float, y: float) -> Crop:
    return moved(crop, x - (crop.left + crop.right) / 2, y - (crop.top + crop.bottom) / 2)


def zoomed(crop: Crop, closer: float, towards: tuple[float, float] | None = None) -> Crop:
    """The point that it zooms towards, or else its middle, keeps its place in the crop."""
    width, height = max(crop.right - crop.left, 1), max(crop.bottom - crop.top, 1)
    closer = min(closer, width / SMALLEST, height / SMALLEST)
    x, y = towards or (crop.left + width / 2, crop.top + height / 2)
    return _placed(x - (x - crop.left) / closer, y - (y - crop.top) / closer, width / closer, height / closer)


def stretched(crop: Crop, wider: float, taller: float) -> Crop:
    """At its right and at its foot, for as long as there is room there."""
    return _placed(crop.left, crop.top, crop.right - crop.left + wider, crop.bottom - crop.top + taller)


def between(x1: float, y1: float, x2: float, y2: float) -> Crop:
    """From one corner to the opposite one, in either order."""
    left, right = sorted((_within(x1, 0, SIDE), _within(x2, 0, SIDE)))
    top, bottom = sorted((_within(y1, 0, SIDE), _within(y2, 0, SIDE)))
    return _placed(left, top, right - left, bottom - top)
