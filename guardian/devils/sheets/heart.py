"""The heart glass as a line engraving."""

from guardian.printing.geometry import Box
from guardian.printing.pen import Pen, Point

# The right half, from the cleft round to the point, in a square that runs from -1 to 1.
_HALF = ((0, -0.5), (0.15, -1.1), (1.0, -1.1), (1.0, -0.32), (1.0, 0.2), (0.35, 0.5), (0, 1.0))
_CRACKS = (
    ((0, -0.5), (-0.08, -0.3), (0.07, -0.15), (-0.04, 0.08)),
    ((0.87, 0.07), (0.66, 0.03), (0.6, 0.16), (0.42, 0.13)),
    ((-0.72, -0.81), (-0.66, -0.66), (-0.52, -0.68), (-0.44, -0.56)),
    ((-0.44, 0.51), (-0.36, 0.34), (-0.22, 0.38), (-0.14, 0.22)),
    ((0.72, -0.81), (0.58, -0.72), (0.57, -0.6), (0.4, -0.57)),
    ((0, 1.0), (0.06, 0.66), (-0.07, 0.5), (0.08, 0.3), (-0.04, 0.08)),
)


def heart(pen: Pen, box: Box, cracks: int = 0) -> None:
    x, y = box.centre
    radius = min(box.width, box.height) / 2

    def scaled(points: tuple[Point, ...], by: float = 1) -> list[Point]:
        return [(x + across * radius * by, y + down * radius * by) for across, down in points]

    outline = (*_HALF, *((-across, down) for across, down in _HALF[-2::-1]))
    pen.curve(*scaled(outline), weight=1.1)
    pen.curve(*scaled(outline, 0.92), weight=0.3)
    pen.curve(*scaled(((-0.8, -0.3), (-0.82, -0.5), (-0.72, -0.64), (-0.58, -0.7))), weight=0.3)
    for crack in _CRACKS[:cracks]:
        pen.line(*scaled(crack), weight=0.8)
