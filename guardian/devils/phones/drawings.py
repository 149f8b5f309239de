"""The heart glass and dice, as SVG, and the faces on which dice are tapped in."""

from functools import lru_cache

from guardian.devils.rules.pieces import Glass
from guardian.devils.story.glass_shape import BOTTOM, CRACKS, HEART, glow_ink, liquid_level
from guardian.phones.page import Element, button, element, form, words

_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}  # places in a square of nine
_OUTLINE = (
    f"M0 {BOTTOM}" + "".join(f"{'C' if len(step) == 6 else 'L'}{' '.join(map(str, step))}" for step in HEART) + "Z"
)


@lru_cache(maxsize=2)
def glass_drawing(glass: Glass, name: str) -> Element:
    """The numbers stand beside it, so a screen reader passes over it. Each on a page has its own `name`."""
    liquids = (
        element("rect", f"ink-{ink}", x=left, y=round(liquid_level(points), 1), width=50, height=100)
        for ink, left, points in (("wonder", -50, glass.wonder), ("fury", 0, glass.fury))
    )
    cracks = (
        element("path", "crack", d="M" + "L".join(f"{x} {y}" for x, y in each)) for each in CRACKS[: glass.cracks]
    )
    return element(
        *("svg", "glass" if glass.empty else f"glass lit ink-{glow_ink(glass)}"),
        element("clipPath", "", element("path", d=_OUTLINE), id=name),
        element("path", "vessel", d=_OUTLINE),
        element("g", "", *liquids, *cracks, clip_path=f"url(#{name})"),
        element("path", "rim", d=_OUTLINE, stroke_dasharray="14 5" if glass.shattered else None),
        element("path", "gleam", d="M-35 41C-35 32 -30 27 -23 27"),
        element("rect", "ink-accent", x=-10, y=3, width=20, height=8, rx=2.5),
        viewBox="-50 0 100 100",
        aria_hidden="true",
    )


@lru_cache(maxsize=6)
def _die(face: int) -> Element:
    pips = (element("circle", cx=5 + 5 * (int(at) % 3), cy=5 + 5 * (int(at) // 3), r=1.8) for at in _PIPS[face])
    cube = element("rect", width=20, height=20, rx=3.5)
    return element("svg", "die", cube, *pips, viewBox="0 0 20 20", aria_hidden="true")


@lru_cache(maxsize=16)
def dice_drawing(faces: tuple[int, ...]) -> Element | None:
    faces = tuple(sorted(faces, reverse=True))
    label = f"Dice: {', '.join(map(str, faces))}"
    return element("div", "dice", *map(_die, faces), role="img", aria_label=label, data_key=label) if faces else None


@lru_cache(maxsize=32)
def dice_pad(prompt: str, count: int, pool: int, roll: str, terms: str, after: int) -> Element:
    """Six faces to tap. The script lays each in the tray, and sends nothing until the tray is full.

    It keeps them for this roll alone: the one with that key which comes `after` that entry.
    """
    faces = (element("button", "", _die(face), type="button", data_face=face, aria_label=face) for face in _PIPS)
    pad = element(
        *("div", "pad"),
        words(prompt, "strong"),
        element("div", "tray", data_tray=count, role="group", aria_label="Your dice", aria_live="polite"),
        element("div", "faces", *faces, role="group", aria_label="Faces"),
    )
    laptop = button("Roll for me", "roll", laptop=True, pool=pool, roll=roll, terms=terms, top=True)
    key = f"roll {roll} {after}"
    return form("roll", "Send the dice", pad, also=laptop, key=key, pool=pool, roll=roll, terms=terms, top=True)
