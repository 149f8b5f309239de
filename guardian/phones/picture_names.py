"""How a page names a picture or a cameo, and what the server gives for that name."""

import re
from collections.abc import Callable
from typing import get_args

from guardian.pictures.cameo import Cameo, Outline
from guardian.pictures.likeness import Likeness

_CAMEO_HEIGHT = 168


def picture_name(likeness: Likeness) -> str:
    return likeness.key or (f"{likeness.cameo.outline}-{likeness.cameo.variety}" if likeness.cameo else "")


def named_picture(public: Callable[[str], bytes | None], name: str) -> bytes | None:
    outline, _, variety = name.partition("-")
    for known in get_args(Outline):
        if outline == known and re.fullmatch("[0-9]{1,10}", variety):
            return Likeness(cameo=Cameo(known, int(variety))).content(public, _CAMEO_HEIGHT)
    return public(name)
