"""How a page names a picture or a cameo, and what the server gives for that name.

A name says all that decides the bytes, so a phone may keep them, and asks again when a crop is moved.
"""

import re
from collections.abc import Callable
from typing import cast, get_args

from guardian.pictures.cameo import Cameo, Outline
from guardian.pictures.frame import PlainFrame
from guardian.pictures.likeness import Likeness

_CAMEO_HEIGHT, _PORTRAIT_HEIGHT = 168, 600
_PERCENT = "100|[0-9]{1,2}"
_NAME = re.compile(
    rf"(?:(?P<key>[0-9a-f]{{64}})(?:-(?P<turns>[0-3])-(?P<across>{_PERCENT})-(?P<down>{_PERCENT}))?)?"
    rf"(?:-?(?P<outline>{'|'.join(get_args(Outline))})-(?P<variety>[0-9]{{1,10}}))?"
)


def picture_name(likeness: Likeness) -> str:
    key, cameo, frame = likeness
    framed = (frame.turns, frame.across, frame.down) if key and frame else ()
    return "-".join(map(str, (*([key] if key else ()), *framed, *(cameo or ()))))


def named_picture(public: Callable[[str], bytes | None], name: str) -> bytes | None:
    """With somebody's cameo it is a portrait, and is cropped. A place or a handout is given whole."""
    if not (found := _NAME.fullmatch(name)):
        return None
    key = found["key"] or ""
    frame = PlainFrame(*map(int, found.group("turns", "across", "down"))) if found["turns"] else None
    cameo = Cameo(cast(Outline, found["outline"]), int(found["variety"])) if found["outline"] else None
    is_portrait = cameo and cameo.outline != "house"
    own = Likeness(key, None, frame).content(public, _PORTRAIT_HEIGHT) if is_portrait else _whole(public(key), frame)
    return own or Likeness(cameo=cameo).content(public, _CAMEO_HEIGHT)


def _whole(content: bytes | None, frame: PlainFrame | None) -> bytes | None:
    from guardian.pictures import showing

    if not (image := showing.opened(content)):
        return None
    if showing.is_shown_as_kept(image, frame):
        return content
    return showing.as_jpeg(shown) if (shown := showing.whole(image, frame)) else None
